//! Picking out the lanes that need attention before a roll.
//!
//! Whether a lane does is a toss of the dice, so the processor would often guess a branch wrong.
//! Instead, the tests of 32 lanes make the bits of one word, which vector instructions can do, and
//! only the bits that are set are listed.

use multiversion::multiversion;

use super::state::Sums;

const GROUP: usize = u32::BITS as usize;

/// Lists the lanes that pass the `test`, in order. The test is given a lane's sums and its item in
/// `more`.
#[multiversion(targets("x86_64+avx2+bmi1"))]
pub fn pick<T: Copy, Test: Fn(&Sums, T) -> bool>(
    sums: &[Sums],
    more: &[T],
    test: Test,
    picked: &mut Vec<usize>,
) {
    picked.clear();
    for (group, (sums, more)) in sums.chunks(GROUP).zip(more.chunks(GROUP)).enumerate() {
        let mut bits = match sums.len() {
            // With its length known, the loop is unrolled.
            GROUP => test_group(&sums[..GROUP], &more[..GROUP], &test),
            _ => test_group(sums, more, &test),
        };
        while bits != 0 {
            picked.push(group * GROUP + bits.trailing_zeros() as usize);
            // This clears the lowest bit that is set.
            bits &= bits - 1;
        }
    }
}

#[inline(always)]
fn test_group<T: Copy>(sums: &[Sums], more: &[T], test: impl Fn(&Sums, T) -> bool) -> u32 {
    let mut bits = 0;
    // Zipped iterators would keep the compiler from vectorising this.
    for bit in 0..sums.len() {
        bits |= u32::from(test(&sums[bit], more[bit])) << bit;
    }
    bits
}
