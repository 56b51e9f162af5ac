//! The two distributions that the tests need. A statistics crate would add seconds to each build.

use std::f64::consts::PI;
use std::iter::successors;

/// Both expansions below have settled to a float's precision well before this many terms.
const TERMS: u32 = 200;

/// The chance that a chi-square with these degrees of freedom is at least `statistic`. That is the
/// upper incomplete gamma function Q(a, x), at half of each.
pub fn chi_square_tail(statistic: f64, degrees: u64) -> f64 {
    let a = degrees as f64 / 2.0;
    let x = statistic / 2.0;
    // Γ(a) = (a - 1)(a - 2)..., down to Γ(1) = 1 or Γ(1/2) = √π.
    let gamma = successors(Some(a - 1.0), |factor| Some(factor - 1.0))
        .take_while(|&factor| factor > 0.0)
        .fold(if degrees % 2 == 1 { PI.sqrt() } else { 1.0 }, |product, factor| product * factor);
    let scale = (a * x.ln() - x).exp() / gamma;
    let terms = (1..=TERMS).rev().map(f64::from);
    if x < a + 1.0 {
        // The power series of the lower tail: 1/a + x/a(a + 1) + x²/a(a + 1)(a + 2) + ...
        1.0 - scale * terms.fold(1.0, |rest, n| 1.0 + rest * x / (a + n)) / a
    } else {
        // Legendre's continued fraction, which keeps the digits of a tiny upper tail.
        let rest = terms.fold(0.0, |rest, n| n * (n - a) / (x + 2.0 * n + 1.0 - a - rest));
        scale / (x + 1.0 - a - rest)
    }
}

/// Twice the smaller tail of the binomial, since too few hits are as odd as too many.
pub fn binomial_two_sided(hits: u64, trials: u64, chance: f64) -> f64 {
    // Each count is weighed against the likeliest one, so that no factorial is needed. The ratio
    // of the chances of k + 1 and k hits is `step(k)`.
    let step = |k: u64| (trials - k) as f64 / (k + 1) as f64 * chance / (1.0 - chance);
    let likeliest = trials.min(((trials + 1) as f64 * chance) as u64);
    let up = successors(Some((likeliest, 1.0)), |&(k, weight)| {
        (k < trials).then(|| (k + 1, weight * step(k)))
    });
    let down = successors(Some((likeliest, 1.0)), |&(k, weight)| {
        (k > 0).then(|| (k - 1, weight / step(k - 1)))
    });
    let still_counts = |&(_, weight): &(u64, f64)| weight >= f64::MIN_POSITIVE;
    let mut all = 0.0;
    let mut at_most = 0.0;
    let mut at_least = 0.0;
    for (k, weight) in up.take_while(still_counts).chain(down.skip(1).take_while(still_counts)) {
        all += weight;
        if k <= hits {
            at_most += weight;
        }
        if k >= hits {
            at_least += weight;
        }
    }
    (2.0 * f64::min(at_most, at_least) / all).min(1.0)
}

/// Clopper and Pearson's 95% interval: every chance that the test above would not reject at 5%.
pub fn binomial_interval(hits: u64, trials: u64) -> [f64; 2] {
    [0.0, 1.0].map(|mut outside| {
        let mut inside = hits as f64 / trials as f64;
        for _ in 0..f64::MANTISSA_DIGITS {
            let middle = f64::midpoint(inside, outside);
            if binomial_two_sided(hits, trials, middle) >= 0.05 {
                inside = middle;
            } else {
                outside = middle;
            }
        }
        inside
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expected values are SciPy's `chi2.sf`.
    #[test]
    fn chi_square_tails_agree_with_scipy() {
        for (statistic, degrees, p) in [
            (0.0, 5, 1.0000000000e+00),
            (0.3, 5, 9.9764308626e-01),
            (6.9, 5, 2.2818430805e-01),
            (7.0, 5, 2.2064030794e-01),
            (38.4, 5, 3.1356650084e-07),
            (9.365, 10, 4.9784916831e-01),
            (12.0, 10, 2.8505650032e-01),
            (900.0, 10, 6.3678220448e-187),
        ] {
            let found = chi_square_tail(statistic, degrees);
            assert!((found / p - 1.0).abs() < 1e-9, "{statistic}, {degrees}: {found}");
        }
        assert_eq!(chi_square_tail(1e13, 5), 0.0);
    }

    /// The expected values are twice SciPy's `binom.cdf` or `binom.sf`, up to 1.
    #[test]
    fn binomial_tails_agree_with_scipy() {
        for (hits, trials, p) in [
            (0, 1, 1.0000000000e+00),
            (1, 1, 3.3333333333e-01),
            (0, 150, 2.6536466208e-12),
            (46, 360, 5.0411854407e-02),
            (100, 100, 3.0612934150e-78),
            (19_204_000, 115_200_000, 3.1737100040e-01),
            (166_640_000, 1_000_000_000, 2.3651837554e-02),
        ] {
            let found = binomial_two_sided(hits, trials, 1.0 / 6.0);
            assert!((found / p - 1.0).abs() < 1e-8, "{hits} of {trials}: {found}");
        }
    }
}
