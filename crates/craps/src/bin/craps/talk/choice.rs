//! Which reading of a line to carry out.

use super::{Objection, Order, Target, Verb};
use crate::report::listed;

const MOST_OFFERED: usize = 3;

/// `effect` is what a reading would do, or `None` if it makes no sense at this table. If two would
/// do different things, both are offered and neither is taken. If none makes sense, the first is
/// returned, for its refusal. A guess is only ever offered.
pub fn choose<Effect: PartialEq>(
    readings: &[Vec<Order>],
    effect: impl Fn(&[Order]) -> Option<Effect>,
) -> Result<&[Order], Objection> {
    let mut effects = Vec::new();
    let mut rivals = Vec::new();
    for reading in readings {
        if let Some(effect) = effect(reading)
            && !effects.contains(&effect)
        {
            effects.push(effect);
            rivals.push(reading);
        }
    }
    let is_as_said = |reading: &&Vec<Order>| reading.iter().all(|order| !order.is_guess);
    if rivals.len() < 2
        && let Some(reading) = rivals.iter().copied().chain(readings).find(is_as_said)
    {
        return Ok(reading);
    }
    let offers = rivals.iter().take(MOST_OFFERED).map(|reading| typed(reading));
    Err(Objection::question("that could mean more than one thing", offers))
}

/// A line that has no other reading. A bare number is placed in so many words, or else a word of
/// the order before it might hold for it too.
fn typed(reading: &[Order]) -> String {
    listed(reading.iter().enumerate().map(|(index, order)| {
        let is_bare = order.verb == Verb::Set
            && order.dollars().is_some()
            && order.targets.iter().any(|target| matches!(target, Target::Number(_)));
        if index > 0 && is_bare { format!("place {order}") } else { order.to_string() }
    }))
}
