//! How likely each roll is. This is the only statement of it: edges, exact figures and samples all
//! ask here.
//!
//! Some shooters claim to throw fewer sevens than chance allows. They measure it by the ratio of
//! rolls to sevens, the SRR, which is 6 for fair dice. With an SRR of 7, one roll in 7 is a seven,
//! and the other six sevenths are shared equally among the 30 rolls that are not.

use std::sync::Arc;
use std::{fmt, iter};

use dice_core::dice::random::{Generator, Seed, Throws};
use dice_core::dice::{Roll, Total};
use dice_core::numbers;
use rand::distr::{Distribution, Uniform};

/// The ratio of rolls to sevens, from 2 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Srr {
    hundredths: u32,
}

impl Srr {
    /// Fair dice, which roll a seven once in 6 rolls.
    pub const FAIR: Self = Self { hundredths: 600 };

    /// Reads a ratio from 2 to 100 with up to two decimals: `6.5`, or as shooters write it, `1:6.5`.
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let ratio = text.trim().strip_prefix("1:").unwrap_or(text);
        match numbers::hundredths(ratio) {
            Some(hundredths @ 200..=10_000) => Ok(Self { hundredths: hundredths as u32 }),
            _ => Err("expected the rolls per seven, from 2 to 100 with up to two decimals"),
        }
    }

    /// The number of rolls for each seven, on average.
    pub const fn ratio(self) -> f64 {
        self.hundredths as f64 / 100.0
    }

    /// The roll's chance, as a whole number of parts of [`Self::total_weight`].
    ///
    /// With an SRR of R, each of the six sevens has a chance of 1/(6R), and each of the 30 other
    /// rolls (R - 1)/(30R). Those are as 5 to R - 1.
    pub fn weight(self, roll: Roll) -> u32 {
        if roll.total() == Total::SEVEN { 500 } else { self.hundredths - 100 }
    }

    /// The sum of the weights of the rolls with this total.
    pub fn weight_of_total(self, total: Total) -> u32 {
        Roll::all().filter(|roll| roll.total() == total).map(|roll| self.weight(roll)).sum()
    }

    /// The sum of the weights of all 36 rolls.
    pub fn total_weight(self) -> u32 {
        Roll::all().map(|roll| self.weight(roll)).sum()
    }

    /// What draws random rolls with these chances.
    #[doc(hidden)]
    pub fn shooter(self) -> Shooter {
        if self == Self::FAIR {
            return Shooter { bag: None };
        }
        let copies = |roll| iter::repeat_n(roll, self.weight(roll) as usize);
        Shooter { bag: Some(Roll::all().flat_map(copies).collect()) }
    }
}

impl fmt::Display for Srr {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.ratio().fmt(f)
    }
}

/// Draws random rolls with the chances of one [`Srr`].
#[derive(Clone)]
#[doc(hidden)]
pub struct Shooter {
    /// Each roll, as many times as its weight. Fair dice need none: they have a quicker way.
    bag: Option<Arc<[Roll]>>,
}

impl Shooter {
    /// The next ten rolls.
    #[inline(always)]
    pub(crate) fn throw(&self, generator: &mut Generator) -> Throws {
        match &self.bag {
            None => Throws::draw(generator),
            Some(bag) => draw_from(bag, generator),
        }
    }

    /// The rolls of one session in a run with this seed.
    pub fn rolls(&self, seed: Seed, session: u64) -> impl Iterator<Item = Roll> + use<> {
        let shooter = self.clone();
        let mut generator = seed.stream(session).generator();
        iter::repeat_with(move || shooter.throw(&mut generator))
            .flat_map(|mut throws| (0..Throws::ROLLS).map(move |_| throws.take()))
    }
}

#[inline(never)]
fn draw_from(bag: &[Roll], generator: &mut Generator) -> Throws {
    let any_place = Uniform::new(0, bag.len() as u32).expect("the bag is not empty");
    Throws::of(std::array::from_fn(|_| bag[any_place.sample(generator) as usize]))
}
