//! The point, and one player's chips on the table.

use super::{Bet, Dollars, Spot, Table};
use crate::rules::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Wager {
    pub bet: Bet,
    /// The point of a line or come bet, once it has one.
    pub number: Option<Point>,
    pub stake: Dollars,
    pub odds: Dollars,
}

impl Wager {
    pub fn spot(&self) -> Spot {
        Spot { bet: self.bet, number: self.number, odds: false }
    }

    pub fn odds_spot(&self) -> Spot {
        Spot { odds: true, ..self.spot() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Layout {
    pub(super) point: Option<Point>,
    /// Sorted, so that the same chips make the same layout.
    pub(super) wagers: Vec<Wager>,
}

impl Layout {
    pub fn point(&self) -> Option<Point> {
        self.point
    }

    pub fn len(&self) -> usize {
        self.wagers.len()
    }

    pub fn is_empty(&self) -> bool {
        self.wagers.is_empty()
    }

    /// How many of this bet are up. Only come bets can be more than one.
    pub fn count(&self, bet: Bet) -> usize {
        self.wagers.iter().filter(|wager| wager.bet == bet).count()
    }

    pub fn face_value(&self) -> Dollars {
        self.wagers.iter().map(|wager| wager.stake + wager.odds).sum()
    }

    /// The face value, and the commissions that would come back with the bets.
    pub fn outlay(&self, table: &Table) -> Dollars {
        self.wagers.iter().map(|wager| table.outlay(wager.bet, wager.stake) + wager.odds).sum()
    }
}
