//! Many sessions, on all cores. Session `i` has dice of its own, whatever the strategy or thread.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use dice_core::dice::random::{Generator, RandomDice, Seed, Throws};
use dice_core::terminal::progress::Progress;
use rayon::ThreadPool;
use rustc_hash::FxHashMap;

use super::lookup::{Lookup, Outcome, Ready, Settled};
use super::machine::Machine;
use super::summary::Moments;
use super::{Endings, Engine, Summary};
use crate::table::Dollars;

/// Sessions played side by side, so that the processor need not wait for any one's look-ups.
const SEATS: u64 = 256;
/// A thread's machine starts afresh past this size, or past its share of that for all threads.
const MOST_POSITIONS: usize = 1 << 20;
const MOST_POSITIONS_IN_ALL: usize = 1 << 23;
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
    let tallies = pool.broadcast(|thread| {
        let mut pit =
            Pit::new(engine, MOST_POSITIONS.min(MOST_POSITIONS_IN_ALL / thread.num_threads()));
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
    generator: Generator,
    throws: Throws,
    at: Settled,
    ready: Ready,
    funds: Dollars,
    wagered: Dollars,
}

impl Seat {
    fn new(seed: Seed, bankroll: Dollars) -> Self {
        let (generator, throws) = (seed.generator(), Throws::default());
        Self {
            generator,
            throws,
            at: Machine::START,
            ready: Ready::UNKNOWN,
            funds: bankroll,
            wagered: 0,
        }
    }

    #[inline]
    fn settle(&mut self, outcome: Outcome) {
        self.at = outcome.next;
        self.funds += outcome.gain;
        self.wagered += outcome.wagered;
    }
}

/// One thread's sessions.
pub(super) struct Pit<'a> {
    machine: Machine<'a>,
    most_positions: usize,
    pub tally: Tally,
}

impl<'a> Pit<'a> {
    pub fn new(engine: &'a Engine, most_positions: usize) -> Self {
        Self { machine: Machine::new(engine), most_positions, tally: Tally::default() }
    }

    /// Plays these sessions in step with each other, to their ends.
    pub fn play(&mut self, seed: Seed, sessions: Range<u64>, progress: &Progress) {
        let visit = self.machine.engine.visit;
        let mut seats: Vec<_> =
            sessions.map(|i| Seat::new(seed.stream(i), visit.bankroll)).collect();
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
            if rolls % Throws::ROLLS == 0 {
                seats.iter_mut().for_each(|seat| seat.throws = Throws::draw(&mut seat.generator));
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
        look_up_bets(&self.machine.lookup, seats);
        let mut index = 0;
        loop {
            index += look_up_rolls(&self.machine.lookup, &mut seats[index..]);
            let Some(seat) = seats.get_mut(index) else { return };
            let bounds = self.machine.facts(seat.at).bounds;
            if !(bounds.least..=bounds.most).contains(&seat.funds) {
                self.leave(seat, rolls);
            }
            if self.machine.facts(seat.at).is_over {
                *self.tally.endings.entry(seat.funds).or_default() += 1;
                self.tally.wagered += Moments::of(seat.wagered as u64);
                seats.swap_remove(index);
            } else {
                let (ready, roll) = (self.machine.bet(seat.at, seat.funds), seat.throws.take());
                seat.settle(self.machine.roll(ready, roll));
                index += 1;
            }
        }
    }

    #[inline]
    fn leave(&mut self, seat: &mut Seat, rolls: u64) {
        if !self.machine.facts(seat.at).has_left {
            seat.at = self.machine.leave(seat.at);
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

// The two hot loops. Each is short, so that many seats' look-ups are under way at once, and a
// function of its own, so that the tables' addresses stay in registers.

#[inline(never)]
fn look_up_bets(lookup: &Lookup, seats: &mut [Seat]) {
    for seat in seats {
        seat.ready = lookup.bet(seat.at, seat.funds);
    }
}

/// Stops at the first seat that needs more than a look-up, and returns how many it played.
#[inline(never)]
fn look_up_rolls(lookup: &Lookup, seats: &mut [Seat]) -> usize {
    for (played, seat) in seats.iter_mut().enumerate() {
        let mut throws = seat.throws;
        let Some(outcome) = lookup.roll(seat.ready, throws.take()) else { return played };
        seat.throws = throws;
        seat.settle(outcome);
    }
    seats.len()
}
