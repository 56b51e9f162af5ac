//! What a roll does to each bet, and to the point.

use std::mem;

use dice_core::dice::{Roll, Total};

use super::layout::Wager;
use super::payouts::Pays;
use super::{Bet, Dealer, Dollars, Event, Layout, Log, Side, Spot, Table, Verdict};
use crate::rules::{Decision, Game, after_roll, against_point};

/// The come-out total on which the don'ts push, where they would otherwise win.
const BARRED: Total = Total::new(12).unwrap();

impl Layout {
    /// Settles a roll, and returns what happened.
    pub fn settle(&mut self, table: &Table, cash: &mut Dollars, roll: Roll) -> Vec<Event> {
        let mut events = Vec::new();
        Dealer { table, layout: self, cash, log: |event| events.push(event) }.settle(roll);
        events
    }
}

impl<L: Log> Dealer<'_, L> {
    pub(super) fn settle(&mut self, roll: Roll) {
        let mut wagers = mem::take(&mut self.layout.wagers);
        wagers.retain_mut(|wager| match wager.bet.side() {
            Some(side) => self.settle_own_game(wager, side, roll.total()),
            None => self.settle_other(wager, roll),
        });
        wagers.sort_unstable();
        self.layout.wagers = wagers;

        let before = self.layout.point.take();
        match (before, after_roll(before, roll.total())) {
            (Some(_), Game::Over(Decision::Win)) => (self.log)(Event::PointMade),
            (Some(_), Game::Over(Decision::Loss)) => (self.log)(Event::SevenOut),
            (None, Game::Over(_)) => {}
            (_, Game::Point(point)) => {
                self.layout.point = Some(point);
                if before.is_none() {
                    (self.log)(Event::PointSet(point));
                }
            }
        }
    }

    /// Settles a line or come bet with its odds. True if it stays up.
    fn settle_own_game(&mut self, wager: &mut Wager, side: Side, total: Total) -> bool {
        let decision = match after_roll(wager.number, total) {
            Game::Over(decision) => decision,
            Game::Point(to) => {
                if wager.number.replace(to).is_none() && matches!(wager.bet, Bet::Come(_)) {
                    (self.log)(Event::Travelled { bet: wager.bet, to });
                }
                return true;
            }
        };
        let verdict = |pays: Pays, stake| match (side, decision) {
            (Side::Dont, _) if total == BARRED => Verdict::Pushed,
            (Side::Do, Decision::Win) | (Side::Dont, Decision::Loss) => {
                Verdict::Won(pays.on(stake))
            }
            _ => Verdict::Lost,
        };
        self.hand_back(wager.spot(), wager.stake, verdict(Pays::EVEN, wager.stake));
        if let Some(number) = wager.number.filter(|_| wager.odds > 0) {
            let (spot, stake) = (wager.odds_spot(), wager.odds);
            if side == Side::Do && self.layout.point.is_none() {
                *self.cash += stake;
                (self.log)(Event::Returned { spot, stake });
            } else {
                self.hand_back(spot, stake, verdict(Pays::true_odds(side, number), stake));
            }
        }
        false
    }

    /// Settles any other bet. True if it stays up.
    fn settle_other(&mut self, wager: &Wager, roll: Roll) -> bool {
        let Wager { bet, stake, .. } = *wager;
        let Some(verdict) = self.verdict(bet, stake, roll) else { return true };
        match verdict {
            Verdict::Won(winnings) if bet.stays_up_after_a_win() => {
                // Either the commission on this win, or the one in advance for the next.
                let commission = self.table.commission(bet, stake);
                *self.cash += winnings - commission;
                (self.log)(Event::Decided { spot: wager.spot(), stake, verdict });
                self.note_commission(commission);
                true
            }
            _ => {
                self.hand_back(wager.spot(), stake, verdict);
                false
            }
        }
    }

    /// `None` if the roll does not decide the bet.
    fn verdict(&self, bet: Bet, stake: Dollars, roll: Roll) -> Option<Verdict> {
        let hit = |number| Some(against_point(number, roll.total())? == Decision::Win);
        let wins = match bet {
            Bet::Place(_) | Bet::Buy(_) if self.layout.point.is_none() => return None,
            Bet::Place(number) | Bet::Buy(number) | Bet::Big(number) => hit(number)?,
            Bet::Lay(number) => !hit(number)?,
            Bet::Hard(number) => hit(number)? && roll.is_double(),
            _ => {
                return Some(
                    match self.table.one_roll_pays(bet, roll).map(|pays| pays.on(stake)) {
                        Some(0) => Verdict::Pushed,
                        Some(winnings) => Verdict::Won(winnings),
                        None => Verdict::Lost,
                    },
                );
            }
        };
        Some(if wins { Verdict::Won(bet.pays().on(stake)) } else { Verdict::Lost })
    }

    /// Takes a decided stake off the table, and pays what is left of it and its winnings.
    fn hand_back(&mut self, spot: Spot, stake: Dollars, verdict: Verdict) {
        *self.cash += stake + verdict.gain(stake);
        (self.log)(Event::Decided { spot, stake, verdict });
    }
}
