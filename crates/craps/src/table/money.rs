//! Whole dollars, and the prices at which bets pay them.

use std::fmt;
use std::sync::LazyLock;

use dice_core::dice::Total;
use dice_core::money::Money;
use dice_core::numbers::grouped;

use super::Side;
use crate::rules::Point;

/// Whole dollars: the table has no smaller chip.
pub type Dollars = i64;

/// The largest amount in an option or a strategy, and so the largest bet but for odds.
#[doc(hidden)]
pub const LARGEST: Dollars = 1_000_000_000;

/// More than any session can hold, with room left for arithmetic.
#[doc(hidden)]
pub const PLENTY: Dollars = Dollars::MAX / 4;

/// Reads $0 to [`LARGEST`]. A refusal is worded to follow the text.
#[doc(hidden)]
pub fn parse_dollars(text: &str) -> Result<Dollars, String> {
    match text.parse::<Money>()?.cents() {
        cents if cents > 100 * LARGEST as u64 => {
            Err(format!("is over the limit of {}", usd(LARGEST)))
        }
        cents if cents % 100 != 0 => Err("is not whole dollars".into()),
        cents => Ok((cents / 100) as Dollars),
    }
}

/// `$1,250`, without a sign.
#[doc(hidden)]
pub fn usd(amount: Dollars) -> String {
    format!("${}", grouped(amount.unsigned_abs()))
}

/// A price, such as 7 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Pays {
    pub win: Dollars,
    pub stake: Dollars,
}

impl Pays {
    pub const EVEN: Self = Self::to_one(1);

    pub const fn to_one(win: Dollars) -> Self {
        Self { win, stake: 1 }
    }

    pub fn in_lowest_terms(win: Dollars, stake: Dollars) -> Self {
        let common = num_integer::gcd(win, stake);
        Self { win: win / common, stake: stake / common }
    }

    /// The odds against the number coming before a 7, or for the don'ts, the reverse.
    #[inline]
    pub fn true_odds(side: Side, number: Point) -> Self {
        static AGAINST: LazyLock<[Pays; Point::EVERY.len()]> = LazyLock::new(|| {
            let ways = |total: Total| total.ways().into();
            Point::EVERY.map(|point| Pays::in_lowest_terms(ways(Total::SEVEN), ways(point.total())))
        });
        let against = AGAINST[number as usize];
        match side {
            Side::Do => against,
            Side::Dont => Self { win: against.stake, stake: against.win },
        }
    }

    /// The winnings, rounded down.
    #[inline]
    pub fn on(self, stake: Dollars) -> Dollars {
        stake * self.win / self.stake
    }

    /// The smallest stake that wins anything.
    #[inline]
    pub(crate) fn smallest_winner(self) -> Dollars {
        (self.stake + self.win - 1) / self.win
    }
}

impl fmt::Display for Pays {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.win, self.stake)
    }
}
