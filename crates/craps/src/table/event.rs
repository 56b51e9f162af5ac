//! What happens at the table, for whoever listens: a strategy, a replay or a sum.

use super::{Bet, Dollars, Spot};
use crate::rules::Point;

/// A listener. Pass `|_| {}` for none.
pub trait Log: FnMut(Event) {}

impl<F: FnMut(Event)> Log for F {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A stake went up, changed, or came down undecided.
    Staked {
        spot: Spot,
        from: Dollars,
        to: Dollars,
    },
    /// Paid, or if negative, returned.
    Commission(Dollars),
    /// A bet, or a come or put bet's odds, was called on or off for come-out rolls.
    Called {
        bet: Bet,
        works: bool,
    },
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
