//! Exact expectations for anything that the dice move from state to state until it ends.
//!
//! Each state gives an equation: what is expected from it is what its 36 rolls give, plus what is
//! expected from the states that they lead to. The equations are solved from the last state found
//! back to the first. Few states lead to each other, so the equations stay short.

use std::collections::BTreeMap;
use std::hash::Hash;

use dashu_ratio::RBig;
use dice_core::dice::Roll;
use dice_core::numbers::fraction::Fraction;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

/// A fraction of any size. The fire bet's edge has a denominator of 41 digits.
pub type Exact = RBig;

/// A term of an equation. States sort last, so the highest one is always at the end.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Term<Mark> {
    Mark(Mark),
    State(usize),
}

/// How often each mark is made on average, from `start` to the end. `step` gives the mark that a
/// roll makes and the state that it leads to, if any. A mark that ends the chain gets its chance.
pub(crate) fn mean_counts<State: Eq + Hash, Mark: Clone + Ord>(
    start: State,
    step: impl Fn(&State, Roll) -> (Option<Mark>, Option<State>),
) -> BTreeMap<Mark, Exact> {
    let mut states = IndexSet::<_, FxBuildHasher>::from_iter([start]);
    let mut equations: Vec<BTreeMap<Term<Mark>, Exact>> = Vec::new();
    while equations.len() < states.len() {
        let mut ways = BTreeMap::<_, u8>::new();
        for roll in Roll::distinct() {
            let (mark, next) = step(&states[equations.len()], roll);
            let next = next.map(|next| Term::State(states.insert_full(next).0));
            for term in mark.map(Term::Mark).into_iter().chain(next) {
                *ways.entry(term).or_default() += if roll.is_double() { 1 } else { 2 };
            }
        }
        let chance = |ways: u8| Exact::from_parts(ways.into(), Roll::COUNT.into());
        equations.push(ways.into_iter().map(|(term, ways)| (term, chance(ways))).collect());
    }
    for state in (0..equations.len()).rev() {
        let (equation, later) = equations[state..].split_first_mut().expect("it is in range");
        while let Some(last) = equation.last_entry()
            && let Term::State(other) = *last.key()
            && other > state
        {
            let share = last.remove();
            for (term, weight) in &later[other - state - 1] {
                *equation.entry(term.clone()).or_default() += &share * weight;
            }
        }
        if let Some(returns) = equation.remove(&Term::State(state)) {
            let goes_on = Exact::ONE - returns;
            equation.values_mut().for_each(|weight| *weight /= &goes_on);
        }
    }
    let marks = equations.swap_remove(0).into_iter().map(|(term, count)| match term {
        Term::Mark(mark) => (mark, count),
        Term::State(_) => unreachable!("every state has been eliminated"),
    });
    marks.collect()
}

/// The mean sum of rewards from `start`, for a chain small enough for a [`Fraction`].
pub(crate) fn expected<State: Copy + Eq + Hash>(
    start: State,
    step: impl Fn(State, Roll) -> (i64, Option<State>),
) -> Fraction {
    let counts = mean_counts(start, |&state, roll| {
        let (reward, next) = step(state, roll);
        (Some(reward), next)
    });
    let sum =
        counts.into_iter().fold(Exact::ZERO, |sum, (reward, n)| sum + n * Exact::from(reward));
    let (numerator, denominator) = sum.into_parts();
    let fits = "the chain is small";
    Fraction::new(numerator.try_into().expect(fits), denominator.try_into().expect(fits))
}
