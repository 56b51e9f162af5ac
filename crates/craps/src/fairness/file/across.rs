//! A tally across the page: the outcomes are the header, and each row is a set of counts.

use dice_core::dice::Roll;
use dice_core::dice::log::entry::Entry;
use dice_core::dice::log::heading::{Heading, Role};
use dice_core::dice::log::sheet::{Row, Sheet};
use dice_core::dice::log::top::Header;
use dice_core::dice::log::{Refusal, come_equally_often};

use super::tally::{Cell, Set, Tally, is_complete, outcome};
use super::{Choice, Counts, DiceFile, down};
use crate::fairness::{Kind, Record};

const SIX_BY_SIX: &str = "it is a table of 6 × 6, whose rows could be a second die or six groups";

/// Whether the row lists outcomes above figures. To leave some out, it must say what they are.
pub fn is_header(header: &Header) -> bool {
    let outcomes = listed_outcomes(&header.headings);
    let corner = header.headings[0].role;
    let is_labelled = !header.is_spaced() && (corner.names_rolls() || corner == Role::Label);
    let is_partial_list = is_labelled && outcomes.len() > 1 && outcomes.is_sorted();
    (is_complete(&outcomes) || is_partial_list)
        && come_equally_often(&outcomes)
        && header.below.len() > 2
}

fn listed_outcomes(headings: &[Heading]) -> Vec<u8> {
    headings.iter().filter_map(|heading| outcome(&heading.text)).map(Entry::number).collect()
}

/// The numbers in a header may also be those of groups, as in `Face,1,2,3`. Then the outcomes are in
/// a column whose heading says so.
pub fn is_layout(sheet: &Sheet, choice: &Choice) -> bool {
    let starts_with_outcome = sheet.column(0).next().and_then(outcome).is_some();
    let is_down = choice.columns.is_some() || (sheet.role(0).names_rolls() && starts_with_outcome);
    let may_be_grid =
        matches!(choice.counts, None | Some(Counts::Grid)) && choice.columns.is_none();
    is_header(&sheet.header) && (!is_down || (may_be_grid && grid_rows(&tally(sheet)).is_some()))
}

pub fn read(sheet: &Sheet, choice: &Choice) -> Result<DiceFile, Refusal> {
    down::check_widths(sheet)?;
    let tally = tally(sheet);
    let sets = match (&choice.counts, grid_rows(&tally)) {
        (Some(Counts::Grid), Some(rows)) => return grid(&tally, &rows),
        (None, Some(_)) => return Err(Refusal::Layout(SIX_BY_SIX.into())),
        (Some(counts), _) => tally.asked_for(counts)?,
        (None, None) => match (&tally.sets[..], tally.said_to_be_counts()?) {
            (_, Some(set)) => vec![set],
            ([only], None) if only.heading.is_blank() => tally.asked_for(&Counts::All)?,
            _ => return Err(tally.unsaid()),
        },
    };
    tally.read(&sets, |names| match (sets.len(), names.is_empty()) {
        (1, true) => "the row of counts".into(),
        (1, false) => format!("the row {names}"),
        (rows, true) => format!("{rows} rows of counts"),
        (_, false) => format!("the rows {names}"),
    })
}

/// The sheet turned on its side. The cells before the first outcome are a row's heading.
pub fn tally<'a>(sheet: &'a Sheet) -> Tally<'a> {
    let headings = sheet.headings();
    let first = headings.iter().position(|heading| outcome(&heading.text).is_some()).unwrap_or(0);
    // Of the other columns, a total is kept to check the counts against.
    let is_kept = |&column: &usize| {
        outcome(&headings[column].text).is_some() || headings[column].role == Role::Total
    };
    let columns: Vec<_> = (first..sheet.width()).filter(is_kept).collect();
    let set = |row: Row<'a>| {
        let labels: Vec<_> = (0..first).map(|column| row.cell(column)).collect();
        Set {
            heading: Heading::new(&labels.join(" ")),
            cells: columns
                .iter()
                .map(|&column| Cell { text: row.cell(column), row: row.start })
                .collect(),
            is_numbering: false,
            is_label: false,
        }
    };
    Tally {
        file: sheet.file,
        outcomes: columns.iter().map(|&column| outcome(&headings[column].text)).collect(),
        role: headings[..first].last().map_or(Role::Unknown, |corner| corner.role),
        sets: sheet.rows().map(set).collect(),
    }
}

/// If the table could be a grid of pairs, its row for each face of the first die.
fn grid_rows<'t>(tally: &'t Tally) -> Option<Vec<&'t Set<'t>>> {
    let faces = tally.listed_outcomes();
    let rows = tally.parts();
    if faces.len() != 6 || !is_complete(&faces) || rows.len() != 6 {
        return None;
    } else if rows.iter().all(|row| row.heading.is_blank()) {
        return Some(rows);
    }
    let row_of = |face| {
        rows.iter().copied().find(|row| outcome(&row.heading.text) == Some(Entry::Lone(face)))
    };
    (1..=6).map(row_of).collect()
}

fn grid(tally: &Tally, rows: &[&Set]) -> Result<DiceFile, Refusal> {
    // Adding the rows up checks every cell.
    let columns = tally.read(rows, |_| "a grid, whose rows are die 1".into())?;
    let mut counts = Vec::new();
    for (first, row) in (1..).zip(rows) {
        for (second, cell) in tally.outcomes.iter().flatten().zip(tally.cells_of(row)) {
            let roll = Roll::from_faces(first, second.number()).expect("the outcomes are faces");
            counts.push((roll, cell.count().expect("the cells were checked")));
        }
    }
    Ok(DiceFile { record: Record::of_tally(Kind::Faces, counts.into_iter()), ..columns })
}
