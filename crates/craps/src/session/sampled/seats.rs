//! A batch of sessions, held as one array for each thing that a hot loop runs down.

use std::ops::{AddAssign, Range};

use dice_core::dice::Roll;
use dice_core::dice::random::{Generator, Seed, Throws};

use super::columns::Step;
use super::learn::Node;
use crate::session::{Ending, Reason};
use crate::table::Dollars;

/// A gain, an amount wagered and a cost, laid out so that one vector addition serves all three.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Money {
    gain_and_wagered: i64,
    cost: i64,
}

impl Money {
    /// No roll may gain, wager or need more, so that what ten rolls wager fits well in half a word.
    pub const MOST_IN_A_ROLL: Dollars = 1 << 28;
    /// A session that is up or down by more is too large for the tables.
    pub const MOST_GAIN: Dollars = 1 << 28;

    pub fn new(gain: i32, wagered: i32, cost: i64) -> Self {
        Self { gain_and_wagered: i64::from(gain) << u32::BITS | i64::from(wagered), cost }
    }

    #[inline(always)]
    pub fn gain(self) -> i32 {
        (self.gain_and_wagered >> u32::BITS) as i32
    }

    /// Not 0 if ten more rolls might overflow what was wagered, or the cost.
    #[inline(always)]
    fn crowded_bits(self) -> i64 {
        const TOP_OF_WAGERED: i64 = 0b11 << 30;
        const ROOM_FOR_COST: i64 = 1 << 60;
        self.gain_and_wagered & TOP_OF_WAGERED | (self.cost + ROOM_FOR_COST) & -(2 * ROOM_FOR_COST)
    }

    /// Moves all but the gain to the guest's own, wider sums.
    #[inline(always)]
    fn hand_to(&mut self, guest: &mut Guest) {
        guest.wagered += Dollars::from(self.gain_and_wagered as u32);
        guest.cost += i128::from(self.cost);
        *self = Self::new(self.gain(), 0, 0);
    }
}

impl AddAssign for Money {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        self.gain_and_wagered += other.gain_and_wagered;
        self.cost += other.cost;
    }
}

/// What few rolls need of a seat.
#[derive(Clone)]
struct Guest {
    /// What the seat's [`Money`] has handed over.
    wagered: Dollars,
    cost: i128,
    left: (Reason, u64),
}

/// The seats that still play come first, and then those whose last bets are being played out.
pub struct Seats {
    pub playing: usize,
    guests: Vec<Guest>,
    generators: Vec<Generator>,
    /// The ten rolls that were last drawn, and the last that was played.
    pub throws: Vec<Throws>,
    pub steps: Vec<Step>,
    /// The session's gain, and what was wagered and charged lately.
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
        $seats.generators.$($call)*;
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
        let generators: Vec<_> = sessions.map(|session| seed.stream(session).generator()).collect();
        let count = generators.len();
        Self {
            playing: count,
            guests: vec![Guest { wagered: 0, cost: 0, left: (Reason::LastRoll, 0) }; count],
            generators,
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

    /// Every tenth roll draws the next ten. Returns what takes this roll from a seat's throws.
    #[inline]
    pub fn draw(&mut self, rolls: u64) -> impl Fn(Throws) -> Roll + Copy + use<> {
        let turn = (rolls % Throws::ROLLS) as u32;
        if turn == 0 {
            for (throws, generator) in self.throws.iter_mut().zip(&mut self.generators) {
                *throws = Throws::draw(generator);
            }
            if self.money.iter().fold(0, |bits, money| bits | money.crowded_bits()) != 0 {
                self.money
                    .iter_mut()
                    .zip(&mut self.guests)
                    .for_each(|(it, guest)| it.hand_to(guest));
            }
        }
        Throws::roll_after(turn)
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
        let (mut guest, mut money) = (self.guests.swap_remove(seat), self.money[seat]);
        money.hand_to(&mut guest);
        let (money, needed) = (bankroll + Dollars::from(money.gain()), self.needed[seat].into());
        each_array!(self.swap_remove(seat));
        let Guest { wagered, cost, left: (reason, rolls), .. } = guest;
        Ending { money, wagered, cost, needed, reason, rolls }
    }
}
