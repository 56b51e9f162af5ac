//! A batch of sessions, held as one array for each thing that a hot loop runs down.

use std::ops::{AddAssign, Range};

use dice_core::dice::random::{Generator, Seed, Throws};

use super::columns::{Columns, Step};
use super::learn::Node;
use crate::session::{Ending, Reason};
use crate::table::Dollars;

/// A gain and an amount wagered in one word, so that one addition serves both.
#[derive(Clone, Copy, Default)]
pub struct Money(i64);

impl Money {
    /// No roll may gain, wager or need more, so that what ten rolls wager fits in half a word.
    pub const MOST_IN_A_ROLL: Dollars = 1 << 28;
    /// A session that is up or down by more is too large for the tables.
    pub const MOST_GAIN: Dollars = 1 << 28;

    pub fn new(gain: i32, wagered: i32) -> Self {
        Self(i64::from(gain) << u32::BITS | i64::from(wagered))
    }

    #[inline(always)]
    pub fn gain(self) -> i32 {
        (self.0 >> u32::BITS) as i32
    }

    #[inline(always)]
    fn take_wagered(&mut self) -> Dollars {
        let wagered = Dollars::from(self.0 as u32);
        self.0 -= wagered;
        wagered
    }
}

impl AddAssign for Money {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

/// What few rolls need of a seat.
struct Guest {
    generator: Generator,
    /// Up to the last draw.
    wagered: Dollars,
    left: (Reason, u64),
}

/// The seats that still play come first, and then those whose last bets are being played out.
pub struct Seats {
    pub playing: usize,
    guests: Vec<Guest>,
    /// The ten rolls that were last drawn, and the last that was played.
    throws: Vec<Throws>,
    pub steps: Vec<Step>,
    /// The session's gain, and what was wagered since the last draw.
    pub money: Vec<Money>,
    /// The session's gain at the last seven-out.
    pub shooter_start: Vec<i32>,
    /// The stage that the parts without the switches are in.
    pub stages: Vec<u32>,
    /// The outlay once the next bets are up.
    pub needs: Vec<i32>,
    /// The least bankroll that would have done so far, where that is counted.
    pub needed: Vec<i32>,
    /// For each part of the strategy.
    pub nodes: Vec<Vec<Node>>,
}

/// Calls a method on every array but `guests`.
macro_rules! each_array {
    ($seats:ident.$($call:tt)*) => {
        $seats.throws.$($call)*;
        $seats.steps.$($call)*;
        $seats.money.$($call)*;
        $seats.shooter_start.$($call)*;
        $seats.stages.$($call)*;
        $seats.needs.$($call)*;
        $seats.needed.$($call)*;
        for nodes in &mut $seats.nodes {
            nodes.$($call)*;
        }
    };
}

impl Seats {
    pub fn new(seed: Seed, sessions: Range<u64>, starts: &[Node], needs: i32) -> Self {
        let (mut guests, left) = (Vec::new(), (Reason::LastRoll, 0));
        for session in sessions {
            guests.push(Guest { generator: seed.stream(session).generator(), wagered: 0, left });
        }
        let count = guests.len();
        Self {
            playing: count,
            guests,
            throws: vec![Throws::default(); count],
            steps: vec![Step::default(); count],
            money: vec![Money::default(); count],
            shooter_start: vec![0; count],
            stages: vec![0; count],
            needs: vec![needs; count],
            needed: vec![0; count],
            nodes: starts.iter().map(|&start| vec![start; count]).collect(),
        }
    }

    /// Rolls the dice of every seat. Every tenth roll draws the next ten.
    #[inline(never)]
    pub fn roll(&mut self, columns: &Columns, rolls: u64) {
        let turn = (rolls % Throws::ROLLS) as u32;
        if turn == 0 {
            for ((guest, throws), money) in
                self.guests.iter_mut().zip(&mut self.throws).zip(&mut self.money)
            {
                *throws = Throws::draw(&mut guest.generator);
                guest.wagered += money.take_wagered();
            }
        }
        let roll = Throws::roll_after(turn);
        for (step, &throws) in self.steps.iter_mut().zip(&self.throws) {
            *step = columns.after(*step, roll(throws));
        }
    }

    /// Moves a seat from those that play to those that are played out.
    #[inline]
    pub fn stop_playing(&mut self, seat: usize, left: (Reason, u64)) {
        self.guests[seat].left = left;
        self.playing -= 1;
        if seat != self.playing {
            self.guests.swap(seat, self.playing);
            each_array!(self.swap(seat, self.playing));
        }
    }

    /// Gives the place of a seat that is played out to the last one.
    #[inline]
    pub fn remove(&mut self, seat: usize, bankroll: Dollars) -> Ending {
        let Guest { wagered, left: (reason, rolls), .. } = self.guests.swap_remove(seat);
        let (mut money, needed) = (self.money[seat], self.needed[seat].into());
        each_array!(self.swap_remove(seat));
        let (wagered, money) =
            (wagered + money.take_wagered(), bankroll + Dollars::from(money.gain()));
        Ending { money, wagered, needed, reason, rolls }
    }
}
