//! The steps of a session. A replay runs them directly; the fast paths only remember their results.

use std::ops::RangeInclusive;
use std::sync::Arc;

use dice_core::dice::Roll;
use dice_core::money::wallet;

use super::cost::Charges;
use crate::rules::Point;
use crate::strategy::{Fact, Gains, Memory, News, Note, Notes, Scope, Strategy};
use crate::table::{Dollars, Event, HouseRules, Log, Table};

/// The win goal of a player who has none. Only recorded dice get there, and might go on to overflow.
const BANK: Dollars = (wallet::BANK.cents() / 100) as Dollars;

/// What the player brings, and when they mean to go.
#[derive(Clone, Copy, Debug)]
pub struct Visit {
    pub bankroll: Dollars,
    pub rolls: u64,
    pub stop_loss: Option<Dollars>,
    pub win_goal: Option<Dollars>,
}

impl Visit {
    /// $300 for about two hours.
    pub const USUAL: Self = Self { bankroll: 300, rolls: 200, stop_loss: None, win_goal: None };

    /// The worth that reaches neither the stop-loss nor the win goal.
    pub(crate) fn limits(&self) -> RangeInclusive<Dollars> {
        let least = self.stop_loss.map_or(0, |loss| self.bankroll - loss + 1);
        least..=self.bankroll + self.win_goal.unwrap_or(BANK) - 1
    }
}

/// Why a player leaves. Where several hold, the first counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    StopLoss,
    WinGoal,
    /// Nothing is up, and the cash covers no bet.
    Broke,
    Strategy,
    LastRoll,
}

/// A strategy, the table at which it is played, and the visit.
#[derive(Clone, Debug)]
pub struct Scenario {
    pub house: HouseRules,
    pub strategy: Strategy,
    pub visit: Visit,
    pub(crate) cheapest_bet: Dollars,
    charges: Arc<Charges>,
}

/// A player between two steps of a session.
#[derive(Clone, Debug)]
pub(crate) struct Player {
    pub table: Table,
    pub memory: Memory,
    /// The player has left, and the last bets are being played out.
    pub has_left: bool,
}

impl Scenario {
    /// The strategy must have been read with these house rules.
    pub fn new(house: HouseRules, strategy: Strategy, visit: Visit) -> Self {
        Self {
            cheapest_bet: strategy.cheapest_bet(&house),
            house,
            strategy,
            visit,
            charges: Arc::default(),
        }
    }

    /// To leave with less than this is to leave broke.
    pub fn broke_below(&self) -> Dollars {
        self.cheapest_bet.max(self.house.min)
    }

    pub(crate) fn newcomer(&self) -> Player {
        let table = Table::new(self.house, self.visit.bankroll);
        Player { table, memory: Memory::default(), has_left: false }
    }

    /// Before a roll: the bets go up, with all the cash but the `reserve`. Returns what that took.
    pub(crate) fn bet(
        &self,
        scope: Scope,
        player: &mut Player,
        reserve: Dollars,
        notes: impl Notes,
    ) -> Dollars {
        match player.has_left {
            true => 0,
            false => self.strategy.bet(scope, &player.memory, &mut player.table, reserve, notes),
        }
    }

    /// The dice roll, the bets settle and the point moves.
    pub(crate) fn roll(
        &self,
        scope: Scope,
        player: &mut Player,
        roll: Roll,
        mut notes: impl Notes,
    ) -> News {
        if player.has_left {
            player.table.roll(roll, |event| notes(Note::Table(event)));
            return News::NONE;
        }
        self.strategy.roll(scope, &mut player.memory, &mut player.table, roll, notes)
    }

    /// After the roll: the strategy takes in the news.
    pub(crate) fn hear(&self, scope: Scope, player: &mut Player, news: News, notes: impl Notes) {
        if !player.has_left {
            self.strategy.hear(scope, &self.house, &mut player.memory, news, notes);
        }
    }

    /// What an event adds to the session's cost. `point` is the one before the roll.
    pub(crate) fn charge(&self, event: Event, point: Option<Point>) -> i64 {
        self.charges.for_event(&self.house, event, point)
    }

    /// The most that any one of the strategy's bets can cost, in dollars.
    pub(crate) fn dearest_bet(&self) -> f64 {
        let stakes = self.strategy.largest_stakes(&self.house);
        stakes
            .map(|(bet, stake)| self.charges.for_bet(&self.house, bet, stake).abs())
            .fold(0.0, f64::max)
    }

    pub(crate) fn with_visit(&self, visit: Visit) -> Self {
        Self { visit, ..self.clone() }
    }

    /// The answers to the strategy's questions about money, after a roll that made this `news`.
    pub(crate) fn money_news(&self, worth: Dollars, shooter: Dollars, news: News) -> News {
        let (session, is_seven_out) = (worth - self.visit.bankroll, news.has(Fact::SevenOut));
        self.strategy.money_news(Gains { session, shooter, is_seven_out })
    }

    /// Any reason to leave but the last roll. `is_bare` is whether no bet is up.
    #[inline]
    pub(crate) fn reason_to_leave(
        &self,
        worth: Dollars,
        is_bare: bool,
        wants_to_leave: bool,
    ) -> Option<Reason> {
        let limits = self.visit.limits();
        if worth < *limits.start() {
            Some(Reason::StopLoss)
        } else if worth > *limits.end() {
            Some(Reason::WinGoal)
        } else if is_bare && worth < self.cheapest_bet {
            Some(Reason::Broke)
        } else {
            wants_to_leave.then_some(Reason::Strategy)
        }
    }

    /// Each worth from which [`Self::reason_to_leave`] may answer otherwise than for a dollar less.
    pub(crate) fn leaving_thresholds(&self) -> [Dollars; 3] {
        let limits = self.visit.limits();
        [*limits.start(), self.cheapest_bet, limits.end() + 1]
    }
}

impl Player {
    /// All that can come down does.
    pub fn leave(&mut self, log: impl Log) {
        self.table.take_down(log);
        (self.memory, self.has_left) = (Memory::default(), true);
    }

    pub fn reason_to_leave(&self, scenario: &Scenario, worth: Dollars) -> Option<Reason> {
        scenario.reason_to_leave(worth, self.table.layout.is_empty(), self.memory.wants_to_leave)
    }
}
