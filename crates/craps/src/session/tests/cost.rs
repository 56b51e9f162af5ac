//! The cost that a sample estimates from the edges of its bets, against the exact mean loss.

use proptest::prelude::*;

use super::exact::{MODEST, solve};
use super::*;

proptest! {
    #![proptest_config(dice_core::testing::seeded(60))]

    #[test]
    fn any_strategy_costs_what_it_loses_on_average(case in any_case(6)) {
        let scenario = case.scenario();
        let exact = crate::exact::summary(&scenario, MODEST, &|_| {});
        prop_assume!(exact.is_ok());
        let loss = exact.unwrap().cost.value;
        let cost = sample(&scenario, 1, 20_000).cost;
        prop_assert!((loss - cost.value).abs() <= 2.5 * cost.margin() + 1e-4, "{loss} {cost:?}");
    }
}

#[test]
fn one_roll_costs_its_edge_whatever_the_dice_do() {
    let cost = sample(&built_in("any-7", Visit { rolls: 1, ..Visit::USUAL }), 1, 7).cost;
    assert!((cost.value - 10.0 / 6.0).abs() < 1e-6);
}

#[test]
fn with_odds_it_is_over_a_hundred_times_as_precise_as_the_mean() {
    let Summary { cost, mean, .. } = sample(&built_in("pass-odds", Visit::USUAL), 169, 2000);
    assert!(mean.value > 300.0, "this sample is lucky");
    assert!(holds(cost, 300.0 - 293.4466));
    assert!(100.0 * cost.margin() < mean.margin());
}

#[test]
fn its_interval_allows_for_a_jackpot_that_the_sample_misses() {
    let parlay = "[[bet]]\non = 'twelve'\ndollars = [1, 31, 961]\n\
                  after-win = 'up'\nafter-loss = 'reset'\nafter-last = 'reset'";
    let strategy = strategy::parse(parlay, "parlay", &HouseRules::USUAL).unwrap();
    // In 3 rolls, one session in 1,296 bets $961, which costs a tenth of what all bets do.
    for (rolls, sessions) in [(3, 100), (3, 1000), (50, 100), (200, 1000)] {
        let visit = Visit { rolls, ..Visit::USUAL };
        let scenario = Scenario::new(strategy.clone(), visit);
        let loss = solve(&scenario).cost.value;
        let costs = (0..200).map(|seed| sample(&scenario, seed, sessions).cost);
        let held = costs.filter(|&cost| holds(cost, loss)).count();
        // 190 or more, with a standard deviation of 3.
        assert!(held >= 182, "{rolls} rolls, {sessions} sessions: {held}");
    }
}
