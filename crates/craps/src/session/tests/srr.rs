//! Dice that roll more or fewer sevens than fair ones.

use dice_core::dice::random::RandomDice;

use super::exact::solve;
use super::*;
use crate::srr::Srr;

fn visit(srr: &str) -> Visit {
    Visit { srr: Srr::parse(srr).unwrap(), ..Visit::USUAL }
}

#[test]
fn an_srr_of_six_rolls_the_fair_dice_of_its_seed() {
    let fair = RandomDice::new(Seed(9).stream(2));
    assert!(visit("6.0").srr.shooter().rolls(Seed(9), 2).take(95).eq(fair.take(95)));
}

#[test]
fn rolls_have_their_chances_and_are_independent() {
    const PAIRS: f64 = 500_000.0;
    let chance =
        |roll: Roll| if roll.total().get() == 7 { 1.0 / 7.5 / 6.0 } else { 6.5 / 7.5 / 30.0 };
    let mut rolls = visit("7.5").srr.shooter().rolls(Seed(1), 0);
    let mut seen = std::collections::BTreeMap::<_, f64>::new();
    for _ in 0..PAIRS as usize {
        let pair = [rolls.next().unwrap(), rolls.next().unwrap()];
        *seen.entry(pair).or_default() += 1.0;
    }
    let mut chi_squared = 0.0;
    for ([first, second], count) in seen {
        let expected = PAIRS * chance(first) * chance(second);
        chi_squared += (count - expected).powi(2) / expected;
    }
    // 1,295 degrees of freedom: a standard deviation of 51.
    assert!((chi_squared - 1295.0).abs() < 4.0 * 51.0);
}

#[test]
fn a_bet_can_cost_less_than_nothing() {
    // The any-7 wins $40 once in 4 rolls, and loses $10 on the other three.
    let scenario = built_in("any-7", Visit { rolls: 1, ..visit("4") });
    for cost in [solve(&scenario).cost, sample(&scenario, 1, 50).cost] {
        assert!((cost.value + 2.5).abs() < 1e-6);
    }
}

#[test]
fn the_pass_line_follows_the_gamblers_ruin_formula() {
    // With a seven once in 7 rolls, each way to make another total has a chance of 1/35.
    let point = |ways: f64| 2.0 * ways / 35.0 * ways / (ways + 5.0);
    let wins = 1.0 / 7.0 + 2.0 / 35.0 + point(3.0) + point(4.0) + point(5.0);
    let ratio = (1.0 - wins) / wins;
    let visit = Visit { bankroll: 50, win_goal: Some(30), rolls: 1_000_000_000, ..visit("7") };
    let goal = solve(&built_in("pass", visit)).goal.value;
    assert!((goal - (1.0 - ratio.powi(5)) / (1.0 - ratio.powi(8))).abs() < 1e-9);
}
