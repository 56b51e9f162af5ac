//! Finding the bets and stages to which no run of rolls leads, by trying every run.

use std::collections::{BTreeSet, VecDeque};

use dice_core::dice::Roll;
use rustc_hash::FxHashSet;

use super::wishes::View;
use super::{Fact, Memory, News, Scope, Strategy};
use crate::table::{BetSet, HouseRules, PLENTY, Table};

/// A search stops after this many positions, or fewer for a long file. What it has not found by
/// then gets the benefit of the doubt.
const MOST_POSITIONS: usize = 2000;
const MOST_BLOCKS_VISITED: usize = 200_000;

#[derive(Clone, Debug, Default)]
pub(super) struct Unreached {
    pub slots: BTreeSet<u32>,
    pub stages: BTreeSet<usize>,
}

impl Strategy {
    /// Each bet is searched for with only the bets that it may depend on, since all bets together
    /// can have far too many positions.
    pub(super) fn find_unreached(&self, house: &HouseRules) -> Unreached {
        let slots = self.slots.iter().map(|slot| slot.number).collect();
        let mut unreached = Unreached { slots, stages: (0..self.stages.len()).collect() };
        let (watched, parts) = (self.watched_bets(), self.smallest_parts());
        let blocks = parts.len() * (self.slots.len() + self.switches.len());
        let most = MOST_POSITIONS.min(MOST_BLOCKS_VISITED / blocks);
        for part in parts {
            let is_sought = |slot: &u32| part.bets.contains(self.slots[*slot as usize].bet);
            let is_done = |unreached: &Unreached| match part.switches {
                true => unreached.stages.is_empty(),
                false => !unreached.slots.iter().any(is_sought),
            };
            if !self.search(part.bets | watched, house, most, &mut unreached, is_done) {
                unreached.slots.retain(|slot| !is_sought(slot));
                unreached.stages.retain(|_| !part.switches);
            }
        }
        unreached
    }

    /// Strikes out what these bets reach with cash enough. False if the search was cut short.
    fn search(
        &self,
        bets: BetSet,
        house: &HouseRules,
        most_positions: usize,
        unreached: &mut Unreached,
        is_done: impl Fn(&Unreached) -> bool,
    ) -> bool {
        let scope = Scope::new(bets, true);
        let marks = || (0..self.marks.len()).map(Fact::Mark);
        let mut answers: Vec<_> = marks().map(|mark| News::from_iter([mark])).collect();
        answers.extend([marks().collect(), News::NONE]);
        answers.dedup();
        let mut seen = FxHashSet::default();
        let mut to_try = VecDeque::from([(Table::new(*house, PLENTY), Memory::default())]);
        while let Some((mut table, memory)) = to_try.pop_front() {
            self.bet(scope, &memory, &mut table, 0, |_| {});
            unreached.stages.remove(&memory.stage);
            for wish in self.wishes(scope, &memory, View::of(&table)) {
                if wish.amount > 0 && table.layout.spots_of(wish.slot.bet).next().is_some() {
                    unreached.slots.remove(&wish.slot.number);
                }
            }
            if is_done(unreached) || seen.len() > most_positions {
                return is_done(unreached);
            }
            for (roll, &money) in Roll::distinct().flat_map(|r| answers.iter().map(move |a| (r, a)))
            {
                let (mut table, mut memory, mut key) = (table, memory.clone(), Vec::new());
                let news = self.roll(scope, &mut memory, &mut table, roll, |_| {});
                self.hear(scope, house, &mut memory, news | money, |_| {});
                table.layout.pack(&mut key);
                memory.pack(&mut key);
                if !memory.wants_to_leave && seen.insert(key) {
                    to_try.push_back((table, memory));
                }
            }
        }
        true
    }
}
