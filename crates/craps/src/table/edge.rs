//! Each bet's house edge, found by letting the dealer settle it on every roll.

use dice_core::numbers::fraction::Fraction;

use super::layout::Wager;
use super::{Bet, Dealer, Dollars, Event, Layout, Odds, OddsLimit, Table};
use crate::chain;
use crate::rules::Point;

/// A stake at which no payout or commission is rounded.
const STAKE: Dollars = 3600;

/// The mean loss on a bet made, as a share of its outlay. A push counts as a bet.
pub fn of_bet(table: &Table, bet: Bet) -> Fraction {
    let outlay = table.outlay(bet, STAKE);
    let gain = mean_until_decided(table, bet, |event| match event {
        Event::Decided { spot, stake, verdict } if !spot.odds => {
            // A commission in advance is spent on any decision; otherwise only on a win.
            let spent = verdict.gain(stake) > 0 || !table.commission_on_win;
            verdict.gain(stake) - if spent { table.commission(bet, stake) } else { 0 }
        }
        _ => 0,
    });
    -gain / i128::from(outlay)
}

/// The same for the odds behind a line or come bet.
pub fn of_odds(table: &Table, bet: Bet) -> Fraction {
    let gain = mean_until_decided(table, bet, |event| match event {
        Event::Decided { spot, stake, verdict } if spot.odds => verdict.gain(stake),
        _ => 0,
    });
    -gain / i128::from(STAKE)
}

/// The mean sum of `value` over the events of one bet, with odds behind it where it takes them.
fn mean_until_decided(table: &Table, bet: Bet, value: impl Fn(Event) -> Dollars) -> Fraction {
    let table = &Table { odds: OddsLimit::Times(2), ..*table };
    let point = Point::all().next().filter(|_| bet.may_go_up(true));
    let start = Layout { point, wagers: vec![Wager { bet, number: None, stake: STAKE, odds: 0 }] };
    chain::expected(start, |mut layout, roll| {
        let (mut sum, mut decided) = (0, false);
        let log = |event| {
            sum += value(event);
            decided |= matches!(event, Event::Decided { .. });
        };
        let mut cash = STAKE;
        let mut dealer = Dealer { table, layout: &mut layout, cash: &mut cash, log };
        dealer.back(bet, Odds::Dollars(STAKE));
        dealer.settle(roll);
        (sum, (!decided).then_some(layout))
    })
}
