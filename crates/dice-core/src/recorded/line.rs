//! What one line of a dice file is: nothing, a roll, a title or a mistake.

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

/// The letters and digits of each word, in lower case.
fn words(content: &str) -> impl Iterator<Item = String> {
    content.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).map(str::to_lowercase)
}

/// Tells a title or a header from a mistyped first roll, which must not be dropped in silence.
pub fn is_title(content: &str) -> bool {
    /// What a title may count: `Session 3` is one, and `NaN 3` is not.
    const COUNTED: &str = "class day dice experiment game group lesson night page part rolls round run \
                           series session set sheet shooter table test trial trip week";
    let is_digit = |text: &str| matches!(text.trim_matches(is_padding).as_bytes(), [b'0'..=b'9']);
    let words: Vec<_> = words(content).take(3).collect();
    let looks_like_a_roll = match words.as_slice() {
        _ if two_cells(content).is_some_and(|cells| cells.into_iter().any(is_digit)) => true,
        [only] => is_like_a_face(only),
        [first, second, ..] if is_like_a_face(first) && is_like_a_face(second) => true,
        [first, second] => {
            is_digit(first) || (is_digit(second) && !COUNTED.split(' ').any(|word| word == first))
        }
        _ => false,
    };
    !looks_like_a_roll
}

fn is_like_a_face(word: &str) -> bool {
    const NAMES: [&str; 7] = ["one", "two", "three", "four", "five", "six", "seven"];
    let is_short_number = word.len() <= 3 && word.starts_with(char::is_numeric);
    let is_near = |name: &&str| word.len() <= 6 && strsim::osa_distance(word, name) <= 1;
    is_short_number || NAMES.iter().any(is_near)
}

/// Whether a header such as `roll,total` says that the numbers under it are not two faces.
pub fn names_totals(content: &str) -> bool {
    let is_total = |cell: &str| words(cell).any(|word| word == "total" || word == "sum");
    two_cells(content).is_some_and(|cells| cells.into_iter().any(is_total))
}

fn two_cells(content: &str) -> Option<[&str; 2]> {
    content.split([',', ';', '\t']).take(3).collect::<Vec<_>>().try_into().ok()
}
