//! Strategies: finite state machines that ask the dealer for bets.

mod fields;
mod file;
mod library;
mod memory;
mod names;
mod play;

#[cfg(test)]
pub use file::parse;
pub use library::{built_in_file, built_ins, load};
pub use memory::Memory;

use dice_core::dice::Total;

use crate::table::{Bet, Dollars, Odds, Table};

#[derive(Clone, Debug)]
pub struct Strategy {
    pub name: String,
    pub about: String,
    /// Play starts in the first. Empty for a strategy without stages.
    stages: Vec<String>,
    plans: Vec<Plan>,
    switches: Vec<Switch>,
}

/// A `[[bet]]` block. Each of its bets climbs the ladder by itself.
#[derive(Clone, Debug)]
struct Plan {
    bets: Vec<Bet>,
    /// One amount for a flat bet. An amount of 0 is no bet.
    ladder: Vec<i64>,
    in_units: bool,
    odds: Option<Odds>,
    /// Whether the point must be on, or off, for the bet to go up.
    point_on: Option<bool>,
    /// How many may be up together.
    at_once: usize,
    stages: Stages,
    after_win: Move,
    after_loss: Move,
    after_seven_out: Move,
    resets_after_last: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Move {
    Steps(isize),
    Reset,
}

impl Move {
    const STAY: Self = Self::Steps(0);
}

/// A `[[switch]]` block.
#[derive(Clone, Debug)]
struct Switch {
    from: Stages,
    after: Vec<Trigger>,
    /// The bets whose wins and losses count; all, if empty.
    of: Vec<Bet>,
    times: usize,
    in_a_row: bool,
    /// A stage, or `None` to leave the table.
    to: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Trigger {
    Win,
    Loss,
    PointSet,
    PointMade,
    SevenOut,
    AnyRoll,
    Total(Total),
}

/// The stages in which a block counts, sorted; all, if empty.
#[derive(Clone, Debug)]
struct Stages(Vec<usize>);

impl Stages {
    fn are_all(&self) -> bool {
        self.0.is_empty()
    }

    fn include(&self, stage: usize) -> bool {
        self.are_all() || self.0.binary_search(&stage).is_ok()
    }
}

impl Plan {
    fn dollars(&self, amount: i64, bet: Bet, table: &Table) -> Dollars {
        if self.in_units { amount * table.unit(bet) } else { amount }
    }
}

impl Strategy {
    /// The least cash with which any of the bets can go up, odds aside.
    pub fn cheapest_bet(&self, table: &Table) -> Dollars {
        let outlays = self.plans.iter().flat_map(|plan| {
            let least = plan.ladder.iter().copied().filter(|&amount| amount > 0).min();
            plan.bets.iter().filter_map(move |&bet| {
                let asked = plan.dollars(least?, bet, table);
                Some(table.outlay(bet, asked.min(table.smallest_cut(bet))))
            })
        });
        outlays.min().unwrap_or(0)
    }

    pub fn depends_on_faces(&self) -> bool {
        self.plans.iter().flat_map(|plan| &plan.bets).any(|bet| bet.depends_on_faces())
    }
}
