//! Sets of spots and of bets. Each is one number, with a bit for each area of the felt.

use std::num::NonZero;
use std::{iter, ops};

use super::spot::SPOTS;
use super::{Bet, Spot};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct SpotSet {
    pub bits: u128,
}

impl SpotSet {
    pub const EMPTY: Self = Self { bits: 0 };

    /// The spots that pass a test.
    pub fn such_that(test: impl Fn(Spot) -> bool) -> Self {
        let passed = (0..SPOTS).map(Spot::at).filter(|&spot| test(spot));
        Self { bits: passed.fold(0, |bits, spot| bits | spot.bit) }
    }

    /// The spots that are in both sets.
    #[inline]
    pub fn among(self, others: Self) -> Self {
        Self { bits: self.bits & others.bits }
    }

    #[inline]
    pub fn with(self, others: Self) -> Self {
        Self { bits: self.bits | others.bits }
    }

    #[inline]
    pub fn without(self, others: Self) -> Self {
        Self { bits: self.bits & !others.bits }
    }

    pub fn len(self) -> usize {
        self.bits.count_ones() as usize
    }

    #[inline]
    pub fn has(self, spot: Spot) -> bool {
        self.bits & spot.bit != 0
    }

    #[inline]
    pub fn set(&mut self, spot: Spot, is_in: bool) {
        self.bits = if is_in { self.bits | spot.bit } else { self.bits & !spot.bit };
    }

    /// The lowest index comes first.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Spot> {
        let mut bits = self.bits;
        iter::from_fn(move || {
            let lowest = NonZero::new(bits)?.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(Spot::at(lowest))
        })
    }
}

/// A bet is in the set if the spot where it goes up is. Any of its spots can stand for the bet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(hidden)]
pub struct BetSet {
    pub(super) spots: SpotSet,
}

impl BetSet {
    pub const EMPTY: Self = Self { spots: SpotSet::EMPTY };

    #[inline]
    pub fn contains(self, bet: impl Into<Spot>) -> bool {
        self.spots.bits & bet.into().bet_bit != 0
    }

    #[inline]
    pub fn set(&mut self, bet: impl Into<Spot>, is_in: bool) {
        let bit = bet.into().bet_bit;
        let bits = self.spots.bits;
        self.spots.bits = if is_in { bits | bit } else { bits & !bit };
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    #[inline]
    pub fn without(self, bets: Self) -> Self {
        Self { spots: self.spots.without(bets.spots) }
    }

    pub fn len(self) -> usize {
        self.spots.len()
    }

    pub fn iter(self) -> impl Iterator<Item = Bet> {
        self.spots.iter().map(|spot| spot.bet)
    }
}

impl FromIterator<Bet> for BetSet {
    fn from_iter<I: IntoIterator<Item = Bet>>(bets: I) -> Self {
        let mut set = Self::EMPTY;
        for bet in bets {
            set.set(bet, true);
        }
        set
    }
}

impl ops::BitOr for BetSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self { spots: self.spots.with(other.spots) }
    }
}

impl ops::BitAnd for BetSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self { spots: self.spots.among(other.spots) }
    }
}
