//! The bets, and their names.

use std::fmt;

use dice_core::dice::{Roll, Total};

use crate::rules::Point;

/// With the shooter, or against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    Do,
    Dont,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Bet {
    Line(Side),
    Come(Side),
    Place(Point),
    Buy(Point),
    Lay(Point),
    Field,
    Hard(Point),
    Big(Point),
    AnySeven,
    AnyCraps,
    /// 2, 3, 11 or 12 on the next roll.
    Single(Total),
    /// These faces on the next roll, the lower one first.
    Hop(Roll),
    Horn,
    World,
    CAndE,
}

impl Bet {
    pub fn all() -> impl Iterator<Item = Self> {
        let sides = [Side::Do, Side::Dont].into_iter();
        let points = |keep: fn(u8) -> bool| Point::all().filter(move |p| keep(p.total().get()));
        (sides.clone().map(Self::Line))
            .chain(sides.map(Self::Come))
            .chain(Point::all().map(Self::Place))
            .chain(Point::all().map(Self::Buy))
            .chain(Point::all().map(Self::Lay))
            .chain([Self::Field])
            .chain(points(|number| number % 2 == 0).map(Self::Hard))
            .chain(points(|number| matches!(number, 6 | 8)).map(Self::Big))
            .chain([Self::AnySeven, Self::AnyCraps])
            .chain(Total::all().filter(|total| total.ways() <= 2).map(Self::Single))
            .chain(Roll::distinct().map(Self::Hop))
            .chain([Self::Horn, Self::World, Self::CAndE])
    }

    /// The side of a line or come bet: one that plays a game of its own, takes odds, and stays
    /// until that game is over.
    pub fn side(self) -> Option<Side> {
        match self {
            Self::Line(side) | Self::Come(side) => Some(side),
            _ => None,
        }
    }

    pub fn may_go_up(self, point_is_on: bool) -> bool {
        match self {
            Self::Line(_) => !point_is_on,
            Self::Come(_) => point_is_on,
            _ => true,
        }
    }

    pub fn stays_up_after_a_win(self) -> bool {
        matches!(self, Self::Place(_) | Self::Buy(_) | Self::Lay(_) | Self::Big(_) | Self::Hard(_))
    }

    /// Whether two rolls with the same total can treat this bet differently.
    pub fn depends_on_faces(self) -> bool {
        matches!(self, Self::Hard(_) | Self::Hop(_))
    }
}

impl fmt::Display for Bet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Line(Side::Do) => write!(f, "pass"),
            Self::Line(Side::Dont) => write!(f, "dont-pass"),
            Self::Come(Side::Do) => write!(f, "come"),
            Self::Come(Side::Dont) => write!(f, "dont-come"),
            Self::Place(number) => write!(f, "place-{number}"),
            Self::Buy(number) => write!(f, "buy-{number}"),
            Self::Lay(number) => write!(f, "lay-{number}"),
            Self::Field => write!(f, "field"),
            Self::Hard(number) => write!(f, "hard-{number}"),
            Self::Big(number) => write!(f, "big-{number}"),
            Self::AnySeven => write!(f, "any-7"),
            Self::AnyCraps => write!(f, "any-craps"),
            Self::Single(total) => f.write_str(match total.get() {
                2 => "two",
                3 => "three",
                11 => "eleven",
                _ => "twelve",
            }),
            Self::Hop(roll) => write!(f, "hop-{roll}"),
            Self::Horn => write!(f, "horn"),
            Self::World => write!(f, "world"),
            Self::CAndE => write!(f, "c-and-e"),
        }
    }
}
