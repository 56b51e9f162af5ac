//! The craps table: its bets, its house rules, and the only code that moves money.
//!
//! A [`Table`] is a plain value that runs without a strategy. A player moves chips by
//! [`Table::set`], which does exactly what it is asked or gives a [`Refusal`], and the dice move them
//! by [`Table::roll`].

mod actions;
mod bad_rules;
mod bets;
#[doc(hidden)]
pub mod edge;
mod event;
mod house;
mod layout;
mod money;
#[doc(hidden)]
pub mod names;
mod odds_limit;
mod refusal;
mod sets;
mod settle;
mod spot;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

pub use bad_rules::{BadRules, MOST_PAYS};
pub use bets::{
    Bet, Big, Bonus, Contract, Hardway, Hop, HornNumber, OneRoll, Side, Standing, Totals,
};
pub use event::{Event, Log, Verdict};
pub use house::{HouseRules, Sizes};
pub use layout::Layout;
pub use money::{Dollars, LARGEST, PLENTY, Pays, parse_dollars, usd};
pub use odds_limit::OddsLimit;
pub use refusal::Refusal;
pub use sets::BetSet;
use sets::SpotSet;
pub use spot::{Area, Spot};

/// One player's place at a table.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    /// The rules of this table. If they fail [`HouseRules::check`], it refuses to take any bet.
    pub house: HouseRules,
    /// The point, and the player's chips.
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
    #[inline]
    pub fn outlay(&self) -> Dollars {
        static WITH_COMMISSION: LazyLock<SpotSet> =
            LazyLock::new(|| SpotSet::such_that(|spot| spot.has_commission));
        let commissions = self.layout.spots_among(*WITH_COMMISSION).map(|spot| {
            let stake = self.layout.stake(spot);
            self.house.outlay(spot.bet, stake) - stake
        });
        self.layout.face_value() + commissions.sum::<Dollars>()
    }

    /// The cash and the outlay together. Only a roll can change it.
    #[inline]
    pub fn worth(&self) -> Dollars {
        self.cash + self.outlay()
    }
}
