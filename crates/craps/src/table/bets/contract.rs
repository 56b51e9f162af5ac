//! Line, come and put bets. Each plays a game of its own, pays even money and takes odds.

use std::fmt;

use dice_core::dice::Total;

use crate::rules::{Decision, Point};
use crate::table::{Dollars, Pays, Verdict};

/// The come-out total on which the don'ts push, where they would otherwise win.
const BARRED: Total = Total::new(12).unwrap();

/// With the shooter, or against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// With the shooter, as pass, come and put bets are.
    Do,
    /// Against the shooter, as don't pass and don't come bets are. A come-out 12 is a push.
    Dont,
}

/// A bet that plays a game of its own, pays even money and takes odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Contract {
    /// Pass or don't pass, whose point is the table's.
    Line(Side),
    /// Come or don't come, for which the next roll is a come-out roll.
    Come(Side),
    /// A come bet that starts on its number.
    Put(Point),
}

impl Contract {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let sides = [Side::Do, Side::Dont];
        let line_and_come = sides.map(Self::Line).into_iter().chain(sides.map(Self::Come));
        line_and_come.chain(Point::EVERY.map(Self::Put))
    }

    /// Whether the bet is with the shooter or against.
    pub fn side(self) -> Side {
        match self {
            Self::Line(side) | Self::Come(side) => side,
            Self::Put(_) => Side::Do,
        }
    }
}

impl Side {
    /// What the end of its game, on this total, does to a stake at this price.
    pub(in crate::table) fn verdict(
        self,
        decision: Decision,
        total: Total,
        pays: Pays,
        stake: Dollars,
    ) -> Verdict {
        match (self, decision) {
            (Self::Dont, Decision::Loss) if total == BARRED => Verdict::Pushed,
            (Self::Do, Decision::Win) | (Self::Dont, Decision::Loss) => {
                Verdict::Won(pays.on(stake))
            }
            (Self::Do, Decision::Loss) | (Self::Dont, Decision::Win) => Verdict::Lost,
        }
    }
}

impl fmt::Display for Contract {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Line(Side::Do) => write!(f, "pass"),
            Self::Line(Side::Dont) => write!(f, "dont-pass"),
            Self::Come(Side::Do) => write!(f, "come"),
            Self::Come(Side::Dont) => write!(f, "dont-come"),
            Self::Put(number) => write!(f, "put-{number}"),
        }
    }
}
