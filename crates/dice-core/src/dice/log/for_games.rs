//! A dice file as the games read it: they want rolls in order, so they know only logs.

use anyhow::{Result, anyhow};

use super::columns::{self, ColumnNames, Reading};
use super::heading::{Role, listed};
use super::sheet::Sheet;
use super::top::{Header, Top};
use super::written::Rolls;
use super::{MOST_WAYS, NO_SUCH_HEADER, Refusal, bare, check_is_text, come_equally_often, lines};

const TALLY: &str = "it is a tally, whose rolls have no order to play in; craps dice can test it";
const EXAMPLE: &str =
    "write one roll a line, as in \"5 2\", or \"die1,die2\" with \"5,2\" under it";

/// The rolls of a dice file, and what to tell the user about how it was read.
#[derive(Debug)]
pub struct Log {
    /// Every roll, in order.
    pub rolls: Rolls,
    /// The titles, and any rows that sum the log up, each as in `line 1: "Vegas 3"`.
    pub skipped: Vec<String>,
    /// As in `"die1", "die2"`, if the file has other columns too.
    pub columns_read: Option<String>,
}

/// Every roll in the text, or one line that says why it is refused.
pub fn parse(text: &str, asked: Option<&ColumnNames>) -> Result<Log> {
    let refuse = |refusal: Refusal| anyhow!(refusal.describe(text));
    check_is_text(text).map_err(refuse)?;
    let top = Top::of(text, asked, |header| header.has_dice(asked));
    let Some(header) = top.header.as_ref().or(top.unknown_header.as_ref()) else {
        return match asked {
            Some(_) => Err(anyhow!(NO_SUCH_HEADER)),
            None => read_bare(text, &top).map_err(refuse),
        };
    };
    let sheet = Sheet::split(text, header.clone()).map_err(refuse)?;
    read_sheet(text, &top, &sheet, asked).map_err(|refusal| match refusal {
        Refusal::Layout(cause) => anyhow!("{cause}; {}", advice(&sheet)),
        _ => refuse(refusal),
    })
}

fn read_bare(text: &str, top: &Top) -> Result<Log, Refusal> {
    let bare = bare::read(text, top)?;
    let skipped = lines::named(text, &bare.written.skipped);
    Ok(Log { rolls: bare.written.rolls(bare.role())?, skipped, columns_read: None })
}

fn read_sheet(
    text: &str,
    top: &Top,
    sheet: &Sheet,
    asked: Option<&ColumnNames>,
) -> Result<Log, Refusal> {
    let reading = match asked {
        Some(names) => Some(Reading::of(sheet, names.places(sheet.headings())?)?),
        None => columns::read_named(sheet, &is_playable)?,
    };
    let Some(reading) = reading else { return read_under_title(text, top, sheet) };
    let rolls = reading.written.rolls(reading.role);
    let read: Vec<_> = reading.columns.iter().map(|&at| &sheet.headings()[at]).collect();
    let is_asked_with_counts =
        read.len() == 2 && read.iter().any(|heading| heading.role == Role::Count);
    let looks_like_a_tally = asked.is_none() && is_tally(sheet, &reading);
    if looks_like_a_tally && !lists_the_totals(&reading) {
        let option = columns::option("--columns", read);
        return Err(Refusal::Contents(format!("{TALLY}. If each row is one roll, add {option}")));
    } else if looks_like_a_tally || is_asked_with_counts {
        return Err(Refusal::Contents(TALLY.into()));
    }
    let has_others =
        sheet.headings().iter().filter(|heading| !heading.is_blank()).count() > read.len();
    let skipped = [top.titles_above(&sheet.header), reading.written.skipped].concat();
    Ok(Log {
        rolls: rolls?,
        skipped: lines::named(text, &skipped),
        columns_read: has_others.then(|| listed(read)),
    })
}

/// A header that names no dice, such as `first,second`, is a title over bare rolls, unless it says
/// that a column holds something else.
fn read_under_title(text: &str, top: &Top, sheet: &Sheet) -> Result<Log, Refusal> {
    let has_role = |role| sheet.headings().iter().any(|heading| heading.role == role);
    let unknown = || columns::none_named(sheet);
    if has_role(Role::Count) {
        return Err(Refusal::Contents(TALLY.into()));
    } else if [Role::Derived, Role::Money, Role::Label].into_iter().any(has_role) {
        return Err(unknown());
    }
    let titled = if top.header.is_some() { &Top::of(text, None, |_: &Header| false) } else { top };
    read_bare(text, titled).map_err(|refusal| {
        Refusal::Layout(format!("{}, and {}", unknown().describe(text), refusal.describe(text)))
    })
}

fn is_playable(reading: &Reading) -> bool {
    reading.written.rolls(reading.role).is_ok()
}

/// A tally lists its outcomes equally often, beside a column that is headed as counts. A list of
/// every total in order is one under any heading.
fn is_tally(sheet: &Sheet, reading: &Reading) -> bool {
    let has_counts = (0..sheet.width()).any(|at| {
        let is_counts = match sheet.role(at) {
            Role::Count => true,
            Role::Derived | Role::Label | Role::Unknown => {
                lists_the_totals(reading) && !sheet.headings()[at].is_blank()
            }
            _ => false,
        };
        is_counts && !sheet.numbers_the_rows(at)
    });
    let lists_the_faces = |at| sheet.role(at) == Role::OneDie && sheet.numbers_the_rows(at);
    (has_counts && come_equally_often(&reading.written.numbers))
        || (reading.written.numbers.len() == 6 && (0..sheet.width()).any(lists_the_faces))
}

fn lists_the_totals(reading: &Reading) -> bool {
    reading.written.numbers.iter().copied().eq(2..=12)
}

/// The options that would read the sheet, or else an example of a file that reads.
fn advice(sheet: &Sheet) -> String {
    let option = |reading: Reading| {
        columns::option("--columns", reading.columns.iter().map(|&at| &sheet.headings()[at]))
    };
    let readings = columns::possible_readings(sheet, &is_playable);
    let options: Vec<_> = readings.take(MOST_WAYS).map(option).collect();
    if options.is_empty() {
        EXAMPLE.into()
    } else {
        format!("choose with {}", options.join(" or "))
    }
}
