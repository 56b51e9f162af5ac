//! Many sessions, on all cores. Session `i` has dice of its own, whatever the strategy or thread.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use dice_core::progress::Progress;
use dice_core::random::{RandomDice, Seed};
use rayon::ThreadPool;
use rustc_hash::FxHashMap;

use super::machine::{Machine, Settled};
use super::summary::Moments;
use super::{Endings, Engine, Summary};
use crate::table::Dollars;

/// Sessions played side by side, so that the processor need not wait for any one's look-ups.
const SEATS: u64 = 128;
/// A thread's tables start afresh past this many positions, which bounds their memory.
const MOST_POSITIONS: usize = 1 << 19;
const ROLLS_PER_TICK: u64 = 1 << 12;

/// The dice of one session in a run with this seed.
pub fn dice(seed: Seed, session: u64) -> RandomDice {
    RandomDice::new(seed.stream(session))
}

/// `progress` advances by one for each session.
pub fn sample(
    engine: &Engine,
    seed: Seed,
    sessions: u64,
    pool: &ThreadPool,
    progress: &Progress,
) -> Summary {
    let seats = SEATS.min(sessions.div_ceil(pool.current_num_threads() as u64));
    let next = AtomicU64::new(0);
    let tallies = pool.broadcast(|_| {
        let mut pit = Pit::new(engine, MOST_POSITIONS);
        loop {
            let first = next.fetch_add(seats, Ordering::Relaxed);
            if first >= sessions {
                return pit.tally;
            }
            pit.play(seed, first..sessions.min(first + seats), progress);
        }
    });
    let mut all = Tally::default();
    for tally in tallies {
        for (money, count) in tally.endings {
            *all.endings.entry(money).or_default() += count;
        }
        all.wagered += tally.wagered;
        all.rolls += tally.rolls;
    }
    let endings = Endings::new(all.endings.into_iter().map(|(money, count)| (money, count as f64)));
    Summary::sampled(engine, endings, all.wagered, all.rolls)
}

/// Whole numbers only, so that the order of adding cannot change the result.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Tally {
    pub endings: FxHashMap<Dollars, u64>,
    pub wagered: Moments,
    pub rolls: Moments,
}

struct Seat {
    dice: RandomDice,
    at: Settled,
    funds: Dollars,
    wagered: Dollars,
}

/// One thread's tables and results.
pub(super) struct Pit<'a> {
    machine: Machine<'a>,
    most_positions: usize,
    pub tally: Tally,
}

impl<'a> Pit<'a> {
    pub fn new(engine: &'a Engine, most_positions: usize) -> Self {
        Self { machine: Machine::new(engine), most_positions, tally: Tally::default() }
    }

    pub fn play(&mut self, seed: Seed, sessions: Range<u64>, progress: &Progress) {
        let visit = self.machine.engine.visit;
        let seat =
            |i| Seat { dice: dice(seed, i), at: Machine::START, funds: visit.bankroll, wagered: 0 };
        let mut seats: Vec<_> = sessions.map(seat).collect();
        let mut unreported = seats.len() as f64;
        let per_tick = unreported * ROLLS_PER_TICK as f64 / visit.rolls as f64;
        let mut rolls = 0;
        while !seats.is_empty() {
            if self.machine.size() > self.most_positions {
                self.start_afresh(&mut seats);
            }
            if rolls == visit.rolls {
                seats.iter_mut().for_each(|seat| self.leave(seat, rolls));
            }
            self.roll_for_all(&mut seats, rolls);
            rolls += 1;
            if rolls % ROLLS_PER_TICK == 0 && per_tick < unreported {
                progress.advance(per_tick);
                unreported -= per_tick;
            }
        }
        progress.advance(unreported);
    }

    fn roll_for_all(&mut self, seats: &mut Vec<Seat>, rolls: u64) {
        let mut index = 0;
        while let Some(seat) = seats.get_mut(index) {
            let thresholds = self.machine.thresholds(seat.at);
            if (thresholds.least..=thresholds.most).contains(&seat.funds) {
                let ready = self.machine.bet(seat.at, seat.funds);
                let outcome = self.machine.roll(ready, seat.dice.roll());
                seat.at = outcome.next;
                seat.funds += outcome.gain;
                seat.wagered += outcome.wagered;
                index += 1;
            } else if self.machine.position(seat.at).left {
                *self.tally.endings.entry(seat.funds).or_default() += 1;
                self.tally.wagered += Moments::of(seat.wagered as u64);
                seats.swap_remove(index);
            } else {
                self.leave(seat, rolls);
            }
        }
    }

    fn leave(&mut self, seat: &mut Seat, rolls: u64) {
        let left = self.machine.leave(seat.at);
        if left != seat.at {
            seat.at = left;
            self.tally.rolls += Moments::of(rolls);
        }
    }

    fn start_afresh(&mut self, seats: &mut [Seat]) {
        let mut fresh = Machine::new(self.machine.engine);
        for seat in seats {
            seat.at = fresh.add_settled(self.machine.position(seat.at).clone());
        }
        self.machine = fresh;
    }
}
