//! A file as `craps dice` reads it: a log or a tally, of two dice or of one.
//!
//! The headings decide how a file is laid out, and its values can only rule a layout out. A verdict
//! on the wrong rolls is worse than none, so where several layouts are left the file is refused,
//! with the options that pick each.

mod across;
mod choice;
mod counts;
mod down;
mod log;
mod tally;
mod ways;

pub use choice::{Choice, Counts};
use dice_core::dice::log::heading::Role;
use dice_core::dice::log::sheet::Sheet;
use dice_core::dice::log::top::{Header, Top};
use dice_core::dice::log::{NO_SUCH_HEADER, Refusal, check_is_text, entry, lines};
pub use log::OUR_FIRST_LINE;
pub use ways::Way;

use super::Record;

#[derive(Debug)]
pub struct DiceFile {
    pub record: Record,
    /// Where in the file the rolls are, as in `the columns "Face", "Count"`.
    pub place: String,
    /// What was passed over, such as `line 1: "Period 3"`.
    pub skipped: Vec<String>,
}

#[derive(Debug)]
pub struct Refused {
    pub cause: String,
    /// The options with which the file does read.
    pub ways: Vec<Way>,
}

pub fn read(text: &str, choice: &Choice) -> Result<DiceFile, Refused> {
    let refuse = |refusal: Refusal| Refused { cause: refusal.describe(text), ways: Vec::new() };
    check_is_text(text).map_err(refuse)?;
    let choice = &choice.with_counts_apart();
    let top = Top::of(text, choice.columns.as_ref(), |header| is_header(header, choice));
    let Some(header) = top.header.clone().or(top.unknown_header.clone()) else {
        return read_headless(text, &top, choice).map_err(|refusal| Refused {
            ways: ways::of_headless(text, &top, &refusal),
            ..refuse(refusal)
        });
    };
    let titles = lines::named(text, &top.titles_above(&header));
    let sheet = Sheet::split(text, header).map_err(refuse)?;
    match read_sheet(&sheet, choice) {
        Ok(file) => Ok(DiceFile { skipped: [titles, file.skipped].concat(), ..file }),
        Err(refusal @ Refusal::Layout(_)) => {
            Err(Refused { ways: ways::of_sheet(&sheet), ..refuse(refusal) })
        }
        Err(refusal) => Err(refuse(refusal)),
    }
}

fn is_header(header: &Header, choice: &Choice) -> bool {
    let columns = || header.headings.iter().zip(&header.below);
    let has_counts = columns()
        .any(|(heading, cell)| heading.role == Role::Count && entry::whole(cell).is_some());
    // Spaces part the words of a title too, as in `Roll tally` over `5 2`.
    let heads_a_tally = has_counts && header.is_as_wide() && header.headings.len() > 1;
    header.has_dice(choice.columns.as_ref())
        || across::is_header(header)
        || (heads_a_tally && !header.headings.iter().any(|heading| heading.is_number()))
}

fn read_sheet(sheet: &Sheet, choice: &Choice) -> Result<DiceFile, Refusal> {
    if matches!(choice.counts, Some(Counts::None)) {
        log::read(sheet, choice)
    } else if across::is_layout(sheet, choice) {
        across::read(sheet, choice)
    } else {
        match down::read(sheet, choice)? {
            Some(tally) => Ok(tally),
            None => log::read(sheet, choice),
        }
    }
}

/// A file with no header is bare rolls, unless `--columns` gives it the header of a tally.
fn read_headless(text: &str, top: &Top, choice: &Choice) -> Result<DiceFile, Refusal> {
    let (Some(columns), Some(Counts::Named(counts))) = (&choice.columns, &choice.counts) else {
        return log::read_bare(text, top, choice);
    };
    let headings = [&columns.0[..], counts].concat();
    let mut splits = Header::splits(text, top.end);
    let first_row = splits.find(|row| row.headings.len() == headings.len());
    let first_row = first_row.ok_or(Refusal::Contents(NO_SUCH_HEADER.into()))?;
    let sheet = Sheet::split(text, Header { headings, end: top.end, ..first_row })?;
    let tally = read_sheet(&sheet, choice)?;
    Ok(DiceFile { skipped: [lines::named(text, &top.titles), tally.skipped].concat(), ..tally })
}

#[cfg(test)]
mod tests;
