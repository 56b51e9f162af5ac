//! What a prediction pays.

use dice_core::dice::{Roll, Total};
use dice_core::money::Money;
use dice_core::money::wallet::Outcome;

pub const SMALLEST_BET: Money = Money::from_cents(1);

pub fn multiplier(prediction: Total) -> u8 {
    match prediction.get() {
        2 | 12 => 50,
        3 | 11 => 45,
        4 | 10 => 40,
        5 | 9 => 35,
        6 | 8 => 30,
        _ => 25,
    }
}

pub fn outcome(prediction: Total, roll: Roll) -> Outcome {
    if roll.total() == prediction { Outcome::Win(multiplier(prediction)) } else { Outcome::Lose }
}
