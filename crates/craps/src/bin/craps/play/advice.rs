//! What a good dealer adds: the nearest bet that would do, and a word when one is paid short.

use craps::table::{Bet, Dollars, HornNumber, OneRoll, Refusal, Spot, Table, usd};

use super::edges::Edges;

/// The table's reason, and what to say instead.
pub fn refused(table: &Table, refusal: Refusal, spot: Spot, stake: Dollars) -> String {
    let bare_odds = Some(spot.odds()).filter(|&odds| table.layout.stake(odds) == 0);
    let instead = match refusal {
        Refusal::TooLarge { most: 0, .. } => return format!("this table takes no {spot}"),
        Refusal::TooSmall { .. } | Refusal::TooLarge { .. } | Refusal::NotEnoughCash { .. } => {
            Some(spot)
        }
        Refusal::OnlyOnComeOut(Bet::PASS) if table.layout.stake(spot) > 0 => bare_odds,
        Refusal::OnlyOnComeOut(Bet::PASS) => Some(Bet::COME.into()),
        Refusal::OnlyOnComeOut(Bet::DONT_PASS) => Some(Bet::DONT_COME.into()),
        Refusal::OnlyWithPoint(Bet::COME) => Some(Bet::PASS.into()),
        Refusal::OnlyWithPoint(Bet::DONT_COME) => Some(Bet::DONT_PASS.into()),
        Refusal::CannotRaise(_) => bare_odds,
        Refusal::NotAPoint(_, number) => {
            let single = HornNumber::ALL.into_iter().find(|it| it.total() == number.total().get());
            single.map(|single| Bet::OneRoll(OneRoll::Single(single)).into())
        }
        _ => None,
    };
    if spot.travelled_to.is_some() && table.layout.stake(spot.flat()) == 0 {
        return format!("you have nothing on {spot}: a {} bet gets there by a roll", spot.bet);
    }
    match instead.and_then(|spot| Some((spot, nearest(table, spot, stake)?))) {
        Some((spot, stake)) => format!("{refusal}; try \"{spot} {stake}\""),
        None if instead == Some(spot) && table.layout.stake(spot) == 0 => {
            let least = table.sizes(spot).map_or(0, |sizes| table.cost(spot, sizes.least));
            format!(
                "it takes {} to bet on {spot}, and your cash is {}",
                usd(least),
                usd(table.cash)
            )
        }
        None => refusal.to_string(),
    }
}

/// The closest stake that the table and the cash allow, paid in full if that can be.
fn nearest(table: &Table, spot: Spot, wanted: Dollars) -> Option<Dollars> {
    let sizes = table.sizes(spot).ok()?;
    let closest = wanted.max(sizes.least).min(sizes.most).min(table.affordable(spot));
    let would_do = |&stake: &Dollars| stake > 0 && { *table }.set(spot, stake, |_| {}).is_ok();
    let proper = [sizes.proper(closest), sizes.proper(closest + sizes.step - 1)];
    let stake = proper.into_iter().chain([closest]).find(would_do);
    stake.filter(|&stake| stake != table.layout.stake(spot))
}

/// A word about the stake on this spot, if the house would keep the cents of its win.
pub fn paid_short(table: &Table, spot: Spot, edges: &mut Edges) -> Option<String> {
    let (sizes, stake) = (table.sizes(spot).ok()?, table.layout.stake(spot));
    if sizes.proper(stake) == stake {
        return None;
    }
    let [due, paid] = [sizes.step, stake].map(|stake| edges.of(table, spot, stake).pays.clone());
    let is_short =
        due.iter().zip(paid).any(|(due, paid)| paid.win * due.stake < due.win * paid.stake);
    let step = usd(sizes.step);
    is_short
        .then(|| format!("{} on {spot} is paid short: multiples of {step} pay in full", usd(stake)))
}
