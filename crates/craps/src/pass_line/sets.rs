//! Sets of games: simulated on all cores, or played from recorded dice.

use std::mem;
use std::ops::Range;

use dice_core::dice::Roll;
use dice_core::dice::random::Seed;
use rayon::ThreadPool;
use rayon::prelude::*;

use super::{Tally, Vectors, kernel, order};
use crate::rules::{Decision, play_game};

/// A set is cut into chunks, each with a seed of its own, so no thread's work depends on another's.
const CHUNK_GAMES: u64 = 1 << 21;
/// What a thread plays between reports: some tens of milliseconds, in bounded memory.
const WAVE_GAMES: u64 = 1 << 27;
const WAVE_CHUNKS: u64 = 1 << 12;

/// The games of a set that one thread plays at a stretch.
struct Chunk {
    games: u64,
    seed: Seed,
}

pub struct Simulator {
    pub games: u64,
    pub seed: Seed,
    pub vectors: Vectors,
    pub pool: ThreadPool,
}

impl Simulator {
    /// Plays these sets in waves. After each, `report` gets the sets that it finished, in order,
    /// and the parts of sets that it played, in order too. An error from `report` ends the play.
    pub fn play<E>(
        &self,
        sets: Range<u64>,
        mut report: impl FnMut(&[Tally], &[Tally]) -> Result<(), E>,
    ) -> Result<(), E> {
        let per_thread = (WAVE_GAMES / self.games.min(CHUNK_GAMES)).min(WAVE_CHUNKS);
        let wave_size = per_thread as usize * self.pool.current_num_threads();
        let mut chunks = self.chunks(sets);
        let mut current = Tally::default();
        loop {
            let wave: Vec<_> = chunks.by_ref().take(wave_size).collect();
            if wave.is_empty() {
                return Ok(());
            }
            let play = |chunk: &Chunk| kernel::play(chunk.games, chunk.seed, self.vectors);
            let tallies: Vec<_> = self.pool.install(|| wave.par_iter().map(play).collect());
            let mut finished = Vec::new();
            for &tally in &tallies {
                current = current + tally;
                if current.games() == self.games {
                    finished.push(mem::take(&mut current));
                }
            }
            report(&finished, &tallies)?;
        }
    }

    /// How each game of these sets ends. They are the games that [`Self::play`] counts, played
    /// again more slowly.
    pub fn decisions(&self, sets: Range<u64>) -> impl Iterator<Item = Decision> {
        self.chunks(sets).flat_map(|chunk| order::decisions(chunk.games, chunk.seed, self.vectors))
    }

    fn chunks(&self, sets: Range<u64>) -> impl Iterator<Item = Chunk> {
        sets.flat_map(move |set| {
            let seed = self.seed.stream(set);
            (0..self.games.div_ceil(CHUNK_GAMES)).map(move |chunk| {
                let games_left = self.games - chunk * CHUNK_GAMES;
                Chunk { games: games_left.min(CHUNK_GAMES), seed: seed.stream(chunk) }
            })
        })
    }
}

/// Plays up to `games` games. Also tells whether the rolls ran out in the middle of one.
pub fn play_recorded(games: u64, rolls: &mut impl Iterator<Item = Roll>) -> (Tally, bool) {
    let mut tally = Tally::default();
    while tally.games() < games
        && let Some(come_out) = rolls.next()
    {
        match play_game(come_out, rolls) {
            Some(decision) => tally += decision,
            None => return (tally, true),
        }
    }
    (tally, false)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn sets(games: u64, seed: u64, threads: usize, sets: Range<u64>) -> Vec<Tally> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let simulator = Simulator { games, seed: Seed(seed), vectors: Vectors::Avx512, pool };
        let mut all = Vec::new();
        let keep = |finished: &[Tally], _: &[Tally]| {
            all.extend_from_slice(finished);
            Ok::<_, ()>(())
        };
        simulator.play(sets, keep).unwrap();
        all
    }

    proptest! {
        #![proptest_config(dice_core::testing::seeded(24))]

        #[test]
        fn a_seed_gives_the_same_sets_on_any_threads_and_in_any_batches(
            games in prop_oneof![1..3000_u64, CHUNK_GAMES - 1..3 * CHUNK_GAMES],
            seed: u64,
            threads in 2..9_usize,
        ) {
            let together = sets(games, seed, 1, 0..3);
            prop_assert_eq!(together.iter().map(|set| set.games()).collect::<Vec<_>>(), [games; 3]);
            let apart = [sets(games, seed, threads, 0..1), sets(games, seed, threads, 1..3)];
            prop_assert_eq!(together, apart.concat());
        }
    }
}
