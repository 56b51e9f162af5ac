//! How often a sample's 95% intervals hold the exact figure.

use super::exact::solve;
use super::*;

const SAMPLES: u64 = 400;
/// 380 of the 400, with a standard deviation of 4.4.
const USUALLY_HELD: std::ops::RangeInclusive<usize> = 363..=397;

#[test]
fn intervals_hold_the_exact_figure_95_times_in_100() {
    let scenario = built_in("pass-odds", Visit { bankroll: 100, rolls: 20, ..Visit::USUAL });
    let samples: Vec<_> =
        (0..SAMPLES).map(|seed| figures(&sample(&scenario, seed, 1000))).collect();
    // The last two, the goal and the stop-loss, are never reached on this visit.
    for (figure, exact) in figures(&solve(&scenario))[..7].iter().enumerate() {
        let held = samples.iter().filter(|sample| holds(sample[figure], exact.value)).count();
        assert!(USUALLY_HELD.contains(&held), "figure {figure}: {held}");
    }
}

#[test]
fn percentiles_are_held_at_least_as_often_or_left_open() {
    let scenario = built_in("iron-cross", Visit { bankroll: 1000, rolls: 20, ..Visit::USUAL });
    let exact = solve(&scenario).money;
    for sessions in [1, 10, 72, 1000] {
        let samples: Vec<_> =
            (0..SAMPLES).map(|seed| sample(&scenario, seed, sessions).money).collect();
        for chance in [0.05, 0.25, 0.5, 0.95, 0.99] {
            let truth = exact.quantile(chance) as f64;
            let intervals = samples.iter().map(|sample| sample.percentile(chance));
            // An open bound is NaN, so it never misses.
            let misses = |interval: &Estimate| interval.low > truth || interval.high < truth;
            let held = intervals.filter(|interval| !misses(interval)).count();
            assert!(held >= *USUALLY_HELD.start(), "{chance} of {sessions}: {held}");
        }
    }
}

/// All of n sessions lie above the 5th percentile 0.95^n of the time: under 2.5% from 72 on.
#[test]
fn a_bound_is_open_only_while_the_sample_is_too_small() {
    let fifth = |sessions| {
        let each_once = (1..=sessions).map(|value| (value, 1));
        Distribution::of_counts(each_once).percentile(0.05)
    };
    assert!(fifth(71).low.is_nan());
    assert!(!fifth(71).high.is_nan());
    assert_eq!(fifth(72).low, 1.0);
}

/// The ranks are those of SciPy's `binom.ppf(0.025, n, p)`. With each session's value equal to its
/// rank, they are the lower bounds.
#[test]
fn a_percentiles_bounds_have_the_exact_ranks() {
    for (sessions, chance, rank) in [
        (814, 0.5, 379.0),
        (815, 0.5, 380.0),
        (1100, 0.25, 247.0),
        (4300, 0.05, 187.0),
        (4300, 0.95, 4057.0),
        (100000, 0.5, 49690.0),
    ] {
        let each_once = (1..=sessions).map(|value| (value, 1));
        assert_eq!(Distribution::of_counts(each_once).percentile(chance).low, rank, "{sessions}");
    }
}

#[test]
fn the_deviations_interval_allows_for_a_rare_ruin() {
    let visit = Visit { bankroll: 1000, rolls: 2000, win_goal: Some(10), ..Visit::USUAL };
    let scenario = built_in("pass", visit);
    let exact = solve(&scenario).deviation.value;
    let samples = (0..100).map(|seed| sample(&scenario, seed, 30).deviation);
    assert!(samples.filter(|&deviation| holds(deviation, exact)).count() >= 90);
}

/// Few sessions of the first go broke, and few of the next two win their jackpot.
#[test]
fn intervals_allow_for_rare_sessions_or_are_left_open() {
    for (name, bankroll, rolls, sessions) in [
        ("pass", 300, 200, 1000),
        ("fire", 300, 50, 1000),
        ("twelve", 20, 200, 30),
        ("pass", 300, 9, 6),
    ] {
        let scenario = built_in(name, Visit { bankroll, rolls, ..Visit::USUAL });
        let samples: Vec<_> =
            (0..100).map(|seed| figures(&sample(&scenario, seed, sessions))).collect();
        for (figure, exact) in figures(&solve(&scenario)).iter().enumerate() {
            let misses = |interval: Estimate| {
                interval.low > exact.value + 1e-9 || interval.high < exact.value - 1e-9
            };
            let missed = samples.iter().filter(|sample| misses(sample[figure])).count();
            assert!(missed <= 10, "{name}, figure {figure}: {missed}");
        }
    }
}
