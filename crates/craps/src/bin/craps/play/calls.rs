//! `off` and `on`.
//!
//! While a point is on, `off` turns chips off for every roll, and `on` ends that. Any other call
//! is about come-out rolls, and holds for a bet whether or not it is up.

use craps::table::{Event, Spot, Table};

use super::listed;
use crate::report::words;
use crate::talk::{Owner, Target};

const CALLABLE: &str = "place, buy, lay and hardway bets and come odds";

/// Makes the call for these bets, or with none named, for all that can be called.
pub fn call(
    table: &mut Table,
    targets: &[Target],
    works: bool,
    is_for_come_out: bool,
) -> Result<Vec<String>, String> {
    let layout = table.layout;
    let named = targets.iter().map(|target| callable(table, target));
    let named = named.collect::<Result<Vec<_>, _>>()?.concat();
    let is_meant = |spot: Spot| targets.is_empty() || named.contains(&spot);
    let up = layout.stacks().map(|(spot, _)| spot).filter(|&spot| is_meant(spot));
    let (mut turned, always_work): (Vec<_>, Vec<_>) = up.partition(|spot| spot.can_be_off());
    let is_for_now = layout.point().is_some() && !is_for_come_out;
    turned.retain(|&spot| if works { layout.is_turned_off(spot) } else { is_for_now });
    for &spot in &turned {
        table.turn(spot, works).map_err(|refusal| refusal.to_string())?;
    }
    if is_for_now && !works {
        if turned.is_empty() {
            return Err(format!("only {CALLABLE} can be called off, once they are up"));
        }
        let off = format!("call {} off until you say on", listed(turned));
        let rest = format!("{} cannot be called off", listed(&always_work));
        return Ok(if always_work.is_empty() { vec![off] } else { vec![off, rest] });
    } else if is_for_now && !turned.is_empty() {
        return Ok(vec![format!("call {} on again", listed(turned))]);
    }
    let house = table.house;
    let mut told = Vec::new();
    let is_called = |bet| targets.is_empty() || named.iter().any(|spot| spot.bet == bet);
    for bet in house.bets().filter(|&bet| bet.works_by_default().is_some() && is_called(bet)) {
        let is_left_out = |spot: Spot| spot.travelled_to.is_some() && !is_meant(spot.odds());
        if layout.spots_of(bet).any(is_left_out) {
            return Err(format!("all {bet} odds are called together for the come-out"));
        }
        table.call(bet, works, |_| {}).map_err(|refusal| refusal.to_string())?;
        told.push(words::event(Event::Called { bet, works }));
    }
    let kinds = match targets {
        [] => CALLABLE,
        [Target::Odds(Owner::Any, None)] => "come odds",
        _ => return Ok(told),
    };
    Ok(vec![format!("call all {kinds} {} for the come-out", if works { "on" } else { "off" })])
}

/// The spots that a call is about. Plain `odds` are those on come, don't come and put bets.
fn callable(table: &Table, target: &Target) -> Result<Vec<Spot>, String> {
    let mut spots = target.spots(&table.layout);
    if let Target::Odds(owner, None) = *target {
        let owners = table.house.bets().filter(|&bet| owner.has(bet));
        spots.extend(owners.map(|bet| Spot::from(bet).odds()));
        spots.retain(|spot| spot.can_be_off() || matches!(owner, Owner::Bet(_)));
    }
    for &spot in &spots {
        table.house.offers(spot.bet).map_err(|refusal| refusal.to_string())?;
        if !spot.can_be_off() {
            return Err(format!("{spot} cannot be called off or on; only {CALLABLE} can"));
        }
    }
    if spots.is_empty() { target.stacks(&table.layout) } else { Ok(spots) }
}
