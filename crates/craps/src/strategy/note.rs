//! What a strategy does and why, for whoever tells the story.

use super::{Odds, Trigger};
use crate::table::{Bet, Dollars, Event, Spot};

/// A listener. Pass `|_| {}` for none.
#[doc(hidden)]
pub trait Notes: FnMut(Note) {}

impl<F: FnMut(Note)> Notes for F {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Note {
    Table(Event),
    /// A stake is `got` where more was asked.
    Short {
        spot: Spot,
        asked: Dollars,
        got: Dollars,
        because: Shortfall,
    },
    /// A bet of the current stage is kept down.
    Held {
        bet: Bet,
        because: Hold,
    },
    /// A bet's next amount has changed.
    Moved {
        bet: Bet,
        after: Trigger,
        from: Dollars,
        to: Dollars,
    },
    OddsMoved {
        bet: Bet,
        after: Trigger,
        to: Option<Odds>,
    },
    /// A series has reached its goal, and the next begins.
    SeriesOver {
        bet: Bet,
    },
    /// `by` is the index of the switch; see [`Strategy::cause`](super::Strategy::cause).
    Switched {
        stage: usize,
        by: usize,
        otherwise: bool,
    },
}

impl Note {
    /// See [`Event::wagered`].
    #[inline]
    pub fn wagered(&self) -> Dollars {
        if let Self::Table(event) = self { event.wagered() } else { 0 }
    }
}

/// Why a bet was cut or skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Shortfall {
    Cash,
    ShooterBudget,
    TableLimit,
    WinsNothing,
}

/// Why a bet is down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Hold {
    IsThePoint,
    IsNotThePoint,
    Covered,
    /// Enough of the bets written before it are played.
    NotAmongFirst,
    AmountIsZero,
    WaitsForPoint,
    WaitsForComeOut,
}
