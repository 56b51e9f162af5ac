//! `hint`: the cheapest sensible next step, and why.

use craps::rules::Point;
use craps::srr::Srr;
use craps::table::edge::Edges;
use craps::table::{Bet, Dollars, Hardway, Spot, Standing, Table};

use super::advice::takes;
use crate::report::percent;

pub fn cheapest_step(table: &Table) -> String {
    if let Some((odds, stake)) = room_for_odds(table) {
        return format!(
            "Say \"{odds} {stake}\". Odds pay the true price, so they are the one bet that costs \
             nothing on average. They do make your money swing more."
        );
    }
    let edge = |bet| edge(table, bet, table.house.min);
    let has_cheap_bet = table.layout.spots().any(|spot| spot.bet.side().is_some());
    let line_bet =
        [Bet::PASS, Bet::COME].into_iter().find(|&bet| takes(table, bet, table.house.min));
    match (line_bet, costliest_bet(table)) {
        (_, Some((bet, its_edge))) if its_edge > 2.0 * edge(Bet::PASS) => format!(
            "Say \"down {bet}\". It costs {} of its stake on average, where the pass line costs {}.",
            percent(its_edge),
            percent(edge(Bet::PASS)),
        ),
        (Some(bet), _) if !has_cheap_bet => format!(
            "Say \"{bet} {}\". It costs {} of its stake on average, and once it has a point you can \
             add odds, which cost nothing.{}",
            table.house.min,
            percent(edge(bet)),
            cheaper_bet(table, bet).unwrap_or_default(),
        ),
        _ if table.layout.is_empty() => {
            "Say \"q\". Your cash is under the table minimum, and the bets that take less cost the \
             most."
                .into()
        }
        _ => "Press Enter. You have a bet up, and each further one would add to your cost.".into(),
    }
}

/// A line to say for a player with no bet up, if their cash covers any.
pub fn plainest_bet(table: &Table) -> Option<String> {
    let min = table.house.min;
    let bets =
        [(Bet::PASS, min), (Bet::COME, min), (Bet::Standing(Standing::Hard(Hardway::Six)), 1)];
    let (bet, stake) = bets.into_iter().find(|&(bet, stake)| takes(table, bet, stake))?;
    Some(format!("{bet} {stake}"))
}

fn edge(table: &Table, bet: Bet, stake: Dollars) -> f64 {
    Edges::new(table.house, Srr::FAIR).of_bet::<f64>(bet, stake).edge
}

/// The first bet that could take more odds which would work on the next roll, and the most that it
/// can have.
fn room_for_odds(table: &Table) -> Option<(Spot, Dollars)> {
    table.layout.spots().map(Spot::odds).find_map(|odds| {
        let sizes = table.sizes(odds).ok()?;
        let stake = sizes.proper(sizes.most.min(table.affordable(odds)));
        let is_more = stake > table.layout.stake(odds) && takes(table, odds, stake);
        (is_more && !table.layout.is_off(odds)).then_some((odds, stake))
    })
}

/// Of the bets that may come down, the one with the highest edge.
fn costliest_bet(table: &Table) -> Option<(Bet, f64)> {
    let may_come_down = |&spot: &Spot| spot.bet.side().is_none() && takes(table, spot, 0);
    let with_edge = |spot: Spot| (spot.bet, edge(table, spot.bet, table.layout.stake(spot)));
    let bets = table.layout.spots().filter(may_come_down).map(with_edge);
    bets.max_by(|(_, one), (_, other)| one.total_cmp(other))
}

/// A word about the bet that costs less than this one by itself, if there is one: the don't side,
/// or at a crapless table the 6.
fn cheaper_bet(table: &Table, bet: Bet) -> Option<String> {
    let dont = if bet == Bet::PASS { Bet::DONT_PASS } else { Bet::DONT_COME };
    let six = Bet::Standing(Standing::Place(Point::Six));
    let other = [dont, six].into_iter().find(|&bet| table.house.offers(bet).is_ok())?;
    let stake = table.house.unit(other);
    Some(format!(" \"{other} {stake}\" costs {}.", percent(edge(table, other, stake))))
}
