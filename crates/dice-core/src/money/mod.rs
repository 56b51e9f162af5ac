//! Money in whole cents, read as people type it.

pub mod odds;
pub mod wallet;

use std::fmt;
use std::str::FromStr;

use crate::numbers::{self, Unreadable};

/// An amount in whole cents, which is never negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Money(u64);

impl Money {
    /// No money.
    pub const ZERO: Self = Self(0);

    /// So many cents.
    pub const fn from_cents(cents: u64) -> Self {
        Self(cents)
    }

    /// So many whole dollars.
    pub const fn from_dollars(dollars: u64) -> Self {
        Self(dollars * 100)
    }

    /// The whole amount in cents, so $1.50 gives 150.
    pub const fn cents(self) -> u64 {
        self.0
    }

    /// `1250` or `12.50`: the form for CSV and JSON.
    pub fn plain(self) -> String {
        self.with_cents((self.0 / 100).to_string())
    }

    fn with_cents(self, dollars: String) -> String {
        match self.0 % 100 {
            0 => dollars,
            cents => format!("{dollars}.{cents:02}"),
        }
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "${}", self.with_cents(numbers::grouped(self.0 / 100)))
    }
}

impl FromStr for Money {
    /// The cause, worded to follow the refused text.
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match numbers::unsigned_hundredths(without_signs(text)) {
            Ok(cents) => Ok(Self(cents)),
            Err(Unreadable::Negative) => Err("is negative"),
            Err(Unreadable::NotANumber) => Err("is not an amount of money"),
            Err(Unreadable::TooManyDecimals) => Err("has more than two decimals"),
            Err(Unreadable::MisplacedMark) => Err("has a comma, point or space in the wrong place"),
            Err(Unreadable::TooLarge) => Err("is too large"),
        }
    }
}

/// Drops a plus sign and a dollar sign, which may stand on either side.
fn without_signs(text: &str) -> &str {
    let text = text.trim();
    let text = text.strip_prefix('+').unwrap_or(text);
    text.strip_prefix('$').or_else(|| text.strip_suffix('$')).unwrap_or(text).trim()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn amounts_read_as_people_type_them() {
        let cases: [(&[&str], u64); 5] = [
            (&["50", " 50 ", "$50", "$ 50", "50$", "+50", "50.00", "050", "50."], 5000),
            (&["12.5", "12.50", "12,50", "12,5"], 1250),
            (&[".5", "0.50", "$.50"], 50),
            (&["1,000", "1 000", "1\u{a0}000"], 100_000),
            (&["1,000.50", "1 000,50", "1.000,50"], 100_050),
        ];
        for (texts, cents) in cases {
            for text in texts {
                assert_eq!(text.parse(), Ok(Money(cents)), "{text}");
            }
        }
    }

    #[test]
    fn refusals_name_the_cause() {
        let cases: [(&[&str], &str); 5] = [
            (&["1.000", "0.001"], "two decimals"),
            (&["1,2,3", "5 0", "0,500", "1,0000", "1.2.3", "1. 5", "1,000,50"], "wrong place"),
            (&["NaN", "ten", "", "$", ".", "1e3", "$$5", "5\u{fffd}"], "not an amount"),
            (&["-5", "$-5", "-$5"], "negative"),
            (&[&"9".repeat(40)], "too large"),
        ];
        for (texts, cause) in cases {
            for text in texts {
                assert!(text.parse::<Money>().unwrap_err().contains(cause), "{text}");
            }
        }
    }

    #[test]
    fn amounts_print_for_people_and_for_programs() {
        let cases =
            [(75_000, "$750", "750"), (1250, "$12.50", "12.50"), (125_000, "$1,250", "1250")];
        for (cents, for_people, for_programs) in cases {
            assert_eq!(Money(cents).to_string(), for_people);
            assert_eq!(Money(cents).plain(), for_programs);
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(2000))]

        #[test]
        fn any_amount_prints_and_parses_back(bits: u64, shift in 0..64) {
            let money = Money(bits >> shift);
            prop_assert_eq!(money.to_string().parse(), Ok(money));
            prop_assert_eq!(money.plain().parse(), Ok(money));
        }
    }
}
