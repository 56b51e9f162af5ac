//! The best odds behind every stake at every amount of cash, without trying each for each.
//!
//! Once the point is set, a play is a pair: the cash if it wins and the cash if it loses. Each lot
//! of odds widens the pair by a fixed step and, being fair, leaves its mean alone. So the pairs
//! with one mean form a track, and the odds allowed behind a stake are a stretch of it. A larger
//! stake, at other cash, has a stretch of the same track that starts and ends further along. With
//! the stakes taken in rising order, each track need only remember its best pair so far, and look
//! back over a stretch when that pair has dropped out of it. This is rare, since wider pairs tend
//! to be better, so a search takes time in the square of the target and not its cube.

use super::line::Points;
use super::{Problem, TIE};
use crate::exact::add_scaled;
use crate::table::Dollars;

/// So many lots of odds, and the chance of the goal with them.
pub struct Odds {
    pub lots: Dollars,
    pub chance: f64,
}

/// The fewest lots that do best behind this stake.
pub fn best_odds(
    problem: &Problem,
    points: &Points,
    chances: &[f64],
    cash: Dollars,
    stake: Dollars,
) -> Odds {
    let allowed = points.allowed(&problem.house, stake);
    let useful = points.useful(cash, stake, problem.target);
    let mut best = Odds { lots: 0, chance: 0.0 };
    for lots in 0..=allowed.min(useful) {
        let cash_if_won = cash + stake + lots * points.lot.win;
        let cash_if_lost = cash - stake - lots * points.lot.stake;
        let chance = mean(points, chances[cash_if_won as usize], chances[cash_if_lost as usize]);
        if chance > best.chance * (1.0 + TIE) {
            best = Odds { lots, chance };
        }
    }
    best
}

#[inline(always)]
fn mean(points: &Points, if_won: f64, if_lost: f64) -> f64 {
    points.wins * if_won + (1.0 - points.wins) * if_lost
}

/// The tracks whose means differ by whole dollars, lowest mean first. They advance together.
#[derive(Clone)]
struct Tracks {
    /// The chance and the width of each track's best pair.
    best: Vec<f64>,
    width: Vec<Dollars>,
    /// Narrower pairs than this have been looked at.
    seen: Dollars,
}

pub struct OddsSearch<'a> {
    problem: &'a Problem,
    points: &'a Points,
    chances: &'a [f64],
    /// By the fraction of a dollar in their means.
    tracks: Vec<Tracks>,
}

impl<'a> OddsSearch<'a> {
    pub fn new(problem: &'a Problem, points: &'a Points, chances: &'a [f64]) -> Self {
        let count = chances.len();
        let unseen = Tracks { best: vec![0.0; count], width: vec![0; count], seen: 0 };
        let step = points.lot.win + points.lot.stake;
        Self { problem, points, chances, tracks: vec![unseen; step as usize] }
    }

    /// Adds the points' share of the chance, with the best odds, to the totals for each amount of
    /// cash from `stake` up. The stake must be larger than the last.
    ///
    /// Most of a search is spent here. It is not inlined, so that all it needs stays in registers.
    #[inline(never)]
    pub fn add_best(&mut self, stake: Dollars, totals: &mut [f64]) {
        let Self { problem, points, chances, .. } = *self;
        let lot = points.lot;
        // A pair is this wide without odds, and each lot widens it by a step.
        let narrowest = 2 * stake;
        let step = lot.win + lot.stake;
        // The mean of the poorest player's pair, who wins twice the stake or is left with nothing.
        let mean_dollars = (narrowest * lot.stake / step) as usize;
        let mean_fraction = (narrowest * lot.stake % step) as usize;
        let Tracks { best, width, seen } = &mut self.tracks[mean_fraction];
        let best = &mut best[mean_dollars..];
        let width = &mut width[mean_dollars..];

        // Every track moves on to the widest pair that this stake allows.
        let fewest_unseen_lots = (*seen - narrowest).max(0) / step;
        for lots in fewest_unseen_lots..=points.allowed(&problem.house, stake) {
            let new_width = narrowest + lots * step;
            // A player with less than this beside the stake cannot cover these lots.
            let poorest = (lots * lot.stake) as usize;
            let wanted = new_width as usize..(problem.target + lot.win) as usize;
            let Some(if_won) = chances.get(wanted) else { break };
            let tracks = best[poorest..].iter_mut().zip(&mut width[poorest..]);
            for ((best, width), (&if_won, &if_lost)) in tracks.zip(if_won.iter().zip(chances)) {
                let chance = mean(points, if_won, if_lost);
                // Both are written every time, so that the loop can use vector instructions.
                *width = if chance >= *best { new_width } else { *width };
                *best = if chance >= *best { chance } else { *best };
            }
            *seen = new_width + step;
        }

        // A track whose best pair is too narrow for this stake looks back over its stretch.
        let tracks = best.iter_mut().zip(width);
        for (cash, (best, width)) in (stake..).zip(tracks).take(totals.len()) {
            if *width < narrowest {
                let odds = best_odds(problem, points, chances, cash, stake);
                *best = odds.chance;
                *width = narrowest + odds.lots * step;
            }
        }
        add_scaled(totals, best, points.chance);
    }
}
