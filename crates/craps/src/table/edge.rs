//! Each bet's chances and house edge, found by letting the table settle it on every roll.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{Bet, Bonus, Dollars, Event, HouseRules, Layout, Pays, Spot, Table, Verdict};
use crate::chain::mean_counts;
pub use crate::chain::{Exact, Number, rounded};
use crate::rules::Point;
use crate::srr::Srr;

/// A stake at which no payout or commission is rounded.
pub const UNROUNDED: Dollars = 3600;

/// What becomes of one stake that is left up until it is decided.
#[derive(Clone, Debug, Default)]
pub struct Prospects<N = Exact> {
    /// The prices at which it can win, lowest first.
    pub pays: Vec<Pays>,
    pub win_chance: N,
    /// The mean loss in dollars, with the commission.
    pub mean_loss: N,
    /// The mean loss as a share of the outlay. A push counts as a bet.
    pub edge: N,
}

/// The edges at one table, with one pair of dice.
pub struct Edges {
    house: HouseRules,
    srr: Srr,
    /// Mean losses take long to work out, so they are kept.
    mean_losses: FxHashMap<Wager, f64>,
}

/// All that a mean loss depends on, at one table.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Wager {
    bet_index: usize,
    /// The number, if it is the odds that are meant.
    odds_on: Option<Point>,
    stake: Dollars,
}

/// The number that the odds on this spot are on. `None` for a spot that is not odds.
#[inline]
fn number_of_odds(spot: Spot, point: Option<Point>) -> Option<Point> {
    if spot.odds { spot.number(point) } else { None }
}

impl Edges {
    /// Keeps the memory flat, however many different stakes are played.
    const MOST_KEPT: usize = 100_000;

    pub fn new(house: HouseRules, srr: Srr) -> Self {
        Self { house, srr, mean_losses: FxHashMap::default() }
    }

    /// What a stake on this spot loses on average, in dollars. `point` is the table's.
    #[inline]
    pub fn mean_loss(&mut self, spot: Spot, point: Option<Point>, stake: Dollars) -> f64 {
        let odds_on = number_of_odds(spot, point);
        // Nothing is rounded on these, so $1 stands for every stake.
        let is_whole = !spot.odds && matches!(spot.bet, Bet::Contract(_) | Bet::Bonus(_));
        let times = if is_whole { stake } else { 1 };
        let wager =
            Wager { bet_index: spot.bet_index, odds_on, stake: if is_whole { 1 } else { stake } };
        let known = self.mean_losses.get(&wager).copied();
        times as f64 * known.unwrap_or_else(|| self.work_out(spot, wager))
    }

    #[cold]
    fn work_out(&mut self, spot: Spot, wager: Wager) -> f64 {
        let prospects = self.of(spot, wager.odds_on, wager.stake);
        if self.mean_losses.len() == Self::MOST_KEPT {
            self.mean_losses.clear();
        }
        *self.mean_losses.entry(wager).or_insert(prospects.mean_loss)
    }

    /// The prospects of a stake on this spot. `point` is the table's.
    pub fn of<N: Number>(&self, spot: Spot, point: Option<Point>, stake: Dollars) -> Prospects<N> {
        match number_of_odds(spot, point) {
            Some(number) => self.of_odds(spot.bet, number, stake),
            None => self.of_bet(spot.bet, stake),
        }
    }

    pub fn of_bet<N: Number>(&self, bet: Bet, stake: Dollars) -> Prospects<N> {
        let mut layout = Layout::EMPTY;
        // A bet that may go up while a point is on is given one, so that it works. Any point will do.
        if bet.may_go_up(true) {
            layout.point = Some(Point::Four);
        }
        layout.put(bet.into(), stake);
        self.prospects(layout, bet.into(), stake)
    }

    /// The prospects of odds behind a line, come or put bet that has this number.
    pub fn of_odds<N: Number>(&self, bet: Bet, number: Point, stake: Dollars) -> Prospects<N> {
        let spot = Spot::from(bet).on(number);
        let mut layout = Layout::EMPTY;
        layout.point = Some(number);
        layout.called.set(bet, bet.works_by_default() == Some(false));
        layout.put(spot, 1);
        layout.put(spot.odds(), stake);
        self.prospects(layout, spot.odds(), stake)
    }

    /// The prospects of unrounded odds behind a line or come bet, whichever point it gets.
    pub fn of_odds_on_any_point(&self, bet: Bet) -> Prospects {
        let weight = |number: Point| self.srr.weight_of_total(number.total());
        let all_weights: u32 = self.house.variant.points().map(weight).sum();
        let mut all = Prospects::default();
        for number in self.house.variant.points() {
            let on_number: Prospects = self.of_odds(bet, number, UNROUNDED);
            let share = Exact::whole(weight(number)) / Exact::whole(all_weights);
            all.pays.extend(on_number.pays);
            all.win_chance += &share * on_number.win_chance;
            all.mean_loss += &share * on_number.mean_loss;
            all.edge += &share * on_number.edge;
        }
        all.pays.sort_by_key(|pays| pays.on(UNROUNDED));
        all.pays.dedup();
        all
    }

    fn prospects<N: Number>(&self, layout: Layout, spot: Spot, stake: Dollars) -> Prospects<N> {
        let commission = if let Bet::Standing(bet) = spot.bet { bet.commission(stake) } else { 0 };
        let mut all = Prospects::<N>::default();
        for (verdict, chance) in self.verdicts::<N>(layout, spot) {
            let won = if let Verdict::Won(winnings) = verdict { Some(winnings) } else { None };
            // A commission in advance is spent on any decision; otherwise only on a win.
            let spent = if won.is_some() || !self.house.commission_on_win { commission } else { 0 };
            all.mean_loss += N::whole(spent - verdict.gain(stake)) * &chance;
            if let Some(winnings) = won {
                all.pays.push(Pays::in_lowest_terms(winnings, stake));
                all.win_chance += chance;
            }
        }
        all.edge = all.mean_loss.clone() / N::whole(self.house.outlay(spot.bet, stake));
        all
    }

    /// The chance of each verdict on the bet, or the odds, that this layout holds.
    fn verdicts<N: Number>(&self, layout: Layout, of: Spot) -> BTreeMap<Verdict, N> {
        // The point means nothing to these three, and would multiply their many states by seven.
        let ignores_point = matches!(of.bet, Bet::Bonus(Bonus::Small | Bonus::Tall | Bonus::All));
        mean_counts(self.srr, layout, |&layout, roll| {
            let mut table = Table { house: self.house, layout, cash: 0 };
            let mut decided = None;
            table.roll(roll, |event| match event {
                Event::Decided { spot, verdict, .. } if spot.odds == of.odds => {
                    decided = Some(verdict)
                }
                _ => {}
            });
            if ignores_point {
                table.layout.point = None;
            }
            (decided, decided.is_none().then_some(table.layout))
        })
    }
}
