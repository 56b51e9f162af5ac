//! What happens at the table, for whoever listens: a strategy, a replay or a sum.

use super::{Bet, Dollars, Spot};
use crate::rules::Point;

/// A listener. Pass `|_| {}` for none.
pub trait Log: FnMut(Event) {}

impl<F: FnMut(Event)> Log for F {}

/// How a roll decided a bet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// The bet won this much, on top of its stake.
    Won(Dollars),
    /// The house took the stake.
    Lost,
    /// The stake came back, and nothing was won.
    Pushed,
}

impl Verdict {
    /// What this verdict on this stake adds to the player's worth, commission aside.
    pub fn gain(self, stake: Dollars) -> Dollars {
        match self {
            Self::Won(winnings) => winnings,
            Self::Lost => -stake,
            Self::Pushed => 0,
        }
    }
}

/// Something that an action or a roll did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A stake went up, changed, or came down undecided.
    Staked {
        /// Where the chips are.
        spot: Spot,
        /// The stake before, which is 0 for a new bet.
        from: Dollars,
        /// The stake now, which is 0 if the bet came down.
        to: Dollars,
    },
    /// A commission was paid or, if it is negative, returned.
    Commission(Dollars),
    /// A bet, or a come or put bet's odds, was called on or off for come-out rolls.
    Called {
        /// The bet that was called.
        bet: Bet,
        /// Whether it now works on come-out rolls.
        works: bool,
    },
    /// A bet won, lost or pushed. A [`Standing`](super::Standing) bet that wins stays up, and any
    /// other bet comes down.
    Decided {
        /// Where the chips were.
        spot: Spot,
        /// The amount that was bet.
        stake: Dollars,
        /// What became of it.
        verdict: Verdict,
    },
    /// Odds that were off when their bet was decided.
    Returned {
        /// Where the odds were.
        spot: Spot,
        /// The amount that went back to the cash.
        stake: Dollars,
    },
    /// A come or don't come bet moved to its number.
    Travelled {
        /// The bet that moved.
        bet: Bet,
        /// The number that is now its point.
        to: Point,
    },
    /// The come-out roll set this point.
    PointSet(Point),
    /// The shooter rolled the point again.
    PointMade,
    /// The shooter rolled a 7 before the point, and loses the dice.
    SevenOut,
}

impl Event {
    /// A stake counts as wagered each time it wins, loses or pushes.
    pub fn wagered(&self) -> Dollars {
        if let Self::Decided { stake, .. } = self { *stake } else { 0 }
    }
}
