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
    let named = targets.iter().map(|target| callable(table, target));
    let named = named.collect::<Result<Vec<_>, _>>()?.concat();
    let is_meant = |spot: Spot| targets.is_empty() || named.contains(&spot);
    let up = table.layout.stacks().map(|(spot, _)| spot).filter(|&spot| is_meant(spot)).collect();
    let is_for_now = table.layout.point().is_some() && !is_for_come_out;
    if works {
        let turned = turn_on(table, up)?;
        if is_for_now && !turned.is_empty() {
            return Ok(vec![format!("call {} on again", listed(turned))]);
        }
    } else if is_for_now {
        return turn_off(table, up);
    }
    call_for_come_out(table, targets, &named, works)
}

/// Ends an earlier `off`, and gives the stacks that it had turned off.
fn turn_on(table: &mut Table, mut stacks: Vec<Spot>) -> Result<Vec<Spot>, String> {
    stacks.retain(|&spot| table.layout.is_turned_off(spot));
    for &spot in &stacks {
        table.turn(spot, true).map_err(|refusal| refusal.to_string())?;
    }
    Ok(stacks)
}

fn turn_off(table: &mut Table, stacks: Vec<Spot>) -> Result<Vec<String>, String> {
    let (turned, always_work): (Vec<_>, Vec<_>) =
        stacks.into_iter().partition(|spot| spot.can_be_off());
    if turned.is_empty() {
        return Err(format!("only {CALLABLE} can be called off, once they are up"));
    }
    for &spot in &turned {
        table.turn(spot, false).map_err(|refusal| refusal.to_string())?;
    }
    let mut told = vec![format!("call {} off until you say on", listed(turned))];
    if !always_work.is_empty() {
        told.push(format!("{} cannot be called off", listed(&always_work)));
    }
    Ok(told)
}

/// `named` are the spots that the targets stand for.
fn call_for_come_out(
    table: &mut Table,
    targets: &[Target],
    named: &[Spot],
    works: bool,
) -> Result<Vec<String>, String> {
    let layout = table.layout;
    let house = table.house;
    let mut told = Vec::new();
    let is_called = |bet| targets.is_empty() || named.iter().any(|spot| spot.bet == bet);
    for bet in house.bets().filter(|&bet| bet.works_by_default().is_some() && is_called(bet)) {
        let is_left_out = |spot: Spot| spot.travelled_to.is_some() && !named.contains(&spot.odds());
        if !targets.is_empty() && layout.spots_of(bet).any(is_left_out) {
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
