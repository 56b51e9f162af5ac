//! The exact engine against samples, against every run of a few rolls, and against a formula.

use std::collections::BTreeMap;

use dice_core::dice::Roll;
use proptest::prelude::*;

use super::*;
use crate::exact::{self, Budget, TooLarge};

const SESSIONS: u64 = 20_000;

pub fn solve(scenario: &Scenario) -> Summary {
    exact::summary(scenario, Budget::FULL, &|_| {}).unwrap()
}

/// Enough for most arbitrary cases. It keeps those with many side bets to play out from being slow.
pub const MODEST: Budget = Budget::of(7e7);

/// Kolmogorov and Smirnov: a true sample strays this far once in a million times.
#[track_caller]
fn assert_is_sample_of(exact: &Distribution, sampled: &Distribution) {
    let mut gaps = BTreeMap::<i64, f64>::new();
    for (distribution, sign) in [(exact, 1.0), (sampled, -1.0)] {
        for (value, share) in distribution.shares() {
            *gaps.entry(value).or_default() += sign * share;
        }
    }
    let mut gap = 0.0;
    for (value, step) in gaps {
        gap += step;
        assert!(gap.abs() < 2.7 / sampled.sessions().sqrt(), "{gap} apart at {value}");
    }
}

proptest! {
    #![proptest_config(dice_core::testing::seeded(40))]

    #[test]
    fn exact_drops_under_a_billionth_and_agrees_with_a_sample(case in any_case(5)) {
        let scenario = case.scenario();
        let exact = exact::summary(&scenario, MODEST, &|_| {});
        prop_assume!(exact.is_ok());
        let exact = exact.unwrap();
        let sampled = sample(&scenario, 1, SESSIONS);
        prop_assert!((exact.money.total() - 1.0).abs() < 1e-9);
        assert_is_sample_of(&exact.money, &sampled.money);
        assert_is_sample_of(&exact.rolls, &sampled.rolls);
        for (exact, sampled) in [(exact.goal, sampled.goal), (exact.stopped, sampled.stopped)] {
            prop_assert!((exact.value - sampled.value).abs() <= 2.5 * sampled.margin());
        }
    }

    #[test]
    fn the_exact_bankroll_agrees_with_a_sample(case in any_case(5)) {
        let scenario = case.scenario();
        let exact = exact::bankroll_needed(&scenario, MODEST, &|_| {});
        prop_assume!(exact.is_ok());
        assert_is_sample_of(&exact.unwrap(), &sample_needed(&scenario, 1, SESSIONS));
    }
}

#[test]
fn every_built_in_samples_to_its_exact_figures() {
    let visit =
        Visit { bankroll: 87, rolls: 25, stop_loss: Some(80), win_goal: Some(150), ..Visit::USUAL };
    for name in strategy::built_in_names() {
        let scenario = built_in(name, visit);
        let exact = solve(&scenario);
        let sampled = sample(&scenario, 2, 100_000);
        for (exact, sampled) in figures(&exact).into_iter().zip(figures(&sampled)) {
            let error = (exact.value - sampled.value).abs();
            assert!(error <= 2.0 * sampled.margin(), "{name}: {exact:?} {sampled:?}");
        }
    }
}

#[test]
fn exact_results_are_the_same_to_the_bit_on_any_threads() {
    for name in ["three-point-molly", "press-6-8", "oscars-grind"] {
        let scenario = built_in(name, Visit { rolls: 30, ..Visit::USUAL });
        let needed = || exact::bankroll_needed(&scenario, Budget::FULL, &|_| {}).unwrap();
        // A float's debug form gives back its very bits.
        let printed = || format!("{:?}", (solve(&scenario), needed()));
        let on_one = on_threads(1, printed);
        for threads in [2, 5] {
            assert!(on_threads(threads, printed) == on_one, "{name}");
        }
    }
}

#[test]
fn exact_matches_the_gamblers_ruin_formula() {
    let ratio = 251.0_f64 / 244.0;
    for (units, goal) in [(1, 1), (5, 3), (30, 10)] {
        let bankroll = 10 * i64::from(units);
        let win_goal = Some(10 * i64::from(goal));
        let visit = Visit { bankroll, win_goal, rolls: 1_000_000_000, ..Visit::USUAL };
        let summary = solve(&built_in("pass", visit));
        let reaches_goal = (1.0 - ratio.powi(units)) / (1.0 - ratio.powi(units + goal));
        assert!((summary.ahead.value - reaches_goal).abs() < 1e-9);
        assert!((summary.goal.value - reaches_goal).abs() < 1e-9);
        assert!((summary.broke.value - (1.0 - reaches_goal)).abs() < 1e-9);
    }
}

/// How many of the runs of three rolls give each amount.
fn on_every_run(scenario: &Scenario, amount: fn(Ending) -> Dollars) -> BTreeMap<Dollars, f64> {
    let rolls = Vec::from_iter(Roll::all());
    let mut counts = BTreeMap::new();
    for run in 0..36 * 36 * 36 {
        let mut dice = [rolls[run % 36], rolls[run / 36 % 36], rolls[run / 36 / 36]].into_iter();
        let mut session = Session::new(scenario);
        while session.step(&mut dice).is_some() {}
        *counts.entry(amount(session.ending().unwrap())).or_default() += 1.0;
    }
    counts
}

#[test]
fn exact_matches_playing_every_run_of_three_rolls() {
    let in_runs = |exact: Distribution| -> BTreeMap<_, _> {
        exact.shares().map(|(money, chance)| (money, (chance * 46_656.0).round())).collect()
    };
    for name in ["iron-cross", "across-press", "hard-6", "lay-5"] {
        let scenario = built_in(name, Visit { bankroll: 41, rolls: 3, ..Visit::USUAL });
        assert_eq!(in_runs(solve(&scenario).money), on_every_run(&scenario, |ending| ending.money));
        let needed = exact::bankroll_needed(&scenario, Budget::FULL, &|_| {}).unwrap();
        let rich = scenario.with_cash_enough();
        assert_eq!(in_runs(needed), on_every_run(&rich, |ending| ending.bankroll_needed));
    }
}

#[test]
fn work_beyond_the_budget_is_refused() {
    let scenario = built_in("three-point-molly", Visit::USUAL);
    let budget = Budget::of(1e6);
    assert_eq!(exact::summary(&scenario, budget, &|_| {}).err(), Some(TooLarge::Work));
    assert_eq!(exact::bankroll_needed(&scenario, budget, &|_| {}).err(), Some(TooLarge::Work));
}

#[test]
fn too_many_positions_or_too_many_amounts_are_refused() {
    let refusal = |name, house, visit| {
        exact::summary(&built_in_at(house, name, visit), Budget::FULL, &|_| {}).err()
    };
    let positions = refusal("across-press", HouseRules::USUAL, Visit::USUAL);
    assert!(matches!(positions, Some(TooLarge::Memory | TooLarge::Work)));
    // The payouts share no factor with the minimum, so it takes a cell for each of a billion dollars.
    let house = HouseRules { min: 200_000_001, max: 1_000_000_000, ..HouseRules::USUAL };
    let visit = Visit { bankroll: 1_000_000_000, rolls: 1, ..Visit::USUAL };
    assert_eq!(refusal("horn", house, visit), Some(TooLarge::Memory));
}
