//! Bets that the very next roll decides.

use std::fmt;

use dice_core::dice::{Roll, Total};

use crate::rules::{Decision, Game, win_or_loss};
use crate::table::{Dollars, HouseRules, Pays, Verdict};

/// A bet that the very next roll decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum OneRoll {
    /// Pays even money on 3, 4, 9, 10 and 11, and double on 2 and 12. Some tables pay triple on 12.
    Field,
    /// Pays 4 to 1 on a 7.
    AnySeven,
    /// Pays 7 to 1 on 2, 3 or 12.
    AnyCraps,
    /// Pays 30 to 1 on the 2 or the 12, or 15 to 1 on the 3 or the 11.
    Single(HornNumber),
    /// Pays 30 to 1 on a given double, or 15 to 1 on two given faces that differ.
    Hop(Hop),
    /// Four equal parts, on 2, 3, 11 and 12.
    Horn,
    /// Five equal parts: the horn, and any seven.
    World,
    /// Two equal parts, on any craps and on 11.
    CAndE,
    /// Two equal parts, on 2 and on 12.
    HiLo,
    /// Five equal parts: the horn, and one more on this number.
    HornHigh(HornNumber),
}

/// One of the four totals of the horn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HornNumber {
    /// The 2, or aces.
    Two,
    /// The 3, or ace-deuce.
    Three,
    /// The 11, or yo.
    Eleven,
    /// The 12, or boxcars.
    Twelve,
}

impl HornNumber {
    /// The four numbers, lowest first.
    pub const ALL: [Self; 4] = [Self::Two, Self::Three, Self::Eleven, Self::Twelve];

    /// The total of the dice that wins.
    pub fn total(self) -> u8 {
        [2, 3, 11, 12][self as usize]
    }
}

/// Two faces, in either order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hop(Roll);

impl Hop {
    /// The faces of this roll.
    pub fn new(roll: Roll) -> Self {
        Self(roll.sorted())
    }

    /// The faces, the lower one first.
    pub fn roll(self) -> Roll {
        self.0
    }
}

impl OneRoll {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        ([Self::Field, Self::AnySeven, Self::AnyCraps].into_iter())
            .chain(HornNumber::ALL.map(Self::Single))
            .chain(Roll::distinct().map(Hop).map(Self::Hop))
            .chain([Self::Horn, Self::World, Self::CAndE, Self::HiLo])
            .chain(HornNumber::ALL.map(Self::HornHigh))
    }

    /// The number of equal parts into which the stake is split.
    pub(super) fn step(self) -> Dollars {
        match self {
            Self::Field | Self::AnySeven | Self::AnyCraps | Self::Single(_) | Self::Hop(_) => 1,
            Self::CAndE | Self::HiLo => 2,
            Self::Horn => 4,
            Self::World | Self::HornHigh(_) => 5,
        }
    }

    pub(in crate::table) fn verdict(
        self,
        house: &HouseRules,
        stake: Dollars,
        roll: Roll,
    ) -> Verdict {
        let pays = Pays { win: self.gain(house, roll), stake: self.step() };
        match pays.on(stake) {
            _ if pays.win < 0 => Verdict::Lost,
            0 => Verdict::Pushed,
            winnings => Verdict::Won(winnings),
        }
    }

    /// What the roll wins or loses with $1 on each part.
    fn gain(self, house: &HouseRules, roll: Roll) -> Dollars {
        const LOST: Dollars = -1;
        let total = roll.total();
        let pays_if = |wins: bool, to_one: Dollars| if wins { to_one } else { LOST };
        let hop = if roll.is_double() { 30 } else { 15 };
        let part = |bet: Self| bet.gain(house, roll);
        let single = |number| part(Self::Single(number));
        match self {
            Self::Field => match total.get() {
                12 if house.field_triple => 3,
                2 | 12 => 2,
                other => pays_if(matches!(other, 3 | 4 | 9 | 10 | 11), 1),
            },
            Self::AnySeven => pays_if(total == Total::SEVEN, 4),
            Self::AnyCraps => pays_if(win_or_loss(total) == Game::Over(Decision::Loss), 7),
            Self::Single(number) => pays_if(total.get() == number.total(), hop),
            Self::Hop(faces) => pays_if(faces == Hop::new(roll), hop),
            Self::Horn => HornNumber::ALL.into_iter().map(single).sum(),
            Self::World => part(Self::Horn) + part(Self::AnySeven),
            Self::CAndE => part(Self::AnyCraps) + single(HornNumber::Eleven),
            Self::HiLo => single(HornNumber::Two) + single(HornNumber::Twelve),
            Self::HornHigh(high) => part(Self::Horn) + single(high),
        }
    }
}

impl fmt::Display for OneRoll {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Field => write!(f, "field"),
            Self::AnySeven => write!(f, "any-7"),
            Self::AnyCraps => write!(f, "any-craps"),
            Self::Single(HornNumber::Two) => write!(f, "two"),
            Self::Single(HornNumber::Three) => write!(f, "three"),
            Self::Single(HornNumber::Eleven) => write!(f, "eleven"),
            Self::Single(HornNumber::Twelve) => write!(f, "twelve"),
            Self::Hop(Hop(roll)) => write!(f, "hop-{roll}"),
            Self::Horn => write!(f, "horn"),
            Self::World => write!(f, "world"),
            Self::CAndE => write!(f, "c-and-e"),
            Self::HiLo => write!(f, "hi-lo"),
            Self::HornHigh(high) => write!(f, "horn-high-{}", high.total()),
        }
    }
}
