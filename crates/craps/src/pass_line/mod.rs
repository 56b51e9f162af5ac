//! Pass-line games: sets of them, the vector kernel that plays them, and their exact odds.

// Only the program and its benchmark use this module.
#![doc(hidden)]

mod circuit;
mod generators;
mod kernel;
pub mod odds;
mod order;
mod sets;

use std::ops::{Add, AddAssign};

use dice_core::numbers::fraction::{Fraction, to_f64};
pub use kernel::Vectors;
pub use sets::{Simulator, play_recorded};

use crate::estimate::Estimate;
use crate::rules::Decision;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u64,
    pub losses: u64,
}

/// Not reduced to lowest terms: it is only ever shown as a decimal.
pub fn win_probability(wins: u64, losses: u64) -> Fraction {
    Fraction::new_raw(wins.into(), (wins + losses).into())
}

impl Tally {
    pub fn games(self) -> u64 {
        self.wins + self.losses
    }

    pub fn estimate(self) -> Estimate {
        Estimate::of_chance(to_f64(win_probability(self.wins, self.losses)), self.games() as f64)
    }
}

impl AddAssign<Decision> for Tally {
    fn add_assign(&mut self, decision: Decision) {
        *self = *self + decision.into();
    }
}

impl From<Decision> for Tally {
    fn from(decision: Decision) -> Self {
        let wins = u64::from(decision == Decision::Win);
        Self { wins, losses: 1 - wins }
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { wins: self.wins + other.wins, losses: self.losses + other.losses }
    }
}
