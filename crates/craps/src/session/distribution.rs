//! A distribution over whole numbers, such as the money left or the rolls played.

use std::iter;

use crate::estimate::Estimate;

/// How likely each value of a whole number is, either exactly or in a sample of sessions.
#[derive(Clone, Debug, PartialEq)]
pub struct Distribution {
    /// Each value that occurs, in rising order, with its count or its chance.
    weights: Vec<(i64, f64)>,
    total: f64,
    /// The size of the sample. Exact chances are an endless one, whose intervals have no width.
    sessions: f64,
}

impl Distribution {
    pub(crate) fn of_counts(counts: impl IntoIterator<Item = (i64, u64)>) -> Self {
        let sample =
            Self::of_chances(counts.into_iter().map(|(value, count)| (value, count as f64)));
        Self { sessions: sample.total, ..sample }
    }

    pub(crate) fn of_chances(chances: impl IntoIterator<Item = (i64, f64)>) -> Self {
        let mut weights: Vec<_> = chances.into_iter().filter(|&(_, weight)| weight > 0.0).collect();
        weights.sort_unstable_by_key(|&(value, _)| value);
        let total = weights.iter().map(|&(_, weight)| weight).sum();
        Self { weights, total, sessions: f64::INFINITY }
    }

    /// Each value that occurs, in rising order, with its share of the sessions.
    pub fn shares(&self) -> impl DoubleEndedIterator<Item = (i64, f64)> {
        self.weights.iter().map(|&(value, weight)| (value, weight / self.total))
    }

    /// Each value, in rising order, with its share and the share that reach it or pass it.
    pub fn tails(&self) -> Vec<(i64, f64, f64)> {
        let mut at_least = 0.0;
        let mut tails = Vec::new();
        for &(value, weight) in self.weights.iter().rev() {
            at_least += weight;
            tails.push((value, weight / self.total, (at_least / self.total).min(1.0)));
        }
        tails.reverse();
        tails
    }

    /// The smallest value whose cumulative chance reaches `chance`.
    pub fn quantile(&self, chance: f64) -> i64 {
        // The margin keeps rounding from stepping over an exact tie, such as 9/36 against 25%.
        let mut missing = (chance.min(1.0) - 1e-13) * self.total;
        for &(value, weight) in &self.weights {
            missing -= weight;
            if missing <= 0.0 {
                return value;
            }
        }
        self.weights.last().map_or(0, |&(highest, _)| highest)
    }

    /// The [`quantile`](Self::quantile) with its interval. A bound that the sample is too small to
    /// give is NaN.
    pub fn percentile(&self, chance: f64) -> Estimate {
        let value = self.quantile(chance) as f64;
        if self.sessions.is_infinite() {
            return Estimate::exact(value);
        }
        let value_at = |rank: f64| self.quantile((rank - 0.5) / self.sessions) as f64;
        let low_rank = lowest_likely_count(self.sessions, chance);
        let rank_from_top = lowest_likely_count(self.sessions, 1.0 - chance);
        let high_rank = rank_from_top.map(|rank| self.sessions + 1.0 - rank);
        Estimate {
            value,
            low: low_rank.map_or(f64::NAN, value_at),
            high: high_rank.map_or(f64::NAN, value_at),
        }
    }

    /// The chance of a value for which `holds` is true.
    pub fn chance(&self, holds: impl Fn(i64) -> bool) -> Estimate {
        let share = self.average(|value| if holds(value as i64) { 1.0 } else { 0.0 });
        Estimate::of_chance(share, self.sessions)
    }

    pub(crate) fn mean(&self) -> Estimate {
        Estimate::of_mean(self.average(|value| value), self.central_moment(2), self.sessions)
    }

    pub(crate) fn deviation(&self) -> Estimate {
        let second = self.central_moment(2);
        let fourth = self.central_moment(4);
        let variance_of_squares = (fourth - second * second).max(0.0);
        let variance = Estimate::of_mean(second, variance_of_squares, self.sessions);
        variance.map(|variance| if variance < 0.0 { 0.0 } else { variance.sqrt() })
    }

    /// The size of the sample, or infinity for exact chances.
    pub fn sessions(&self) -> f64 {
        self.sessions
    }

    pub(crate) fn total(&self) -> f64 {
        self.total
    }

    /// `power` must be even.
    fn central_moment(&self, power: usize) -> f64 {
        let mean = self.average(|value| value);
        // `powi` may differ between platforms in its last digits.
        self.average(|value| {
            let square = (value - mean) * (value - mean);
            iter::repeat_n(square, power / 2).product()
        })
    }

    fn average(&self, of: impl Fn(f64) -> f64) -> f64 {
        let terms = self.weights.iter().map(|&(value, weight)| of(value as f64) * weight);
        terms.sum::<f64>() / self.total
    }
}

/// The number of sessions that fall at or below a true percentile is binomial. This is the largest
/// count that it reaches 97.5% of the time, so the session of that rank is a lower bound. `None`
/// if that count is 0.
fn lowest_likely_count(sessions: f64, chance: f64) -> Option<f64> {
    if chance >= 1.0 {
        return Some(sessions);
    }
    // Counts further than this from the mean have no chance worth adding.
    let mean = sessions * chance;
    let reach = 10.0 * (mean * (1.0 - chance)).sqrt() + 10.0;
    let fewest = (mean - reach).floor().max(0.0);
    let most = (mean + reach).ceil().min(sessions);

    // Each count is weighed against the one before it, so that no factorial is needed.
    let weights = iter::successors(Some((fewest, 1.0)), |&(count, weight): &(f64, f64)| {
        let ratio = (sessions - count) / (count + 1.0) * chance / (1.0 - chance);
        (count < most).then_some((count + 1.0, weight * ratio))
    });
    let all: f64 = weights.clone().map(|(_, weight)| weight).sum();
    let mut up_to_count = 0.0;
    for (count, weight) in weights {
        up_to_count += weight;
        if up_to_count > 0.025 * all {
            return (count > 0.0).then_some(count);
        }
    }
    None
}
