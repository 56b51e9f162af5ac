//! The craps table: its bets, its limits, and the only code that moves money.

mod bet;
mod betting;
pub mod edge;
mod event;
mod layout;
mod limits;
mod payouts;
mod settle;
#[cfg(test)]
mod tests;

pub use bet::{Bet, Side};
pub use betting::{Dealer, Odds};
pub use event::{Event, Log, Shortfall, Spot, Verdict};
pub use layout::Layout;
pub use limits::{OddsLimit, Table, parse_dollars};

/// Whole dollars: the table has no smaller chip.
pub type Dollars = i64;

/// More than any session can hold, with room left for arithmetic.
pub const PLENTY: Dollars = Dollars::MAX / 4;
