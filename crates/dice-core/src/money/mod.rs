//! Money in whole cents, read as people type it.

pub mod odds;
pub mod wallet;

use std::fmt;
use std::str::FromStr;

use crate::numbers::{self, SPACES};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Money(u64);

impl Money {
    pub const ZERO: Self = Self(0);

    pub const fn from_cents(cents: u64) -> Self {
        Self(cents)
    }

    pub const fn from_dollars(dollars: u64) -> Self {
        Self(dollars * 100)
    }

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
        let text = without_signs(text);
        if text.starts_with(['-', '−']) {
            return Err("is negative");
        }
        let is_digit = |c: char| c.is_ascii_digit();
        let is_mark = |c: char| c == ',' || c == '.' || SPACES.contains(&c);
        if !text.contains(is_digit) || !text.chars().all(|c| is_digit(c) || is_mark(c)) {
            return Err("is not an amount of money");
        }
        // A last point or comma starts the cents, unless three or more digits follow it.
        let (dollars, cents, thousands) = match text.rfind(['.', ',']).map(|at| text.split_at(at)) {
            Some((dollars, cents)) if cents.len() <= 3 && cents.starts_with(',') => {
                (dollars, &cents[1..], '.')
            }
            Some((dollars, cents)) if cents.len() <= 3 => (dollars, &cents[1..], ','),
            Some((_, cents)) if cents.starts_with('.') => return Err("has more than two decimals"),
            _ => (text, "", ','),
        };
        let dollars = numbers::ungrouped(dollars, |c| c == thousands || SPACES.contains(&c))
            .filter(|_| cents.chars().all(is_digit))
            .ok_or("has a comma, point or space in the wrong place")?;
        format!("{dollars}{cents:0<2}").parse().map(Self).map_err(|_| "is too large")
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
        let printed = [75_000, 1250, 125_000].map(|c| (Money(c).to_string(), Money(c).plain()));
        let expected = [("$750", "750"), ("$12.50", "12.50"), ("$1,250", "1250")];
        assert_eq!(printed, expected.map(|(people, programs)| (people.into(), programs.into())));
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
