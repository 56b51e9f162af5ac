//! What a good dealer adds: the nearest bet that would do, and a word when one is paid short.

use craps::table::edge::Edges;
use craps::table::{Bet, Dollars, Refusal, Spot, Table, usd};

use crate::talk::{Objection, Owner, Target};

/// The table's reason, and what to say instead.
pub fn refused(table: &Table, refusal: Refusal, spot: Spot, stake: Dollars) -> Objection {
    if spot.travelled_to.is_some() && table.layout.stake(spot.flat()) == 0 {
        return format!("you have nothing on {spot}: a {} bet gets there by a roll", spot.bet)
            .into();
    }
    let other = match refusal {
        Refusal::TooLarge { most: 0, .. } => return format!("this table takes no {spot}").into(),
        Refusal::NothingToBack => return nothing_to_back(table, &Target::Spot(spot)),
        Refusal::OnlyOnComeOut(_) | Refusal::CannotRaise(_) if table.layout.stake(spot) > 0 => {
            Some(spot.odds()).filter(|&odds| table.layout.stake(odds) == 0)
        }
        Refusal::OnlyOnComeOut(Bet::PASS) => Some(Bet::COME.into()),
        Refusal::OnlyOnComeOut(Bet::DONT_PASS) => Some(Bet::DONT_COME.into()),
        Refusal::OnlyWithPoint(Bet::COME) => Some(Bet::PASS.into()),
        Refusal::OnlyWithPoint(Bet::DONT_COME) => Some(Bet::DONT_PASS.into()),
        Refusal::CannotLower(_) => None,
        _ => Some(spot),
    };
    let offer = other.and_then(|other| Some(line(other, nearest(table, other, stake)?)));
    let until = match (refusal, table.layout.point()) {
        (Refusal::OnlyOnComeOut(_), Some(point)) => {
            Some(format!("the {point} or a 7 ends this round"))
        }
        (Refusal::OnlyWithPoint(_), _) => Some("a point is set".into()),
        (Refusal::CannotLower(_) | Refusal::CannotRaise(_), _) => Some("it wins or loses".into()),
        _ => None,
    };
    Objection { until, ..Objection::new(refusal.to_string(), offer) }
}

/// The line for this stake. A small one gets its `$`, since `place-6 10` could name two numbers.
fn line(spot: Spot, stake: Dollars) -> String {
    let could_be_number = matches!(spot.bet, Bet::Standing(_)) && stake <= 12;
    let sign = if could_be_number && stake % spot.bet.step() != 0 { "$" } else { "" };
    format!("{spot} {sign}{stake}")
}

/// Why no odds can go up, and what comes first.
pub fn nothing_to_back(table: &Table, odds: &Target) -> Objection {
    let owner = if let Target::Odds(owner, _) = *odds { owner } else { Owner::Any };
    let is_waiting = |spot: Spot| owner.has(spot.bet) && table.layout.number(spot).is_none();
    let would_do = |bet: &Bet| owner.has(*bet) && bet.may_go_up(table.layout.point().is_some());
    let offer = if table.layout.spots().any(is_waiting) {
        Some("roll".into())
    } else {
        table.house.bets().find(would_do).map(|bet| line(bet.into(), table.house.min))
    };
    Objection::new(format!("{}, and you have none for {odds}", Refusal::NothingToBack), offer)
}

/// Why this bet cannot be played on a log of totals.
pub fn needs_faces(bet: Bet) -> String {
    format!("{bet} depends on the faces, and the dice file has only totals")
}

/// Whether the table would take this stake now.
pub fn takes(table: &Table, spot: impl Into<Spot>, stake: Dollars) -> bool {
    let mut trial = *table;
    trial.set(spot, stake, |_| {}).is_ok()
}

/// The closest stake that the table and the cash allow, paid in full if that can be.
fn nearest(table: &Table, spot: Spot, wanted: Dollars) -> Option<Dollars> {
    let sizes = table.sizes(spot).ok()?;
    let closest = wanted.max(sizes.least).min(sizes.most).min(table.affordable(spot));
    let would_do = |&stake: &Dollars| stake > 0 && takes(table, spot, stake);
    let proper = [sizes.proper(closest), sizes.proper(closest + sizes.step - 1)];
    let stake = proper.into_iter().chain([closest]).find(would_do);
    stake.filter(|&stake| stake != table.layout.stake(spot))
}

/// A word about the stake on this spot, if the house would keep the cents of its win.
pub fn paid_short(table: &Table, spot: Spot, edges: &Edges) -> Option<String> {
    let sizes = table.sizes(spot).ok()?;
    let stake = table.layout.stake(spot);
    if sizes.proper(stake) == stake {
        return None;
    }
    let [due, paid] =
        [sizes.step, stake].map(|stake| edges.of::<f64>(spot, table.layout.point(), stake).pays);
    let is_short =
        due.iter().zip(paid).any(|(due, paid)| paid.win * due.stake < due.win * paid.stake);
    let step = usd(sizes.step);
    is_short
        .then(|| format!("{} on {spot} is paid short: multiples of {step} pay in full", usd(stake)))
}
