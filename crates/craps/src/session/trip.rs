//! Several days, each of which starts afresh with the same bankroll.
//!
//! The days are independent, so the money from a trip is the day's distribution added to itself.
//! If a day ends with $0 or $200, each half of the time, two days end with $0, $200 or $400, with
//! chances of 1/4, 1/2 and 1/4. Adding up every pair of endings would take too long, so this uses
//! the Fourier transform, which turns such a sum of days into a power.

use num_integer::Integer;
use rustfft::algorithm::Radix4;
use rustfft::num_complex::Complex64;
use rustfft::{Fft, FftDirection};

use super::{Distribution, Summary};
use crate::table::Dollars;

/// The most amounts that a trip may span. It takes a fifth of a second, and 100 MB.
const MOST_AMOUNTS: usize = 1 << 21;
/// The transform's rounding leaves chances up to this size on amounts that cannot come.
const NOISE: f64 = 1e-15;

#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Trip {
    pub days: u32,
    /// The bankrolls of all the days together.
    pub brought: Dollars,
    /// The chance of taking home more than that.
    pub ahead: f64,
    /// The 5th, 50th and 95th percentiles of the money taken home.
    pub bad: Dollars,
    pub typical: Dollars,
    pub good: Dollars,
    pub cost: f64,
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("its days end with too wide a range of amounts to add up")]
#[doc(hidden)]
pub struct TooSpread;

impl Trip {
    /// Each day starts with `bankroll`, and ends as the summary says.
    pub fn of(day: &Summary, bankroll: Dollars, days: u32) -> Result<Self, TooSpread> {
        let brought = bankroll * Dollars::from(days);
        let money = if days == 1 { day.money.clone() } else { sum(&day.money, days, brought)? };
        Ok(Self {
            days,
            brought,
            ahead: money.chance(|money| money > brought).value,
            bad: money.quantile(0.05),
            typical: money.quantile(0.5),
            good: money.quantile(0.95),
            cost: day.cost.value * f64::from(days),
        })
    }
}

/// The money from all the days. It is right up to `brought` and up to its 95th percentile, and
/// larger amounts may be lumped together.
fn sum(day: &Distribution, days: u32, brought: Dollars) -> Result<Distribution, TooSpread> {
    let times = Dollars::from(days);
    let least = day.quantile(0.0);
    // Where every ending is a multiple of $10 above the least, one step stands for ten dollars.
    let step = day.shares().fold(0, |step: Dollars, (money, _)| step.gcd(&(money - least))).max(1);

    // A jackpot that passes the trip's 95th percentile alone need not be told from a larger one.
    let enough = above_most_trips(day, days).max(brought) - times * least;
    let (most, _) = day.shares().next_back().expect("a day ends somehow");
    let most_steps = ((most - least) / step).min(enough / step + 1);
    let amounts = usize::try_from(times * most_steps + 1).map_err(|_| TooSpread)?;
    if amounts > MOST_AMOUNTS {
        return Err(TooSpread);
    }

    let length = amounts.next_power_of_two();
    let mut chances = vec![Complex64::ZERO; length];
    for (money, share) in day.shares() {
        chances[((money - least) / step).min(most_steps) as usize] += share;
    }
    let transform = Radix4::new(length, FftDirection::Forward);
    transform.process(&mut chances);
    for wave in &mut chances {
        // With the conjugate, the same transform leads back.
        *wave = wave.powu(days).conj();
    }
    transform.process(&mut chances);

    let chances = chances[..amounts].iter().map(|chance| chance.re / length as f64);
    let money = (0..).map(|steps| times * least + steps * step);
    Ok(Distribution::of_chances(money.zip(chances).filter(|&(_, chance)| chance > NOISE)))
}

/// An amount that is surely no less than the 95th percentile of the trip.
fn above_most_trips(day: &Distribution, days: u32) -> Dollars {
    // At least 96% of trips have no day above this amount.
    let good_day = day.quantile(1.0 - 0.04 / f64::from(days));
    // If more than 1 trip in 21 ended above 21 times the mean, the mean would be higher than it is.
    let many_means = (21.0 * day.mean().value).ceil() as Dollars;
    Dollars::from(days) * good_day.min(many_means)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn the_sum_agrees_with_adding_every_pair_of_endings() {
        check([(3, 0.4), (10, 0.25), (24, 0.2), (66, 0.1499), (7_000_000_003, 0.0001)]);
    }

    #[test]
    fn it_does_so_where_a_few_days_win_far_more_than_the_mean() {
        check([(0, 0.9), (1, 0.07), (50, 0.025), (900, 0.002), (20_000, 0.003)]);
    }

    fn check(day: [(Dollars, f64); 5]) {
        let mut pairwise = BTreeMap::from([(0, 1.0)]);
        for days in 1..=14 {
            let mut next = BTreeMap::new();
            for (so_far, chance) in pairwise {
                for (money, share) in day {
                    *next.entry(so_far + money).or_insert(0.0) += chance * share;
                }
            }
            pairwise = next;
            let expected = Distribution::of_chances(pairwise.clone());
            let brought = 20 * Dollars::from(days);
            let found = sum(&Distribution::of_chances(day), days, brought).unwrap();
            for chance in [0.05, 0.5, 0.95] {
                assert_eq!(found.quantile(chance), expected.quantile(chance), "{days} days");
            }
            let ahead = |trip: &Distribution| trip.chance(|money| money > brought).value;
            assert!((ahead(&found) - ahead(&expected)).abs() < 1e-12, "{days} days");
        }
    }
}
