//! What is asked about: a strategy at its table, the visit, and the rules for leaving.

use std::ops::RangeInclusive;

use dice_core::money::wallet;

use super::player::Status;
use crate::srr::Srr;
use crate::strategy::Strategy;
use crate::table::{Dollars, HouseRules};

/// A bankroll that does not run short: a billion rolls that each lose a billion dollars fit in it.
#[doc(hidden)]
pub const BOTTOMLESS: Dollars = 1 << 60;

/// The win goal of a player who has none. Fair dice never get there; others might overflow.
const BANK: Dollars = (wallet::BANK.cents() / 100) as Dollars;

/// What the player brings, when they mean to go, and the dice that they meet.
#[derive(Clone, Copy, Debug)]
pub struct Visit {
    /// The money that the player brings.
    pub bankroll: Dollars,
    /// The player leaves after this many rolls, if not before.
    pub rolls: u64,
    /// The player leaves after this many seven-outs, if not before. For no other limit, set `rolls`
    /// to `u64::MAX`.
    pub shooters: Option<u32>,
    /// The rolls in an hour. It changes only how times are told.
    pub pace: u64,
    /// The player leaves when down by this much or more.
    pub stop_loss: Option<Dollars>,
    /// The player leaves when up by this much or more.
    pub win_goal: Option<Dollars>,
    /// How often the dice roll a seven.
    pub srr: Srr,
}

impl Visit {
    /// $300 for about two hours, with fair dice.
    pub const USUAL: Self = Self {
        bankroll: 300,
        rolls: 200,
        shooters: None,
        pace: 100,
        stop_loss: None,
        win_goal: None,
        srr: Srr::FAIR,
    };

    /// The hours that so many rolls take.
    pub fn hours(&self, rolls: f64) -> f64 {
        rolls / self.pace as f64
    }

    /// The most rolls that the engines need allow for. Where the shooters are counted, it is a
    /// number that their hands pass far less than once in a trillion visits.
    pub(crate) fn longest_stay(&self) -> u64 {
        let Some(shooters) = self.shooters else { return self.rolls };
        // This is a little over the mean length of a hand, which is 8.5 with fair dice. A hand's
        // standard deviation is less than its mean, and a very long one has some thirty times as
        // many rolls.
        let hand = 1.3 * self.srr.ratio() + 3.0;
        let shooters = f64::from(shooters);
        let rolls = hand * (shooters + 7.0 * shooters.sqrt() + 25.0);
        self.rolls.min(rolls as u64)
    }

    /// The worth that reaches neither the stop-loss nor the win goal.
    #[inline]
    fn limits(&self) -> RangeInclusive<Dollars> {
        let least = self.stop_loss.map_or(0, |loss| self.bankroll - loss + 1);
        let most = self.bankroll + self.win_goal.unwrap_or(BANK) - 1;
        least..=most
    }
}

/// Why a player leaves. Where several hold, the first counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub enum Reason {
    StopLoss,
    WinGoal,
    /// Nothing is up, and the current stage has bets, but the cash covers none of them.
    Broke,
    LastShooter,
    Strategy,
    LastRoll,
}

/// A strategy, which knows the table that it was read for, and a visit to that table.
#[derive(Clone, Debug)]
pub struct Scenario {
    /// How the player bets, and under which house rules.
    pub strategy: Strategy,
    /// What the player brings, and when they leave.
    pub visit: Visit,
}

impl Scenario {
    /// This strategy, played on this visit.
    pub fn new(mut strategy: Strategy, visit: Visit) -> Self {
        strategy.limit_shooters(visit.shooters);
        Self { strategy, visit }
    }

    /// The rules of the table that the strategy was read for.
    pub fn house(&self) -> &HouseRules {
        self.strategy.house()
    }

    /// To leave with less than this is to leave broke, whatever the reason for leaving.
    pub fn broke_below(&self) -> Dollars {
        self.house().min.max(*self.strategy.cheapest_bets.start())
    }

    /// The same with a bankroll that never runs short.
    pub(crate) fn with_cash_enough(&self) -> Self {
        Self::new(self.strategy.clone(), Visit { bankroll: BOTTOMLESS, ..self.visit })
    }

    /// Why the player leaves now, if they do. `is_time` is whether the last roll has been played.
    #[inline]
    pub(crate) fn reason_to_leave(
        &self,
        worth: Dollars,
        status: Status,
        is_time: bool,
    ) -> Option<Reason> {
        let limits = self.visit.limits();
        let covers_no_bet = status.cheapest_bet.is_some_and(|cheapest| worth < cheapest);
        if worth < *limits.start() {
            Some(Reason::StopLoss)
        } else if worth > *limits.end() {
            Some(Reason::WinGoal)
        } else if !status.has_bets_up && covers_no_bet {
            Some(Reason::Broke)
        } else if status.saw_every_shooter {
            Some(Reason::LastShooter)
        } else if status.wants_to_leave {
            Some(Reason::Strategy)
        } else if is_time {
            Some(Reason::LastRoll)
        } else {
            None
        }
    }

    /// Each worth from which [`Self::reason_to_leave`] may answer otherwise than for a dollar less.
    pub(crate) fn leaving_thresholds(&self, status: Status) -> [Dollars; 3] {
        let limits = self.visit.limits();
        [*limits.start(), status.cheapest_bet.unwrap_or(0), limits.end() + 1]
    }

    /// The worths with which nobody leaves because of money, whatever their position.
    pub(crate) fn safe_worths(&self) -> RangeInclusive<Dollars> {
        let limits = self.visit.limits();
        let always_covers_a_bet = *self.strategy.cheapest_bets.end();
        let least = always_covers_a_bet.max(*limits.start());
        least..=*limits.end()
    }
}
