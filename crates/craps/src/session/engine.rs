//! The steps of a session. Replay runs them directly; the fast paths only remember their results.

use std::ops::RangeInclusive;

use dice_core::dice::Roll;
use dice_core::money::wallet;

use crate::strategy::{Memory, Strategy};
use crate::table::{Dealer, Dollars, Event, Layout, Log, PLENTY, Table};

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

/// Everything about a session but its cash and its count of rolls.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub layout: Layout,
    pub memory: Memory,
    /// The player has left, and the line and come bets are being played out.
    pub left: bool,
}

impl Position {
    pub fn is_over(&self) -> bool {
        self.left && self.layout.is_empty()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Broke,
    StopLoss,
    WinGoal,
    Strategy,
    LastRoll,
}

#[derive(Clone, Debug)]
pub struct Engine {
    pub table: Table,
    pub strategy: Strategy,
    pub visit: Visit,
    pub cheapest_bet: Dollars,
}

impl Engine {
    pub fn new(table: Table, strategy: Strategy, visit: Visit) -> Self {
        Self { cheapest_bet: strategy.cheapest_bet(&table), table, strategy, visit }
    }

    pub fn is_broke(&self, money: Dollars) -> bool {
        money < self.cheapest_bet
    }

    /// Before a roll: the strategy's bets go up.
    pub fn bet(&self, position: &mut Position, cash: &mut Dollars, log: impl Log) {
        if !position.left {
            let layout = &mut position.layout;
            self.strategy
                .ask(&position.memory, &mut Dealer { table: &self.table, layout, cash, log });
        }
    }

    /// The dice roll, bets settle, the point moves.
    pub fn roll(&self, position: &mut Position, cash: &mut Dollars, roll: Roll) -> Vec<Event> {
        let events = position.layout.settle(&self.table, cash, roll);
        if !position.left {
            self.strategy.observe(&mut position.memory, roll, &events);
        }
        events
    }

    /// All but the line and come bets come down.
    pub fn leave(&self, position: &mut Position, cash: &mut Dollars, log: impl Log) {
        Dealer { table: &self.table, layout: &mut position.layout, cash, log }.lower(|_| 0);
        position.memory = Memory::default();
        position.left = true;
    }

    /// Each reason to leave before the last roll, with the cash for which it does not hold.
    pub fn stop_rules(&self, position: &Position) -> [(Reason, RangeInclusive<Dollars>); 4] {
        let Position { layout, memory, .. } = position;
        let even = self.visit.bankroll - layout.face_value();
        let least = if layout.is_empty() { self.cheapest_bet } else { 0 };
        [
            (Reason::Broke, least..=PLENTY),
            (Reason::StopLoss, self.visit.stop_loss.map_or(0, |loss| even - loss + 1)..=PLENTY),
            (Reason::WinGoal, 0..=even + self.visit.win_goal.unwrap_or(BANK) - 1),
            (Reason::Strategy, 0..=if memory.wants_to_leave { -1 } else { PLENTY }),
        ]
    }
}
