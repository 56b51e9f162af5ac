//! How many times a bet its odds may be.

use std::fmt;

use super::{Dollars, Pays, Side};
use crate::rules::Point;

/// How many times a bet its odds may be: one multiple for the 4 and 10, one for the 5 and 9, and
/// one for the 6 and 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OddsLimit([u8; 3]);

impl OddsLimit {
    /// 3x on the 4 and 10, 4x on the 5 and 9, and 5x on the 6 and 8.
    pub const THREE_FOUR_FIVE: Self = Self([3, 4, 5]);

    /// The same multiple on every point. A table with 0 takes no odds.
    pub const fn times(multiple: u8) -> Self {
        Self([multiple; 3])
    }

    /// Reads `2`, `2x`, `3-4-5` or `3x-4x-5x`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let multiple = |part: &str| {
            let digits = part.trim().trim_end_matches(['x', 'X', '×', ' ']);
            digits.parse::<u8>().ok().filter(|&times| times <= 100)
        };
        let multiples: Option<Vec<u8>> = text.split('-').map(multiple).collect();
        match multiples.as_deref() {
            Some(&[all]) => Ok(Self::times(all)),
            Some(&[outer, middle, inner]) => Ok(Self([outer, middle, inner])),
            _ => Err("expected one multiple from 0 to 100, or three such as 3-4-5".into()),
        }
    }

    /// The multiple on this point.
    #[inline]
    pub fn multiple(self, number: Point) -> u8 {
        let [outer, middle, inner] = self.0;
        match number {
            Point::Four | Point::Ten => outer,
            Point::Five | Point::Nine => middle,
            Point::Six | Point::Eight => inner,
            _ if self == Self::times(outer) => outer,
            // A graded limit goes on down: 3-4-5 allows 2x on the 3 and 11, and 1x on the 2 and 12.
            Point::Three | Point::Eleven => outer.min(2),
            Point::Two | Point::Twelve => outer.min(1),
        }
    }

    /// The most that may go behind this stake and pays whole dollars. The don'ts may lay enough
    /// to win the multiple.
    #[inline]
    #[doc(hidden)]
    pub fn behind(self, stake: Dollars, side: Side, number: Point) -> Dollars {
        let multiple = stake * Dollars::from(self.multiple(number));
        let most = match side {
            Side::Do => multiple,
            Side::Dont => Pays::true_odds(Side::Do, number).on(multiple),
        };
        most - most % Pays::true_odds(side, number).stake
    }
}

impl fmt::Display for OddsLimit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            [all, ..] if *self == Self::times(all) => write!(f, "{all}x"),
            [outer, middle, inner] => write!(f, "{outer}-{middle}-{inner}x"),
        }
    }
}
