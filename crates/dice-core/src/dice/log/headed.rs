//! A log: a header that names the dice, and a row for each roll.

use super::entry::{self, Entry};
use super::heading::{self, Role};
use super::sheet::{Row, Sheet};
use super::written::Written;
use super::{Cause, Refusal};

/// What the rows that sum up a log are called.
const SUMMARIES: &str = "total totals sum average avg mean median mode stdev";
const BESIDE_SUMMARY: &str = "class grand overall all of the roll rolls score dice";
const NO_ROLL: Cause = "has no roll, though more rolls follow";
const SHORT_ROW: Cause = "has too few cells to show which of them is the roll";
const MAY_BE_SUMMARY: Cause =
    "could be a roll, or sum up those above it; label it as they are, or remove it";

/// Reads two columns that hold a die each, or one that holds whatever a bare line could.
pub fn read(sheet: &Sheet, columns: &[usize]) -> Result<Written, Refusal> {
    let mut written = Written::default();
    let is_numbered = !columns.contains(&0) && sheet.numbers_the_rows(0);
    // Extra cells cannot have moved dice that come first. Under a heading that we do not know, they
    // may be more rolls.
    let is_safe = |&column: &usize| {
        let heading = &sheet.headings()[column];
        column < columns.len()
            && (heading.role != Role::Unknown || heading.is_one_of_several_dice())
    };
    let dice_come_first = columns.iter().all(is_safe);
    // A column may end before its neighbours. Only a later roll makes that a gap.
    let mut first_gap = None;
    // Rows at the end may sum the log up in words that we do not know.
    let mut first_doubtful = None;
    for row in sheet.rows() {
        let refuse = |cause| Refusal::row(row.start, cause);
        if !dice_come_first {
            sheet.check_not_too_wide(row)?;
        }
        // Spaces do not show which of a row's cells are empty.
        if sheet.header.is_spaced() && row.width() < sheet.width() && columns.len() == 1 {
            return Err(refuse(SHORT_ROW));
        }
        let label = label(row);
        if label.is_some_and(|label| heading::says_only(label, SUMMARIES, BESIDE_SUMMARY)) {
            written.skipped.push(row.start);
            first_gap.get_or_insert(row.start);
        } else if columns.iter().all(|&column| row.cell(column).is_empty()) {
            // In a short row, the roll may have slipped into an earlier column.
            let is_short = columns.iter().any(|&column| column >= row.width());
            if is_short && (is_numbered || sheet.role(columns[0]).names_rolls()) {
                return Err(refuse(SHORT_ROW));
            }
            first_gap.get_or_insert(row.start);
        } else if let Some(gap) = first_gap {
            return Err(Refusal::row(gap, NO_ROLL));
        } else {
            read_row(row, columns, &mut written).map_err(refuse)?;
            let is_doubtful =
                label.is_some_and(|label| is_numbered || heading::has_word(label, SUMMARIES));
            first_doubtful = if is_doubtful { first_doubtful.or(Some(row.start)) } else { None };
        }
    }
    if let Some(row) = first_doubtful {
        return Err(Refusal::row(row, MAY_BE_SUMMARY));
    }
    if let (&[column], Some(row)) = (columns, written.first_non_total())
        && matches!(sheet.role(column), Role::Total | Role::SaysTotal)
    {
        return Err(Refusal::row(row, "has a total that is not 2 to 12"));
    }
    Ok(written)
}

/// The row's first filled cell, if it is a word.
fn label(row: Row<'_>) -> Option<&str> {
    let first = (0..row.width()).map(|column| row.cell(column)).find(|cell| !cell.is_empty())?;
    first.starts_with(char::is_alphabetic).then_some(first)
}

fn read_row(row: Row, columns: &[usize], written: &mut Written) -> Result<(), Cause> {
    let cell = |column| entry::content(row.cell(column)).ok_or("has no roll in its column");
    match *columns {
        [first, second] => written.push(Entry::of_faces(cell(first)?, cell(second)?)?, row.start),
        _ => entry::entries(cell(columns[0])?, &mut |entry| written.push(entry, row.start))?,
    }
    Ok(())
}
