//! The best play for each amount of cash, given the chance of the goal from every other.

use super::line::Line;
use super::odds::{OddsSearch, best_odds};
use super::{Plays, Problem, TIE};
use crate::exact::add_scaled;
use crate::table::Dollars;

#[derive(Clone, Copy)]
struct Choice<'a> {
    chance: f64,
    line: &'a Line,
    stake: Dollars,
}

/// Rounding never decides between equally good plays: it keeps the don't pass, then the largest
/// stake, then the least odds. Without odds, where ties abound, that is plain bold play.
pub fn best_plays(problem: &Problem, chances: &[f64]) -> Plays {
    let Problem { house, target, lines } = problem;
    // A win may overshoot the target, by less than its stake or one lot of odds.
    let lot_wins = lines.iter().flat_map(|line| &line.points).map(|points| points.lot.win);
    let overshoot = lot_wins.fold(house.min, Dollars::max);
    let mut chances = chances.to_vec();
    chances.resize((target + overshoot) as usize, 1.0);

    let largest_stake = house.max.min(target / 2).max(house.min);
    let no_choice_yet = Choice { chance: 0.0, line: &lines[0], stake: house.min };
    let mut best = vec![no_choice_yet; *target as usize];
    let mut totals = Vec::new();
    for line in lines {
        let mut searches: Vec<_> =
            line.points.iter().map(|points| OddsSearch::new(problem, points, &chances)).collect();
        for stake in house.min..=largest_stake {
            // More than would reach the goal is staked only where the table takes no less.
            let richest = if stake == house.min { target - 1 } else { target - stake };
            let best = &mut best[stake as usize..=richest as usize];
            // The totals start at a cash of one stake, which leads to nothing or to two stakes.
            totals.clear();
            totals.resize(best.len(), 0.0);
            add_scaled(&mut totals, &chances, line.loses);
            add_scaled(&mut totals, &chances[2 * stake as usize..], line.wins);
            for search in &mut searches {
                search.add_best(stake, &mut totals);
            }
            for (best, &chance) in best.iter_mut().zip(&totals) {
                let is_as_good = chance >= best.chance * (1.0 - TIE);
                if is_as_good {
                    *best = Choice { chance: chance.max(best.chance), line, stake };
                }
            }
        }
    }
    problem.plays(|cash| {
        let Choice { line, stake, .. } = best[cash as usize];
        line.play(stake, |points| best_odds(problem, points, &chances, cash, stake).lots)
    })
}
