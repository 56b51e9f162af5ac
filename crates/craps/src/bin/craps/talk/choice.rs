//! Which reading of a line to carry out.

use super::Order;
use crate::report::listed;

const MOST_OFFERED: usize = 3;

/// `effect` is what a reading would do, or `None` if it makes no sense at this table. If two would
/// do different things, both are offered and neither is taken. If none makes sense, the first is
/// returned, for its refusal. A guess is only ever offered.
pub fn choose<Effect: PartialEq>(
    readings: &[Vec<Order>],
    effect: impl Fn(&[Order]) -> Option<Effect>,
) -> Result<&[Order], String> {
    let (mut effects, mut rivals) = (Vec::new(), Vec::new());
    for reading in readings {
        if let Some(effect) = effect(reading).filter(|it| !effects.contains(it)) {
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
    let offers = rivals.iter().take(MOST_OFFERED).map(|&it| format!("\"{}\"", listed(it)));
    let offers = offers.collect::<Vec<_>>().join(" or ");
    Err(format!("that could mean more than one thing; say {offers}"))
}
