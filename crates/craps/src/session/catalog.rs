//! Positions, packed small and numbered in the order in which they are met.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::Player;

pub(super) struct Catalog {
    /// All the positions, end to end.
    words: Vec<u32>,
    /// Where each starts, and then where the last one ends.
    starts: Vec<u32>,
    numbers: HashTable<u32>,
}

impl Default for Catalog {
    fn default() -> Self {
        Self { words: Vec::new(), starts: vec![0], numbers: HashTable::new() }
    }
}

impl Catalog {
    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    pub fn bytes(&self) -> usize {
        size_of::<u32>() * (self.words.len() + self.starts.len()) + self.numbers.allocation_size()
    }

    /// The number of the player's position, and whether it is new.
    pub fn add(&mut self, player: &Player) -> (u32, bool) {
        let Self { words, starts, numbers } = self;
        let start = words.len();
        pack_gain_and_leaving(player, words);
        player.table.layout.pack(words);
        player.memory.pack(words);
        let packed = |&number: &u32| {
            let number = number as usize;
            &words[starts[number] as usize..starts[number + 1] as usize]
        };
        let new_words = &words[start..];
        let hash = FxBuildHasher.hash_one(new_words);
        if let Some(&number) = numbers.find(hash, |number| packed(number) == new_words) {
            words.truncate(start);
            return (number, false);
        }
        let number = numbers.len() as u32;
        numbers.insert_unique(hash, number, |number| FxBuildHasher.hash_one(packed(number)));
        starts.push(words.len() as u32);
        (number, true)
    }

    /// Puts the player in this position, with no cash.
    pub fn load(&self, number: usize, player: &mut Player) {
        let start = self.starts[number] as usize;
        let mut words = self.words[start..].iter();
        let next_word = &mut || *words.next().expect("it reads what was written");
        unpack_gain_and_leaving(player, next_word);
        player.table.layout.unpack(next_word);
        player.memory.unpack(next_word);
        player.table.cash = 0;
    }
}

/// The shooter's gain takes 63 bits of two words, and the last bit is whether the player has left.
#[inline]
fn pack_gain_and_leaving(player: &Player, words: &mut Vec<u32>) {
    let high = (player.shooter_gain >> 31) as u32;
    let low = (player.shooter_gain as u32) << 1 | u32::from(player.has_left);
    words.extend([high, low]);
}

#[inline]
fn unpack_gain_and_leaving(player: &mut Player, next_word: &mut impl FnMut() -> u32) {
    let high = next_word() as i32;
    let low = next_word();
    player.shooter_gain = i64::from(high) << 31 | i64::from(low >> 1);
    player.has_left = low & 1 == 1;
}
