//! How large a problem may be, and an early guess at whether this one is.

use crate::session::Visit;

pub const MOST_POSITIONS: usize = 500_000;
const MOST_CELLS_FORECAST: f64 = 5e7;
/// Room for a forecast that was too low, since finishing beats a late refusal.
pub const MOST_CELLS: usize = 100_000_000;
/// Work is counted in additions of one cell.
const MOST_WORK: f64 = 2e11;
/// A second or two. The rest is estimated once, then, so that a refusal is quick.
const TRIAL_WORK: usize = 2_000_000_000;
/// Reaching a spread, and learning a position, each take about as long as so many additions.
pub const WORK_PER_SPREAD: usize = 50;
pub const WORK_PER_POSITION: usize = 5000;

pub const POSITIONS: &str = "over 500,000 positions";
pub const CELLS: &str = "over 50 million pairs of position and cash";

/// What has been used after some number of rolls.
#[derive(Clone, Copy)]
pub struct Usage {
    pub rolls: u64,
    pub work: usize,
    pub cells: usize,
    /// The chance that the session is still going.
    pub alive: f64,
}

/// What the problem would need too much of, if the trial ended between these two rolls.
pub fn forecast(visit: &Visit, before: Usage, now: Usage) -> Option<&'static str> {
    if !(before.work..now.work).contains(&TRIAL_WORK) {
        return None;
    }
    let rolls_left = visit.rolls.saturating_sub(now.rolls) as f64;
    let (rolls_left, widening) = match visit.win_goal {
        // Spreads widen with the square root of the rolls.
        None => (rolls_left, (1.0 + rolls_left / now.rolls as f64).sqrt()),
        // A goal caps them, and the sessions die out: e^-45 of them is nothing.
        Some(_) => (rolls_left.min(45.0 / (before.alive / now.alive).ln().abs()), 1.0),
    };
    if (now.work - before.work) as f64 * rolls_left * widening > MOST_WORK {
        Some("over 200 billion steps")
    } else {
        (now.cells as f64 * widening > MOST_CELLS_FORECAST).then_some(CELLS)
    }
}
