//! Many sessions side by side. Each session has a lane: one place in each of several lists.
//!
//! A step of play is one short loop down one or two of the lists, so the processor can work on
//! many sessions at once and need not wait for any one look-up.

use std::ops::Range;

use dice_core::dice::random::{Generator, Seed, Throws};

use super::columns::LastRoll;
use super::endings::Outcome;
use super::part::Part;
use super::state::{State, Sums};
use crate::session::{Ending, Reason};
use crate::table::Dollars;

/// Why a player left, and after how many rolls.
#[derive(Clone, Copy)]
pub struct Departure {
    pub reason: Reason,
    pub saw_every_shooter: bool,
    pub rolls: u64,
}

/// The lanes of those who still play come first, and then those whose last bets are played out.
#[derive(Default)]
pub struct Lanes {
    /// How many lanes still play.
    pub playing: usize,
    pub generators: Vec<Generator>,
    /// The ten rolls that were last drawn.
    pub throws: Vec<Throws>,
    pub last_rolls: Vec<LastRoll>,
    pub sums: Vec<Sums>,
    /// The session's gain when the current shooter got the dice.
    pub gains_before_shooter: Vec<Dollars>,
    /// The least bankroll that would have done so far, where that is what is sought.
    pub bankrolls_needed: Vec<Dollars>,
    /// An item here means nothing while its lane still plays.
    departures: Vec<Departure>,
    /// A list for each part of the strategy.
    pub states: Vec<Vec<State>>,
    /// How each session that no longer has a lane ended.
    pub outcomes: Vec<Outcome>,
}

/// Calls a method on every list that has a place for each lane.
macro_rules! each_list {
    ($lanes:ident.$($call:tt)*) => {
        $lanes.generators.$($call)*;
        $lanes.throws.$($call)*;
        $lanes.last_rolls.$($call)*;
        $lanes.sums.$($call)*;
        $lanes.gains_before_shooter.$($call)*;
        $lanes.bankrolls_needed.$($call)*;
        $lanes.departures.$($call)*;
        for states in &mut $lanes.states {
            states.$($call)*;
        }
    };
}

impl Lanes {
    /// Fills the lanes with these sessions, before their first roll.
    pub fn start(&mut self, seed: Seed, sessions: Range<u64>, parts: &mut [Part]) {
        each_list!(self.clear());
        self.outcomes.clear();
        self.generators.extend(sessions.map(|session| seed.stream(session).generator()));
        let count = self.generators.len();
        self.playing = count;

        let mut sums = Sums::default();
        self.states.clear();
        for part in parts {
            let state = part.start(&mut sums);
            self.states.push(vec![state; count]);
        }
        self.throws.resize(count, Throws::default());
        self.last_rolls.resize(count, LastRoll::default());
        self.sums.resize(count, sums);
        self.gains_before_shooter.resize(count, 0);
        self.bankrolls_needed.resize(count, 0);
        self.departures.resize(
            count,
            Departure { reason: Reason::LastRoll, saw_every_shooter: false, rolls: 0 },
        );
    }

    pub fn are_all_finished(&self) -> bool {
        self.sums.is_empty()
    }

    /// How many rolls the finished sessions played in all, without their play-outs.
    pub fn rolls_of_finished(&self) -> u64 {
        self.outcomes.iter().map(|outcome| outcome.ending.rolls).sum()
    }

    /// A bankroll must cover the bets that are up, less what has been won so far.
    pub fn note_bankrolls_needed(&mut self) {
        for (needed, sums) in self.bankrolls_needed.iter_mut().zip(&self.sums[..self.playing]) {
            *needed = (sums.outlay - sums.gain).max(*needed);
        }
    }

    /// Swaps a lane with the last that still plays, and counts it among those that are played out.
    #[inline]
    pub fn stop_playing(&mut self, lane: usize, departure: Departure) {
        self.departures[lane] = departure;
        self.playing -= 1;
        if lane != self.playing {
            each_list!(self.swap(lane, self.playing));
        }
    }

    /// Takes out the lanes whose last bets are decided, and notes their endings.
    #[inline]
    pub fn remove_finished(&mut self, bankroll: Dollars) {
        for lane in (self.playing..self.sums.len()).rev() {
            let Sums { gain, outlay, wagered, cost } = self.sums[lane];
            if outlay != 0 {
                continue;
            }
            let Departure { reason, saw_every_shooter, rolls } = self.departures[lane];
            let ending = Ending {
                money: bankroll + gain,
                wagered,
                bankroll_needed: self.bankrolls_needed[lane],
                reason,
                saw_every_shooter,
                rolls,
            };
            self.outcomes.push(Outcome { ending, cost: cost.into() });
            each_list!(self.swap_remove(lane));
        }
    }
}
