//! What a guess pays.

use dice_core::dice::{Roll, Total};
use dice_core::money::Money;
use dice_core::money::wallet::Outcome;

/// A round may be played for nothing.
pub const SMALLEST_BET: Money = Money::ZERO;

pub fn outcome(guess: Total, roll: Roll) -> Outcome {
    if roll.total() != guess {
        Outcome::Lose
    } else if roll.is_double() {
        Outcome::Win(4)
    } else {
        Outcome::Win(1)
    }
}
