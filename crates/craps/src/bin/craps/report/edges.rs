//! `craps odds`: what each bet pays, its chance of winning, and its house edge.

use std::io::{self, Write};

use craps::srr::Srr;
use craps::table::edge::{Edges, Exact, Prospects, UNROUNDED, rounded};
use craps::table::{Bet, Dollars, HouseRules, Spot, usd};
use dice_core::terminal::rows::{Cell, Column, Format, write_table};
use rayon::prelude::*;

use super::{fitted, percent, wrapped};

/// A longer fraction is left to CSV and JSON.
const LONGEST_FRACTION: usize = 9;

struct Row {
    /// A bet, or the odds behind it.
    spot: Spot,
    /// `None` for odds, which have no unit.
    unit: Option<Dollars>,
    edge_at_unit: Exact,
    unrounded: Prospects,
}

impl Row {
    fn of(spot: Spot, house: &HouseRules, edges: &Edges) -> Self {
        let bet = spot.bet;
        let unit = if spot.odds { None } else { Some(house.unit(bet)) };
        let unrounded =
            if spot.odds { edges.of_odds_on_any_point(bet) } else { edges.of_bet(bet, UNROUNDED) };
        let edge_at_unit = match unit {
            // Side bets are the slowest to work out, and nothing is rounded on them at any size.
            Some(unit) if !matches!(bet, Bet::Bonus(_)) => edges.of_bet(bet, unit).edge,
            _ => unrounded.edge.clone(),
        };
        Self { spot, unit, edge_at_unit, unrounded }
    }

    fn pays(&self) -> Vec<String> {
        self.unrounded.pays.iter().map(ToString::to_string).collect()
    }

    fn for_programs(self) -> Vec<Cell> {
        let Prospects { win_chance, edge, .. } = &self.unrounded;
        let prefix = if self.spot.odds { "odds-on-" } else { "" };
        vec![
            Cell::Text(format!("{prefix}{}", self.spot.bet)),
            Cell::Share(rounded(edge)),
            Cell::Figure(edge.to_string()),
            Cell::Text(self.pays().join(" or ")),
            Cell::Share(rounded(win_chance)),
            Cell::Figure(win_chance.to_string()),
            self.unit.map_or(Cell::Empty, |unit| Cell::Whole(unit as u64)),
            Cell::Share(rounded(&self.edge_at_unit)),
            Cell::Figure(self.edge_at_unit.to_string()),
        ]
    }

    fn for_people(self) -> Vec<Cell> {
        let Prospects { win_chance, edge, .. } = &self.unrounded;
        let pays = match &self.pays()[..] {
            [lowest, _, .., highest] => format!("{lowest} to {highest}"),
            few => few.join(" or "),
        };
        let fraction = edge.to_string();
        let exactly = if fraction.len() <= LONGEST_FRACTION { fraction } else { String::new() };
        vec![
            Cell::Text(self.spot.to_string()),
            Cell::Text(pays),
            Cell::Figure(percent(rounded(win_chance))),
            Cell::Figure(self.unit.map_or(String::new(), usd)),
            Cell::Figure(percent(rounded(&self.edge_at_unit))),
            Cell::Figure(percent(rounded(edge))),
            Cell::Figure(exactly),
        ]
    }
}

pub fn tell(
    out: &mut impl Write,
    format: Format,
    spots: &[Spot],
    (house, srr): (&HouseRules, Srr),
    width: usize,
) -> io::Result<()> {
    let edges = Edges::new(*house, srr);
    let rows: Vec<_> =
        spots.par_iter().with_max_len(1).map(|&spot| Row::of(spot, house, &edges)).collect();
    if format != Format::Text {
        let columns = "bet edge edge_exact pays chance chance_exact unit unit_edge unit_edge_exact";
        let columns: Vec<_> = columns.split(' ').map(Column::named).collect();
        return write_table(out, format, &columns, rows.into_iter().map(Row::for_programs));
    }
    let columns = ["Bet", "Pays", "Chance", "Stake", "House edge", "Unrounded", "Exactly"];
    fitted::write(out, &columns, rows.into_iter().map(Row::for_people), width)?;
    let favours = if srr == Srr::FAIR { "" } else { " A negative edge favours the player." };
    let notes = format!(
        "The house edge is the share of each bet that you lose on average, at the stake shown. \
         Unrounded is the edge at a stake where nothing is rounded to whole dollars.{favours}"
    );
    writeln!(out, "\n{}", wrapped(&notes, width))
}
