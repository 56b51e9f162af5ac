//! All that a strategy remembers between rolls.

use super::Strategy;
use super::ladder::Climb;
use crate::table::{Dollars, Totals};

#[derive(Clone, Debug)]
pub(crate) struct Memory {
    pub stage: usize,
    pub wants_to_leave: bool,
    /// Whether it wants to because the last shooter of the visit has sevened out.
    pub saw_every_shooter: bool,
    /// The numbers of the player's pass, come and put bets, as far as a plan asks about them.
    pub(super) covered: Totals,
    /// Where each slot is on its ladder.
    pub(super) climbs: Vec<Climb>,
    /// How often each switch has seen its event.
    pub(super) seen: Vec<u32>,
}

/// Ends a list in a packed memory.
const END: u32 = u32::MAX;

impl Memory {
    pub fn new(strategy: &Strategy) -> Self {
        Self {
            stage: 0,
            wants_to_leave: false,
            saw_every_shooter: false,
            covered: Totals::default(),
            climbs: vec![Climb::default(); strategy.slots.len()],
            seen: vec![0; strategy.switches.len()],
        }
    }

    /// Goes back to how it was before the first roll.
    pub fn clear(&mut self) {
        self.stage = 0;
        self.wants_to_leave = false;
        self.saw_every_shooter = false;
        self.covered = Totals::default();
        self.climbs.fill(Climb::default());
        self.seen.fill(0);
    }

    /// Appends the memory in a few words, for the catalogs that keep thousands. Ladders and counts
    /// that are at their start are left out.
    pub fn pack(&self, words: &mut Vec<u32>) {
        let flags = u32::from(self.covered.bits()) << 2
            | u32::from(self.saw_every_shooter) << 1
            | u32::from(self.wants_to_leave);
        words.extend([self.stage as u32, flags]);
        for (slot, &climb) in (0..).zip(&self.climbs) {
            if climb != Climb::default() {
                let Climb { step, turn, added, behind } = climb;
                words.extend([
                    slot,
                    step,
                    turn,
                    added as u32,
                    behind as u32,
                    (behind >> 32) as u32,
                ]);
            }
        }
        words.push(END);
        for (switch, &count) in (0..).zip(&self.seen) {
            if count > 0 {
                words.extend([switch, count]);
            }
        }
        words.push(END);
    }

    /// Becomes the memory that [`Self::pack`] wrote.
    pub fn unpack(&mut self, next_word: &mut impl FnMut() -> u32) {
        self.clear();
        self.stage = next_word() as usize;
        let flags = next_word();
        self.wants_to_leave = flags & 1 == 1;
        self.saw_every_shooter = flags & 2 == 2;
        self.covered = Totals((flags >> 2) as u16);
        while let Some(slot) = unless_end(next_word()) {
            let [step, turn, added, low, high] = std::array::from_fn(|_| next_word());
            let behind = Dollars::from(high) << 32 | Dollars::from(low);
            self.climbs[slot as usize] = Climb { step, turn, added: added.into(), behind };
        }
        while let Some(switch) = unless_end(next_word()) {
            self.seen[switch as usize] = next_word();
        }
    }
}

fn unless_end(word: u32) -> Option<u32> {
    (word != END).then_some(word)
}
