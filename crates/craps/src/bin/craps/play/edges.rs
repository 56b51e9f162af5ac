//! The prospects of the stakes that are played, remembered because they are slow to work out.

use std::collections::HashMap;

use craps::rules::Point;
use craps::table::edge::{self, Prospects};
use craps::table::{Bet, Dollars, Spot, Table};

/// Keeps the memory flat, however many different stakes a long game has.
const MOST_KEPT: usize = 10_000;

/// By bet, the number if it is the odds that are meant, and stake.
#[derive(Default)]
pub struct Edges(HashMap<(Bet, Option<Point>, Dollars), Prospects>);

impl Edges {
    pub fn of(&mut self, table: &Table, spot: Spot, stake: Dollars) -> &Prospects {
        if self.0.len() == MOST_KEPT {
            self.0.clear();
        }
        let odds_on = table.layout.number(spot).filter(|_| spot.odds);
        self.0.entry((spot.bet, odds_on, stake)).or_insert_with(|| match odds_on {
            Some(number) => edge::of_odds(&table.house, spot.bet, number, stake),
            None => edge::of_bet(&table.house, spot.bet, stake),
        })
    }

    /// The stake times the edge at that stake.
    pub fn mean_loss(&mut self, table: &Table, spot: Spot, stake: Dollars) -> f64 {
        // Side bets are the slowest by far, and round nothing, so $1 stands for every stake.
        let (stake, times) = if let Bet::Bonus(_) = spot.bet { (1, stake) } else { (stake, 1) };
        self.of(table, spot, stake).mean_loss.to_f64().value() * times as f64
    }
}
