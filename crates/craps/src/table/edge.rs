//! Each bet's chances and house edge, found by letting the table settle it on every roll.

use std::collections::BTreeMap;

use super::{Bet, Bonus, Dollars, Event, HouseRules, Layout, Pays, Spot, Table, Verdict};
pub use crate::chain::Exact;
use crate::chain::mean_counts;
use crate::rules::Point;

/// A stake at which no payout or commission is rounded.
pub const UNROUNDED: Dollars = 3600;

/// What becomes of one stake that is left up until it is decided.
#[derive(Clone, Debug, Default)]
pub struct Prospects {
    /// The prices at which it can win, lowest first.
    pub pays: Vec<Pays>,
    pub win_chance: Exact,
    /// The mean loss in dollars, with the commission.
    pub mean_loss: Exact,
    /// The mean loss as a share of the outlay. A push counts as a bet.
    pub edge: Exact,
}

pub fn of_bet(house: &HouseRules, bet: Bet, stake: Dollars) -> Prospects {
    let mut layout = Layout::EMPTY;
    layout.point = Some(Point::Four).filter(|_| bet.may_go_up(true));
    layout.put(bet.into(), stake);
    prospects(house, layout, bet.into(), stake)
}

/// The prospects of odds behind a line, come or put bet that has this number.
pub fn of_odds(house: &HouseRules, bet: Bet, number: Point, stake: Dollars) -> Prospects {
    let spot = Spot { travelled_to: Some(number), ..bet.into() };
    let mut layout = Layout::EMPTY;
    layout.point = Some(number);
    layout.called.set(bet, bet.works_by_default() == Some(false));
    layout.put(spot, 1);
    layout.put(spot.odds(), stake);
    prospects(house, layout, spot.odds(), stake)
}

/// The prospects of unrounded odds behind a line or come bet, whichever point it gets.
pub fn of_odds_on_any_point(house: &HouseRules, bet: Bet) -> Prospects {
    let ways = |number: Point| number.total().ways();
    let all_ways: u8 = house.variant.points().map(ways).sum();
    let mut all = Prospects::default();
    for number in house.variant.points() {
        let on_number = of_odds(house, bet, number, UNROUNDED);
        let share = Exact::from_parts(ways(number).into(), all_ways.into());
        all.pays.extend(on_number.pays);
        all.win_chance += &share * on_number.win_chance;
        all.mean_loss += &share * on_number.mean_loss;
        all.edge += &share * on_number.edge;
    }
    all.pays.sort_by_key(|pays| pays.on(UNROUNDED));
    all.pays.dedup();
    all
}

fn prospects(house: &HouseRules, layout: Layout, spot: Spot, stake: Dollars) -> Prospects {
    let commission = if let Bet::Standing(bet) = spot.bet { bet.commission(stake) } else { 0 };
    let (mut pays, mut win_chance, mut mean_loss) = (Vec::new(), Exact::ZERO, Exact::ZERO);
    for (verdict, chance) in verdicts(house, layout, spot) {
        let won = if let Verdict::Won(winnings) = verdict { Some(winnings) } else { None };
        // A commission in advance is spent on any decision; otherwise only on a win.
        let spent = if won.is_some() || !house.commission_on_win { commission } else { 0 };
        mean_loss += &chance * Exact::from(spent - verdict.gain(stake));
        if let Some(winnings) = won {
            pays.push(Pays::in_lowest_terms(winnings, stake));
            win_chance += chance;
        }
    }
    let edge = &mean_loss / Exact::from(house.outlay(spot.bet, stake));
    Prospects { pays, win_chance, mean_loss, edge }
}

/// The chance of each verdict on the bet, or the odds, that this layout holds.
fn verdicts(house: &HouseRules, layout: Layout, of: Spot) -> BTreeMap<Verdict, Exact> {
    // The point means nothing to these three, and would multiply their many states by seven.
    let ignores_point = matches!(of.bet, Bet::Bonus(Bonus::Small | Bonus::Tall | Bonus::All));
    mean_counts(layout, |&layout, roll| {
        let (mut table, mut decided) = (Table { house: *house, layout, cash: 0 }, None);
        table.roll(roll, |event| match event {
            Event::Decided { spot, verdict, .. } if spot.odds == of.odds => decided = Some(verdict),
            _ => {}
        });
        table.layout.point.take_if(|_| ignores_point);
        (decided, decided.is_none().then_some(table.layout))
    })
}
