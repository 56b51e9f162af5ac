//! A total such as `64 across`, split as a dealer would.
//!
//! Each bet gets the same number of its own steps: $5 on the 5 for every $6 on the 6. A total that
//! fits only without the point, such as `52 across` when the point is 6, leaves the point out.

use craps::table::{Bet, Dollars, Spot, Table, usd};

use super::{Objection, Order, Target};

pub type Stakes = Vec<(Spot, Dollars)>;

/// The stake for each of the order's bets.
pub fn stakes(table: &Table, order: &Order, total: Dollars) -> Result<Stakes, Objection> {
    let name = order.bets();
    let all: Vec<_> = order.targets.iter().flat_map(|target| target.spots(&table.layout)).collect();
    if all.is_empty() || all.iter().any(|&spot| spot != spot.bet.into()) {
        return Err(format!("no total can be split over {name}; say how much for each").into());
    }
    // Numbers that are named one by one are all meant.
    let may_skip_point = matches!(order.targets[..], [Target::Group(..)]) && !order.includes_point;
    let is_on_point = |spot: &Spot| match spot.bet {
        Bet::Standing(bet) => Some(bet.number()) == table.layout.point(),
        _ => false,
    };
    let mut without_point = all.clone();
    without_point.retain(|spot| !(may_skip_point && is_on_point(spot)));
    let spots = if total % step(&all) == 0 { &all } else { &without_point };
    let (least, most) = limits(table, spots);
    match split(spots, total) {
        Ok(stakes) if total == 0 || (least..=most).contains(&total) => Ok(stakes),
        _ if distance(table, &without_point, total) < distance(table, &all, total) => {
            Err(refusal(table, &without_point, order, total, " without the point"))
        }
        _ => Err(refusal(table, &all, order, total, "")),
    }
}

/// Gives each bet the same number of its own steps.
pub fn split(spots: &[Spot], total: Dollars) -> Result<Stakes, String> {
    let step = step(spots);
    match total % step {
        0 => Ok(spots.iter().map(|&spot| (spot, total / step * spot.bet.step())).collect()),
        _ => Err(format!("those bets go up together by {}; or say how much for each", usd(step))),
    }
}

/// The total at one step each.
fn step(spots: &[Spot]) -> Dollars {
    spots.iter().map(|spot| spot.bet.step()).sum()
}

/// The least and the most that the table and the cash allow as a total.
fn limits(table: &Table, spots: &[Spot]) -> (Dollars, Dollars) {
    let sizes = || spots.iter().map(|spot| table.house.sizes(spot.bet));
    let funds = table.cash + spots.iter().map(|&spot| table.layout.stake(spot)).sum::<Dollars>();
    let least = sizes().map(|size| (size.least + size.step - 1) / size.step).fold(1, Dollars::max);
    let most = sizes().map(|size| size.most / size.step).fold(funds / step(spots), Dollars::min);
    (least * step(spots), most * step(spots))
}

/// The totals on either side that would do. Empty if the cash covers none.
fn near_totals(table: &Table, spots: &[Spot], total: Dollars) -> Vec<Dollars> {
    let step = step(spots);
    let (least, most) = limits(table, spots);
    if most < least {
        return Vec::new();
    }
    let mut near =
        [total, total + step - 1].map(|near| (near - near % step).clamp(least, most)).to_vec();
    near.dedup();
    near
}

/// How far the total is from one that would do.
fn distance(table: &Table, spots: &[Spot], total: Dollars) -> u64 {
    let distances = near_totals(table, spots, total).into_iter().map(|near| near.abs_diff(total));
    distances.min().unwrap_or(u64::MAX)
}

/// `which` follows the name of the bets, to say which of them the spots are.
fn refusal(table: &Table, spots: &[Spot], order: &Order, total: Dollars, which: &str) -> Objection {
    let name = order.bets();
    let step = step(spots);
    let (least, most) = limits(table, spots);
    if most < least {
        return format!("you cannot bet the {} that {name} takes", usd(least)).into();
    }
    // Over numbers that are named one by one, a bare amount could be for each.
    let share = if order.targets.len() > 1 { " total" } else { "" };
    let near = near_totals(table, spots, total);
    let offers: Vec<_> = near.iter().map(|total| format!("{name} {total}{share}")).collect();
    let [step, least, most] = [step, least, most].map(usd);
    Objection::new(format!("{name}{which} can be {least} to {most}, in steps of {step}"), offers)
}
