//! Numbers as people type and read them.

mod decimals;
pub mod fraction;

use std::ops::RangeInclusive;

pub use decimals::hundredths;
pub(crate) use decimals::{Unreadable, unsigned_hundredths};

/// The spaces that keyboards and spreadsheets put between thousands.
pub(crate) const SPACES: [char; 3] = [' ', '\u{a0}', '\u{202f}'];

/// Reads `10000`, `10,000`, `10 000`, `10_000`, `1e4` or `2.5e3`.
pub fn count(text: &str, allowed: RangeInclusive<u64>) -> Result<u64, String> {
    whole(text.trim()).filter(|count| allowed.contains(count)).ok_or_else(|| {
        let low = grouped(*allowed.start());
        let high = grouped(*allowed.end());
        format!("expected a whole number from {low} to {high}")
    })
}

fn whole(text: &str) -> Option<u64> {
    let text = text.strip_prefix('+').unwrap_or(text);
    let Some((mantissa, exponent)) = text.split_once(['e', 'E']) else {
        return ungrouped(text, |c| c == ',' || c == '_' || SPACES.contains(&c))?.parse().ok();
    };
    let (units, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let decimals = decimals.trim_end_matches('0');
    let exponent: u32 = exponent.parse().ok()?;
    // With more decimals than the exponent makes up for, the number is not whole.
    let zeros = exponent.checked_sub(decimals.len().try_into().ok()?)?;
    let digits: u64 = format!("{units}{decimals}").parse().ok()?;
    digits.checked_mul(10_u64.checked_pow(zeros)?)
}

/// The digits of a number whose thousands, if marked at all, are marked in the right places.
pub(crate) fn ungrouped(text: &str, is_mark: impl Fn(char) -> bool) -> Option<String> {
    let groups: Vec<_> = text.split(is_mark).collect();
    let (first, rest) = groups.split_first()?;
    let in_threes = matches!(first.len(), 1..=3)
        && !first.starts_with('0')
        && rest.iter().all(|group| group.len() == 3);
    let digits = groups.concat();
    let is_well_marked = rest.is_empty() || in_threes;
    let is_all_digits = digits.bytes().all(|byte| byte.is_ascii_digit());
    (is_well_marked && is_all_digits).then_some(digits)
}

/// `1250` as `1,250`.
pub fn grouped(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_read_as_people_type_them() {
        for text in ["10000", "10,000", " 10 000", "10_000", "1e4", "1.0E+4", "0.1e5", "+10000"] {
            assert_eq!(count(text, 1..=10_000), Ok(10_000), "{text}");
        }
    }

    #[test]
    fn other_counts_are_refused() {
        for text in ["", "0", "-1", "10001", "1.5", "1.000", "1,00", "1.25e1", "1e99", "e3", "x"] {
            let refusal = "expected a whole number from 1 to 10,000";
            assert_eq!(count(text, 1..=10_000), Err(refusal.into()), "{text}");
        }
    }
}
