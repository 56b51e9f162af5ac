//! The p-value of the totals' chi-square, in a log too short for the chi-square distribution.
//!
//! That distribution holds only once every total is expected 5 times, which takes 180 rolls. For
//! fewer, we add up the chances of all the tallies whose statistic is as large as the one seen.
//! There are far too many tallies to list, so they are built one total at a time. Two partial
//! tallies that have used the same number of rolls, and have the same statistic so far, end alike,
//! and so they are merged.

use dice_core::dice::{Roll, Total};

/// The statistic is followed in at most this many steps. One that needs more, which happens only
/// when the p-value is under about 0.003, is rounded so that the p-value comes out a little high.
const MOST_STEPS: usize = 8192;

/// The chance that fair dice give a chi-square at least as large as that of these counts of the
/// totals 2 to 12.
pub fn totals_tail(seen: &[u64; 11]) -> f64 {
    let rolls = seen.iter().sum::<u64>() as usize;
    let scores: Vec<_> = Total::all().map(|total| scores(total, rolls)).collect();
    let score_seen: usize = scores.iter().zip(seen).map(|(of, &times)| of[times as usize]).sum();
    if score_seen == 0 {
        return 1.0;
    }
    let step = score_seen.div_ceil(MOST_STEPS);
    let goal = score_seen.div_ceil(step);

    // `chances[left][score]` is the chance of the partial tallies that have this score, and this
    // many rolls left for the later totals. An empty row has no chance at all.
    let mut chances = vec![Vec::new(); rolls + 1];
    chances[rolls] = vec![1.0];
    let mut ways_left = Roll::COUNT as u8;
    let mut tail = 0.0;
    for (total, scores) in Total::all().zip(&scores) {
        let share = f64::from(total.ways()) / f64::from(ways_left);
        ways_left -= total.ways();
        let mut next = vec![Vec::new(); rolls + 1];
        for (left, row) in chances.iter().enumerate().filter(|(_, row)| !row.is_empty()) {
            let at_least = sums_from_each_place(row);
            for (times, chance) in binomial(left, share).into_iter().enumerate() {
                let added = scores[times].div_ceil(step);
                // Scores never fall, so a tally that reaches the goal is in the tail for good.
                let short_of_goal = goal.saturating_sub(added).min(row.len());
                tail += chance * at_least[short_of_goal];
                if short_of_goal > 0 && chance > 0.0 {
                    let to = &mut next[left - times];
                    to.resize(goal, 0.0);
                    for (to, from) in to[added..].iter_mut().zip(&row[..short_of_goal]) {
                        *to += chance * from;
                    }
                }
            }
        }
        chances = next;
    }
    tail.min(1.0)
}

/// For each count of this total, a whole number that stands for its part in the statistic.
///
/// Chi-square is the sum of seen² / expected, less the rolls. So it orders tallies as the sum of
/// seen² × 60 / ways does, and that is whole. Taking the same multiple of `seen` from every total
/// keeps the order too, since the counts always add up to the rolls. The multiple used here makes
/// a total's score least near its expected count, which keeps the scores small.
fn scores(total: Total, rolls: usize) -> Vec<usize> {
    let weight = 60 / i64::from(total.ways());
    let multiple = (2 * 60 * rolls / Roll::COUNT) as i64;
    let scores = (0..=rolls as i64).map(|seen| weight * seen * seen - multiple * seen);
    let least = scores.clone().min().expect("a count may be 0");
    scores.map(|score| (score - least) as usize).collect()
}

/// For each place, the sum of the row from there on, and then a 0.
fn sums_from_each_place(row: &[f64]) -> Vec<f64> {
    let mut sums = vec![0.0; row.len() + 1];
    for at in (0..row.len()).rev() {
        sums[at] = sums[at + 1] + row[at];
    }
    sums
}

/// The chance of each number of hits in so many trials.
fn binomial(trials: usize, chance: f64) -> Vec<f64> {
    let mut chances = vec![0.0; trials + 1];
    if chance == 1.0 {
        chances[trials] = 1.0;
        return chances;
    }
    chances[0] = (0..trials).map(|_| 1.0 - chance).product();
    for hits in 1..=trials {
        let ratio = (trials + 1 - hits) as f64 / hits as f64 * chance / (1.0 - chance);
        chances[hits] = chances[hits - 1] * ratio;
    }
    chances
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every one of the 11⁵ runs of five totals is weighed, with the textbook's statistic.
    #[test]
    fn the_tail_agrees_with_listing_every_log() {
        let ways = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 5.0, 4.0, 3.0, 2.0, 1.0];
        let chi_square = |seen: &[u64; 11]| -> f64 {
            let expected = ways.map(|ways| 5.0 * ways / 36.0);
            (0..11).map(|at| (seen[at] as f64 - expected[at]).powi(2) / expected[at]).sum()
        };
        for seen in [
            [0, 0, 0, 1, 1, 1, 1, 1, 0, 0, 0],
            [1, 0, 0, 0, 2, 0, 0, 1, 0, 1, 0],
            [3, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1],
        ] {
            let mut tail = 0.0;
            for log in 0..11_usize.pow(5) {
                let mut counts = [0; 11];
                let mut chance = 1.0;
                for total in (0..5).map(|roll| log / 11_usize.pow(roll) % 11) {
                    counts[total] += 1;
                    chance *= ways[total] / 36.0;
                }
                if chi_square(&counts) > chi_square(&seen) - 1e-9 {
                    tail += chance;
                }
            }
            assert!((totals_tail(&seen) / tail - 1.0).abs() < 1e-9, "{seen:?}: {tail}");
        }
    }
}
