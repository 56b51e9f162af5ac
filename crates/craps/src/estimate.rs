//! A sampled figure with its 95% interval.

/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.959_963_984_540_054;

/// A figure with its 95% interval. An exact figure has both bounds at its value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The figure itself.
    pub value: f64,
    /// The lower bound, or NaN if the sample cannot give one.
    pub low: f64,
    /// The upper bound, or NaN if the sample cannot give one.
    pub high: f64,
}

impl Estimate {
    /// A figure that is not in doubt.
    pub(crate) fn exact(value: f64) -> Self {
        Self { value, low: value, high: value }
    }

    /// Wilson's interval, which stays honest for few trials and for chances near 0 or 1.
    pub(crate) fn of_chance(chance: f64, trials: f64) -> Self {
        let pull = Z * Z / trials;
        let centre = (chance + pull / 2.0) / (1.0 + pull);
        let margin = (pull * chance * (1.0 - chance) + pull * pull / 4.0).sqrt() / (1.0 + pull);
        let low = (centre - margin).clamp(0.0, chance);
        let high = (centre + margin).clamp(chance, 1.0);
        Self { value: chance, low, high }
    }

    /// The normal interval, from the sample's own variance. Under 30 trials, a mean is too far from
    /// normal for that, and the bounds are NaN.
    pub(crate) fn of_mean(mean: f64, variance: f64, trials: f64) -> Self {
        let margin = if trials >= 30.0 { Z * (variance / (trials - 1.0)).sqrt() } else { f64::NAN };
        Self { value: mean, low: mean - margin, high: mean + margin }
    }

    /// Moves the lower bound down and the upper bound up.
    pub(crate) fn widened(self, down: f64, up: f64) -> Self {
        Self { low: self.low - down, high: self.high + up, ..self }
    }

    /// Keeps the figure and its bounds to what is possible. An open bound stays open.
    pub(crate) fn within(self, least: f64, most: f64) -> Self {
        self.map(|figure| figure.clamp(least, most))
    }

    /// Applies a function that keeps the order of values.
    pub fn map(self, rising: impl Fn(f64) -> f64) -> Self {
        Self { value: rising(self.value), low: rising(self.low), high: rising(self.high) }
    }

    /// The longer side of the interval.
    pub fn margin(self) -> f64 {
        (self.high - self.value).max(self.value - self.low)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The bounds are the roots of the score equation, found apart from this code by bisection.
    #[test]
    fn wilson_intervals_solve_the_score_equation() {
        for (hits, trials, low, high) in [(81.0, 263.0, 0.2553, 0.3662), (0.0, 20.0, 0.0, 0.1611)] {
            let estimate = Estimate::of_chance(hits / trials, trials);
            assert!((estimate.low - low).abs() < 5e-5);
            assert!((estimate.high - high).abs() < 5e-5);
        }
    }
}
