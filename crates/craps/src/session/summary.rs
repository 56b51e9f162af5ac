//! The figures that describe how a strategy's sessions end.

use std::ops::AddAssign;

use super::Engine;
use crate::estimate::{Estimate, Z};
use crate::table::Dollars;

/// Each amount that sessions ended with, in rising order, and its count or its chance.
pub struct Endings {
    pub weights: Vec<(Dollars, f64)>,
    pub total: f64,
}

impl Endings {
    pub fn new(weights: impl Iterator<Item = (Dollars, f64)>) -> Self {
        let mut weights: Vec<_> = weights.filter(|&(_, weight)| weight > 0.0).collect();
        weights.sort_unstable_by_key(|&(money, _)| money);
        Self { total: weights.iter().map(|&(_, weight)| weight).sum(), weights }
    }

    /// The smallest amount whose cumulative chance reaches `chance`.
    pub fn percentile(&self, chance: f64) -> Dollars {
        // The margin keeps rounding from stepping over an exact tie, such as 9/36 against 25%.
        let mut missing = (chance.min(1.0) - 1e-13) * self.total;
        let reached = self.weights.iter().find(|&&(_, weight)| {
            missing -= weight;
            missing <= 0.0
        });
        reached.or(self.weights.last()).map_or(0, |&(money, _)| money)
    }

    fn mean(&self, value: impl Fn(Dollars) -> f64) -> f64 {
        self.weights.iter().map(|&(money, weight)| value(money) * weight).sum::<f64>() / self.total
    }
}

/// The sum of a figure over sessions, and the sum of its square.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moments {
    sum: u128,
    squares: u128,
}

impl Moments {
    #[inline]
    pub fn of(value: u64) -> Self {
        Self { sum: value.into(), squares: u128::from(value).pow(2) }
    }

    fn estimate(self, sessions: f64) -> Estimate {
        let mean = self.sum as f64 / sessions;
        Estimate::of_mean(mean, (self.squares as f64 / sessions - mean * mean).max(0.0), sessions)
    }
}

impl AddAssign for Moments {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.sum += other.sum;
        self.squares = self.squares.saturating_add(other.squares);
    }
}

pub struct Summary {
    pub name: String,
    pub endings: Endings,
    pub broke: Estimate,
    pub ahead: Estimate,
    pub mean: Estimate,
    pub sd: Estimate,
    /// The 5th, 25th, 50th, 75th and 95th.
    pub percentiles: [Estimate; 5],
    pub wagered: Estimate,
    pub rolls: Estimate,
}

impl Summary {
    pub(super) fn sampled(
        engine: &Engine,
        endings: Endings,
        wagered: Moments,
        rolls: Moments,
    ) -> Self {
        let sessions = endings.total;
        Self::new(engine, endings, sessions, wagered.estimate(sessions), rolls.estimate(sessions))
    }

    /// The whole distribution is an endless sample, whose intervals have no width.
    pub(super) fn exact(engine: &Engine, endings: Endings, wagered: f64, rolls: f64) -> Self {
        let [wagered, rolls] =
            [wagered, rolls].map(|mean| Estimate::of_mean(mean, 0.0, f64::INFINITY));
        Self::new(engine, endings, f64::INFINITY, wagered, rolls)
    }

    fn new(
        engine: &Engine,
        endings: Endings,
        sessions: f64,
        wagered: Estimate,
        rolls: Estimate,
    ) -> Self {
        let chance = |holds: &dyn Fn(Dollars) -> bool| {
            Estimate::of_chance(endings.mean(|money| f64::from(holds(money))), sessions)
        };
        let mean = endings.mean(|money| money as f64);
        let [second, fourth] = [2, 4].map(|n| endings.mean(|money| (money as f64 - mean).powi(n)));
        let variance = Estimate::of_mean(second, (fourth - second * second).max(0.0), sessions);
        // A ruin too rare for the sample to show adds nothing to its variance, yet lowers the mean.
        // By the rule of three, its chance may be up to 3 in the number of sessions.
        let unseen_ruin = 3.0 * mean / sessions;
        let percentiles = [0.05, 0.25, 0.5, 0.75, 0.95].map(|p: f64| {
            // The rank that a true percentile has in a sample is binomial.
            let margin = Z * (p * (1.0 - p) / sessions).sqrt();
            Estimate { value: p, low: p - margin, high: p + margin }
                .map(|p| endings.percentile(p) as f64)
        });
        Self {
            name: engine.strategy.name.clone(),
            broke: chance(&|money| engine.is_broke(money)),
            ahead: chance(&|money| money > engine.visit.bankroll),
            mean: Estimate::of_mean(mean, second, sessions).widened(unseen_ruin),
            sd: variance.map(|variance| if variance < 0.0 { 0.0 } else { variance.sqrt() }),
            percentiles,
            wagered,
            rolls,
            endings,
        }
    }
}
