//! The fast paths against the plain session, and the plain session against arithmetic.

mod arbitrary;
mod cost;
mod exact;
mod intervals;

use dice_core::dice::random::Seed;
use proptest::prelude::*;

use super::sampled::{self, Limits, Room, Sample, Setting};
use super::{Distribution, Ending, Scenario, Session, Summary, Turn, Visit};
use crate::estimate::Estimate;
use crate::strategy::{self, Note};
use crate::table::{Dollars, Event, HouseRules, OddsLimit};
use arbitrary::any_case;

/// With the tiny ones, parts split at once, and tables fill up and are forgotten.
const LIMITS: [Limits; 4] = [
    Limits::USUAL,
    Limits { rows: 8, ..Limits::USUAL },
    Limits { rows: 150, bytes: 60_000 },
    Limits { rows: 8, bytes: 1 },
];

fn built_in_at(house: HouseRules, name: &str, visit: Visit) -> Scenario {
    let (name, text) = strategy::built_in_file(name).unwrap();
    Scenario::new(house, strategy::parse(&text, &name, &house).unwrap(), visit)
}

fn built_in(name: &str, visit: Visit) -> Scenario {
    built_in_at(HouseRules::USUAL, name, visit)
}

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

fn sample(scenario: &Scenario, seed: u64, sessions: u64) -> Summary {
    sampled::summary(scenario, Sample { seed: Seed(seed), sessions }, &|_| {})
}

fn sample_needed(scenario: &Scenario, seed: u64, sessions: u64) -> Distribution {
    sampled::bankroll_needed(scenario, Sample { seed: Seed(seed), sessions }, &|_| {})
}

fn figures(summary: &Summary) -> [Estimate; 9] {
    let Summary { broke, ahead, mean, wagered, lasted, goal, stopped, .. } = *summary;
    let (deviation, rolls) = (summary.money.deviation(), summary.rolls.mean());
    [broke, ahead, mean, deviation, wagered, rolls, lasted, goal, stopped]
}

fn plain_ending(scenario: &Scenario, seed: u64, number: u64) -> Ending {
    let (mut session, mut dice) = (Session::new(scenario), sampled::dice(Seed(seed), number));
    while session.step(&mut dice).is_some() {}
    session.ending().unwrap()
}

fn sorted(mut endings: Vec<Ending>, counts_needed: bool) -> Vec<Ending> {
    endings.iter_mut().filter(|_| !counts_needed).for_each(|ending| ending.needed = 0);
    endings.sort_by_key(|it| (it.money, it.wagered, it.cost, it.needed, it.rolls, it.reason as u8));
    endings
}

/// Each room plays two batches, so that the second meets the tables that the first left.
fn assert_fast_is_plain(scenario: &Scenario, seed: u64, sessions: u64, limits: &[Limits]) {
    let plain: Vec<_> = (0..sessions).map(|number| plain_ending(scenario, seed, number)).collect();
    let setting = Setting::new(scenario).expect("the strategy fits the tables");
    for (&limits, counts_needed) in limits.iter().flat_map(|it| [(it, false), (it, true)]) {
        let mut room = Room::new(&setting, counts_needed, limits);
        for batch in [0..sessions / 2, sessions / 2..sessions] {
            let expected = plain[batch.start as usize..batch.end as usize].to_vec();
            let fast = room.play(Seed(seed), batch, &|_| {}).expect("the amounts fit the tables");
            assert_eq!(
                sorted(fast, counts_needed),
                sorted(expected, counts_needed),
                "{} on {:?}, with {} rows and {} bytes",
                scenario.strategy.name,
                scenario.visit,
                limits.rows,
                limits.bytes
            );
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
fn amounts_too_large_for_the_look_up_tables_play_the_same() {
    // The tables are outgrown by the first bet, by its odds, and only by a session's winnings.
    for (min, odds) in [(200_000_000, 100), (1_000_000, 100), (20_000_000, 0)] {
        let (max, odds) = (1_000_000_000, OddsLimit::times(odds));
        let house = HouseRules { min, max, odds, ..HouseRules::USUAL };
        let visit = Visit { bankroll: 1_000_000_000, ..Visit::USUAL };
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

proptest! {
    #![proptest_config(dice_core::testing::seeded(300))]

    #[test]
    fn money_is_conserved_and_cash_is_never_negative(case in any_case(150), seed: u64) {
        let scenario = case.scenario();
        let (mut session, mut dice) = (Session::new(&scenario), sampled::dice(Seed(seed), 0));
        let (mut money, mut cash) = (scenario.visit.bankroll, session.table().cash);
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
            (cash, has_left) = (session.table().cash, has_left || turn.leaving.is_some());
        }
        prop_assert_eq!((session.table().cash, session.table().layout.face_value()), (money, 0));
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
        let (mut session, mut dice) = (Session::new(&scenario), sampled::dice(Seed(seed), 0));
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
        let [one, many] = [1, threads].map(|threads| format!("{:?}", on_threads(threads, both)));
        prop_assert_eq!(one, many);
    }

    #[test]
    fn the_bankroll_needed_is_the_least_that_changes_nothing(case in any_case(60), seed: u64) {
        let mut scenario = sampled::with_cash_enough(&case.scenario());
        let stakes = |scenario: &Scenario| {
            let (mut session, mut dice) = (Session::new(scenario), sampled::dice(Seed(seed), 0));
            let turns = std::iter::from_fn(|| session.turn(&mut dice));
            let bets = |turn: Turn| {
                Vec::from_iter(table_events(&turn.before).map(|it| (turn.number, it)))
            };
            Vec::from_iter(turns.flat_map(bets))
        };
        let (uncut, needed) = (stakes(&scenario), plain_ending(&scenario, seed, 0).needed);
        prop_assume!(needed > 0);
        scenario.visit.bankroll = needed;
        prop_assert_eq!(&stakes(&scenario), &uncut);
        scenario.visit.bankroll = needed - 1;
        prop_assert_ne!(&stakes(&scenario), &uncut);
    }
}
