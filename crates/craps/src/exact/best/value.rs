//! What a way of playing is worth from each amount of cash.
//!
//! Each amount gives an equation: its value is the mean value of the amounts that its play leads
//! to. Large bets end a session soon, so repeating the equations soon settles them. Small bets
//! would take millions of repeats, but they tie each amount only to its neighbours, and then it
//! is cheap to eliminate one amount after another.

use super::{Play, Plays, Problem};
use crate::exact::add_scaled;
use crate::table::Dollars;

/// The two methods take about as long when a bet can move the cash by this many times the square
/// root of the target. Elimination then holds 90 MB at the largest target.
const NEIGHBOURHOOD: usize = 4;
/// Repeating ends when no value moves by this share.
const STILL: f64 = 1e-14;

#[derive(Default)]
struct Equation {
    /// The chance that this play ends the session, and what those endings add to the value.
    ends: f64,
    constant: f64,
    /// The amounts with which the session goes on, and their chances.
    next: Vec<(usize, f64)>,
}

/// The chance of the goal from $0 up to the target. A good `guess`, which may be empty, saves time.
pub fn chances(problem: &Problem, plays: &Plays, guess: &[f64]) -> Vec<f64> {
    let reaches_goal = |cash| if cash >= problem.target { 1.0 } else { 0.0 };
    let mut chances = solve(&equations(problem, plays, reaches_goal), guess);
    chances.push(1.0);
    chances
}

/// The mean cash with which the player leaves.
pub fn mean_endings(problem: &Problem, plays: &Plays) -> Vec<f64> {
    solve(&equations(problem, plays, |cash| cash as f64), &[])
}

/// An equation for each amount under the target. `ending` is the value of leaving with some cash.
fn equations(problem: &Problem, plays: &Plays, ending: impl Fn(Dollars) -> f64) -> Vec<Equation> {
    let equation = |(cash, play): (Dollars, &Option<Play>)| {
        let Some(play) = *play else {
            return Equation { ends: 1.0, constant: ending(cash), next: Vec::new() };
        };
        let line = problem.lines.iter().find(|line| line.bet == play.bet);
        let line = line.expect("the table offers the play");
        let mut equation = Equation::default();
        for (gain, chance) in line.outcomes(play) {
            if cash + gain < problem.target {
                equation.next.push(((cash + gain) as usize, chance));
            } else {
                equation.ends += chance;
                equation.constant += chance * ending(cash + gain);
            }
        }
        equation
    };
    (0..).zip(plays).map(equation).collect()
}

fn solve(equations: &[Equation], guess: &[f64]) -> Vec<f64> {
    // The farthest that one play can move the cash.
    let mut reach = 0;
    for (cash, equation) in equations.iter().enumerate() {
        for &(to, _chance) in &equation.next {
            reach = reach.max(cash.abs_diff(to));
        }
    }
    let bets_are_small = reach <= NEIGHBOURHOOD * equations.len().isqrt();
    if bets_are_small { eliminate(equations, reach) } else { repeat(equations, guess) }
}

fn repeat(equations: &[Equation], guess: &[f64]) -> Vec<f64> {
    let mut values = guess.to_vec();
    values.resize(equations.len(), 0.0);
    loop {
        let mut has_moved = false;
        for (cash, Equation { constant, next, .. }) in equations.iter().enumerate().rev() {
            let value = next.iter().fold(*constant, |sum, &(to, chance)| sum + chance * values[to]);
            has_moved |= (value - values[cash]).abs() > STILL * value;
            values[cash] = value;
        }
        if !has_moved {
            return values;
        }
    }
}

/// Where a session first gets below some amount, unless it ends before that.
#[derive(Clone, Default)]
struct Descent {
    ends: f64,
    constant: f64,
    /// The chance of each of the amounts within reach below, lowest first.
    lands: Vec<f64>,
}

/// From the top down, each equation is rewritten to name lower amounts only; the values then
/// follow from the bottom up. Nothing is subtracted, so even a minute chance keeps its digits.
fn eliminate(equations: &[Equation], reach: usize) -> Vec<f64> {
    let mut descents = vec![Descent::default(); equations.len()];
    for (cash, equation) in equations.iter().enumerate().rev() {
        let Equation { mut ends, mut constant, .. } = *equation;
        // The chances of the amounts around this one, which is in the middle.
        let mut around = vec![0.0; 2 * reach + 1];
        for &(to, chance) in &equation.next {
            around[reach + to - cash] += chance;
        }
        for above in (1..=reach).rev() {
            let chance = around[reach + above];
            if chance > 0.0 {
                let descent = &descents[cash + above];
                ends += chance * descent.ends;
                constant += chance * descent.constant;
                add_scaled(&mut around[above..], &descent.lands, chance);
            }
        }
        // Coming back to the same amount only starts it again.
        let leaves = ends + around[..reach].iter().sum::<f64>();
        let lands = around[..reach].iter().map(|chance| chance / leaves).collect();
        descents[cash] = Descent { ends: ends / leaves, constant: constant / leaves, lands };
    }
    let mut values = Vec::<f64>::new();
    for Descent { constant, lands, .. } in descents {
        let below = lands.iter().rev().zip(values.iter().rev());
        values.push(below.fold(constant, |sum, (chance, value)| sum + chance * value));
    }
    values
}
