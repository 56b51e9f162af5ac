//! Bets that wait for their number or a 7, and stay up after a win.

use std::fmt;

use dice_core::dice::Roll;

use super::Side;
use crate::rules::{Decision, Point, against_point};
use crate::table::{Dollars, HouseRules, Pays, Verdict};

/// The smallest place bet on the 4 or 10 that an auto-buy table pays as a buy bet.
const AUTO_BUY_FROM: Dollars = 20;

/// A bet that waits for its number or a 7, and stays up after a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Standing {
    /// The number comes before a 7. It pays a little under the true odds.
    Place(Point),
    /// The number comes before a 7. It pays the true odds, for a commission.
    Buy(Point),
    /// A 7 comes before the number. It pays the true odds, for a commission.
    Lay(Point),
    /// The number comes as a double before it comes any other way, and before a 7.
    Hard(Hardway),
    /// The 6, or the 8, comes before a 7. It pays even money.
    Big(Big),
}

/// The number of a hardway bet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Hardway {
    /// Two 2s, which pay 7 to 1.
    Four,
    /// Two 3s, which pay 9 to 1.
    Six,
    /// Two 4s, which pay 9 to 1.
    Eight,
    /// Two 5s, which pay 7 to 1.
    Ten,
}

impl Hardway {
    /// The four hardways, lowest first.
    pub const ALL: [Self; 4] = [Self::Four, Self::Six, Self::Eight, Self::Ten];

    /// The number that the double adds up to.
    pub fn point(self) -> Point {
        [Point::Four, Point::Six, Point::Eight, Point::Ten][self as usize]
    }
}

/// The number of a big 6 or big 8 bet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Big {
    /// Big 6.
    Six,
    /// Big 8.
    Eight,
}

impl Standing {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let on_any_point = [Self::Place, Self::Buy, Self::Lay];
        (on_any_point.into_iter().flat_map(|bet| Point::EVERY.map(bet)))
            .chain(Hardway::ALL.map(Self::Hard))
            .chain([Big::Six, Big::Eight].map(Self::Big))
    }

    /// The number that the bet is on, or against.
    #[inline]
    pub fn number(self) -> Point {
        match self {
            Self::Place(number) | Self::Buy(number) | Self::Lay(number) => number,
            Self::Hard(hard) => hard.point(),
            Self::Big(Big::Six) => Point::Six,
            Self::Big(Big::Eight) => Point::Eight,
        }
    }

    #[inline]
    #[doc(hidden)]
    pub fn pays(self) -> Pays {
        match self {
            Self::Place(Point::Two | Point::Twelve) => Pays { win: 11, stake: 2 },
            Self::Place(Point::Three | Point::Eleven) => Pays { win: 11, stake: 4 },
            Self::Place(Point::Four | Point::Ten) => Pays { win: 9, stake: 5 },
            Self::Place(Point::Five | Point::Nine) => Pays { win: 7, stake: 5 },
            Self::Place(Point::Six | Point::Eight) => Pays { win: 7, stake: 6 },
            Self::Buy(number) => Pays::true_odds(Side::Do, number),
            Self::Lay(number) => Pays::true_odds(Side::Dont, number),
            Self::Hard(Hardway::Four | Hardway::Ten) => Pays::to_one(7),
            Self::Hard(Hardway::Six | Hardway::Eight) => Pays::to_one(9),
            Self::Big(_) => Pays::EVEN,
        }
    }

    /// 5% of a buy bet, or of a lay bet's win: rounded down, but at least $1.
    #[inline]
    #[doc(hidden)]
    pub fn commission(self, stake: Dollars) -> Dollars {
        let five_percent = |amount: Dollars| (amount / 20).max(stake.min(1));
        match self {
            Self::Buy(_) => five_percent(stake),
            Self::Lay(_) => five_percent(self.pays().on(stake)),
            Self::Place(_) | Self::Hard(_) | Self::Big(_) => 0,
        }
    }

    #[inline]
    pub(super) fn works_by_default(self) -> Option<bool> {
        match self {
            Self::Place(_) | Self::Buy(_) => Some(false),
            Self::Lay(_) | Self::Hard(_) => Some(true),
            Self::Big(_) => None,
        }
    }

    /// `None` if the roll does not decide a bet that is working.
    pub(in crate::table) fn verdict(
        self,
        house: &HouseRules,
        stake: Dollars,
        roll: Roll,
    ) -> Option<Verdict> {
        let number_came = against_point(self.number(), roll.total())? == Decision::Win;
        let wins = match self {
            Self::Place(_) | Self::Buy(_) | Self::Big(_) => number_came,
            Self::Lay(_) => !number_came,
            Self::Hard(_) => number_came && roll.is_double(),
        };
        Some(if wins { Verdict::Won(self.winnings(house, stake)) } else { Verdict::Lost })
    }

    fn winnings(self, house: &HouseRules, stake: Dollars) -> Dollars {
        if let Self::Place(number @ (Point::Four | Point::Ten)) = self
            && house.auto_buy
            && stake >= AUTO_BUY_FROM
        {
            let bought = Self::Buy(number);
            return bought.pays().on(stake) - bought.commission(stake);
        }
        self.pays().on(stake)
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kind = match self {
            Self::Place(_) => "place",
            Self::Buy(_) => "buy",
            Self::Lay(_) => "lay",
            Self::Hard(_) => "hard",
            Self::Big(_) => "big",
        };
        write!(f, "{kind}-{}", self.number())
    }
}
