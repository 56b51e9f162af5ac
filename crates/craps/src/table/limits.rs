//! A table's house rules: its limits, its odds and its commissions.

use std::fmt;

use dice_core::money::Money;

use super::payouts::Pays;
use super::{Bet, Dollars, Side};
use crate::rules::Point;

/// The largest amount in an option or a strategy.
const LARGEST: Money = Money::from_dollars(1_000_000_000);

/// Reads $0 to $1 billion.
pub fn parse_dollars(text: &str) -> Result<Dollars, String> {
    match text.parse::<Money>()? {
        amount if amount > LARGEST => Err(format!("is over the limit of {LARGEST}")),
        amount if amount.cents() % 100 != 0 => Err("is not whole dollars".into()),
        amount => Ok((amount.cents() / 100) as Dollars),
    }
}

/// How many times a bet its odds may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OddsLimit {
    ThreeFourFive,
    Times(u8),
}

impl OddsLimit {
    pub fn parse(text: &str) -> Result<Self, String> {
        let numbers =
            text.split('-').map(|part| part.trim().trim_end_matches(['x', 'X', '×', ' ']));
        let text = numbers.collect::<Vec<_>>().join("-");
        match text.parse() {
            _ if text == "3-4-5" => Ok(Self::ThreeFourFive),
            Ok(times @ 0..=100) => Ok(Self::Times(times)),
            _ => Err("expected 3-4-5, or one multiple from 0 to 100".into()),
        }
    }

    /// The most that may go behind this stake. The don'ts may lay enough to win the multiple.
    pub(super) fn behind(self, stake: Dollars, side: Side, number: Point) -> Dollars {
        let times = match self {
            // 3 on the 4 and 10, 4 on the 5 and 9, 5 on the 6 and 8.
            Self::ThreeFourFive => number.total().ways(),
            Self::Times(times) => times,
        };
        let multiple = stake * Dollars::from(times);
        let most = match side {
            Side::Do => multiple,
            Side::Dont => Pays::true_odds(Side::Do, number).on(multiple),
        };
        most - most % Pays::true_odds(side, number).step()
    }
}

impl fmt::Display for OddsLimit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::ThreeFourFive => write!(f, "3-4-5x"),
            Self::Times(times) => write!(f, "{times}x"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Table {
    pub min: Dollars,
    pub max: Dollars,
    pub odds: OddsLimit,
    pub field_triple: bool,
    pub commission_on_win: bool,
}

impl Table {
    pub const USUAL: Self = Self {
        min: 10,
        max: 5000,
        odds: OddsLimit::ThreeFourFive,
        field_triple: false,
        commission_on_win: false,
    };

    /// The table minimum, rounded up to a size that pays whole dollars.
    pub fn unit(&self, bet: Bet) -> Dollars {
        num_integer::Integer::next_multiple_of(&self.min, &bet.step())
    }

    /// The least that the table takes on this bet.
    pub fn minimum(&self, bet: Bet) -> Dollars {
        use Bet::*;
        match bet {
            Line(_) | Come(_) | Place(_) | Buy(_) | Field | Big(_) => self.min,
            Lay(_) => self.min.max(bet.pays().smallest_winner()),
            Hard(_) | AnySeven | AnyCraps | Single(_) | Hop(_) | Horn | World | CAndE => 1,
        }
    }

    /// The least to which a bet can be cut.
    pub fn smallest_cut(&self, bet: Bet) -> Dollars {
        num_integer::Integer::next_multiple_of(&self.minimum(bet), &bet.step())
    }

    /// 5% of a buy bet, or of a lay bet's win: rounded down, but at least $1.
    pub(super) fn commission(&self, bet: Bet, stake: Dollars) -> Dollars {
        match bet {
            Bet::Buy(_) if stake > 0 => (stake / 20).max(1),
            Bet::Lay(_) if stake > 0 => (bet.pays().on(stake) / 20).max(1),
            _ => 0,
        }
    }

    /// The cash that it takes to put this stake up.
    pub fn outlay(&self, bet: Bet, stake: Dollars) -> Dollars {
        stake + if self.commission_on_win { 0 } else { self.commission(bet, stake) }
    }
}
