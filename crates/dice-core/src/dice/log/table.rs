//! The rows under a header that names the dice among other columns.

use csv::{ReaderBuilder, StringRecord};

use super::line::{self, Cause, Entry};
use super::reader::{Mistake, Reader};
use crate::dice::Roll;

/// Where in a row the roll is.
#[derive(Clone, Copy)]
pub enum Place {
    Two([usize; 2]),
    /// Both faces, or a total, written as on a line of their own.
    One(usize),
    Total(usize),
}

pub struct Table {
    pub delimiter: u8,
    /// How many cells the header has.
    pub width: usize,
    pub place: Place,
}

impl Table {
    /// Reads the rows from this byte to the end.
    pub fn read(&self, reader: &mut Reader, from: usize) -> Result<(), Mistake> {
        let mut csv = csv_reader(&reader.text[from..], self.delimiter);
        let mut record = StringRecord::new();
        let mut first_width = None;
        let mut next = from;
        while csv.read_record(&mut record).map_err(|_| (next, "is not CSV"))? {
            let start = next;
            next = from + csv.position().byte() as usize;
            let row = reader.text[start..next].trim();
            self.check_quotes(row).map_err(|cause| (start, cause))?;
            if line::content(row).is_none() {
                continue;
            }
            let cells = || cells(record.iter(), self.delimiter);
            let first_width = *first_width.get_or_insert(record.len());
            if self.may_be_shifted(cells(), record.len() == first_width) {
                return Err((
                    start,
                    "has more cells than the header; put quotes around a cell that holds the separator",
                ));
            }
            let entry = self.entry(cells).and_then(|entry| reader.rolls.push(entry, start));
            entry.map_err(|cause| (start, cause))?;
            reader.reach(next);
        }
        Ok(())
    }

    /// A stray quote, such as a ditto mark, makes CSV take the next rows for part of one cell.
    fn check_quotes(&self, row: &str) -> Result<(), Cause> {
        if !row.bytes().any(|byte| matches!(byte, b'\n' | b'\r')) {
            return Ok(());
        }
        let holds_a_roll = |line: &&str| {
            self.entry(|| cells(line.split(char::from(self.delimiter)), self.delimiter)).is_ok()
        };
        if row.matches('"').count() % 2 == 1 {
            Err("opens a quote that is never closed")
        } else if row.split(['\n', '\r']).filter(holds_a_roll).count() > 1 {
            Err("opens a quote that takes in the next roll; write ditto marks out")
        } else {
            Ok(())
        }
    }

    /// An unquoted `$1,000` is two cells, and moves all later ones. Extra cells are harmless only
    /// in a comment, when the dice come first, or when they are empty as in the first row.
    fn may_be_shifted<'a>(&self, cells: impl Iterator<Item = &'a str>, as_first_row: bool) -> bool {
        let last_die = match self.place {
            Place::Two([0, 1] | [1, 0]) | Place::One(0) | Place::Total(0) => return false,
            Place::Two([first, second]) => first.max(second),
            Place::One(at) | Place::Total(at) => at,
        };
        for (at, cell) in cells.enumerate().skip(last_die) {
            let cell = cell.trim();
            if at >= self.width && !cell.starts_with('#') && !(cell.is_empty() && as_first_row) {
                return true;
            } else if cell.as_bytes().contains(&b'#') {
                break;
            }
        }
        false
    }

    fn entry<'a, Cells>(&self, cells: impl Fn() -> Cells) -> Result<Entry, Cause>
    where
        Cells: Iterator<Item = &'a str>,
    {
        let cell = |at| cells().nth(at).and_then(line::content).ok_or("has no roll in its column");
        match self.place {
            Place::Two([first, second]) => {
                Ok(Entry::Faces(Roll::new(line::face(cell(first)?)?, line::face(cell(second)?)?)))
            }
            Place::One(at) => line::entry(cell(at)?),
            Place::Total(at) => {
                let total = line::whole(cell(at)?).and_then(line::total);
                total.map(Entry::Total).ok_or("has a total that is not 2 to 12")
            }
        }
    }
}

pub fn cells_of(row: &str, delimiter: u8) -> Vec<String> {
    let record = csv_reader(row, delimiter).into_records().flatten().next().unwrap_or_default();
    cells(record.iter(), delimiter).map(str::to_owned).collect()
}

fn csv_reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

/// A run of spaces is one gap, not many empty cells.
fn cells<'a>(cells: impl Iterator<Item = &'a str>, delimiter: u8) -> impl Iterator<Item = &'a str> {
    cells.filter(move |cell| delimiter != b' ' || !cell.is_empty())
}
