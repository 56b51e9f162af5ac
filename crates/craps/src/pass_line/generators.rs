//! A generator for each of the kernel's lanes.
//!
//! These are the generators that [`Seed::generator`] gives, xoshiro256++ seeded by SplitMix64,
//! and a test holds them to it. They are written out because rand keeps each generator's four
//! words together. A vector needs the same word of every lane together, and shuffling them there
//! and back would take a seventh of the kernel's time.

use std::array;

use dice_core::dice::random::Seed;

pub struct Generators<const LANES: usize>([[u64; LANES]; 4]);

impl<const LANES: usize> Generators<LANES> {
    /// Each lane gets the stream of the seed that has its number.
    pub fn new(seed: Seed) -> Self {
        let seeds: [_; LANES] = array::from_fn(|lane| seed.stream(lane as u64));
        Self(array::from_fn(|word| seeds.map(|seed| split_mix(seed, word as u64))))
    }

    #[inline(always)]
    pub fn next(&mut self, lane: usize) -> u64 {
        let [a, b, c, d] = self.0.each_mut().map(|word| &mut word[lane]);
        let random = a.wrapping_add(*d).rotate_left(23).wrapping_add(*a);
        let shifted = *b << 17;
        *c ^= *a;
        *d ^= *b;
        *b ^= *c;
        *a ^= *d;
        *c ^= shifted;
        *d = d.rotate_left(45);
        random
    }
}

/// The output of SplitMix64 that has this number, from 0.
fn split_mix(Seed(seed): Seed, number: u64) -> u64 {
    let word = seed.wrapping_add((number + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

#[cfg(test)]
mod tests {
    use rand::Rng;

    use super::*;

    #[test]
    fn each_lane_gives_the_words_of_its_streams_own_generator() {
        for seed in [0, 1, u64::MAX].map(Seed) {
            let mut generators = Generators::<8>::new(seed);
            for lane in 0..8 {
                let mut own = seed.stream(lane as u64).generator();
                assert!((0..100).all(|_| generators.next(lane) == own.next_u64()));
            }
        }
    }
}
