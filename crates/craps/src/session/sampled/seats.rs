//! A batch of sessions, held as one array for each thing that a hot loop runs down.

use std::ops::Range;

use dice_core::dice::random::{Generator, Seed, Throws};

use super::columns::{Columns, Phase};
use super::part::{Effect, Node};
use crate::session::{Ending, Reason};
use crate::table::Dollars;

const ROLLS_PER_DRAW: usize = Throws::ROLLS as usize;

#[derive(Clone, Copy)]
pub struct Purse {
    pub worth: Dollars,
    pub wagered: Dollars,
}

/// What few rolls need of a seat.
pub struct Guest {
    generator: Generator,
    phase: Phase,
    pub shooter_gain: Dollars,
    pub needed: Dollars,
    pub left: (Reason, u64),
}

/// The seats that still play come first, and then those whose last bets are being played out.
pub struct Seats {
    pub playing: usize,
    pub purses: Vec<Purse>,
    pub guests: Vec<Guest>,
    /// For each part of the strategy.
    pub nodes: Vec<Vec<Node>>,
    /// For each of the rolls that were last drawn.
    pub columns: [Vec<u8>; ROLLS_PER_DRAW],
    pub sums: Vec<Effect>,
}

impl Seats {
    pub fn new(seed: Seed, sessions: Range<u64>, bankroll: Dollars, starts: &[Node]) -> Self {
        let guest = |session| Guest {
            generator: seed.stream(session).generator(),
            phase: Phase::default(),
            shooter_gain: 0,
            needed: 0,
            left: (Reason::LastRoll, 0),
        };
        let guests: Vec<_> = sessions.map(guest).collect();
        let count = guests.len();
        Self {
            playing: count,
            purses: vec![Purse { worth: bankroll, wagered: 0 }; count],
            guests,
            nodes: starts.iter().map(|&start| vec![start; count]).collect(),
            columns: std::array::from_fn(|_| vec![0; count]),
            sums: vec![Effect::default(); count],
        }
    }

    /// Where in `columns` this roll is. Every tenth roll draws the next ten.
    pub fn draw(&mut self, kinds: &Columns, rolls: u64) -> usize {
        let turn = (rolls % Throws::ROLLS) as usize;
        if turn == 0 {
            let mut columns =
                self.columns.each_mut().map(|column| &mut column[..self.guests.len()]);
            for (seat, guest) in self.guests.iter_mut().enumerate() {
                let (mut throws, mut phase) = (Throws::draw(&mut guest.generator), guest.phase);
                for column in &mut columns {
                    column[seat] = kinds.take(&mut phase, throws.take());
                }
                guest.phase = phase;
            }
        }
        turn
    }

    /// Moves a seat from those that play to those that are played out.
    pub fn stop_playing(&mut self, seat: usize) {
        self.playing -= 1;
        if seat != self.playing {
            let other = self.playing;
            self.purses.swap(seat, other);
            self.guests.swap(seat, other);
            self.sums.swap(seat, other);
            self.nodes.iter_mut().for_each(|nodes| nodes.swap(seat, other));
            self.columns.iter_mut().for_each(|columns| columns.swap(seat, other));
        }
    }

    /// Gives the place of a seat that is played out to the last one.
    pub fn remove(&mut self, seat: usize) -> Ending {
        let (purse, guest) = (self.purses.swap_remove(seat), self.guests.swap_remove(seat));
        self.sums.swap_remove(seat);
        self.nodes.iter_mut().for_each(|nodes| _ = nodes.swap_remove(seat));
        self.columns.iter_mut().for_each(|columns| _ = columns.swap_remove(seat));
        let (reason, rolls) = guest.left;
        Ending { money: purse.worth, wagered: purse.wagered, needed: guest.needed, reason, rolls }
    }
}
