//! The bets, in four families. Each family's file says what decides its bets and what they pay.

mod bonus;
mod contract;
mod one_roll;
mod standing;

use std::fmt;

pub use bonus::{Bonus, Totals};
pub use contract::{Contract, Side};
use dice_core::dice::Roll;
pub use one_roll::{Hop, HornNumber, OneRoll};
pub use standing::{Big, Hardway, Standing};

use super::Dollars;

/// Any bet, by its family. It prints as a strategy file names it, as in `place-6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Bet {
    /// A line, come or put bet.
    Contract(Contract),
    /// A place, buy, lay, hardway, big 6 or big 8 bet.
    Standing(Standing),
    /// A bet on the next roll.
    OneRoll(OneRoll),
    /// A side bet that collects totals.
    Bonus(Bonus),
}

impl Bet {
    /// The pass line.
    pub const PASS: Self = Self::Contract(Contract::Line(Side::Do));
    /// Don't pass.
    pub const DONT_PASS: Self = Self::Contract(Contract::Line(Side::Dont));
    /// The come bet.
    pub const COME: Self = Self::Contract(Contract::Come(Side::Do));
    /// Don't come.
    pub const DONT_COME: Self = Self::Contract(Contract::Come(Side::Dont));

    /// The bets of every variant.
    pub fn all() -> impl Iterator<Item = Self> {
        (Contract::all().map(Self::Contract))
            .chain(Standing::all().map(Self::Standing))
            .chain(OneRoll::all().map(Self::OneRoll))
            .chain(Bonus::ALL.map(Self::Bonus))
    }

    /// The side of a bet that takes odds.
    #[inline]
    pub fn side(self) -> Option<Side> {
        match self {
            Self::Contract(bet) => Some(bet.side()),
            Self::Standing(_) | Self::OneRoll(_) | Self::Bonus(_) => None,
        }
    }

    /// Whether the bet may be made while a point is on or, with `false`, before a come-out roll.
    #[inline]
    pub fn may_go_up(self, point_is_on: bool) -> bool {
        match self {
            Self::Contract(Contract::Line(_)) | Self::Bonus(_) => !point_is_on,
            Self::Contract(Contract::Come(_) | Contract::Put(_)) => point_is_on,
            Self::Standing(_) | Self::OneRoll(_) => true,
        }
    }

    /// Whether the bet stays until it is decided, even when the player leaves.
    #[inline]
    pub(crate) fn is_played_out(self) -> bool {
        match self {
            Self::Contract(_) | Self::Bonus(_) => true,
            Self::Standing(_) | Self::OneRoll(_) => false,
        }
    }

    /// Whether the bet, or a come bet's odds, works on a come-out roll unless it is called on or
    /// off. `None` if it cannot be called.
    #[inline]
    #[doc(hidden)]
    pub fn works_by_default(self) -> Option<bool> {
        match self {
            Self::Contract(Contract::Line(_)) | Self::OneRoll(_) | Self::Bonus(_) => None,
            Self::Contract(bet) => Some(bet.side() == Side::Dont),
            Self::Standing(bet) => bet.works_by_default(),
        }
    }

    /// Multiples of this pay whole dollars.
    #[inline]
    #[doc(hidden)]
    pub fn step(self) -> Dollars {
        match self {
            Self::Contract(_) | Self::Bonus(_) => 1,
            Self::Standing(bet) => bet.pays().stake,
            Self::OneRoll(bet) => bet.step(),
        }
    }

    /// Whether the roll shows the very faces that the bet is on. Rolls that agree on this and on
    /// their total are alike to the bet.
    pub(crate) fn is_on_faces(self, roll: Roll) -> bool {
        match self {
            Self::Standing(Standing::Hard(hard)) => {
                roll.is_double() && roll.total() == hard.point().total()
            }
            Self::OneRoll(OneRoll::Hop(hop)) => hop == Hop::new(roll),
            Self::Contract(_) | Self::Standing(_) | Self::OneRoll(_) | Self::Bonus(_) => false,
        }
    }

    /// Whether two rolls with the same total can treat this bet differently.
    #[doc(hidden)]
    pub fn depends_on_faces(self) -> bool {
        let has_other_faces = |roll: Roll| roll.total().ways() > 2;
        Roll::distinct().any(|roll| self.is_on_faces(roll) && has_other_faces(roll))
    }

    /// Whether it matters to this bet which number is the point, and not just that one is on.
    pub(crate) fn depends_on_point(self) -> bool {
        matches!(self, Self::Contract(Contract::Line(_)))
    }
}

impl fmt::Display for Bet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Contract(bet) => bet.fmt(f),
            Self::Standing(bet) => bet.fmt(f),
            Self::OneRoll(bet) => bet.fmt(f),
            Self::Bonus(bet) => bet.fmt(f),
        }
    }
}
