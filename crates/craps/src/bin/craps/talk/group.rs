//! A total such as `64 across`, split as a dealer would.
//!
//! Each bet gets the same number of its own steps: $5 on the 5 for every $6 on the 6. A total that
//! fits only without the point, such as `52 across` when the point is 6, leaves the point out.

use craps::table::{Bet, Dollars, Spot, Table, usd};

use super::{Order, Target};

type Stakes = Vec<(Spot, Dollars)>;

/// The stake for each of the order's bets.
pub fn stakes(table: &Table, order: &Order, total: Dollars) -> Result<Stakes, String> {
    let name = Order { targets: order.targets.clone(), ..Order::default() };
    let all: Vec<_> = order.targets.iter().flat_map(|it| it.spots(&table.layout)).collect();
    if all.is_empty() || all.iter().any(|&spot| spot != spot.bet.into()) {
        return Err(format!("no total can be split over {name}; say how much for each"));
    }
    // Numbers that are named one by one are all meant.
    let point = table.layout.point().filter(|_| matches!(order.targets[..], [Target::Group(..)]));
    let mut without_point = all.clone();
    without_point.retain(|it| !matches!(it.bet, Bet::Standing(bet) if Some(bet.number()) == point));
    let spots = if total % step(&all) == 0 { &all } else { &without_point };
    let (least, most) = limits(table, spots);
    match split(spots, total) {
        Ok(stakes) if total == 0 || (least..=most).contains(&total) => Ok(stakes),
        _ => Err(refusal(table, &all, &name, total)),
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
    let least = sizes().map(|it| (it.least + it.step - 1) / it.step).fold(1, Dollars::max);
    let most = sizes().map(|it| it.most / it.step).fold(funds / step(spots), Dollars::min);
    (least * step(spots), most * step(spots))
}

/// Offers the totals on either side that would do.
fn refusal(table: &Table, spots: &[Spot], name: &Order, total: Dollars) -> String {
    let (step, (least, most)) = (step(spots), limits(table, spots));
    if most < least {
        return format!("you cannot bet the {} that {name} takes; try fewer numbers", usd(least));
    }
    let near = [total, total + step - 1].map(|it| (it - it % step).clamp(least, most));
    let mut offers = near.map(|total| format!("\"{name} {total}\"")).to_vec();
    offers.dedup();
    let [step, least, most] = [step, least, most].map(usd);
    format!("{name} can be {least} to {most}, in steps of {step}; try {}", offers.join(" or "))
}
