//! The rows under a header, split into cells.

use std::cell::OnceCell;

use csv::{Reader, ReaderBuilder, StringRecord};

use super::heading::{Heading, Role};
use super::top::Header;
use super::{Cause, Refusal, columns, entry, lines};

const MAY_BE_COMMENT: Cause =
    "could be a roll or a comment; put the cell in quotes, or a space after a comment's #";
const TOO_WIDE: Cause =
    "has more cells than the header; put quotes around a cell that holds the separator";

/// A table without its empty rows and comments. All its cells share one string, because a log may
/// have millions.
pub struct Sheet<'a> {
    pub header: Header,
    /// The text of the whole file.
    pub file: &'a str,
    cells: String,
    /// Where each cell starts in `cells`, and where the last one ends.
    bounds: Vec<u32>,
    rows: Vec<Place>,
    /// Whether each column numbers the rows. That is often asked, and takes a pass over them all.
    is_numbering: Vec<OnceCell<bool>>,
}

#[derive(Clone, Copy)]
struct Place {
    /// The byte of the file at which the row starts.
    start: u32,
    /// How many cells there are in this row and those above it.
    cells_so_far: u32,
}

impl<'a> Sheet<'a> {
    /// Splits everything under the header.
    pub fn split(file: &'a str, header: Header) -> Result<Self, Refusal> {
        let Header { separator, end: body, .. } = header;
        let is_numbering = vec![OnceCell::new(); header.headings.len()];
        let mut sheet = Self {
            header,
            file,
            cells: String::new(),
            bounds: vec![0],
            rows: Vec::new(),
            is_numbering,
        };
        let mut reader = csv_reader(&file[body..], separator);
        let mut cells = StringRecord::new();
        let mut start = body;
        while read_row(&mut reader, &mut cells, separator) {
            let end = body + reader.position().byte() as usize;
            sheet.add(&cells, start, end).map_err(|cause| Refusal::row(start, cause))?;
            start = end;
        }
        Ok(sheet)
    }

    fn add(&mut self, cells: &StringRecord, start: usize, end: usize) -> Result<(), Cause> {
        let text = &self.file[start..end];
        if cells.as_slice().bytes().any(|byte| matches!(byte, b'\n' | b'\r')) {
            self.check_quotes(text, cells.len())?;
        }
        let is_empty_or_comment = !text.starts_with(|c: char| c.is_ascii_alphanumeric())
            && entry::content(text).is_none();
        if is_empty_or_comment {
            return self.check_comment(cells);
        }
        let mut bound = self.cells.len() as u32;
        self.cells.push_str(cells.as_slice());
        for cell in cells.as_byte_record() {
            bound += cell.len() as u32;
            self.bounds.push(bound);
        }
        self.rows.push(Place { start: start as u32, cells_so_far: self.bounds.len() as u32 - 1 });
        Ok(())
    }

    /// A stray quote, such as a ditto mark, makes CSV take the next rows for part of one cell.
    fn check_quotes(&self, text: &str, width: usize) -> Result<(), Cause> {
        let is_a_whole_row = |line: &str| {
            let cells: Vec<_> = line.split(char::from(self.header.separator)).collect();
            cells.len() >= width && cells.iter().any(|cell| entry::holds_rolls(cell))
        };
        if text.matches('"').count() % 2 == 1 {
            Err("opens a quote that is never closed")
        } else if text.trim().split(['\n', '\r']).skip(1).any(is_a_whole_row) {
            Err("opens a quote that takes in the next row; write ditto marks out")
        } else {
            Ok(())
        }
    }

    /// `#1,5,2` may be seat number 1. In a column of rolls, a `#` can only start a comment.
    fn check_comment(&self, cells: &StringRecord) -> Result<(), Cause> {
        let headings = &self.header.headings;
        let Some(at) = cells.iter().position(|cell| cell.contains('#')) else { return Ok(()) };
        let is_among_rolls = columns::numbered_dice(headings)
            .is_some_and(|dice| dice.contains(&at))
            || headings.get(at).is_some_and(|heading| heading.role.names_a_kind_of_roll());
        let has_space = cells[at].contains("# ") || (self.header.is_spaced() && &cells[at] == "#");
        let has_roll = cells.iter().skip(at + 1).any(entry::holds_rolls);
        if has_roll && !has_space && !is_among_rolls { Err(MAY_BE_COMMENT) } else { Ok(()) }
    }

    pub fn headings(&self) -> &[Heading] {
        &self.header.headings
    }

    pub fn role(&self, column: usize) -> Role {
        self.header.headings[column].role
    }

    pub fn width(&self) -> usize {
        self.header.headings.len()
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let mut first_cell = 0;
        self.rows.iter().map(move |place| {
            let bounds = &self.bounds[first_cell..=place.cells_so_far as usize];
            first_cell = place.cells_so_far as usize;
            Row { start: place.start as usize, cells: &self.cells, bounds }
        })
    }

    pub fn column(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows().map(move |row| row.cell(column))
    }

    /// Whether the column's numbers run 1, 2, 3 and so on. They may start at 0, as programs count.
    /// Under a heading such as `Roll` they may start anywhere, if they end too high to be totals.
    pub fn numbers_the_rows(&self, column: usize) -> bool {
        *self.is_numbering[column].get_or_init(|| self.counts_up(column))
    }

    fn counts_up(&self, column: usize) -> bool {
        let mut numbers = self.column(column).filter_map(entry::whole);
        let Some(first) = numbers.next() else { return false };
        let mut last = first;
        for number in numbers {
            if last.checked_add(1) != Some(number) {
                return false;
            }
            last = number;
        }
        first <= 1 || (last > 12 && last > first && self.role(column).names_rolls())
    }

    /// An unquoted `$1,000` is two cells, and moves all later ones. So a row may be wider than the
    /// header only by a comment, or by empty cells that the first row has too.
    pub fn check_not_too_wide(&self, row: Row) -> Result<(), Refusal> {
        if row.width() <= self.width() {
            return Ok(());
        }
        let is_like_the_first =
            self.rows().next().is_some_and(|first| first.width() == row.width());
        let line = lines::at(self.file, row.start);
        for at in self.width() - 1..row.width() {
            let cell = row.cell(at);
            let has_comment = cell.contains('#') && !line.contains(&format!("\"{cell}"));
            let is_all_comment = has_comment && cell.starts_with('#');
            let is_harmless = is_all_comment || (cell.is_empty() && is_like_the_first);
            if at >= self.width() && !is_harmless {
                return Err(Refusal::row(row.start, TOO_WIDE));
            } else if has_comment {
                break;
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// The byte of the file at which the row starts.
    pub start: usize,
    cells: &'a str,
    bounds: &'a [u32],
}

impl<'a> Row<'a> {
    pub fn width(self) -> usize {
        self.bounds.len() - 1
    }

    /// Empty if the row is too short to have it.
    #[inline]
    pub fn cell(self, column: usize) -> &'a str {
        let Some(&[start, end]) = self.bounds.get(column..column + 2) else { return "" };
        let cell = &self.cells[start as usize..end as usize];
        if entry::is_digits(cell) { cell } else { cell.trim() }
    }
}

pub(super) fn csv_reader(text: &str, separator: u8) -> Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

/// Reads the next row into `cells`, if there is one.
pub(super) fn read_row(
    reader: &mut Reader<&[u8]>,
    cells: &mut StringRecord,
    separator: u8,
) -> bool {
    let has_row = reader.read_record(cells).expect("any text is CSV, if its rows may differ");
    // A run of spaces is one gap, not many empty cells.
    if separator == b' ' && cells.iter().any(str::is_empty) {
        *cells = cells.iter().filter(|cell| !cell.is_empty()).collect();
    }
    has_row
}
