//! What one line or cell of a dice file holds: nothing, rolls or a mistake.

use crate::dice::{Die, Roll, Total};

/// Why a row is refused, as the end of a sentence that starts with the row.
pub type Cause = &'static str;

pub const NOT_A_ROLL: Cause = "is not two dice, as in \"5 2\", or one total";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// `5 2`
    Faces(Roll),
    /// `52`
    Pair(Roll),
    /// `7`
    Total(Total),
    /// `11` or `12` alone, which only the rest of the file can tell from a total.
    PairOrTotal(Roll),
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '"' | '\'' | '“' | '”' | '[' | ']' | '(' | ')')
}

pub fn is_gap(c: char) -> bool {
    matches!(c, ',' | ';') || is_padding(c)
}

/// The text without its comment, quotes, brackets and empty outer cells, if anything is left.
pub fn content(text: &str) -> Option<&str> {
    // A broken spreadsheet cell is no comment: skipping it would lose a roll.
    const BROKEN_CELLS: [&str; 6] = ["#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!"];
    let starts_comment = |&at: &usize| {
        text.as_bytes()[at] == b'#' && !BROKEN_CELLS.iter().any(|cell| text[at..].starts_with(cell))
    };
    let end = (0..text.len()).find(starts_comment).unwrap_or(text.len());
    Some(text[..end].trim_matches(is_gap)).filter(|content| !content.is_empty())
}

/// Hands over a line's one roll, or each of its pairs, as in `52 61 33`.
pub fn entries(
    content: &str,
    mut take: impl FnMut(Entry) -> Result<(), Cause>,
) -> Result<(), Cause> {
    let cause = match entry(content) {
        Ok(entry) => return take(entry),
        Err(cause) => cause,
    };
    let mut words = content.split(is_gap).filter(|word| !word.is_empty());
    words.try_for_each(|word| take(Entry::Pair(whole(word).and_then(pair).ok_or(cause)?)))
}

pub fn entry(content: &str) -> Result<Entry, Cause> {
    let in_number = |c: char| c.is_ascii_digit() || c == '.';
    let Some(first_end) = content.find(|c| !in_number(c)) else { return one_number(content) };
    let (first, rest) = content.split_at(first_end);
    let (gap, second) = rest.split_at(rest.find(in_number).ok_or(NOT_A_ROLL)?);
    // A dash separates the dice only alone: after a comma it is a minus sign.
    if gap.chars().all(is_gap) || matches!(gap.trim_matches(is_padding), "-" | "–" | "—") {
        Ok(Entry::Faces(Roll::new(face(first)?, face(second)?)))
    } else {
        Err(NOT_A_ROLL)
    }
}

fn one_number(text: &str) -> Result<Entry, Cause> {
    let number = whole(text).ok_or(NOT_A_ROLL)?;
    match (pair(number), total(number)) {
        (Some(roll), Some(_)) => Ok(Entry::PairOrTotal(roll)),
        (Some(roll), None) => Ok(Entry::Pair(roll)),
        (None, Some(total)) => Ok(Entry::Total(total)),
        (None, None) => Err("is neither a total from 2 to 12 nor two faces"),
    }
}

pub fn face(text: &str) -> Result<Die, Cause> {
    let number = whole(text).ok_or(NOT_A_ROLL)?;
    number.try_into().ok().and_then(Die::new).ok_or("has a face that is not 1 to 6")
}

pub fn total(number: u32) -> Option<Total> {
    Total::new(number.try_into().ok()?)
}

fn pair(number: u32) -> Option<Roll> {
    let digits = u8::try_from(number).ok()?;
    Roll::from_faces(digits / 10, digits % 10)
}

/// Spreadsheets may save a 5 as `5.0`.
pub fn whole(text: &str) -> Option<u32> {
    text.parse().ok().or_else(|| text.trim_end_matches('0').strip_suffix('.')?.parse().ok())
}
