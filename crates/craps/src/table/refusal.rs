//! Why the table will not do what it is asked.

use super::{Bet, Dollars, Spot, usd};
use crate::rules::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(
        "a crapless table has no {0}: nothing loses its come-out, so it takes no don't or lay bets"
    )]
    NoDonts(Bet),
    #[error("there is no {0} here: {1} is a point only at a crapless table")]
    NotAPoint(Bet, Point),
    #[error("{0} goes up only before a come-out roll")]
    OnlyOnComeOut(Bet),
    #[error("{0} goes up only while a point is on")]
    OnlyWithPoint(Bet),
    #[error("{0} cannot be raised once it is in play")]
    CannotRaise(Spot),
    #[error("{0} stays up until it is decided")]
    CannotLower(Spot),
    #[error("odds go behind a line, come or put bet that has its point")]
    NothingToBack,
    #[error("the least that {spot} takes is {}", usd(*.least))]
    TooSmall { spot: Spot, least: Dollars },
    #[error("the most that {spot} takes is {}", usd(*.most))]
    TooLarge { spot: Spot, most: Dollars },
    /// `most` is the largest stake that the cash covers, whether or not the table takes it.
    #[error("your cash covers only {} on {spot}", usd(*.most))]
    NotEnoughCash { spot: Spot, most: Dollars },
    /// A don't bet may not be lowered to where its odds are over the limit of `most`.
    #[error("first lower {odds} to {}", usd(*.most))]
    OddsInTheWay { odds: Spot, most: Dollars },
    #[error("{0} always works, and cannot be called on or off")]
    CannotBeCalled(Bet),
}
