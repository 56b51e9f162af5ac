//! Many sessions, on all the threads of the current rayon pool.
//!
//! Session `i` has dice of its own, whatever the strategy or the thread, and every sum is of whole
//! numbers, so threads never change a result. The plain rules are asked each question once, and
//! their answers are kept in look-up tables: `learn` asks, `part` keeps the answers, and `room`
//! plays on them.

mod columns;
mod cuts;
mod learn;
mod memo;
mod part;
mod parts;
mod pick;
mod room;
mod seats;
mod settle;
mod tally;
mod topics;

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use dice_core::dice::random::{RandomDice, Seed};

use super::{Distribution, Ending, Progress, Scenario, Session, Summary, Visit};
use crate::table::Dollars;
pub(crate) use learn::Setting;
pub(crate) use parts::Limits;
pub(crate) use room::Room;
use tally::Tally;

/// Sessions played side by side, so that the processor need not wait for any one's look-ups.
const SEATS: u64 = 2048;
/// More than any session can lose.
pub const BOTTOMLESS: Dollars = 1 << 60;

#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub seed: Seed,
    pub sessions: u64,
}

/// The dice of one session in a run with this seed.
pub fn dice(seed: Seed, session: u64) -> RandomDice {
    RandomDice::new(seed.stream(session))
}

pub fn summary(scenario: &Scenario, sample: Sample, progress: Progress) -> Summary {
    Summary::new(scenario, tally(scenario, sample, false, progress).findings())
}

/// The least bankroll with which no bet of a session is cut or skipped for lack of cash. The
/// scenario's own bankroll is ignored.
pub fn bankroll_needed(scenario: &Scenario, sample: Sample, progress: Progress) -> Distribution {
    tally(&with_cash_enough(scenario), sample, true, progress).findings().money
}

/// The scenario with a bankroll that never runs short.
pub(crate) fn with_cash_enough(scenario: &Scenario) -> Scenario {
    Scenario { visit: Visit { bankroll: BOTTOMLESS, ..scenario.visit }, ..scenario.clone() }
}

fn tally(scenario: &Scenario, sample: Sample, counts_needed: bool, progress: Progress) -> Tally {
    let Sample { seed, sessions } = sample;
    let seats = SEATS.min(sessions.div_ceil(rayon::current_num_threads() as u64));
    let next = AtomicU64::new(0);
    let setting = Setting::new(scenario);
    let tallies = rayon::broadcast(|_| {
        let mut room = setting.as_ref().map(|it| Room::new(it, counts_needed, Limits::USUAL));
        let mut tally = Tally::default();
        loop {
            let first = next.fetch_add(seats, Ordering::Relaxed);
            if first >= sessions {
                return tally;
            }
            let batch = first..sessions.min(first + seats);
            let share = (batch.end - first) as f64 / sessions as f64;
            let progress = &|done: f64| progress(done * share);
            let endings = room.as_mut().and_then(|room| room.play(seed, batch.clone(), progress));
            for ending in endings.unwrap_or_else(|| play_plainly(scenario, seed, batch, progress)) {
                tally.add(if counts_needed { ending.needed } else { ending.money }, ending);
            }
        }
    });
    tallies.into_iter().fold(Tally::default(), Tally::merge)
}

/// For what the look-up tables cannot hold, such as bets of many millions.
fn play_plainly(
    scenario: &Scenario,
    seed: Seed,
    batch: Range<u64>,
    progress: Progress,
) -> Vec<Ending> {
    let share = 1.0 / (batch.end - batch.start) as f64;
    let play = |number| {
        let (mut session, mut dice) = (Session::new(scenario), dice(seed, number));
        while session.step(&mut dice).is_some() {}
        progress(share);
        session.ending().expect("random dice never end")
    };
    batch.map(play).collect()
}
