//! Exact expectations for anything that the dice move from state to state until it ends.

use std::hash::Hash;

use dice_core::dice::Roll;
use dice_core::numbers::fraction::Fraction;
use indexmap::IndexSet;

/// The mean sum of rewards from `start`. `step` gives a roll's reward and the next state, if any.
pub fn expected<State: Clone + Eq + Hash>(
    start: State,
    step: impl Fn(State, Roll) -> (i64, Option<State>),
) -> Fraction {
    // An equation a state: 36 × its value = its rewards + the values of where its rolls lead.
    let mut states = IndexSet::from([start]);
    let mut moves = Vec::new();
    while let Some(state) = states.get_index(moves.len()).cloned() {
        let rolls = Roll::all().map(|roll| step(state.clone(), roll));
        let rolls = rolls.map(|(reward, next)| (reward, next.map(|s| states.insert_full(s).0)));
        moves.push(rolls.collect::<Vec<_>>());
    }
    let count = states.len();
    let mut equations = vec![vec![Fraction::ZERO; count + 1]; count];
    for (state, equation) in equations.iter_mut().enumerate() {
        equation[state] += Roll::COUNT as i128;
        for &(reward, next) in &moves[state] {
            equation[count] += i128::from(reward);
            if let Some(next) = next {
                equation[next] -= 1;
            }
        }
    }
    solve_for_first(equations)
}

/// Eliminates the unknowns from the last to the second. Each equation ends with its constant.
fn solve_for_first(mut equations: Vec<Vec<Fraction>>) -> Fraction {
    while equations.len() > 1 {
        let unknown = equations.len() - 1;
        let last = equations.remove(unknown);
        for equation in equations.iter_mut().filter(|e| e[unknown] != Fraction::ZERO) {
            let factor = equation[unknown] / last[unknown];
            for (term, other) in equation.iter_mut().zip(&last).filter(|t| *t.1 != Fraction::ZERO) {
                *term -= factor * other;
            }
        }
    }
    let first = &equations[0];
    first[first.len() - 1] / first[0]
}
