//! Plays 512 games side by side. It is a plain loop over eight lanes, which the compiler turns
//! into each processor's vector instructions, so every processor gets the same counts.

use std::array;

use dice_core::dice::random::{RandomDice, Seed};
use multiversion::multiversion;

use super::Tally;
use super::circuit::{Dice, Games, Rolled, places};
use super::generators::Generators;
use crate::rules::{Decision, keep_rolling, play_game};

pub const LANES: usize = 8;
const GAMES_PER_LANE: u64 = u64::BITS as u64;
const ROLLS_PER_PASS: u64 = 2;
/// Fewer games than this are played faster one at a time.
const FEW_GAMES: u64 = 16;

/// The widest instructions that the kernel may use, if the processor has them.
#[derive(Clone, Copy, Debug)]
pub enum Vectors {
    Avx512,
    Avx2,
    Baseline,
}

/// Plays exactly `games` games. It counts starts and finishes every game that it started:
/// stopping at a number of finished games would drop the long ones, which lose more often.
pub fn play(games: u64, seed: Seed, vectors: Vectors) -> Tally {
    play_watched(games, seed, vectors, &mut |_, _| {})
}

/// Hears which of a lane's games start, and which win.
pub trait Watcher: FnMut(usize, Rolled) {}
impl<F: FnMut(usize, Rolled)> Watcher for F {}

pub fn play_watched(games: u64, seed: Seed, vectors: Vectors, watch: &mut impl Watcher) -> Tally {
    let mut dice = RandomDice::new(seed.stream(LANES as u64));
    let win =
        |decision: Option<_>| u64::from(decision.expect("random dice never end") == Decision::Win);
    let mut to_start = games;
    let mut wins = 0;
    if to_start >= FEW_GAMES {
        let mut lanes = Lanes::new(seed);
        while to_start >= FEW_GAMES {
            // Every roll could start a game, so this many never start too many.
            let open = (to_start / ROLLS_PER_PASS).min(LANES as u64 * GAMES_PER_LANE);
            let passes = to_start / (open * ROLLS_PER_PASS);
            let counts = match vectors {
                Vectors::Avx512 => run_up_to_avx512(&mut lanes, open, passes, watch),
                Vectors::Avx2 => run_up_to_avx2(&mut lanes, open, passes, watch),
                Vectors::Baseline => lanes.run(open, passes, watch),
            };
            to_start -= counts.started.iter().sum::<u64>();
            wins += counts.won.iter().sum::<u64>();
        }
        for lane in 0..LANES {
            let games = lanes.games(lane);
            for (place, point) in places(games.on).zip(games.points()) {
                let won = win(keep_rolling(point, &mut dice));
                watch(lane, Rolled { started: 0, won: won << place });
                wins += won;
            }
        }
    }
    for _ in 0..to_start {
        let won = win(play_game(dice.roll(), &mut dice));
        watch(0, Rolled { started: 1, won });
        wins += won;
    }
    Tally { wins, losses: games - wins }
}

#[multiversion(targets("x86_64+avx512vl+avx512vpopcntdq", "x86_64+avx2"))]
fn run_up_to_avx512<W: Watcher>(
    lanes: &mut Lanes,
    open: u64,
    passes: u64,
    watch: &mut W,
) -> Counts {
    lanes.run(open, passes, watch)
}

#[multiversion(targets("x86_64+avx2"))]
fn run_up_to_avx2<W: Watcher>(lanes: &mut Lanes, open: u64, passes: u64, watch: &mut W) -> Counts {
    lanes.run(open, passes, watch)
}

/// Each field is an array over the lanes, so that it loads as one aligned vector.
#[repr(C, align(64))]
struct Lanes {
    generators: Generators<LANES>,
    on: [u64; LANES],
    point: [[u64; LANES]; 4],
}

#[derive(Default)]
#[repr(C, align(64))]
struct Counts {
    started: [u64; LANES],
    won: [u64; LANES],
}

impl Lanes {
    fn new(seed: Seed) -> Self {
        Self { generators: Generators::new(seed), on: [0; LANES], point: [[0; LANES]; 4] }
    }

    /// Only the first `open` of the 512 places start new games.
    #[inline(always)]
    fn run(&mut self, open: u64, passes: u64, watch: &mut impl Watcher) -> Counts {
        let may_start: [u64; LANES] = array::from_fn(|lane| {
            let open_here = open.saturating_sub(lane as u64 * GAMES_PER_LANE);
            !u64::MAX.unbounded_shl(open_here as u32)
        });
        let mut counts = Counts::default();
        for _ in 0..passes {
            for (lane, &may_start) in may_start.iter().enumerate() {
                // `ROLLS_PER_PASS` times, written out: a loop here would stop the vectoriser.
                watch(lane, self.roll(lane, may_start, &mut counts));
                watch(lane, self.roll(lane, may_start, &mut counts));
            }
        }
        counts
    }

    #[inline(always)]
    fn roll(&mut self, lane: usize, may_start: u64, counts: &mut Counts) -> Rolled {
        let mut word = || self.generators.next(lane);
        let random = [word(), word(), word(), word(), word(), word(), word(), word()];
        let mut games = self.games(lane);
        let rolled = games.roll(&Dice::from_random(random), may_start);
        self.on[lane] = games.on;
        for (digits, digit) in self.point.iter_mut().zip(games.point) {
            digits[lane] = digit;
        }
        counts.started[lane] += u64::from(rolled.started.count_ones());
        counts.won[lane] += u64::from(rolled.won.count_ones());
        rolled
    }

    #[inline(always)]
    fn games(&self, lane: usize) -> Games {
        Games { on: self.on[lane], point: array::from_fn(|digit| self.point[digit][lane]) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_vector_gives_the_same_counts() {
        for games in [1, 15, 16, 1023, 1024, 10_000, 1_000_003] {
            let baseline = play(games, Seed(games), Vectors::Baseline);
            assert_eq!(play(games, Seed(games), Vectors::Avx2), baseline);
            assert_eq!(play(games, Seed(games), Vectors::Avx512), baseline);
        }
    }

    #[test]
    fn wins_have_the_binomial_mean_and_variance_in_sets_of_any_size() {
        const P: f64 = 244.0 / 495.0;
        let sizes = [(3, 100_000), (17, 100_000), (100, 50_000), (1100, 20_000), (10_000, 10_000)];
        for (games, sets) in sizes.into_iter().chain([(1_000_000, 400)]) {
            let mean = games as f64 * P;
            let sd = (mean * (1.0 - P)).sqrt();
            let wins =
                (0..sets).map(|set| play(games, Seed(games).stream(set), Vectors::Avx512).wins);
            let scores: Vec<_> = wins.map(|wins| (wins as f64 - mean) / sd).collect();
            let sets = sets as f64;
            let bias = scores.iter().sum::<f64>() / sets;
            let variance = scores.iter().map(|score| score * score).sum::<f64>() / sets;
            assert!(bias.abs() < 4.0 / sets.sqrt(), "{games} games: bias {bias}");
            assert!(
                (variance - 1.0).abs() < 4.0 * (2.0 / sets).sqrt(),
                "{games} games: {variance}"
            );
        }
    }
}
