//! Putting bets up and taking them down. A player asks; the dealer cuts what cannot be covered.

use super::layout::Wager;
use super::payouts::Pays;
use super::{Bet, Dollars, Event, Layout, Log, OddsLimit, Shortfall, Spot, Table};

/// The odds that a player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Odds {
    Full,
    Multiple(OddsLimit),
    Dollars(Dollars),
}

/// A table with one player's chips and cash in reach.
pub struct Dealer<'a, L> {
    pub table: &'a Table,
    pub layout: &'a mut Layout,
    pub cash: &'a mut Dollars,
    pub log: L,
}

/// The sizes that one spot can hold.
struct Sizes {
    least: Dollars,
    most: Dollars,
    step: Dollars,
}

impl<L: Log> Dealer<'_, L> {
    /// Puts a bet up, or tops it up to `asked`, if the rules allow that before this roll.
    pub fn raise(&mut self, bet: Bet, asked: Dollars) {
        if !bet.may_go_up(self.layout.point.is_some()) {
            return;
        }
        let wagers = &self.layout.wagers;
        let place = wagers.binary_search_by_key(&(bet, None), |wager| (wager.bet, wager.number));
        let now = place.map_or(0, |index| wagers[index].stake);
        let sizes =
            Sizes { least: self.table.minimum(bet), most: self.table.max, step: bet.step() };
        let stake = self.cover(Spot { bet, number: None, odds: false }, now, asked, sizes);
        match place {
            Ok(index) => self.layout.wagers[index].stake = stake,
            Err(_) if stake == 0 => {}
            Err(index) => {
                self.layout.wagers.insert(index, Wager { bet, number: None, stake, odds: 0 })
            }
        }
    }

    /// Puts odds behind each bet of this kind that has a point, lowest number first.
    pub fn back(&mut self, bet: Bet, odds: Odds) {
        let Some(side) = bet.side() else { return };
        for index in 0..self.layout.wagers.len() {
            let wager = self.layout.wagers[index];
            let Some(number) = wager.number.filter(|_| wager.bet == bet) else { continue };
            let most = self.table.odds.behind(wager.stake, side, number);
            let asked = match odds {
                Odds::Full => most,
                Odds::Multiple(multiple) => multiple.behind(wager.stake, side, number),
                Odds::Dollars(dollars) => dollars,
            };
            let sizes = Sizes { least: 1, most, step: Pays::true_odds(side, number).step() };
            self.layout.wagers[index].odds =
                self.cover(wager.odds_spot(), wager.odds, asked, sizes);
        }
    }

    /// Lowers each bet to what is `wanted` of it, if that is less. Line and come bets stay.
    pub fn lower(&mut self, wanted: impl Fn(Bet) -> Dollars) {
        for index in 0..self.layout.wagers.len() {
            let wager = self.layout.wagers[index];
            if wager.bet.side().is_none() {
                let stake = wanted(wager.bet).min(wager.stake);
                self.pay(wager.spot(), wager.stake, stake);
                self.layout.wagers[index].stake = stake;
            }
        }
        self.layout.wagers.retain(|wager| wager.stake > 0);
    }

    /// Pays for as much of `asked` as the cash and the table cover, and returns the new stake.
    fn cover(&mut self, spot: Spot, now: Dollars, asked: Dollars, sizes: Sizes) -> Dollars {
        let proper = |stake: Dollars| stake - stake % sizes.step;
        let allowed = if asked > sizes.most { proper(sizes.most) } else { asked };
        if asked <= now || (now > 0 && allowed <= now) {
            return now;
        }
        let budget = *self.cash + self.table.outlay(spot.bet, now);
        let is_covered = |stake| self.table.outlay(spot.bet, stake) <= budget;
        let (covered, because) = if is_covered(allowed) {
            (allowed, Shortfall::TableLimit)
        } else {
            (proper(largest(allowed.min(budget), is_covered)), Shortfall::Cash)
        };
        let got = if covered < sizes.least { now } else { covered.max(now) };
        self.pay(spot, now, got);
        if got < asked {
            (self.log)(Event::Short { spot, asked, got, because });
        }
        got
    }

    fn pay(&mut self, spot: Spot, from: Dollars, to: Dollars) {
        if from != to {
            let cost = self.table.outlay(spot.bet, to) - self.table.outlay(spot.bet, from);
            *self.cash -= cost;
            (self.log)(Event::Staked { spot, from, to });
            self.note_commission(cost - (to - from));
        }
    }

    pub(super) fn note_commission(&mut self, amount: Dollars) {
        if amount != 0 {
            (self.log)(Event::Commission(amount));
        }
    }
}

/// The largest amount up to `most` that fits, where all smaller ones fit too.
fn largest(most: Dollars, fits: impl Fn(Dollars) -> bool) -> Dollars {
    let (mut low, mut high) = (0, most);
    while low < high {
        let middle = high - (high - low) / 2;
        if fits(middle) { low = middle } else { high = middle - 1 }
    }
    low
}
