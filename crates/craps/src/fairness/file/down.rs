//! A tally down the page: a row for each outcome, and its counts beside it.

use dice_core::dice::log::entry::{self, Entry};
use dice_core::dice::log::heading::{Role, listed};
use dice_core::dice::log::sheet::{Row, Sheet};
use dice_core::dice::log::{Refusal, columns, come_equally_often, lines};

use super::tally::{self, Cell, Set, Tally, is_complete};
use super::{Choice, DiceFile};

const SHORT_LOG: &str = "it could be a tally that leaves outcomes out, or a short log";
const SEVERAL_LISTS: &str = "more than one of its columns could be the outcomes";
const UNEVEN: &str = "it has a column of counts, but its outcomes repeat unevenly, as in a log";

/// `None` if the sheet is a log.
pub fn read(sheet: &Sheet, choice: &Choice) -> Result<Option<DiceFile>, Refusal> {
    let Some(list) = the_one_list(sheet, choice)? else { return Ok(None) };
    let tally = tally(sheet, &list.columns);
    let sets = if let Some(counts) = &choice.counts {
        tally.asked_for(counts)?
    } else if let Some(set) = tally.said_to_be_counts()? {
        check_is_no_log(sheet, &tally, &list)?;
        vec![set]
    } else if choice.columns.is_none() && may_hold_counts(&tally, &list) {
        // As in `Face,Anzahl`.
        return Err(tally.unsaid());
    } else {
        return Ok(None);
    };
    check_widths(sheet)?;
    let outcomes = listed(list.columns.iter().map(|&column| &sheet.headings()[column]));
    let place = |counts| {
        format!("the columns {}", [outcomes.clone(), counts].join(", ").trim_matches([',', ' ']))
    };
    let mut file = tally.read(&sets, place)?;
    let is_a_note = |row: &Row| {
        outcome(*row, &list.columns).is_none()
            && !(0..row.width()).any(|at| entry::whole(row.cell(at)).is_some())
    };
    let notes: Vec<_> = sheet.rows().filter(is_a_note).map(|row| row.start).collect();
    file.skipped.extend(lines::named(sheet.file, &notes));
    Ok(Some(file))
}

/// The column that lists the outcomes. `None` if the sheet can only be a log.
fn the_one_list(sheet: &Sheet, choice: &Choice) -> Result<Option<List>, Refusal> {
    let refuse = |cause: &str| Err(Refusal::Layout(cause.into()));
    let has_counts = (0..sheet.width()).any(|column| {
        let has_numbers = || sheet.column(column).any(|cell| entry::whole(cell).is_some());
        sheet.role(column) == Role::Count && has_numbers() && !sheet.numbers_the_rows(column)
    });
    let asks_for_counts = choice.counts.is_some();
    let mut lists = outcome_lists(sheet, choice)?;
    let may_be_a_tally = has_counts || asks_for_counts || lists.iter().any(|list| list.is_complete);
    match lists.len() {
        1 => Ok(lists.pop()),
        0 if asks_for_counts => refuse("none of its columns lists the outcomes"),
        // As in `Total,Count`, with a 7 in two rows and an 8 in one.
        0 if has_counts && choice.columns.is_none() => refuse(UNEVEN),
        // As in `Roll,Face,Count`, where the first two both run from 1 to 6.
        2.. if may_be_a_tally => refuse(SEVERAL_LISTS),
        _ => Ok(None),
    }
}

/// A column that is headed as counts may still be a note beside the rolls of a log.
fn check_is_no_log(sheet: &Sheet, tally: &Tally, list: &List) -> Result<(), Refusal> {
    if may_be_a_short_log(tally, list) {
        Err(Refusal::Layout(SHORT_LOG.into()))
    } else if !list.is_known && has_named_rolls(sheet) {
        Err(Refusal::Layout(SEVERAL_LISTS.into()))
    } else {
        Ok(())
    }
}

/// One column, or two of a die each, in which every outcome that comes at all comes equally often.
pub struct List {
    pub columns: Vec<usize>,
    pub is_complete: bool,
    /// Whether its heading says that it holds rolls.
    pub is_known: bool,
}

/// The lists that could be a tally's outcomes. A heading that we know beats one that we do not,
/// unless only the other lists every outcome.
pub fn outcome_lists(sheet: &Sheet, choice: &Choice) -> Result<Vec<List>, Refusal> {
    // Counts that are asked for by name are added up even where the outcomes repeat unevenly.
    let list = |columns: Vec<usize>, is_known: bool| {
        let outcomes = outcomes(sheet, &columns)?;
        let is_listed = come_equally_often(&outcomes) || (is_known && choice.counts.is_some());
        is_listed.then(|| List { columns, is_complete: is_complete(&outcomes), is_known })
    };
    let named = match &choice.columns {
        Some(names) => Some(names.places(sheet.headings())?),
        // `Face,Red die,Blue die` counts each die's faces.
        None if (0..sheet.width()).any(|column| lists_faces(sheet, column)) => None,
        None => columns::two_dice(sheet)?,
    };
    if let Some(columns) = named {
        return Ok(Vec::from_iter(list(columns, true)));
    }
    let mut lists = Vec::new();
    for (column, heading) in sheet.headings().iter().enumerate() {
        let is_known = heading.role.surely_names_rolls();
        let may_be_outcomes =
            is_known || matches!(heading.role, Role::SaysTotal | Role::NamedDie | Role::Unknown);
        if may_be_outcomes && !choice.names_as_counts(heading) {
            lists.extend(list(vec![column], is_known));
        }
    }
    // Two lists of faces side by side may be two dice.
    let is_unknown_list =
        |column: usize| lists.iter().any(|list| list.columns == [column] && !list.is_known);
    let pairs =
        (1..sheet.width()).filter(|&second| is_unknown_list(second - 1) && is_unknown_list(second));
    let pairs: Vec<_> = pairs.filter_map(|second| list(vec![second - 1, second], false)).collect();
    lists.splice(0..0, pairs.into_iter().filter(|pair| pair.is_complete));

    if lists.iter().any(|list| list.is_known && list.is_complete) {
        lists.retain(|list| list.is_known && list.is_complete);
    } else if lists.iter().any(|list| list.is_known || list.is_complete) {
        lists.retain(|list| list.is_known || list.is_complete);
    }
    Ok(lists)
}

/// Whether a column is headed as rolls and holds some, as `die` does in `n,die,count`.
fn has_named_rolls(sheet: &Sheet) -> bool {
    (0..sheet.width()).any(|column| {
        sheet.role(column).surely_names_rolls() && outcomes(sheet, &[column]).is_some()
    })
}

fn lists_faces(sheet: &Sheet, column: usize) -> bool {
    sheet.role(column) == Role::OneDie
        && outcomes(sheet, &[column])
            .is_some_and(|faces| is_complete(&faces) && come_equally_often(&faces))
}

/// The number of each outcome in these columns. `None` if they have none, or a number that is none.
fn outcomes(sheet: &Sheet, columns: &[usize]) -> Option<Vec<u8>> {
    let mut numbers = Vec::new();
    for row in sheet.rows() {
        match outcome(row, columns) {
            Some(entry) => numbers.push(entry.number()),
            None if entry::whole(row.cell(columns[0])).is_some() => return None,
            None => {}
        }
    }
    // Row numbers past 6 are neither faces nor totals, unless they go on to list every total.
    let is_row_numbers =
        sheet.numbers_the_rows(columns[0]) && numbers.len() > 6 && !is_complete(&numbers);
    (!numbers.is_empty() && !is_row_numbers).then_some(numbers)
}

fn outcome(row: Row, columns: &[usize]) -> Option<Entry> {
    match *columns {
        [first, second] => Entry::of_faces(row.cell(first), row.cell(second)).ok(),
        _ => tally::outcome(row.cell(columns[0])),
    }
}

pub fn tally<'a>(sheet: &'a Sheet, columns: &[usize]) -> Tally<'a> {
    let set = |column: usize| Set {
        heading: sheet.headings()[column].clone(),
        cells: sheet.rows().map(|row| Cell { text: row.cell(column), row: row.start }).collect(),
        is_numbering: sheet.numbers_the_rows(column),
        is_label: sheet.role(column) == Role::Label || sheet.numbers_the_rows(column),
    };
    Tally {
        file: sheet.file,
        outcomes: sheet.rows().map(|row| outcome(row, columns)).collect(),
        role: if let [column] = *columns { sheet.role(column) } else { Role::Dice },
        sets: (0..sheet.width()).filter(|column| !columns.contains(column)).map(set).collect(),
    }
}

/// Whether the table could be a tally, though no heading says so. Any figures could be the counts of
/// outcomes that are complete or only rise. A short log may happen to repeat no roll, so beside
/// other outcomes it takes a heading that we do not know.
fn may_hold_counts(tally: &Tally, list: &List) -> bool {
    let outcomes = tally.listed_outcomes();
    let only_rises = outcomes.len() > 1 && outcomes.is_sorted();
    let is_sum_of_the_dice = |set: &Set| {
        let sums = outcomes.iter().map(|pair| Some(u64::from(entry::total_of(*pair))));
        tally.cells_of(set).map(Cell::count).eq(sums)
    };
    // One column may be an `Amount`, but a table with more money in it is a log of play.
    let money = tally.sets.iter().filter(|set| set.heading.role == Role::Money);
    let is_about_money = money.count() > 1;
    let may_be_counts = |set: &Set| {
        let has_figures = tally.cells_of(set).any(Cell::is_figure);
        match set.heading.role {
            Role::Count => list.is_complete || !set.is_numbering || outcomes.is_sorted(),
            _ if set.is_numbering || is_sum_of_the_dice(set) || is_about_money => false,
            _ if tally.why_no_counts(set).is_some() => true,
            Role::Unknown => has_figures && (list.is_complete || list.is_known),
            _ => has_figures && (list.is_complete || (list.is_known && only_rises)),
        }
    };
    tally.sets.iter().any(may_be_counts)
}

/// A log such as `time,total,count` lists its outcomes once each for as long as none repeats. Unlike
/// a tally that leaves some out, it has labels or money beside them, or notes in no order.
fn may_be_a_short_log(tally: &Tally, list: &List) -> bool {
    let outcomes = tally.listed_outcomes();
    let is_in_order = outcomes.is_sorted() || outcomes.iter().rev().is_sorted();
    let is_of_a_log = |set: &Set| match set.heading.role {
        Role::Count | Role::Derived => false,
        Role::Money | Role::Total => true,
        _ => set.is_label || (!is_in_order && !set.heading.is_blank()),
    };
    let has_counts = tally.sets.iter().any(|set| set.heading.role == Role::Count);
    has_counts && !list.is_complete && tally.lists_each_once() && tally.sets.iter().any(is_of_a_log)
}

/// An unquoted `1,200` is two cells, so a row that differs from the others may have moved a count.
pub fn check_widths(sheet: &Sheet) -> Result<(), Refusal> {
    let has_figures =
        |row: &Row| (0..row.width()).any(|at| row.cell(at).contains(char::is_numeric));
    let widest = sheet.rows().map(Row::width).max().unwrap_or_default().min(sheet.width());
    for row in sheet.rows().filter(has_figures) {
        sheet.check_not_too_wide(row)?;
        if row.width() < widest {
            let cause = "has fewer cells than other rows, so a count may be in the wrong column";
            return Err(Refusal::row(row.start, cause));
        }
    }
    Ok(())
}
