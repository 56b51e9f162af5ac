//! An early guess at the work that is left, so that a refusal is quick.
//!
//! A player's worth wanders much as a drifting random walk does. From one roll's mean and
//! variance, that says how far the chances will spread, and when all but a negligible share of
//! players will have left.

use std::f64::consts::PI;

use super::NEGLIGIBLE;
use crate::session::Visit;
use crate::table::Dollars;

/// Past this many deviations lies a negligible chance.
const DEVIATIONS: f64 = 6.5;

/// The sums that give the mean and variance of a roll's gain.
#[derive(Clone, Copy, Default)]
pub struct Drift {
    chance: f64,
    gain: f64,
    square: f64,
}

impl Drift {
    pub fn add(&mut self, gain: Dollars, chance: f64) {
        let gain = gain as f64;
        self.chance += chance;
        self.gain += chance * gain;
        self.square += chance * gain * gain;
    }
}

pub struct Outlook {
    /// The rolls that are left.
    pub rolls: f64,
    /// The same, each weighted by how much wider than now the chances will be spread.
    pub widened_rolls: f64,
    /// How much wider they are at the end.
    pub widening: f64,
}

pub struct Forecast {
    visit: Visit,
    /// The width that the chances take up however little they are spread.
    least_width: f64,
    pub last_roll: f64,
    /// The roll of the last forecast, and the chance then of still playing.
    before: (u64, f64),
}

impl Forecast {
    pub fn new(visit: Visit, least_width: Dollars) -> Self {
        Self {
            visit,
            least_width: least_width as f64,
            last_roll: visit.rolls as f64,
            before: (0, 1.0),
        }
    }

    pub fn is_due(&self, rolls: u64) -> bool {
        rolls > self.before.0 + self.before.0 / 4
    }

    pub fn update(&mut self, rolls: u64, playing: f64, drift: Drift) -> Outlook {
        let loss = (-drift.gain / drift.chance).max(f64::MIN_POSITIVE);
        let variance = (drift.square / drift.chance).max(f64::MIN_POSITIVE);
        let reach = DEVIATIONS * variance.sqrt();
        let Visit { bankroll, stop_loss, win_goal, .. } = self.visit;
        let down = stop_loss.unwrap_or(bankroll).min(bankroll) as f64;
        let up = win_goal.map_or(f64::INFINITY, |goal| goal as f64);

        // The house edge wears everyone down; a goal pens the walk in; and a strategy may leave.
        let root = (reach + (reach * reach + 4.0 * loss * down).sqrt()) / (2.0 * loss);
        let penned = -NEGLIGIBLE.ln() * 2.0 * (up + down) * (up + down) / (PI * PI * variance);
        let (then, playing_then) = std::mem::replace(&mut self.before, (rolls, playing));
        let decay = (playing_then / playing).ln().max(0.0) / (rolls - then) as f64;
        let now = rolls as f64;
        let thinned = now + (playing / NEGLIGIBLE).ln() / decay;
        self.last_roll =
            (self.visit.rolls as f64).min(root * root).min(penned).min(thinned).max(now);

        let width = |roll: f64| {
            let luckiest = roll.min((reach / (2.0 * loss)) * (reach / (2.0 * loss)));
            let above = reach * luckiest.sqrt() - loss * luckiest;
            self.least_width + above.min(up) + (reach * roll.sqrt() + loss * roll).min(down)
        };
        let left = self.last_roll - now;
        let [halfway, widening] = [0.5, 1.0].map(|share| width(now + share * left) / width(now));
        Outlook { rolls: left, widened_rolls: left * halfway, widening }
    }
}
