//! The kernel's games, put in the order in which they started.
//!
//! The kernel plays hundreds of games at once, and the short ones, which win more often, finish
//! first. A running count of finished games would therefore start too high. Which game starts next
//! does not depend on how it will end, so in the order of starting, the first games are a fair
//! sample however few are taken.

use dice_core::dice::random::Seed;

use super::circuit::{Rolled, places};
use super::kernel::{self, LANES, Vectors};
use crate::rules::Decision;

/// The very games that [`kernel::play`] counts.
pub fn decisions(games: u64, seed: Seed, vectors: Vectors) -> Vec<Decision> {
    let mut decisions = Vec::new();
    let mut game_at = [[0; u64::BITS as usize]; LANES];
    kernel::play_watched(games, seed, vectors, &mut |lane, Rolled { started, won }| {
        for place in places(started) {
            game_at[lane][place as usize] = decisions.len();
            decisions.push(Decision::Loss);
        }
        for place in places(won) {
            decisions[game_at[lane][place as usize]] = Decision::Win;
        }
    });
    decisions
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wins(decisions: &[Decision]) -> u64 {
        decisions.iter().filter(|&&decision| decision == Decision::Win).count() as u64
    }

    #[test]
    fn the_decisions_add_up_to_the_kernels_counts() {
        for games in [1, 15, 16, 17, 1023, 10_000, 300_001] {
            let decisions = decisions(games, Seed(games), Vectors::Avx512);
            let counted = kernel::play(games, Seed(games), Vectors::Avx512);
            assert_eq!((decisions.len() as u64, wins(&decisions)), (games, counted.wins));
        }
    }

    /// In the order of finishing, the first games would win two times in three.
    #[test]
    fn the_first_games_are_a_fair_sample() {
        let first_wins = |seed| wins(&decisions(2000, Seed(seed), Vectors::Avx512)[..100]);
        let share = (0..1000).map(first_wins).sum::<u64>() as f64 / 1e5;
        assert!((share - 244.0 / 495.0).abs() < 4.0 * 0.5 / 1e5_f64.sqrt(), "{share}");
    }
}
