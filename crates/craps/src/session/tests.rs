//! The fast paths against the plain session, and the plain session against arithmetic.

mod arbitrary;
mod broke;
mod cost;
mod exact;
mod intervals;
mod srr;

use dice_core::dice::Roll;
use dice_core::dice::random::Seed;
use proptest::prelude::*;

use super::sampled::{self, Limits, Measure, Outcome, Sample, Sampler};
use super::{Distribution, Ending, Scenario, Session, Summary, Visit};
use crate::estimate::Estimate;
use crate::strategy::{self, Note};
use crate::table::{Dollars, Event, HouseRules, OddsLimit};
use arbitrary::any_case;

/// With the tiny ones, parts split at once, and tables fill up and start afresh.
const LIMITS: [Limits; 4] = [
    Limits::USUAL,
    Limits { rows: 8, ..Limits::USUAL },
    Limits { rows: 150, bytes: 60_000 },
    Limits { rows: 8, bytes: 1 },
];

fn built_in_at(house: HouseRules, name: &str, visit: Visit) -> Scenario {
    let (name, text) = strategy::built_in_file(name).unwrap();
    Scenario::new(strategy::parse(&text, &name, &house).unwrap(), visit)
}

fn built_in(name: &str, visit: Visit) -> Scenario {
    built_in_at(HouseRules::USUAL, name, visit)
}

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

fn sample(scenario: &Scenario, seed: u64, sessions: u64) -> Summary {
    sampled::summary(scenario, Sample { seed: Seed(seed), sessions, time_limit: None }, &|_| {})
        .unwrap()
}

fn sample_needed(scenario: &Scenario, seed: u64, sessions: u64) -> Distribution {
    let sample = Sample { seed: Seed(seed), sessions, time_limit: None };
    sampled::bankroll_needed(scenario, sample, &|_| {}).unwrap()
}

fn figures(summary: &Summary) -> [Estimate; 9] {
    [
        summary.broke,
        summary.ahead,
        summary.mean,
        summary.deviation,
        summary.wagered,
        summary.mean_rolls,
        summary.lasted,
        summary.goal,
        summary.stopped,
    ]
}

/// Whether the value is inside the interval. Nothing is inside one with an open bound.
fn holds(estimate: Estimate, value: f64) -> bool {
    (estimate.low..=estimate.high).contains(&value)
}

fn dice(scenario: &Scenario, seed: u64, session: u64) -> impl Iterator<Item = Roll> + use<> {
    scenario.visit.srr.shooter().rolls(Seed(seed), session)
}

/// By [`Session::turn`], which takes no short cut.
fn plain_ending(scenario: &Scenario, seed: u64, number: u64) -> Ending {
    let mut session = Session::new(scenario);
    let mut dice = dice(scenario, seed, number);
    while session.turn(&mut dice).is_some() {}
    session.ending().unwrap()
}

/// The outcomes in a fixed order, and without the bankroll needed unless that was measured.
fn comparable(outcomes: &[Outcome], measure: Measure) -> Vec<Outcome> {
    let mut outcomes = outcomes.to_vec();
    if measure == Measure::MoneyLeft {
        for outcome in &mut outcomes {
            outcome.ending.bankroll_needed = 0;
        }
    }
    outcomes.sort_by_key(|outcome| {
        let Ending { money, wagered, bankroll_needed, rolls, reason, saw_every_shooter } =
            outcome.ending;
        (money, wagered, bankroll_needed, rolls, reason as u8, saw_every_shooter, outcome.cost)
    });
    outcomes
}

/// Each sampler plays two batches, so that the second meets the tables that the first left.
fn assert_fast_is_plain(scenario: &Scenario, seed: u64, sessions: u64, limits: &[Limits]) {
    let mut without_tables = Sampler::new(scenario, Seed(seed), Measure::MoneyLeft, Limits::USUAL);
    without_tables.parts = None;
    let plain = without_tables.play(0..sessions, &|_| true).unwrap();
    for (number, outcome) in (0..).zip(plain) {
        assert_eq!(outcome.ending, plain_ending(scenario, seed, number));
    }

    let name = &scenario.strategy.name;
    let visit = scenario.visit;
    for &limits in limits {
        for measure in [Measure::MoneyLeft, Measure::BankrollNeeded] {
            let mut sampler = Sampler::new(scenario, Seed(seed), measure, limits);
            for batch in [0..sessions / 2, sessions / 2..sessions] {
                let expected =
                    comparable(&plain[batch.start as usize..batch.end as usize], measure);
                let fast = comparable(sampler.play(batch, &|_| true).unwrap(), measure);
                assert_eq!(fast, expected, "{name} on {visit:?}, with {limits:?}");
            }
            let had_room = limits.bytes == Limits::USUAL.bytes;
            if had_room {
                assert!(sampler.parts.is_some(), "the tables were not used");
            }
        }
    }
}

#[test]
fn every_built_in_plays_the_same_on_the_fast_path() {
    for name in strategy::built_in_names() {
        for bankroll in [9, 37, 100, 300, 20_000] {
            let scenario = built_in(name, Visit { bankroll, ..Visit::USUAL });
            assert_fast_is_plain(&scenario, 1, 60, &LIMITS[..2]);
        }
    }
}

#[test]
fn the_largest_amounts_play_the_same() {
    // With so many rolls, the first two would overflow the tables' sums, and so are played plainly.
    let cases = [(200_000_000, 100, 1 << 29), (100_000_000, 0, 1 << 29), (1_000_000, 100, 200)];
    for (min, odds_multiple, rolls) in cases {
        let odds = OddsLimit::times(odds_multiple);
        let house = HouseRules { min, max: 1_000_000_000, odds, ..HouseRules::USUAL };
        let visit = Visit { bankroll: 1_000_000_000, rolls, ..Visit::USUAL };
        let scenario = built_in_at(house, "three-point-molly", visit);
        let mut counts = std::collections::BTreeMap::new();
        for number in 0..300 {
            *counts.entry(plain_ending(&scenario, 1, number).money).or_default() += 1;
        }
        assert_eq!(sample(&scenario, 1, 300).money, Distribution::of_counts(counts));
    }
}

fn table_events(notes: &[Note]) -> impl Iterator<Item = Event> {
    notes.iter().filter_map(|note| if let Note::Table(event) = note { Some(*event) } else { None })
}

/// What the event does to the cash and the chips together.
fn change(event: Event) -> Dollars {
    match event {
        Event::Decided { stake, verdict, .. } => verdict.gain(stake),
        Event::Commission(paid) => -paid,
        _ => 0,
    }
}

#[test]
fn a_sample_stopped_by_the_clock_is_the_smaller_sample_with_that_seed() {
    let scenario = built_in("across-press", Visit::USUAL);
    let time_limit = Some(std::time::Duration::from_millis(20));
    let endless = Sample { seed: Seed(4), sessions: u64::MAX / 2, time_limit };
    let stopped = on_threads(3, || sampled::summary(&scenario, endless, &|_| {}).unwrap());
    let repeated = sample(&scenario, 4, stopped.money.sessions() as u64);
    assert_eq!(format!("{stopped:?}"), format!("{repeated:?}"));
}

proptest! {
    #![proptest_config(dice_core::testing::seeded(300))]

    #[test]
    fn money_is_conserved_and_cash_is_never_negative(case in any_case(150), seed: u64) {
        let scenario = case.scenario();
        let mut session = Session::new(&scenario);
        let mut dice = dice(&scenario, seed, 0);
        let mut money = scenario.visit.bankroll;
        let mut cash = session.table().cash;
        let mut has_left = false;
        while let Some(turn) = session.turn(&mut dice) {
            prop_assert!(!has_left || turn.before.is_empty(), "a bet during the play-out");
            let cost = |event| match event {
                Event::Staked { from, to, .. } => to - from,
                _ => -change(event),
            };
            prop_assert!(cash >= table_events(&turn.before).map(cost).sum());
            prop_assert!(turn.table.cash >= 0);
            let events = table_events(&turn.before).chain(table_events(&turn.after));
            money += events.map(change).sum::<Dollars>();
            prop_assert_eq!(turn.table.cash + turn.table.layout.face_value(), money);
            prop_assert_eq!(session.table().worth(), turn.table.worth(), "changed by leaving");
            let taken_down = turn.leaving.iter().flat_map(|(_, events)| events);
            money += taken_down.copied().map(change).sum::<Dollars>();
            cash = session.table().cash;
            has_left |= turn.leaving.is_some();
        }
        prop_assert_eq!(session.table().cash, money);
        prop_assert_eq!(session.table().layout.face_value(), 0);
    }

    #[test]
    fn no_shooter_costs_more_than_the_budget(
        mut case in any_case(150),
        budget in 1..200_i64,
        seed: u64,
    ) {
        let lines = case.file.lines().filter(|line| !line.starts_with("shooter-budget"));
        case.file = format!("shooter-budget = '${budget}'\n{}", Vec::from_iter(lines).join("\n"));
        let scenario = case.scenario();
        let mut session = Session::new(&scenario);
        let mut dice = dice(&scenario, seed, 0);
        let mut at_first_roll = scenario.visit.bankroll;
        while let Some(turn) = session.turn(&mut dice) {
            prop_assert!(at_first_roll - turn.table.worth() <= budget);
            if turn.after.contains(&Note::Table(Event::SevenOut)) {
                at_first_roll = turn.table.worth();
            }
        }
    }

    #[test]
    fn any_strategy_plays_the_same_on_the_fast_path(case in any_case(100), seed: u64) {
        assert_fast_is_plain(&case.scenario(), seed, 16, &LIMITS);
    }
}

proptest! {
    #![proptest_config(dice_core::testing::seeded(40))]

    #[test]
    fn the_fast_path_agrees_whichever_roll_is_the_last(case in any_case(1), seed: u64) {
        let mut scenario = case.scenario();
        for rolls in 1..=30 {
            scenario.visit.rolls = rolls;
            assert_fast_is_plain(&scenario, seed, 6, &LIMITS[..2]);
        }
    }

    #[test]
    fn a_seed_gives_the_same_sample_on_any_threads(
        case in any_case(30),
        seed: u64,
        threads in 2..6_usize,
    ) {
        let scenario = case.scenario();
        let both = || (sample(&scenario, seed, 700), sample_needed(&scenario, seed, 700));
        let printed = |threads| format!("{:?}", on_threads(threads, both));
        prop_assert_eq!(printed(1), printed(threads));
    }

    #[test]
    fn the_bankroll_needed_is_the_least_that_changes_nothing(case in any_case(60), seed: u64) {
        let mut scenario = case.scenario().with_cash_enough();
        let stakes = |scenario: &Scenario| {
            let mut session = Session::new(scenario);
            let mut dice = dice(scenario, seed, 0);
            let mut stakes = Vec::new();
            while let Some(turn) = session.turn(&mut dice) {
                stakes.extend(table_events(&turn.before).map(|event| (turn.number, event)));
            }
            stakes
        };
        let uncut = stakes(&scenario);
        let needed = plain_ending(&scenario, seed, 0).bankroll_needed;
        prop_assume!(needed > 0);
        scenario.visit.bankroll = needed;
        prop_assert_eq!(&stakes(&scenario), &uncut);
        scenario.visit.bankroll = needed - 1;
        prop_assert_ne!(&stakes(&scenario), &uncut);
    }
}
