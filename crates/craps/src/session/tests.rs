//! The fast paths against the plain engine, and the plain engine against arithmetic.

use std::collections::BTreeMap;

use dice_core::dice::Roll;
use dice_core::dice::random::Seed;
use dice_core::terminal::progress::Progress;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::machine::Machine;
use super::sampled::{Pit, Tally};
use super::summary::Moments;
use super::*;
use crate::strategy;
use crate::table::{Bet, Dollars, Event, OddsLimit, Table};

const USUAL: Visit = Visit { bankroll: 300, rolls: 200, stop_loss: None, win_goal: None };

fn built_in(name: &str, visit: Visit) -> Engine {
    Engine::new(Table::USUAL, strategy::load(name.as_ref(), &Table::USUAL).unwrap(), visit)
}

fn solve(engine: &Engine) -> Summary {
    exact::solve(engine, &Progress::hidden()).unwrap()
}

fn sample(engine: &Engine, seed: u64, sessions: u64, threads: usize) -> Summary {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    sampled::sample(engine, Seed(seed), sessions, &pool, &Progress::hidden())
}

fn figures(summary: &Summary) -> [crate::estimate::Estimate; 6] {
    [summary.broke, summary.ahead, summary.mean, summary.sd, summary.wagered, summary.rolls]
}

/// A `[[bet]]` block without its `on`, with keys that suit any bet.
fn any_plan() -> impl Strategy<Value = String> {
    let moves = || select(vec!["up", "down", "reset", "stay", "up 2"]);
    let stage = select(vec!["", "stage = 'a'", "stage = 'b'"]);
    let amounts = prop_oneof![
        (0..4, 0..9, 1..300).prop_map(|(a, b, c)| format!("units = [{a}, {b}, {c}]")),
        (25..60, 25..99).prop_map(|(a, b)| format!("dollars = [{a}, 0, {b}]")),
    ];
    (amounts, moves(), moves(), stage).prop_map(|(amounts, lost, out, stage)| {
        format!(
            "{amounts}\nafter-win = 'up'\nafter-loss = '{lost}'\nafter-seven-out = '{out}'\n{stage}"
        )
    })
}

fn any_file() -> impl Strategy<Value = String> {
    let (with_odds, others): (Vec<_>, Vec<_>) = Bet::all().partition(|bet| bet.side().is_some());
    let bets = (subsequence(with_odds, 0..=3), subsequence(others, 0..=3));
    let bets = bets.prop_map(|(with_odds, others)| [with_odds, others].concat()).prop_shuffle();
    let plans = prop::collection::vec((any_plan(), "none|full|2x|\\$17", 1..4), 6);
    let switch = "\\[\\[switch\\]\\]\nafter = '(win|loss|seven-out|point-made|roll|6)'\n\
                  (times|in-a-row) = [1-4]\nto = '(a|a|b|b|leave)'\n";
    (bets, plans, prop::collection::vec(switch, 0..3)).prop_map(|(bets, plans, switches)| {
        let mut file = "stages = ['a', 'b']\n".to_owned();
        for (bet, (plan, odds, at_once)) in bets.into_iter().zip(plans) {
            file += &format!("[[bet]]\non = '{bet}'\n{plan}\n");
            file.extend(bet.side().map(|_| format!("odds = '{odds}'\n")));
            file.extend(matches!(bet, Bet::Come(_)).then(|| format!("at-once = {at_once}\n")));
        }
        file + &switches.concat() + "[[switch]]\nafter = 12\nto = 'b'"
    })
}

fn any_engine(most_rolls: u64) -> impl Strategy<Value = Engine> {
    let odds = select(vec![OddsLimit::ThreeFourFive, OddsLimit::Times(1), OddsLimit::Times(100)]);
    let table = (1..=25_i64, select(vec![31, 5000]), odds, any::<[bool; 2]>()).prop_map(
        |(min, max, odds, [field_triple, commission_on_win])| Table {
            min,
            max,
            odds,
            field_triple,
            commission_on_win,
        },
    );
    let limit = || prop::option::weighted(0.3, 1..300_i64);
    let visit =
        (prop_oneof![1..150_i64, 150..9000_i64], 1..=most_rolls, limit(), limit()).prop_map(
            |(bankroll, rolls, stop_loss, win_goal)| Visit { bankroll, rolls, stop_loss, win_goal },
        );
    (any_file(), table, visit).prop_filter_map("can never bet", |(file, table, visit)| {
        Some(Engine::new(table, strategy::parse(&file, "test", &table).ok()?, visit))
    })
}

/// Plays sessions on the plain engine and on the machine, and compares them after every roll;
/// then compares the sampler's sums, with room for so few positions that it often starts afresh.
fn assert_fast_is_plain(engine: &Engine, seed: Seed, sessions: u64) {
    let (mut machine, mut expected) = (Machine::new(engine), Tally::default());
    for number in 0..sessions {
        let (mut session, mut dice) = (Session::new(engine), sampled::dice(seed, number));
        let (mut at, mut funds) = (Machine::START, engine.visit.bankroll);
        while let Some(turn) = session.turn(&mut dice) {
            let ready = machine.bet(at, funds);
            let outcome = machine.roll(ready, turn.roll);
            (at, funds) = (outcome.next, funds + outcome.gain);
            let layout = &machine.position(at).layout;
            let fast = (layout.point(), funds - layout.outlay(&engine.table), layout.face_value());
            assert_eq!(fast, (turn.point, turn.cash, turn.on_table));
            if turn.leaving.is_some() {
                at = machine.leave(at);
                expected.rolls += Moments::of(turn.number);
            }
        }
        *expected.endings.entry(session.cash).or_default() += 1;
        expected.wagered += Moments::of(session.wagered as u64);
    }
    for most_positions in [40, usize::MAX] {
        let mut pit = Pit::new(engine, most_positions);
        pit.play(seed, 0..sessions, &Progress::hidden());
        assert_eq!(pit.tally, expected);
    }
}

#[test]
fn every_built_in_plays_the_same_on_the_fast_path() {
    for strategy in strategy::built_ins().unwrap() {
        for bankroll in [9, 37, 100, 300, 20_000] {
            assert_fast_is_plain(
                &built_in(&strategy.name, Visit { bankroll, ..USUAL }),
                Seed(1),
                60,
            );
        }
    }
}

#[test]
fn amounts_too_large_for_the_look_up_tables_play_the_same() {
    let table =
        Table { min: 200_000_000, max: 1_000_000_000, odds: OddsLimit::Times(100), ..Table::USUAL };
    let strategy = strategy::load("three-point-molly".as_ref(), &table).unwrap();
    let engine = Engine::new(table, strategy, Visit { bankroll: 1_000_000_000, ..USUAL });
    assert_fast_is_plain(&engine, Seed(1), 300);
}

proptest! {
    #![proptest_config(dice_core::testing::seeded(300))]

    #[test]
    fn money_is_conserved_and_cash_is_never_negative(engine in any_engine(150), seed: u64) {
        let (mut session, mut dice) = (Session::new(&engine), sampled::dice(Seed(seed), 0));
        let change = |event: &Event| match *event {
            Event::Decided { stake, verdict, .. } => verdict.gain(stake),
            Event::Commission(paid) => -paid,
            _ => 0,
        };
        let cost = |event: &Event| match *event {
            Event::Staked { from, to, .. } => to - from,
            _ => -change(event),
        };
        let (mut worth, mut cash, mut has_left) = (engine.visit.bankroll, session.cash, false);
        while let Some(turn) = session.turn(&mut dice) {
            prop_assert!(!has_left || turn.before.is_empty(), "a bet during the play-out");
            prop_assert!(cash >= turn.before.iter().map(cost).sum() && turn.cash >= 0);
            worth += turn.before.iter().chain(&turn.after).map(change).sum::<Dollars>();
            prop_assert_eq!(turn.cash + turn.on_table, worth);
            worth += turn.leaving.iter().flat_map(|(_, down)| down).map(change).sum::<Dollars>();
            (cash, has_left) = (session.cash, has_left || turn.leaving.is_some());
        }
        prop_assert_eq!((session.cash, session.on_table()), (worth, 0));
    }

    #[test]
    fn any_strategy_plays_the_same_on_the_fast_path(engine in any_engine(60), seed: u64) {
        assert_fast_is_plain(&engine, Seed(seed), 20);
    }
}

proptest! {
    #![proptest_config(dice_core::testing::seeded(40))]

    #[test]
    fn a_seed_gives_the_same_sample_on_any_threads(engine in any_engine(30), seed: u64, threads in 2..6_usize) {
        let [one, many] = [1, threads].map(|threads| sample(&engine, seed, 700, threads));
        prop_assert_eq!(figures(&one), figures(&many));
        prop_assert_eq!(one.endings.weights, many.endings.weights);
    }

    #[test]
    fn exact_drops_under_a_billionth_and_agrees_with_a_sample(engine in any_engine(4)) {
        let (exact, sampled) = (solve(&engine), sample(&engine, 1, 20_000, 1));
        prop_assert!((exact.endings.total - 1.0).abs() < 1e-9);
        // Kolmogorov and Smirnov: a true sample strays this far once in a million times.
        let mut gaps = BTreeMap::<Dollars, f64>::new();
        for (endings, sign) in [(&exact.endings, 1.0), (&sampled.endings, -1.0)] {
            for &(money, weight) in &endings.weights {
                *gaps.entry(money).or_default() += sign * weight / endings.total;
            }
        }
        let mut gap = 0.0;
        for step in gaps.values() {
            gap += step;
            prop_assert!(gap.abs() < 2.7 / 20_000_f64.sqrt());
        }
    }
}

#[test]
fn every_built_in_samples_to_its_exact_figures() {
    let visit = Visit { bankroll: 87, rolls: 25, stop_loss: Some(80), win_goal: Some(150) };
    for strategy in strategy::built_ins().unwrap() {
        let engine = built_in(&strategy.name, visit);
        let (exact, sampled) = (solve(&engine), sample(&engine, 2, 100_000, 2));
        for (exact, sampled) in figures(&exact).into_iter().zip(figures(&sampled)) {
            let error = (exact.value - sampled.value).abs();
            assert!(error <= 2.0 * sampled.margin(), "{}: {exact:?} {sampled:?}", strategy.name);
        }
    }
}

#[test]
fn intervals_hold_the_exact_figure_95_times_in_100() {
    let engine = built_in("pass-odds", Visit { bankroll: 100, rolls: 20, ..USUAL });
    let exact = figures(&solve(&engine));
    let samples: Vec<_> = (0..400).map(|seed| figures(&sample(&engine, seed, 1000, 1))).collect();
    for (i, exact) in exact.iter().enumerate() {
        let held = samples.iter().filter(|s| (s[i].low..=s[i].high).contains(&exact.value)).count();
        // 380, with a standard deviation of 4.4.
        assert!((363..=397).contains(&held), "figure {i}: {held}");
    }
}

#[test]
fn exact_matches_the_gamblers_ruin_formula() {
    let ratio = 251.0_f64 / 244.0;
    for (units, goal) in [(1, 1), (5, 3), (30, 10)] {
        let (bankroll, win_goal) = (10 * i64::from(units), Some(10 * i64::from(goal)));
        let summary =
            solve(&built_in("pass", Visit { bankroll, win_goal, rolls: 1_000_000_000, ..USUAL }));
        let reaches_goal = (1.0 - ratio.powi(units)) / (1.0 - ratio.powi(units + goal));
        assert!((summary.ahead.value - reaches_goal).abs() < 1e-9);
        assert!((summary.broke.value - (1.0 - reaches_goal)).abs() < 1e-9);
    }
}

#[test]
fn exact_matches_playing_every_run_of_three_rolls() {
    let engine = built_in("iron-cross", Visit { bankroll: 41, rolls: 3, ..USUAL });
    let mut counts = BTreeMap::<Dollars, f64>::new();
    let rolls: Vec<_> = Roll::all().collect();
    for run in 0..36 * 36 * 36 {
        let mut dice = [run % 36, run / 36 % 36, run / 1296].map(|i| rolls[i]).into_iter();
        let mut session = Session::new(&engine);
        while session.turn(&mut dice).is_some() {}
        *counts.entry(session.cash).or_default() += 1.0;
    }
    let weights = solve(&engine).endings.weights;
    let exact = weights.iter().map(|&(money, chance)| (money, (chance * 46_656.0).round()));
    assert_eq!(exact.collect::<BTreeMap<_, _>>(), counts);
}
