//! What one line of a dice file is: nothing, a roll or a mistake.

use crate::dice::{Die, Roll};

const NOT_TWO_DICE: &str = "is not two dice, as in \"5 2\"";
const ONE_NUMBER: &str = "is one number, and both dice are needed, as in \"5 2\"";

fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '"' | '\'' | '“' | '”')
}

fn is_gap(c: char) -> bool {
    is_padding(c) || matches!(c, ',' | ';')
}

/// The line without its comment, quotes and empty outer cells, if anything is left.
pub fn content(line: &str) -> Option<&str> {
    // A broken spreadsheet cell is no comment: skipping it would lose a roll.
    const BROKEN_CELLS: [&str; 6] = ["#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!"];
    let starts_comment = |&at: &usize| {
        line.as_bytes()[at] == b'#' && !BROKEN_CELLS.iter().any(|cell| line[at..].starts_with(cell))
    };
    let end = (0..line.len()).find(starts_comment).unwrap_or(line.len());
    Some(line[..end].trim_matches(is_gap)).filter(|content| !content.is_empty())
}

pub fn roll(content: &str) -> Result<Roll, &'static str> {
    let in_number = |c: char| c.is_ascii_digit() || c == '.';
    let Some(first_end) = content.find(|c| !in_number(c)) else { return Err(ONE_NUMBER) };
    let (first, rest) = content.split_at(first_end);
    let (gap, second) = rest.split_at(rest.find(in_number).ok_or(NOT_TWO_DICE)?);
    // A dash separates the dice only alone: after a comma it is a minus sign.
    if gap.chars().all(is_gap) || matches!(gap.trim_matches(is_padding), "-" | "–" | "—") {
        Ok(Roll::new(face(first)?, face(second)?))
    } else {
        Err(NOT_TWO_DICE)
    }
}

/// Spreadsheets may save a 5 as `5.0`.
pub fn face(text: &str) -> Result<Die, &'static str> {
    let whole = text.trim_end_matches('0').strip_suffix('.').unwrap_or(text);
    let number: u32 = whole.parse().map_err(|_| NOT_TWO_DICE)?;
    number.try_into().ok().and_then(Die::new).ok_or("has a face that is not 1 to 6")
}
