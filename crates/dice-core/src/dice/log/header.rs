//! Finding the dice among a header's columns.

use super::line::{self, Cause};
use super::rolls::Kind;
use super::table::{Place, Table, cells_of};
use crate::terminal::text::quoted;

const DELIMITERS: [u8; 5] = *b",;\t| ";
/// What comes before the 1 and the 2 in the names of two dice, the surest first.
const STEMS: [&str; 4] = ["die", "dice", "d", "roll"];
const TOTALS: [&str; 2] = ["total", "sum"];

/// The one or two names given to `--columns`.
#[derive(Clone, Debug)]
pub struct Columns(Vec<String>);

impl Columns {
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let names: Vec<_> = text.split(',').map(name).collect();
        match &names[..] {
            [one] if !one.is_empty() => Ok(Self(names)),
            [one, other] if !one.is_empty() && !other.is_empty() && one != other => Ok(Self(names)),
            _ => Err("name one column, or two different ones, as in red,white"),
        }
    }
}

pub enum Header {
    /// `die1,die2` and nothing else. The lines under it must have faces.
    TwoDice,
    /// `dice` or `total` alone, which may be just a title. It only settles what 11 and 12 are.
    OneWord(Kind),
    Table(Table, Option<Kind>),
}

/// The header that this row is, if any. `below` is the next row that holds something.
pub fn find(row: &str, below: &str, asked: Option<&Columns>) -> Result<Option<Header>, Cause> {
    let first_cell = row.split([',', ';', '\t']).next().unwrap_or_default();
    if asked.is_none() && !name(first_cell).is_empty() {
        let whole = name(row);
        if STEMS.iter().any(|stem| whole == format!("{stem}1{stem}2")) {
            return Ok(Some(Header::TwoDice));
        } else if let Some(kind) = kind_named(&whole).filter(|_| holds_rolls(below)) {
            return Ok(Some(Header::OneWord(kind)));
        }
    }
    for delimiter in DELIMITERS {
        let cells = cells_of(row, delimiter);
        let names: Vec<_> = cells.iter().map(|cell| name(cell)).collect();
        let place = match asked {
            Some(Columns(asked)) => match &asked[..] {
                [one] => column(&names, one)?.map(Place::One),
                both => two_columns(&names, &both[0], &both[1])?,
            },
            None => match two_dice(&cells, &names)? {
                None => one_column(&cells, below, delimiter),
                place => place,
            },
        };
        if let Some(place) = place {
            let kind = if let Place::One(at) = place { kind_named(&names[at]) } else { None };
            return Ok(Some(Header::Table(Table { delimiter, width: names.len(), place }, kind)));
        }
    }
    Ok(None)
}

fn kind_named(name: &str) -> Option<Kind> {
    (name == "dice").then_some(Kind::Faces).or(TOTALS.contains(&name).then_some(Kind::Totals))
}

/// Whether this row or cell is rolls, and not a title or another header.
fn holds_rolls(text: &str) -> bool {
    line::content(text).is_some_and(|content| line::entries(content, |_| Ok(())).is_ok())
}

/// Beside a third die, only the very name `die1` says that the first two are meant.
fn two_dice(cells: &[String], names: &[String]) -> Result<Option<Place>, Cause> {
    let is_sure = cells.iter().any(|cell| cell.trim().eq_ignore_ascii_case("die1"));
    for stem in STEMS {
        let [first, second, third] = [1, 2, 3].map(|number| format!("{stem}{number}"));
        if let Some(place) = two_columns(names, &first, &second)? {
            let is_in_doubt = names.contains(&third) && !is_sure;
            return if is_in_doubt { Err("names three dice") } else { Ok(Some(place)) };
        }
    }
    Ok(None)
}

/// One word such as "dice" is common in titles too, so the row below must bear it out.
fn one_column(cells: &[String], row_below: &str, delimiter: u8) -> Option<Place> {
    let (is_spaced, below) = (delimiter == b' ', cells_of(row_below, delimiter));
    let is_title_of_faces = cells.len() > below.len() && holds_rolls(row_below);
    let names_below: Vec<_> = below.iter().map(|cell| name(cell)).collect();
    let is_above_header = !matches!(two_dice(&below, &names_below), Ok(None));
    if cells.len() < 2 || below.len() < 2 || is_title_of_faces || is_above_header {
        return None;
    }
    let is_whole_roll = |cell: &String| holds_rolls(cell) && line::face(cell.trim()).is_err();
    let dice = cells.iter().position(|cell| name(cell) == "dice");
    if let Some(at) = dice.filter(|&at| !is_spaced && below.get(at).is_some_and(is_whole_roll)) {
        return Some(Place::One(at));
    }
    let names_a_total = |&at: &usize| {
        let mut words = cells[at].split(|c: char| !c.is_alphanumeric());
        !cells[at].contains(char::is_numeric)
            && words.any(|word| TOTALS.iter().any(|total| word.eq_ignore_ascii_case(total)))
    };
    match (0..cells.len()).filter(names_a_total).collect::<Vec<_>>()[..] {
        [at] if !is_spaced || [cells.len(), below.len()] == [at + 1; 2] => Some(Place::Total(at)),
        _ => None,
    }
}

fn two_columns(names: &[String], first: &str, second: &str) -> Result<Option<Place>, Cause> {
    if !names.iter().any(|name| name == first) || !names.iter().any(|name| name == second) {
        return Ok(None);
    }
    let both = column(names, first)?.zip(column(names, second)?);
    Ok(both.map(|(first, second)| Place::Two([first, second])))
}

fn column(names: &[String], wanted: &str) -> Result<Option<usize>, Cause> {
    let mut found = (0..names.len()).filter(|&at| names[at] == wanted);
    match (found.next(), found.next()) {
        (_, Some(_)) => Err("has two dice columns of the same name"),
        (first, None) => Ok(first),
    }
}

/// `Die 1`, `die_1` and `"Die.1"` are one name.
fn name(cell: &str) -> String {
    cell.replace(|c: char| !c.is_alphanumeric(), "").to_lowercase()
}

/// The row's cells in quotes, if it has several.
pub fn listed(row: &str) -> Option<String> {
    const MOST: usize = 12;
    let mut splits = DELIMITERS.iter().map(|&delimiter| cells_of(row, delimiter));
    let cells = splits.find(|cells| cells.len() > 1)?;
    let shown: Vec<_> = cells.iter().take(MOST).map(|cell| quoted(cell.trim())).collect();
    Some(shown.join(", ") + if cells.len() > MOST { ", ..." } else { "" })
}
