//! All that a strategy remembers between rolls.

use super::ladder::Climb;
use crate::table::{Dollars, Totals};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    pub(crate) stage: usize,
    pub(crate) wants_to_leave: bool,
    /// The numbers of the player's pass, come and put bets, as far as a plan asks about them.
    pub(super) covered: Totals,
    /// By the number of the slot.
    pub(super) climbs: Sparse<Climb>,
    /// How often each switch has seen its event.
    pub(super) seen: Sparse<u32>,
}

impl Memory {
    /// Appends the memory in a few words, for the tables that keep thousands.
    pub(crate) fn pack(&self, words: &mut Vec<u32>) {
        let flags = u32::from(self.covered.0) << 1 | u32::from(self.wants_to_leave);
        words.extend([self.stage as u32, flags, self.climbs.0.len() as u32]);
        for &(slot, Climb { step, turn, added, behind }) in &self.climbs.0 {
            words.extend([slot, step, turn, added as u32, behind as u32, (behind >> 32) as u32]);
        }
        words.push(self.seen.0.len() as u32);
        words.extend(self.seen.0.iter().flat_map(|&(switch, count)| [switch, count]));
    }

    /// Becomes the memory that [`Self::pack`] wrote.
    pub(crate) fn unpack(&mut self, next_word: &mut impl FnMut() -> u32) {
        let (stage, flags) = (next_word(), next_word());
        (self.stage, self.wants_to_leave) = (stage as usize, flags & 1 == 1);
        self.covered = Totals((flags >> 1) as u16);
        self.climbs.0.clear();
        for _ in 0..next_word() {
            let [slot, step, turn, added, low, high] = std::array::from_fn(|_| next_word());
            let behind = Dollars::from(high) << 32 | Dollars::from(low);
            self.climbs.0.push((slot, Climb { step, turn, added: added.into(), behind }));
        }
        self.seen.0.clear();
        for _ in 0..next_word() {
            self.seen.0.push((next_word(), next_word()));
        }
    }
}

/// A value for each number, of which nearly all are the default. It is a sorted list of the
/// others, so that it is small, and equal whenever the values are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Sparse<Value>(Vec<(u32, Value)>);

impl<Value: Copy + Default + PartialEq> Sparse<Value> {
    #[inline]
    pub fn get(&self, number: u32) -> Value {
        self.find(number).map_or(Value::default(), |at| self.0[at].1)
    }

    pub fn set(&mut self, number: u32, value: Value) {
        match (self.find(number), value == Value::default()) {
            (Ok(at), true) => drop(self.0.remove(at)),
            (Ok(at), false) => self.0[at].1 = value,
            (Err(_), true) => {}
            (Err(at), false) => self.0.insert(at, (number, value)),
        }
    }

    pub fn keep_only(&mut self, keep: impl Fn(usize) -> bool) {
        self.0.retain(|&(number, _)| keep(number as usize));
    }

    #[inline]
    fn find(&self, number: u32) -> Result<usize, usize> {
        self.0.binary_search_by_key(&number, |&(number, _)| number)
    }
}
