//! Dice files, as people type them and spreadsheets save them.
//!
//! The [`top`] of a file is some titles and perhaps a header. With no header, the rolls are
//! [`bare`]. Under one, the rows are a [`sheet`], whose [`heading`]s say which [`columns`] hold the
//! dice. Those parts are public only because `craps dice` reads tallies with them, and may change.

#[doc(hidden)]
pub mod bare;
#[doc(hidden)]
pub mod columns;
#[doc(hidden)]
pub mod entry;
mod for_games;
mod headed;
#[doc(hidden)]
pub mod heading;
#[doc(hidden)]
pub mod lines;
#[doc(hidden)]
pub mod sheet;
mod title;
#[doc(hidden)]
pub mod top;
#[doc(hidden)]
pub mod written;

pub use columns::ColumnNames;
pub use for_games::{Log, parse};
pub use written::Rolls;

/// A refusal offers no more ways to read a file than this.
#[doc(hidden)]
pub const MOST_WAYS: usize = 8;

/// The refusal of `--columns` names that no header has.
#[doc(hidden)]
pub const NO_SUCH_HEADER: &str = "no header above the rolls has the columns asked for";

/// Why a row is refused, as the end of a sentence that starts with the row.
#[doc(hidden)]
pub type Cause = &'static str;

#[derive(Debug)]
#[doc(hidden)]
pub enum Refusal {
    /// A mistake in the row that starts at this byte.
    Row { start: usize, cause: Cause },
    /// The headings leave open how the file is laid out. An option may settle it.
    Layout(String),
    /// What the file holds is of no use.
    Contents(String),
}

#[doc(hidden)]
impl Refusal {
    pub fn row(start: usize, cause: Cause) -> Self {
        Self::Row { start, cause }
    }

    pub fn describe(&self, text: &str) -> String {
        match self {
            Self::Row { start, cause } => format!("{} {cause}", lines::named(text, &[*start])[0]),
            Self::Layout(cause) | Self::Contents(cause) => cause.clone(),
        }
    }
}

/// Refuses the files that people mistake for CSV.
#[doc(hidden)]
pub fn check_is_text(text: &str) -> Result<(), Refusal> {
    // `.xlsx`, `.ods` and `.numbers` files are zip archives, and `.xls` files start in the other way.
    let is_workbook =
        text.starts_with("PK\u{3}\u{4}") || text.starts_with("\u{fffd}\u{fffd}\u{11}");
    // Indented JSON has a number on each line, so two faces would pass for two totals.
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(3).collect();
    let second_line = || text.lines().nth(1).unwrap_or_default().trim();
    let is_json = start.trim_start_matches('[').starts_with("{\"")
        || (start.starts_with("[[") && second_line() == "[");
    let cause = if is_workbook {
        "it is a spreadsheet's own file; open it there, and save the sheet as CSV"
    } else if is_json {
        "JSON is not read; save the rolls as CSV"
    } else {
        return Ok(());
    };
    Err(Refusal::Contents(cause.into()))
}

/// Whether each number that comes at all comes as often as the others.
#[doc(hidden)]
pub fn come_equally_often(numbers: &[u8]) -> bool {
    let mut times = [0_usize; 256];
    for &number in numbers {
        times[usize::from(number)] += 1;
    }
    let most = times.iter().max();
    times.iter().all(|count| *count == 0 || Some(count) == most)
}
