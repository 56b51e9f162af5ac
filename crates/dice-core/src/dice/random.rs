//! Seeds and fair random dice. A seed means the same dice on every machine.

use std::fmt;

use anyhow::{Context, Result};
use rand::rngs::{SysRng, Xoshiro256PlusPlus};
use rand::{Rng, SeedableRng, TryRng};

use crate::dice::Roll;
use crate::numbers;

/// Named outright, because rand's default generators may change between versions and platforms.
pub type Generator = Xoshiro256PlusPlus;

/// A number that fixes all the dice of a run, on any machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// Reads a seed as it is typed after `--seed`.
    pub fn parse(text: &str) -> Result<Self, String> {
        numbers::count(text, 0..=u64::MAX).map(Self)
    }

    /// A fresh seed from the operating system.
    pub fn from_os() -> Result<Self> {
        SysRng.try_next_u64().map(Self).context("the system gave no random seed; pass --seed")
    }

    /// The seed of one of many independent streams. The parent is scrambled first, or seeds 1
    /// and 2 would share all their streams but one.
    #[inline]
    pub fn stream(self, index: u64) -> Self {
        Self(self.generator().next_u64().wrapping_add(index))
    }

    /// The random bits that this seed stands for.
    #[inline]
    pub fn generator(self) -> Generator {
        Generator::seed_from_u64(self.0)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Ten rolls in one word: its digits in base 36, when it is read as a fraction.
#[derive(Clone, Copy, Debug, Default)]
pub struct Throws(u64);

impl Throws {
    /// How many rolls are made at once.
    pub const ROLLS: u64 = 10;

    /// How many different runs of ten rolls there are.
    const RUNS: u64 = (Roll::COUNT as u64).pow(Self::ROLLS as u32);

    /// The word that holds these rolls.
    #[inline]
    pub fn of(rolls: [Roll; Self::ROLLS as usize]) -> Self {
        let run = rolls.iter().fold(0, |run, roll| run * Roll::COUNT as u64 + roll.index() as u64);
        Self((u128::from(run) << u64::BITS).div_ceil(Self::RUNS.into()) as u64)
    }

    /// Ten fair rolls. Lemire's rejection leaves every run exactly the same number of words.
    #[inline]
    pub fn draw(generator: &mut Generator) -> Self {
        loop {
            let word = generator.next_u64();
            let surplus_words = Self::RUNS.wrapping_neg() % Self::RUNS;
            if word.wrapping_mul(Self::RUNS) >= surplus_words {
                return Self(word);
            }
        }
    }

    /// The next roll. The caller counts them: an eleventh would not be fair.
    #[inline]
    pub fn take(&mut self) -> Roll {
        let shifted = u128::from(self.0) * Roll::COUNT as u128;
        self.0 = shifted as u64;
        Roll((shifted >> 64) as u8)
    }

    /// A function that gives the roll which would be taken after `earlier` others.
    #[inline]
    pub fn roll_after(earlier: u32) -> impl Fn(Self) -> Roll + Copy {
        let shift = (Roll::COUNT as u64).pow(earlier);
        move |throws| Self(throws.0.wrapping_mul(shift)).take()
    }
}

/// Two fair dice.
#[derive(Clone, Debug)]
pub struct RandomDice {
    generator: Generator,
    throws: Throws,
    rolls_left: u64,
}

impl RandomDice {
    /// The same seed always gives the same rolls.
    #[inline]
    pub fn new(seed: Seed) -> Self {
        Self { generator: seed.generator(), throws: Throws::default(), rolls_left: 0 }
    }

    /// The next roll.
    #[inline]
    pub fn roll(&mut self) -> Roll {
        if self.rolls_left == 0 {
            self.throws = Throws::draw(&mut self.generator);
            self.rolls_left = Throws::ROLLS;
        }
        self.rolls_left -= 1;
        self.throws.take()
    }
}

impl Iterator for RandomDice {
    type Item = Roll;

    #[inline]
    fn next(&mut self) -> Option<Roll> {
        Some(self.roll())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// Worked out apart from this code, from the published SplitMix64 and xoshiro256++.
    #[test]
    fn a_seed_means_the_same_dice_everywhere() {
        let rolls: Vec<_> = RandomDice::new(Seed(1)).take(12).map(|r| r.to_string()).collect();
        assert_eq!(rolls.join(" "), "5-6 2-2 6-1 4-3 5-4 4-6 1-5 6-4 3-4 5-5 5-3 6-3");
    }

    #[test]
    fn neighbouring_seeds_share_no_stream() {
        let streams = (0..100).flat_map(|seed| (0..100).map(move |i| Seed(seed).stream(i).0));
        assert_eq!(streams.collect::<HashSet<_>>().len(), 100 * 100);
    }

    #[test]
    fn pairs_of_rolls_are_uniform() {
        let mut dice = RandomDice::new(Seed(2));
        let mut seen = [0.0_f64; 36 * 36];
        for _ in 0..1000 * seen.len() {
            seen[dice.roll().index() * 36 + dice.roll().index()] += 1.0;
        }
        let chi_squared: f64 = seen.iter().map(|count| (count - 1000.0).powi(2) / 1000.0).sum();
        // 1,295 degrees of freedom: a standard deviation of 51.
        assert!((chi_squared - 1295.0).abs() < 4.0 * 51.0, "{chi_squared}");
    }
}
