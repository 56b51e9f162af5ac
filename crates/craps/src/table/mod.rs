//! The craps table: its bets, its house rules, and the only code that moves money.
//!
//! A [`Table`] is a plain value that runs without a strategy. Chips move by [`Table::set`], which
//! does exactly what it is asked or gives a [`Refusal`], and by [`Table::roll`].

mod actions;
mod bets;
pub mod edge;
mod event;
mod house;
mod layout;
mod money;
pub mod names;
mod odds_limit;
mod refusal;
mod settle;
mod spot;
#[cfg(test)]
mod tests;

pub use bets::{
    Bet, Big, Bonus, Contract, Hardway, Hop, HornNumber, OneRoll, Side, Standing, Totals,
};
pub use event::{Event, Log, Verdict};
pub use house::{HouseRules, Sizes};
pub use layout::Layout;
pub use money::{Dollars, LARGEST, PLENTY, Pays, parse_dollars, usd};
pub use odds_limit::OddsLimit;
pub use refusal::Refusal;
pub use spot::{BetSet, Spot};

/// One player's place at a table.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    pub house: HouseRules,
    pub layout: Layout,
    /// The money that is not on the table.
    pub cash: Dollars,
}

impl Table {
    /// A table with no bets up, before a come-out roll.
    pub fn new(house: HouseRules, cash: Dollars) -> Self {
        Self { house, layout: Layout::EMPTY, cash }
    }

    /// What the bets cost to put up: their stakes, and the commissions that would come back.
    pub fn outlay(&self) -> Dollars {
        self.layout.stacks().map(|(spot, stake)| self.house.outlay(spot.bet, stake)).sum()
    }

    /// The cash and the outlay together. Only a roll can change it.
    pub fn worth(&self) -> Dollars {
        self.cash + self.outlay()
    }
}
