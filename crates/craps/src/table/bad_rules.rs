//! The check that a table's house rules make sense.

use super::{Dollars, HouseRules, LARGEST, usd};

/// The highest price of a side bet, to one. The largest stake can win at this price tens of
/// thousands of times before the money overflows.
#[doc(hidden)]
pub const MOST_PAYS: Dollars = 100_000;

/// Why nobody can play under some [`HouseRules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRules {
    /// The minimum is under $1, or over the largest bet that any table takes.
    #[error("the table minimum must be from $1 to {}, not {min}", usd(LARGEST))]
    MinimumOutOfRange {
        /// The minimum that was given.
        min: Dollars,
    },
    /// No amount lies between the table's limits.
    #[error("the table minimum of {min} is above the maximum of {max}")]
    MinimumAboveMaximum {
        /// The minimum that was given.
        min: Dollars,
        /// The maximum that was given.
        max: Dollars,
    },
    /// A side bet's win pays nothing, or so much that the money could overflow.
    #[error("each price in {field} must be from 1 to {MOST_PAYS}, not {to_one}")]
    PriceOutOfRange {
        /// The name of the pay table's field in [`HouseRules`].
        field: &'static str,
        /// The price that was given.
        to_one: Dollars,
    },
}

impl HouseRules {
    /// Checks that these rules make sense. [`strategy::parse`](crate::strategy::parse) and a
    /// [`Table`](super::Table)'s actions do so themselves, and pass the error on.
    ///
    /// ```
    /// use craps::table::{BadRules, HouseRules};
    ///
    /// let free = HouseRules { min: 0, ..HouseRules::USUAL };
    /// assert_eq!(free.check(), Err(BadRules::MinimumOutOfRange { min: 0 }));
    /// ```
    pub fn check(&self) -> Result<(), BadRules> {
        let Self { min, max, .. } = *self;
        if !(1..=LARGEST).contains(&min) {
            return Err(BadRules::MinimumOutOfRange { min });
        }
        // No maximum is too high, because a table takes no bet over `LARGEST` whatever it says.
        if min > max {
            return Err(BadRules::MinimumAboveMaximum { min, max });
        }
        check_prices("all_tall_small_pays", &self.all_tall_small_pays)?;
        check_prices("fire_pays", &self.fire_pays)
    }
}

fn check_prices(field: &'static str, prices: &[Dollars]) -> Result<(), BadRules> {
    for &to_one in prices {
        if !(1..=MOST_PAYS).contains(&to_one) {
            return Err(BadRules::PriceOutOfRange { field, to_one });
        }
    }
    Ok(())
}
