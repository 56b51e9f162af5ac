//! The engine with a memory: it is asked each question once, and a roll then costs three look-ups.
//!
//! A session alternates between two kinds of position: [`Settled`] after a roll, and [`Ready`]
//! once the bets are up. Its money is tracked as funds, the cash plus the outlay on the table,
//! which only a roll can change.

use dice_core::dice::Roll;
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::engine::{Engine, Position};
use super::lookup::{Bounds, Lookup, Outcome, Ready, Settled};
use crate::table::{Dollars, Event, PLENTY};

/// What is known of a settled position.
#[derive(Clone, Copy)]
pub struct Facts {
    pub bounds: Bounds,
    pub has_left: bool,
    pub is_over: bool,
    on_leaving: Option<Settled>,
}

pub struct Machine<'a> {
    pub engine: &'a Engine,
    pub lookup: Lookup,
    settled: IndexSet<Position, FxBuildHasher>,
    facts: Vec<Facts>,
    ready: IndexSet<Position, FxBuildHasher>,
    /// The bets for which the look-up tables have no slot.
    other_bets: FxHashMap<(Settled, Dollars), Ready>,
    size: usize,
}

impl<'a> Machine<'a> {
    pub const START: Settled = Settled(0);

    pub fn new(engine: &'a Engine) -> Self {
        let mut machine = Self {
            engine,
            lookup: Lookup::new(engine.strategy.depends_on_faces()),
            settled: IndexSet::default(),
            facts: Vec::new(),
            ready: IndexSet::default(),
            other_bets: FxHashMap::default(),
            size: 0,
        };
        machine.add_settled(Position::default());
        machine
    }

    /// The memory in use, counted in ordinary positions of some 500 bytes.
    pub fn size(&self) -> usize {
        self.size + self.other_bets.len() / 8
    }

    pub fn position(&self, at: Settled) -> &Position {
        &self.settled[at.0 as usize]
    }

    #[inline]
    pub fn facts(&self, at: Settled) -> Facts {
        self.facts[at.0 as usize]
    }

    /// The position once the bets are up.
    #[inline]
    pub fn bet(&mut self, at: Settled, funds: Dollars) -> Ready {
        match self.lookup.bet(at, funds) {
            Ready::UNKNOWN => self.learn_bet(at, funds),
            ready => ready,
        }
    }

    #[inline]
    pub fn roll(&mut self, ready: Ready, roll: Roll) -> Outcome {
        self.lookup.roll(ready, roll).unwrap_or_else(|| self.learn_roll(ready, roll))
    }

    /// The position once the player has left: the same one, if they already have.
    #[inline]
    pub fn leave(&mut self, at: Settled) -> Settled {
        self.facts(at).on_leaving.unwrap_or_else(|| self.learn_leave(at))
    }

    pub fn add_settled(&mut self, position: Position) -> Settled {
        let (number, is_new) = self.settled.insert_full(position);
        if is_new {
            let position = &self.settled[number];
            let bounds = bounds(self.engine, position);
            let (has_left, is_over) = (position.left, position.is_over());
            self.facts.push(Facts { bounds, has_left, is_over, on_leaving: None });
            self.lookup.add_settled(bounds);
            self.size += size(position);
        }
        Settled(number as u32)
    }

    fn learn_bet(&mut self, at: Settled, funds: Dollars) -> Ready {
        let key = (at, funds.min(self.facts(at).bounds.enough));
        if let Some(&ready) = self.other_bets.get(&key) {
            return ready;
        }
        let mut position = self.position(at).clone();
        let mut cash = funds - position.layout.outlay(&self.engine.table);
        self.engine.bet(&mut position, &mut cash, |_| {});
        let (number, is_new) = self.ready.insert_full(position);
        if is_new {
            self.size += size(&self.ready[number]);
        }
        let ready = self.lookup.ready(number);
        // Cash that was left over made no difference.
        if !self.lookup.keep_bet(at, funds, cash, ready) {
            self.other_bets.insert(key, ready);
        }
        ready
    }

    fn learn_roll(&mut self, ready: Ready, roll: Roll) -> Outcome {
        let table = &self.engine.table;
        let mut position = self.ready[self.lookup.number(ready)].clone();
        let mut gain = -position.layout.outlay(table);
        let events = self.engine.roll(&mut position, &mut gain, roll);
        let wagered = events.iter().map(Event::wagered).sum();
        gain += position.layout.outlay(table);
        let outcome = Outcome { next: self.add_settled(position), gain, wagered };
        self.lookup.keep_roll(ready, roll, outcome);
        outcome
    }

    fn learn_leave(&mut self, at: Settled) -> Settled {
        let mut position = self.position(at).clone();
        self.engine.leave(&mut position, &mut 0, |_| {});
        let left = self.add_settled(position);
        self.facts[at.0 as usize].on_leaving = Some(left);
        left
    }
}

fn size(position: &Position) -> usize {
    1 + (position.layout.len() + position.memory.len()) / 16
}

fn bounds(engine: &Engine, position: &Position) -> Bounds {
    let (mut least, mut most) = (0, if position.is_over() { -1 } else { PLENTY });
    if !position.left {
        for (_, stays) in engine.stop_rules(position) {
            (least, most) = (least.max(*stays.start()), most.min(*stays.end()));
        }
    }
    // Bets come down before any go up, so the net cost is also the most cash that is needed.
    let mut cash = PLENTY;
    engine.bet(&mut position.clone(), &mut cash, |_| {});
    let outlay = position.layout.outlay(&engine.table);
    Bounds { least: outlay + least, most: outlay + most, enough: outlay + (PLENTY - cash).max(0) }
}
