//! A `[[bet]]` block, as it is understood.

use std::fmt;

use super::{News, Stages};
use crate::rules::Point;
use crate::table::{Bet, Dollars, HouseRules, OddsLimit, Side, usd};

#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub bets: Vec<Bet>,
    /// One rung for a flat bet.
    pub ladder: Vec<Rung>,
    /// Whether the point must be on, or off, for the bet to go up.
    pub point_on: Option<bool>,
    pub only: Option<Only>,
    /// How many of the bets are played, of those that `only` allows.
    pub first: usize,
    /// How many come bets may be up together.
    pub at_once: usize,
    /// The call for come-out rolls.
    pub working: Option<bool>,
    pub stages: Stages,
    /// In the order of [`Trigger`].
    pub reactions: Vec<Reaction>,
    pub resets_after_last: bool,
    /// The most to which a bet is pressed.
    pub up_to: Option<Amount>,
    /// The profit at which a series ends.
    pub series_goal: Option<Amount>,
}

impl Plan {
    /// Whether a `first` leaves some of the bets out.
    #[inline]
    pub fn plays_only_the_first(&self) -> bool {
        self.first < self.bets.len()
    }

    pub fn presses(&self) -> bool {
        let mut moves = self.reactions.iter().flat_map(|reaction| &reaction.moves);
        moves.any(|how| matches!(how, Move::Add(_) | Move::AddWin | Move::AddHalfWin))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rung {
    /// 0 is no bet.
    pub amount: Amount,
    pub odds: Option<Odds>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Amount {
    Units(i64),
    Dollars(Dollars),
}

impl Amount {
    #[inline]
    pub fn dollars(self, unit: Dollars) -> Dollars {
        match self {
            Self::Units(units) => units * unit,
            Self::Dollars(dollars) => dollars,
        }
    }
}

/// The odds that a strategy asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Odds {
    Full,
    Multiple(OddsLimit),
    Dollars(Dollars),
}

impl Odds {
    /// A stage's `scale` multiplies an amount of odds. A multiple grows with its bet anyway.
    #[inline]
    pub(super) fn scaled(self, scale: i64) -> Self {
        if let Self::Dollars(dollars) = self { Self::Dollars(dollars * scale) } else { self }
    }

    #[inline]
    pub(super) fn behind(
        self,
        stake: Dollars,
        side: Side,
        number: Point,
        house: &HouseRules,
    ) -> Dollars {
        match self {
            Self::Full => house.odds.behind(stake, side, number),
            Self::Multiple(multiple) => multiple.behind(stake, side, number),
            Self::Dollars(dollars) => dollars,
        }
    }
}

impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Full => f.write_str("full"),
            Self::Multiple(multiple) => multiple.fmt(f),
            Self::Dollars(dollars) => f.write_str(&usd(*dollars)),
        }
    }
}

/// What a bet's number must be for the bet to be up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Only {
    Point,
    NotPoint,
    /// The number of none of the player's pass, come or put bets.
    Uncovered,
}

/// An event that can move a ladder or count for a switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Trigger {
    Win,
    Loss,
    Travel,
    PointSet,
    PointMade,
    SevenOut,
}

impl Trigger {
    /// Whether it happens to a bet, and not to the whole table.
    pub(super) fn is_of_a_bet(self) -> bool {
        matches!(self, Self::Win | Self::Loss | Self::Travel)
    }
}

/// An `after-` key.
#[derive(Clone, Debug)]
pub(super) struct Reaction {
    pub trigger: Trigger,
    /// The news that sets it off. `None` if only what happens to the bet itself does.
    pub cue: Option<News>,
    /// Taken in turn, one each time.
    pub moves: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Move {
    /// Up or down the ladder; 0 stays.
    Steps(isize),
    Reset,
    Add(Amount),
    AddWin,
    AddHalfWin,
}
