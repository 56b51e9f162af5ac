//! All that a strategy remembers between rolls.

use crate::table::Bet;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Memory {
    pub(super) stage: usize,
    /// The step of each plan's bet on its ladder.
    pub(super) steps: Counts<(u32, Bet)>,
    /// How often each switch has seen its event.
    pub(super) seen: Counts<u32>,
    pub wants_to_leave: bool,
}

impl Memory {
    /// How many numbers it holds.
    pub fn len(&self) -> usize {
        self.steps.0.len() + self.seen.0.len()
    }
}

/// A number for each key. The fast paths keep up to a million of these, so it is a sorted list
/// without zeros: small, and equal whenever the numbers are.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Counts<Key>(Vec<(Key, u32)>);

impl<Key> Default for Counts<Key> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Key: Copy + Ord> Counts<Key> {
    pub fn get(&self, key: Key) -> usize {
        self.find(key).map_or(0, |at| self.0[at].1 as usize)
    }

    pub fn set(&mut self, key: Key, count: usize) {
        match (self.find(key), count as u32) {
            (Ok(at), 0) => drop(self.0.remove(at)),
            (Ok(at), count) => self.0[at].1 = count,
            (Err(_), 0) => {}
            (Err(at), count) => self.0.insert(at, (key, count)),
        }
    }

    pub fn keep_only(&mut self, keep: impl Fn(Key) -> bool) {
        self.0.retain(|&(key, _)| keep(key));
    }

    fn find(&self, key: Key) -> Result<usize, usize> {
        self.0.binary_search_by_key(&key, |&(key, _)| key)
    }
}
