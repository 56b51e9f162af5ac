//! The engine's answers, kept in tables, so that a roll costs three look-ups.
//!
//! A session alternates between two kinds of position: [`Settled`] after a roll, and [`Ready`]
//! once the bets are up. Its money is tracked as funds, the cash plus the outlay on the table,
//! which only a roll can change. Every entry is filled by the engine when it is first needed, so
//! no rule is stated here.

use dice_core::dice::Roll;
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::engine::{Engine, PLENTY, Position};
use crate::table::Dollars;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Settled(pub u32);

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ready(pub u32);

const UNKNOWN: u32 = u32::MAX;
/// A position gets a slot for each short amount of cash, up to this many, while slots last.
const SLOTS_PER_POSITION: Dollars = 2048;
const SLOTS: usize = 1 << 22;

/// What a roll does to a ready position.
#[derive(Clone, Copy)]
pub struct Outcome {
    pub next: Settled,
    pub gain: Dollars,
    pub wagered: Dollars,
}

/// The funds that decide what follows a settled position.
#[derive(Clone, Copy)]
pub struct Thresholds {
    /// Play goes on from `least` to `most`.
    pub least: Dollars,
    pub most: Dollars,
    /// From here on, no bet is cut for lack of cash.
    pub enough: Dollars,
    /// The slot for `enough`. Each slot below it is for a dollar less, down to `short_slots`;
    /// that last one stands for all smaller funds, and is never filled.
    slot: u32,
    short_slots: u32,
}

pub struct Machine<'a> {
    pub engine: &'a Engine,
    /// One roll for each kind that the strategy can tell apart, and each roll's kind.
    kinds: Vec<Roll>,
    kind_of: [u8; Roll::COUNT],

    settled: IndexSet<Position, FxBuildHasher>,
    thresholds: Vec<Thresholds>,
    on_leaving: Vec<Settled>,
    slots: Vec<Ready>,
    without_slot: FxHashMap<(Settled, Dollars), Ready>,

    ready: IndexSet<Position, FxBuildHasher>,
    /// A row for each ready position, with an entry for each kind of roll.
    outcomes: Vec<Outcome>,
}

impl<'a> Machine<'a> {
    pub const START: Settled = Settled(0);

    pub fn new(engine: &'a Engine) -> Self {
        let faces_matter = engine.strategy.depends_on_faces();
        let alike = |a: Roll, b: Roll| {
            if faces_matter { a.sorted() == b.sorted() } else { a.total() == b.total() }
        };
        let (mut kinds, mut kind_of) = (Vec::new(), [0; Roll::COUNT]);
        for roll in Roll::all() {
            let kind = kinds.iter().position(|&kind| alike(kind, roll)).unwrap_or_else(|| {
                kinds.push(roll);
                kinds.len() - 1
            });
            kind_of[roll.index()] = kind as u8;
        }
        let mut machine = Self {
            engine,
            kinds,
            kind_of,
            settled: IndexSet::default(),
            thresholds: Vec::new(),
            on_leaving: Vec::new(),
            slots: Vec::new(),
            without_slot: FxHashMap::default(),
            ready: IndexSet::default(),
            outcomes: Vec::new(),
        };
        machine.add_settled(Position::default());
        machine
    }

    /// How many positions are kept, which is what the memory grows with.
    pub fn size(&self) -> usize {
        self.settled.len() + self.ready.len() + self.without_slot.len() / 8
    }

    pub fn position(&self, settled: Settled) -> &Position {
        &self.settled[settled.0 as usize]
    }

    #[inline]
    pub fn thresholds(&self, settled: Settled) -> Thresholds {
        self.thresholds[settled.0 as usize]
    }

    /// The position once the bets are up.
    #[inline]
    pub fn bet(&mut self, settled: Settled, funds: Dollars) -> Ready {
        let Thresholds { enough, slot, short_slots, .. } = self.thresholds(settled);
        // Without a branch: in a short session, whether the cash is enough is a coin toss.
        let short = (enough - funds).max(0).min(short_slots.into()) as u32;
        let slot = (slot - short) as usize;
        match self.slots[slot] {
            Ready(UNKNOWN) => {
                self.learn_bets(settled, funds, (short < short_slots).then_some(slot))
            }
            ready => ready,
        }
    }

    #[inline]
    pub fn roll(&mut self, ready: Ready, roll: Roll) -> Outcome {
        let entry = ready.0 as usize * self.kinds.len() + usize::from(self.kind_of[roll.index()]);
        if self.outcomes[entry].next.0 == UNKNOWN {
            self.outcomes[entry] = self.learn_roll(ready, roll);
        }
        self.outcomes[entry]
    }

    /// The position once the player has left: the same one, if they already have.
    #[inline]
    pub fn leave(&mut self, settled: Settled) -> Settled {
        let index = settled.0 as usize;
        if self.on_leaving[index].0 == UNKNOWN {
            let mut position = self.settled[index].clone();
            self.engine.leave(&mut position, &mut 0, |_| {});
            self.on_leaving[index] = self.add_settled(position);
        }
        self.on_leaving[index]
    }

    #[cold]
    fn learn_bets(&mut self, settled: Settled, funds: Dollars, slot: Option<usize>) -> Ready {
        if slot.is_none()
            && let Some(&ready) = self.without_slot.get(&(settled, funds))
        {
            return ready;
        }
        let mut position = self.position(settled).clone();
        let mut cash = funds - position.layout.outlay(&self.engine.table);
        self.engine.bet(&mut position, &mut cash, |_| {});
        let ready = Ready(self.ready.insert_full(position).0 as u32);
        let unknown = Outcome { next: Settled(UNKNOWN), gain: 0, wagered: 0 };
        self.outcomes.resize(self.ready.len() * self.kinds.len(), unknown);
        match slot {
            Some(slot) => self.slots[slot] = ready,
            None => drop(self.without_slot.insert((settled, funds), ready)),
        }
        ready
    }

    #[cold]
    fn learn_roll(&mut self, ready: Ready, roll: Roll) -> Outcome {
        let table = &self.engine.table;
        let mut position = self.ready[ready.0 as usize].clone();
        let (mut gain, mut wagered) = (-position.layout.outlay(table), 0);
        self.engine.roll(&mut position, &mut gain, roll, |event| wagered += event.wagered());
        gain += position.layout.outlay(table);
        Outcome { next: self.add_settled(position), gain, wagered }
    }

    pub fn add_settled(&mut self, position: Position) -> Settled {
        let (index, is_new) = self.settled.insert_full(position);
        if is_new {
            let thresholds = self.find_thresholds(&self.settled[index]);
            self.slots.resize(thresholds.slot as usize + 1, Ready(UNKNOWN));
            self.thresholds.push(thresholds);
            self.on_leaving.push(Settled(UNKNOWN));
        }
        Settled(index as u32)
    }

    fn find_thresholds(&self, position: &Position) -> Thresholds {
        let outlay = position.layout.outlay(&self.engine.table);
        let (mut least, mut most) = (0, if position.is_over() { -1 } else { PLENTY });
        if !position.left {
            for (_, stays) in self.engine.stop_rules(position) {
                (least, most) = (least.max(*stays.start()), most.min(*stays.end()));
            }
        }
        // Bets come down before any go up, so the net cost is also the most cash that is needed.
        let mut cash = PLENTY;
        self.engine.bet(&mut position.clone(), &mut cash, |_| {});
        let cost = (PLENTY - cash).max(0);
        let has_slots = cost < SLOTS_PER_POSITION && self.slots.len() < SLOTS;
        let short_slots = 1 + if has_slots { cost as u32 } else { 0 };
        Thresholds {
            least: outlay + least,
            most: outlay + most,
            enough: outlay + cost,
            slot: self.slots.len() as u32 + short_slots,
            short_slots,
        }
    }
}
