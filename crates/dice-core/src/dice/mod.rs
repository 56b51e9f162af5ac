//! Dice, rolls and totals, as types that cannot hold an impossible value.

pub mod log;
pub mod random;
pub mod source;

use std::fmt;

/// One face of a die, 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Die(u8);

impl Die {
    /// `None` unless the face is from 1 to 6.
    pub const fn new(face: u8) -> Option<Self> {
        if matches!(face, 1..=6) { Some(Self(face)) } else { None }
    }

    /// The face, from 1 to 6.
    pub const fn get(self) -> u8 {
        self.0
    }
}

/// The sum of two dice, 2 to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Total(u8);

impl Total {
    /// The likeliest total.
    pub const SEVEN: Self = Self(7);

    /// `None` unless the sum is from 2 to 12.
    pub const fn new(sum: u8) -> Option<Self> {
        if matches!(sum, 2..=12) { Some(Self(sum)) } else { None }
    }

    /// The totals from 2 to 12.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (2..=12).map(Self)
    }

    /// The sum, from 2 to 12.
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
    /// How many different rolls there are.
    pub const COUNT: usize = 36;

    /// The order counts: 1 and 2 is another roll than 2 and 1.
    pub const fn new(first: Die, second: Die) -> Self {
        Self((first.0 - 1) * 6 + second.0 - 1)
    }

    /// `None` unless both faces are from 1 to 6.
    pub fn from_faces(first: u8, second: u8) -> Option<Self> {
        Some(Self::new(Die::new(first)?, Die::new(second)?))
    }

    /// Each of the 36 rolls, which fair dice make equally likely.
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

    /// The first die and the second.
    pub const fn dice(self) -> [Die; 2] {
        [Die(self.0 / 6 + 1), Die(self.0 % 6 + 1)]
    }

    /// The sum of the two faces.
    pub const fn total(self) -> Total {
        let [first, second] = self.dice();
        Total(first.0 + second.0)
    }

    /// Whether both dice show the same face.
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
