//! What happens at the table, for whoever listens: a strategy, a replay or a sum.

use super::{Bet, Dollars};
use crate::rules::Point;

pub trait Log: FnMut(Event) {}

impl<F: FnMut(Event)> Log for F {}

/// One stack of chips.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub bet: Bet,
    /// The point of a line or come bet.
    pub number: Option<Point>,
    /// The odds behind the bet, and not the bet itself.
    pub odds: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won(Dollars),
    Lost,
    Pushed,
}

impl Verdict {
    pub fn gain(self, stake: Dollars) -> Dollars {
        match self {
            Self::Won(winnings) => winnings,
            Self::Lost => -stake,
            Self::Pushed => 0,
        }
    }
}

/// Why a bet was cut or skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    Cash,
    TableLimit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A stake went up, changed, or came down undecided.
    Staked {
        spot: Spot,
        from: Dollars,
        to: Dollars,
    },
    /// A stake is `got` where more was asked.
    Short {
        spot: Spot,
        asked: Dollars,
        got: Dollars,
        because: Shortfall,
    },
    /// Paid, or if negative, returned.
    Commission(Dollars),
    Decided {
        spot: Spot,
        stake: Dollars,
        verdict: Verdict,
    },
    /// Odds that were off when their bet was decided.
    Returned {
        spot: Spot,
        stake: Dollars,
    },
    Travelled {
        bet: Bet,
        to: Point,
    },
    PointSet(Point),
    PointMade,
    SevenOut,
}

impl Event {
    /// A stake counts as wagered each time it wins, loses or pushes.
    pub fn wagered(&self) -> Dollars {
        if let Self::Decided { stake, .. } = self { *stake } else { 0 }
    }
}
