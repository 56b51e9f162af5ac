//! Which stacks an order's amount is for, and how many dollars it comes to on each.

use craps::rules::Point;
use craps::table::{Bet, Contract, Dollars, Layout, OneRoll, Pays, Spot, Standing, Table, usd};

use super::advice;
use crate::talk::{Amount, Objection, Order, Target, Verb};

/// A sum of money is for one stack, unless `each` or `total` goes with it. Of several odds, those
/// on the line are meant, unless the line has its odds and another bet is waiting for some.
pub fn meant(spots: Vec<Spot>, order: &Order, layout: &Layout) -> Result<Vec<Spot>, Objection> {
    let is_sum =
        matches!(order.amount, Some(Amount::Exactly(_) | Amount::ToWin(_) | Amount::AllCash));
    if spots.len() == 1 || !is_sum || order.share.is_some() {
        return Ok(spots);
    }
    let is_on_line = |spot: Spot| spot.odds && matches!(spot.bet, Bet::Contract(Contract::Line(_)));
    let is_bare = |spot: Spot| layout.stake(spot) == 0;
    let mut rivals = spots.clone();
    if let [line, next, ..] = spots[..]
        && is_on_line(line)
        && !is_on_line(next)
    {
        rivals.retain(|&spot| spot == line || is_bare(spot));
        if is_bare(line) || rivals.len() == 1 || order.dollars() == Some(0) {
            return Ok(vec![line]);
        }
    }
    let for_one = |spot| Order { targets: vec![Target::Spot(spot)], ..order.clone() }.to_string();
    Err(Objection::question("that could be for more than one bet", rivals.into_iter().map(for_one)))
}

/// The stake that the amount names or, in a press, what it adds.
pub fn dollars(
    table: &Table,
    spot: Spot,
    amount: Amount,
    verb: Verb,
) -> Result<Dollars, Objection> {
    let odds_on = || match (spot.bet.side(), table.layout.number(spot)) {
        _ if !spot.odds => {
            Err(Objection::new("only odds go by a multiple", [format!("press {spot}")]))
        }
        (Some(side), Some(number)) => Ok((side, number)),
        _ => Err(advice::nothing_to_back(table, &Target::Spot(spot))),
    };
    Ok(match amount {
        Amount::Exactly(stake) => stake,
        Amount::Units(count) if verb == Verb::Press => count * pressing_unit(spot.bet),
        Amount::Units(count) if !spot.odds => count * table.house.unit(spot.bet),
        Amount::Times(multiple) => {
            let (side, number) = odds_on()?;
            multiple.behind(table.layout.stake(spot.flat()), side, number)
        }
        Amount::ToWin(win) => {
            let (side, number) = odds_on()?;
            let pays = Pays::true_odds(side, number);
            let stake = (win + pays.win - 1) / pays.win * pays.stake;
            if pays.on(stake) != win {
                let why = format!("no odds on the {number} win just {}", usd(win));
                return Err(Objection::new(why, [format!("{spot} {}", usd(stake))]));
            }
            stake
        }
        Amount::Full => {
            table.sizes(spot).map_or(1, |sizes| sizes.proper(sizes.most).max(sizes.least))
        }
        Amount::AllCash => table.affordable(spot).max(1),
        Amount::Units(_) | Amount::Half | Amount::Winnings => {
            return Err("odds go by dollars, or as in 2x".into());
        }
    })
}

/// What a dealer adds for `press one unit`, at any table minimum.
fn pressing_unit(bet: Bet) -> Dollars {
    match bet {
        Bet::Standing(Standing::Place(number) | Standing::Lay(number))
            if matches!(number, Point::Six | Point::Eight) =>
        {
            6
        }
        Bet::OneRoll(OneRoll::Field) => 5,
        Bet::Standing(Standing::Hard(_)) | Bet::OneRoll(_) => 1,
        _ => 5,
    }
}
