//! Why the table will not do what it is asked.

use super::{BadRules, Bet, Dollars, Spot, usd};
use crate::rules::Point;

/// Why the table will not do what it is asked. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The table is crapless, and this bet is against the shooter.
    #[error(
        "a crapless table has no {0}: nothing loses its come-out, so it takes no don't or lay bets"
    )]
    NoDonts(Bet),
    /// The bet is on a number that is no point at this table.
    #[error("there is no {0} here: {1} is a point only at a crapless table")]
    NotAPoint(Bet, Point),
    /// The bet cannot go up while a point is on.
    #[error("{0} goes up only before a come-out roll")]
    OnlyOnComeOut(Bet),
    /// The bet cannot go up before a come-out roll.
    #[error("{0} goes up only while a point is on")]
    OnlyWithPoint(Bet),
    /// The spot is that of a side bet that is up, or of a come bet that has travelled.
    #[error("{0} cannot be raised once it is in play")]
    CannotRaise(Spot),
    /// The spot holds a side bet, or a pass, come or put bet that has its point.
    #[error("{0} stays up until it is decided")]
    CannotLower(Spot),
    /// The odds have no bet with a point to go behind.
    #[error("odds go behind a line, come or put bet that has its point")]
    NothingToBack,
    /// The stake is under the table's limit for this spot.
    #[error("the least that {spot} takes is {}", usd(*.least))]
    TooSmall {
        /// Where the stake was to go.
        spot: Spot,
        /// The smallest stake that the spot takes.
        least: Dollars,
    },
    /// The stake is over the table's limit for this spot.
    #[error("the most that {spot} takes is {}", usd(*.most))]
    TooLarge {
        /// Where the stake was to go.
        spot: Spot,
        /// The largest stake that the spot takes.
        most: Dollars,
    },
    /// The cash does not cover the stake and its commission.
    #[error("your cash covers only {} on {spot}", usd(*.most))]
    NotEnoughCash {
        /// Where the stake was to go.
        spot: Spot,
        /// The largest stake that the cash covers, whether or not the table takes it.
        most: Dollars,
    },
    /// A don't bet may not be lowered to where its odds are over the limit.
    #[error("first lower {odds} to {}", usd(*.most))]
    OddsInTheWay {
        /// The odds that must be lowered first.
        odds: Spot,
        /// The most that may stay behind the lowered bet.
        most: Dollars,
    },
    /// The bet works on every roll.
    #[error("{0} always works, and cannot be called on or off")]
    CannotBeCalled(Bet),
    /// The table's own rules make no sense, so it takes no action at all.
    #[error(transparent)]
    BadRules(#[from] BadRules),
}
