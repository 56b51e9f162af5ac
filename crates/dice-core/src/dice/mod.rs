//! Dice, rolls and totals, as types that cannot hold an impossible value.

pub mod log;
pub mod random;
pub mod source;

use std::fmt;

/// One face of a die, 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Die(u8);

impl Die {
    pub const fn new(face: u8) -> Option<Self> {
        if matches!(face, 1..=6) { Some(Self(face)) } else { None }
    }

    pub const fn get(self) -> u8 {
        self.0
    }
}

/// The sum of two dice, 2 to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Total(u8);

impl Total {
    pub const SEVEN: Self = Self(7);

    pub const fn new(sum: u8) -> Option<Self> {
        if matches!(sum, 2..=12) { Some(Self(sum)) } else { None }
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (2..=12).map(Self)
    }

    pub const fn get(self) -> u8 {
        self.0
    }

    /// How many of the 36 rolls make this total.
    pub const fn ways(self) -> u8 {
        6 - self.0.abs_diff(7)
    }
}

/// One of the 36 equally likely ways that two dice can land.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Roll(pub(crate) u8);

impl Roll {
    pub const COUNT: usize = 36;

    pub const fn new(first: Die, second: Die) -> Self {
        Self((first.0 - 1) * 6 + second.0 - 1)
    }

    pub fn from_faces(first: u8, second: u8) -> Option<Self> {
        Some(Self::new(Die::new(first)?, Die::new(second)?))
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The 21 rolls that differ by more than the order of the dice.
    pub fn distinct() -> impl Iterator<Item = Self> {
        Self::all().filter(|roll| roll.sorted() == *roll)
    }

    /// This roll's place in [`Roll::all`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn dice(self) -> [Die; 2] {
        [Die(self.0 / 6 + 1), Die(self.0 % 6 + 1)]
    }

    pub const fn total(self) -> Total {
        let [first, second] = self.dice();
        Total(first.0 + second.0)
    }

    pub fn is_double(self) -> bool {
        let [first, second] = self.dice();
        first == second
    }

    /// The same faces, the lower one first.
    pub fn sorted(self) -> Self {
        let [first, second] = self.dice();
        Self::new(first.min(second), first.max(second))
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Total {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [first, second] = self.dice();
        write!(f, "{first}-{second}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rolls_are_every_pair_of_faces() {
        let pairs = (1..=6).flat_map(|first| (1..=6).map(move |second| [first, second]));
        assert!(Roll::all().map(|roll| roll.dice().map(Die::get)).eq(pairs));
    }

    #[test]
    fn ways_count_the_rolls() {
        for total in Total::all() {
            let rolls = Roll::all().filter(|roll| roll.total() == total).count();
            assert_eq!(usize::from(total.ways()), rolls);
        }
    }
}
