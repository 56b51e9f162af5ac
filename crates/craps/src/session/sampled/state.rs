//! Where one session stands: its state in each part of the strategy, and its money.

use std::ops::AddAssign;

use crate::session::positions::{BeforeBets, BeforeRoll};
use crate::table::Dollars;

/// Where a session is in one part.
#[derive(Clone, Copy)]
pub struct State {
    /// Where the last roll left it.
    pub position: BeforeBets,
    /// The same with the bets for the next roll up. This is its row of the table.
    pub with_bets: BeforeRoll,
}

/// A session's money so far, or what one step adds to it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(C, align(32))]
pub struct Sums {
    /// The change in the player's worth.
    pub gain: Dollars,
    /// What the bets for the next roll cost. It may be more than the player has, until they are cut.
    pub outlay: Dollars,
    pub wagered: Dollars,
    /// In parts of a dollar; see [`cost`](super::cost).
    pub cost: i64,
}

impl AddAssign for Sums {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        self.gain += other.gain;
        self.outlay += other.outlay;
        self.wagered += other.wagered;
        self.cost += other.cost;
    }
}
