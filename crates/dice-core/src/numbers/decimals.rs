//! Numbers with up to two decimals, as people type them in any country.

use super::{SPACES, ungrouped};

/// Why some text is not a number with up to two decimals.
pub(crate) enum Unreadable {
    Negative,
    NotANumber,
    TooManyDecimals,
    MisplacedMark,
    TooLarge,
}

/// Reads a number with up to two decimals, as hundredths. The decimal mark is a point or a comma.
///
/// ```
/// use dice_core::numbers::hundredths;
///
/// assert_eq!(hundredths("6.5"), Some(650));
/// assert_eq!(hundredths(" +6,25"), Some(625));
/// assert_eq!(hundredths("1,000"), Some(100_000));
/// for refused in ["6.125", "-6", "$6", "6$", "six", ""] {
///     assert_eq!(hundredths(refused), None);
/// }
/// ```
pub fn hundredths(text: &str) -> Option<u64> {
    let text = text.trim();
    let unsigned = text.strip_prefix('+').unwrap_or(text);
    unsigned_hundredths(unsigned.trim()).ok()
}

/// The same for text that has no plus sign or spaces around it, with the cause of a refusal.
pub(crate) fn unsigned_hundredths(text: &str) -> Result<u64, Unreadable> {
    if text.starts_with(['-', '−']) {
        return Err(Unreadable::Negative);
    }
    let is_digit = |c: char| c.is_ascii_digit();
    let is_mark = |c: char| c == ',' || c == '.' || SPACES.contains(&c);
    let looks_like_a_number =
        text.contains(is_digit) && text.chars().all(|c| is_digit(c) || is_mark(c));
    if !looks_like_a_number {
        return Err(Unreadable::NotANumber);
    }
    let Parts { whole, decimals, thousands_mark } = Parts::of(text)?;
    if !decimals.chars().all(is_digit) {
        return Err(Unreadable::MisplacedMark);
    }
    let whole = ungrouped(whole, |c| c == thousands_mark || SPACES.contains(&c))
        .ok_or(Unreadable::MisplacedMark)?;
    format!("{whole}{decimals:0<2}").parse().map_err(|_| Unreadable::TooLarge)
}

/// A number, split at its decimal mark.
struct Parts<'a> {
    whole: &'a str,
    decimals: &'a str,
    /// Whichever of the point and the comma is not the decimal mark.
    thousands_mark: char,
}

impl<'a> Parts<'a> {
    /// A last point or comma starts the decimals, unless three or more digits follow it.
    fn of(text: &'a str) -> Result<Self, Unreadable> {
        let without_decimals = Self { whole: text, decimals: "", thousands_mark: ',' };
        let Some(last_mark) = text.rfind(['.', ',']) else { return Ok(without_decimals) };
        let is_comma = text[last_mark..].starts_with(',');
        let decimals = &text[last_mark + 1..];
        if decimals.len() <= 2 {
            let thousands_mark = if is_comma { '.' } else { ',' };
            Ok(Self { whole: &text[..last_mark], decimals, thousands_mark })
        } else if is_comma {
            Ok(without_decimals)
        } else {
            Err(Unreadable::TooManyDecimals)
        }
    }
}
