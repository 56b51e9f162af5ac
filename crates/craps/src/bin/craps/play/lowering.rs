//! Nothing lowers a bet unless the line says so. Every stake that the dealer sets is checked here.

use craps::table::{Dollars, Spot, Table, usd};

use super::{advice, listed};
use crate::talk::{Objection, Wording};

/// Refuses stakes that would move a bet in a way that the words did not ask for.
pub fn check(table: &Table, stakes: &[(Spot, Dollars)], wording: Wording) -> Result<(), Objection> {
    let is_unasked = |&&(spot, stake): &&(Spot, Dollars)| {
        let now = table.layout.stake(spot);
        match wording {
            _ if now == 0 => false,
            Wording::Plain => false,
            Wording::Up | Wording::Request => stake < now,
            Wording::Down => stake > now,
            Wording::AmountFirst => true,
        }
    };
    let Some(&(spot, stake)) = stakes.iter().find(is_unasked) else { return Ok(()) };
    let as_it_is = format!("{spot} is {} now", usd(table.layout.stake(spot)));
    let replace = plain_line(stakes.iter().copied());
    if wording != Wording::AmountFirst {
        let change = if wording == Wording::Down { "raise" } else { "lower" };
        return Err(Objection::new(format!("{as_it_is}, and that would {change} it"), [replace]));
    }
    table.may_raise(spot).map_err(|refusal| advice::refused(table, refusal, spot, stake))?;
    let add =
        plain_line(stakes.iter().map(|&(spot, more)| (spot, table.layout.stake(spot) + more)));
    let why = format!("{as_it_is}, and that could add to it or replace it");
    Err(Objection::question(why, [add, replace]))
}

/// The line that sets these stakes, whatever they were.
pub fn plain_line(stakes: impl IntoIterator<Item = (Spot, Dollars)>) -> String {
    listed(stakes.into_iter().map(|(spot, stake)| format!("{spot} {}", usd(stake))))
}
