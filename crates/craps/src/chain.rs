//! Exact expectations for anything that the dice move from state to state until it ends.
//!
//! Each state gives an equation: what is expected from it is what its 36 rolls give, plus what is
//! expected from the states that they lead to. The equations are solved from the last state found
//! back to the first. Few states lead to each other, so the equations stay short.

use std::collections::BTreeMap;
use std::hash::Hash;

use dice_core::dice::Roll;
use dice_core::numbers::fraction::Fraction;
use indexmap::IndexSet;
use num_rational::BigRational;
use num_traits::{FromPrimitive, NumAssignRef, NumRef, ToPrimitive};
use rustc_hash::FxBuildHasher;

use crate::srr::Srr;

/// A fraction of any size. The fire bet's edge has a denominator of 41 digits.
pub type Exact = BigRational;

/// An [`Exact`] fraction, or an `f64` where that is close enough: it is many times quicker.
pub trait Number: NumAssignRef + NumRef + FromPrimitive + Clone + Default {
    /// A whole number, such as a stake or a count of ways.
    fn whole(number: impl Into<i64>) -> Self {
        Self::from_i64(number.into()).expect("a whole number is a number")
    }
}

impl Number for Exact {}
impl Number for f64 {}

/// The nearest float.
pub fn rounded(fraction: &Exact) -> f64 {
    fraction.to_f64().expect("every fraction is a number")
}

/// A term of an equation. States sort last, so the highest one is always at the end.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Term<Mark> {
    Mark(Mark),
    State(usize),
}

/// What is expected from one state, as the weight of each term.
type Equation<Mark, N> = BTreeMap<Term<Mark>, N>;

/// How often each mark is made on average, from `start` to the end. `step` gives the mark that a
/// roll makes and the state that it leads to, if any. A mark that ends the chain gets its chance.
pub(crate) fn mean_counts<State: Eq + Hash, Mark: Clone + Ord, N: Number>(
    srr: Srr,
    start: State,
    step: impl Fn(&State, Roll) -> (Option<Mark>, Option<State>),
) -> BTreeMap<Mark, N> {
    let mut equations = write_equations(srr, start, step);
    eliminate_states(&mut equations);
    let of_start = equations.swap_remove(0);
    let marks = of_start.into_iter().map(|(term, count)| match term {
        Term::Mark(mark) => (mark, count),
        Term::State(_) => unreachable!("every state has been eliminated"),
    });
    marks.collect()
}

/// An equation for each state that can be reached, in the order in which they are found.
fn write_equations<State: Eq + Hash, Mark: Ord, N: Number>(
    srr: Srr,
    start: State,
    step: impl Fn(&State, Roll) -> (Option<Mark>, Option<State>),
) -> Vec<Equation<Mark, N>> {
    let mut states = IndexSet::<_, FxBuildHasher>::from_iter([start]);
    let mut equations = Vec::new();
    let total_weight = srr.total_weight();
    let chance = |weight: u32| N::whole(weight) / N::whole(total_weight);
    while equations.len() < states.len() {
        let state = equations.len();
        let mut weights = BTreeMap::<_, u32>::new();
        for roll in Roll::distinct() {
            let ways = if roll.is_double() { 1 } else { 2 };
            let weight = ways * srr.weight(roll);
            let (mark, next) = step(&states[state], roll);
            if let Some(mark) = mark {
                *weights.entry(Term::Mark(mark)).or_default() += weight;
            }
            if let Some(next) = next {
                let (number, _is_new) = states.insert_full(next);
                *weights.entry(Term::State(number)).or_default() += weight;
            }
        }
        let terms = weights.into_iter().map(|(term, weight)| (term, chance(weight)));
        equations.push(terms.collect());
    }
    equations
}

/// Rewrites each equation to name earlier states only, which leaves the first with none.
fn eliminate_states<Mark: Clone + Ord, N: Number>(equations: &mut [Equation<Mark, N>]) {
    for state in (0..equations.len()).rev() {
        let (equation, later) = equations[state..].split_first_mut().expect("it is in range");
        // Each later state is replaced by its own equation, the highest first.
        while let Some(last) = equation.last_entry()
            && let Term::State(other) = *last.key()
            && other > state
        {
            let share = last.remove();
            for (term, weight) in &later[other - state - 1] {
                *equation.entry(term.clone()).or_default() += share.clone() * weight;
            }
        }
        // Coming back to the same state only starts it again.
        if let Some(returns) = equation.remove(&Term::State(state)) {
            let goes_on = N::one() - returns;
            for weight in equation.values_mut() {
                *weight /= &goes_on;
            }
        }
    }
}

/// The mean sum of rewards from `start`, for a chain small enough for a [`Fraction`].
pub(crate) fn expected<State: Copy + Eq + Hash>(
    srr: Srr,
    start: State,
    step: impl Fn(State, Roll) -> (i64, Option<State>),
) -> Fraction {
    let counts: BTreeMap<_, Exact> = mean_counts(srr, start, |&state, roll| {
        let (reward, next) = step(state, roll);
        (Some(reward), next)
    });
    let mut sum = Exact::default();
    for (reward, count) in counts {
        sum += Exact::whole(reward) * count;
    }
    let (numerator, denominator) = sum.into_raw();
    let fits = "the chain is small";
    Fraction::new(numerator.try_into().expect(fits), denominator.try_into().expect(fits))
}
