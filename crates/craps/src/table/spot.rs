//! The places where chips can lie, and their numbering, by which a layout is a few plain arrays.

use std::ops::Deref;
use std::sync::LazyLock;
use std::{fmt, iter};

use super::{Bet, Contract, LARGEST, OneRoll, Side, Standing};
use crate::rules::Point;

/// One stack of chips: a bet in some [`Area`] of the felt, or the odds behind it. The area's fields
/// can be read through the spot, as in `spot.bet`.
#[derive(Clone, Copy)]
pub struct Spot {
    area: &'static Area,
    /// The odds behind the bet, and not the bet itself.
    pub odds: bool,
}

/// An area of the felt. There is one list of them, which every spot points into.
#[derive(Debug)]
pub struct Area {
    /// The bet whose chips lie here.
    pub bet: Bet,
    /// The number to which a come or don't come bet has travelled.
    pub travelled_to: Option<Point>,
    /// The other fields follow from those two. They are worked out once, since every roll needs them.
    pub(super) index: usize,
    /// The index of the area where the bet goes up, which differs once it has travelled.
    pub(crate) bet_index: usize,
    /// The bit for each of those two indexes, and the bits of all the areas that the bet can be in.
    pub(super) bit: u128,
    pub(super) bet_bit: u128,
    pub(super) all_bits: u128,
    pub(crate) side: Option<Side>,
    pub(crate) works_by_default: Option<bool>,
    pub(super) has_commission: bool,
}

impl Area {
    #[inline]
    fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Area>> = LazyLock::new(|| Bet::all().flat_map(Area::of).collect());
        &ALL
    }

    /// Where the bet goes up and then, for a come bet, each number to which it can travel.
    fn of(bet: Bet) -> impl Iterator<Item = Self> {
        let is_come = matches!(bet, Bet::Contract(Contract::Come(_)));
        let numbers = if is_come { &Point::EVERY[..] } else { &[] };
        let bet_index = bet.index();
        let places = iter::once(None).chain(numbers.iter().map(Some));
        (bet_index..).zip(places).map(move |(index, number)| Self {
            bet,
            travelled_to: number.copied(),
            index,
            bet_index,
            bit: 1 << index,
            bet_bit: 1 << bet_index,
            all_bits: ((2 << numbers.len()) - 1) << bet_index,
            side: bet.side(),
            has_commission: matches!(bet, Bet::Standing(bet) if bet.commission(LARGEST) > 0),
            works_by_default: bet.works_by_default(),
        })
    }
}

// Where each run of spots starts. A come bet's box is followed by a spot for each number.
const POINTS: usize = Point::EVERY.len();
const COME: usize = 2;
const PUT: usize = COME + 2 * (1 + POINTS);
pub(super) const SPOTS_WITH_ODDS: usize = PUT + POINTS;
const PLACE: usize = SPOTS_WITH_ODDS;
const HARD: usize = PLACE + 3 * POINTS;
const BIG: usize = HARD + 4;
const FIELD: usize = BIG + 2;
const SINGLE: usize = FIELD + 3;
const HOP: usize = SINGLE + 4;
const HORN: usize = HOP + 21;
const HORN_HIGH: usize = HORN + 4;
const BONUS: usize = HORN_HIGH + 4;
pub(super) const SPOTS: usize = BONUS + 4;

impl Spot {
    /// The odds behind the bet on this spot.
    pub fn odds(self) -> Self {
        Self { odds: true, ..self }
    }

    /// The spot to which this come or don't come bet travels when the number rolls. Any other bet
    /// stays where it is.
    #[inline]
    pub fn on(self, number: Point) -> Self {
        match self.bet {
            Bet::Contract(Contract::Come(_)) => {
                Self { odds: self.odds, ..Self::at(self.bet_index + 1 + number as usize) }
            }
            _ => self,
        }
    }

    /// The bet itself, where this is its odds.
    pub fn flat(self) -> Self {
        Self { odds: false, ..self }
    }

    /// The point of the line, come or put bet on this spot, once it has one. `point` is the table's.
    #[inline]
    pub fn number(self, point: Option<Point>) -> Option<Point> {
        match self.bet {
            Bet::Contract(Contract::Line(_)) => point,
            Bet::Contract(Contract::Come(_)) => self.travelled_to,
            Bet::Contract(Contract::Put(number)) => Some(number),
            Bet::Standing(_) | Bet::OneRoll(_) | Bet::Bonus(_) => None,
        }
    }

    /// Place, buy, lay and hardway bets can be off. So can the odds on a come or put bet, though
    /// never the bet itself.
    #[inline]
    pub fn can_be_off(self) -> bool {
        let takes_odds = self.side.is_some();
        let is_the_part_that_is_called = self.odds == takes_odds;
        self.works_by_default.is_some() && is_the_part_that_is_called
    }

    /// The bet in the area with this index.
    #[inline]
    pub(super) fn at(index: usize) -> Self {
        Self { area: &Area::all()[index], odds: false }
    }
}

impl Deref for Spot {
    type Target = Area;

    #[inline]
    fn deref(&self) -> &Area {
        self.area
    }
}

impl PartialEq for Spot {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index && self.odds == other.odds
    }
}

impl Eq for Spot {}

/// The spot where this bet goes up.
impl From<Bet> for Spot {
    #[inline]
    fn from(bet: Bet) -> Self {
        Self::at(bet.index())
    }
}

impl fmt::Debug for Spot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self}")
    }
}

/// As in `pass odds` or `come-6`.
impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.bet.fmt(f)?;
        if let Some(number) = self.travelled_to {
            write!(f, "-{number}")?;
        }
        f.write_str(if self.odds { " odds" } else { "" })
    }
}

impl Bet {
    /// A number of its own, below 128.
    fn index(self) -> usize {
        match self {
            Self::Contract(Contract::Line(side)) => side as usize,
            Self::Contract(Contract::Come(side)) => COME + side as usize * (1 + POINTS),
            Self::Contract(Contract::Put(number)) => PUT + number as usize,
            Self::Standing(Standing::Place(number)) => PLACE + number as usize,
            Self::Standing(Standing::Buy(number)) => PLACE + POINTS + number as usize,
            Self::Standing(Standing::Lay(number)) => PLACE + 2 * POINTS + number as usize,
            Self::Standing(Standing::Hard(number)) => HARD + number as usize,
            Self::Standing(Standing::Big(number)) => BIG + number as usize,
            Self::OneRoll(OneRoll::Field) => FIELD,
            Self::OneRoll(OneRoll::AnySeven) => FIELD + 1,
            Self::OneRoll(OneRoll::AnyCraps) => FIELD + 2,
            Self::OneRoll(OneRoll::Single(number)) => SINGLE + number as usize,
            Self::OneRoll(OneRoll::Hop(hop)) => {
                // The rolls before this one, less those with the higher face first.
                let low = usize::from(hop.roll().dice()[0].get());
                HOP + hop.roll().index() - low * (low - 1) / 2
            }
            Self::OneRoll(OneRoll::Horn) => HORN,
            Self::OneRoll(OneRoll::World) => HORN + 1,
            Self::OneRoll(OneRoll::CAndE) => HORN + 2,
            Self::OneRoll(OneRoll::HiLo) => HORN + 3,
            Self::OneRoll(OneRoll::HornHigh(number)) => HORN_HIGH + number as usize,
            Self::Bonus(bonus) => BONUS + bonus as usize,
        }
    }
}

#[test]
fn every_spot_has_its_own_index() {
    assert!(Area::all().iter().map(|area| area.index).eq(0..SPOTS));
    assert_eq!(Bet::all().last().map(Bet::index), Some(SPOTS - 1));
}
