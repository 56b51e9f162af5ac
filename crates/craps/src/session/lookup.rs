//! The tables that the hot loop reads, laid out to stay in the processor's cache. They hold what
//! they are told and know no rule. An amount too large for them is simply never found.

use std::hint::select_unpredictable;

use dice_core::dice::Roll;
use indexmap::IndexSet;

use crate::table::Dollars;

/// A position after a roll, numbered in the order of discovery.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Settled(pub u32);

/// A position with its bets up, as the start of its row of outcomes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ready(u32);

impl Ready {
    pub const UNKNOWN: Self = Self(u32::MAX);
}

/// What a roll does to a ready position.
#[derive(Clone, Copy)]
pub struct Outcome {
    pub next: Settled,
    pub gain: Dollars,
    pub wagered: Dollars,
}

/// The funds that decide what follows a settled position.
#[derive(Clone, Copy)]
pub struct Bounds {
    /// Play goes on with funds from `least` to `most`.
    pub least: Dollars,
    pub most: Dollars,
    /// From here on, no bet is cut for lack of cash.
    pub enough: Dollars,
}

/// A position gets a slot for each amount that is not enough, up to this many, while slots last.
const SLOTS_PER_POSITION: Dollars = 2048;
const SLOTS: usize = 1 << 24;
/// The slot for funds that have none. It is never filled.
const NO_SLOT: u32 = 0;

/// Which slot holds a settled position's bets, for `span` amounts from `least` up. The slots are a
/// dollar apart, and the last serves all larger funds too.
struct Index {
    least: u32,
    span: u32,
    first_slot: u32,
    more_slots: u32,
}

#[derive(Clone, Copy)]
struct Entry {
    next: u32,
    gain: i32,
    wagered: i32,
}

const EMPTY: Entry = Entry { next: u32::MAX, gain: 0, wagered: 0 };

pub struct Lookup {
    indices: Vec<Index>,
    slots: Vec<Ready>,
    /// A row for each ready position, with an entry for each kind of roll: the 11 totals, or the
    /// 21 pairs of faces if the strategy can tell them apart.
    entries: Vec<Entry>,
    kinds: usize,
    kind_of: [u8; Roll::COUNT],
}

impl Lookup {
    pub fn new(faces_matter: bool) -> Self {
        let mut kinds = IndexSet::new();
        let mut kind_of = [0; Roll::COUNT];
        for roll in Roll::all() {
            let kind = (roll.total(), faces_matter.then(|| roll.sorted()));
            kind_of[roll.index()] = kinds.insert_full(kind).0 as u8;
        }
        let slots = vec![Ready::UNKNOWN];
        Self { indices: Vec::new(), slots, entries: Vec::new(), kinds: kinds.len(), kind_of }
    }

    /// [`Ready::UNKNOWN`] if the player leaves here, or if these funds have not been seen.
    #[inline]
    pub fn bet(&self, at: Settled, funds: Dollars) -> Ready {
        self.slots[self.slot(at, funds) as usize]
    }

    #[inline]
    pub fn roll(&self, ready: Ready, roll: Roll) -> Option<Outcome> {
        let Entry { next, gain, wagered } = *self.entries.get(self.entry(ready, roll))?;
        let outcome = Outcome { next: Settled(next), gain: gain.into(), wagered: wagered.into() };
        (next != EMPTY.next).then_some(outcome)
    }

    /// Makes room for the next settled position.
    pub fn add_settled(&mut self, Bounds { least, most, enough }: Bounds) {
        let enough = enough.max(least);
        let has_room = enough - least < SLOTS_PER_POSITION && self.slots.len() < SLOTS;
        let least = if has_room { least } else { enough };
        let span = (most.min(u32::MAX as Dollars - 1) + 1 - least).max(0) as u32;
        let (first_slot, more_slots) = (self.slots.len() as u32, (enough - least) as u32);
        self.slots.resize((first_slot + more_slots + 1) as usize, Ready::UNKNOWN);
        self.indices.push(Index { least: least as u32, span, first_slot, more_slots });
    }

    /// The row of the ready position with this number, made if it is new.
    pub fn ready(&mut self, number: usize) -> Ready {
        self.entries.resize(self.entries.len().max((number + 1) * self.kinds), EMPTY);
        Ready((number * self.kinds) as u32)
    }

    pub fn number(&self, ready: Ready) -> usize {
        ready.0 as usize / self.kinds
    }

    /// Keeps bets that hold for these funds and for up to `spare` less. False if there is no slot.
    pub fn keep_bet(&mut self, at: Settled, funds: Dollars, spare: Dollars, ready: Ready) -> bool {
        let last = self.slot(at, funds);
        if last != NO_SLOT {
            let first = self.slot(at, funds - spare).max(self.indices[at.0 as usize].first_slot);
            self.slots[first as usize..=last as usize].fill(ready);
        }
        last != NO_SLOT
    }

    pub fn keep_roll(&mut self, ready: Ready, roll: Roll, outcome: Outcome) {
        if let (Ok(gain), Ok(wagered)) = (outcome.gain.try_into(), outcome.wagered.try_into()) {
            let entry = self.entry(ready, roll);
            self.entries[entry] = Entry { next: outcome.next.0, gain, wagered };
        }
    }

    /// Without a branch: in a short session, whether the cash is enough is a coin toss.
    #[inline]
    fn slot(&self, at: Settled, funds: Dollars) -> u32 {
        let index = &self.indices[at.0 as usize];
        let spare = (funds - Dollars::from(index.least)) as u64;
        let slot = index.first_slot + (spare as u32).min(index.more_slots);
        select_unpredictable(spare < index.span.into(), slot, NO_SLOT)
    }

    #[inline]
    fn entry(&self, ready: Ready, roll: Roll) -> usize {
        ready.0 as usize + usize::from(self.kind_of[roll.index()])
    }
}
