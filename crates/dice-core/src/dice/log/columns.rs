//! Dice files with a header that names the dice among other columns.

use anyhow::{Result, bail};
use csv::{ReaderBuilder, StringRecord};

use super::{Reader, line};
use crate::dice::Roll;

const NAMES: [&str; 2] = ["die1", "die2"];

pub struct Columns {
    delimiter: u8,
    dice: [usize; 2],
}

impl Columns {
    /// `None` also for a header of just `die1` and `die2`, under which rolls stand as usual.
    pub fn named_in(row: &str) -> Option<Self> {
        // A `#` alone in its cell is the heading of a column of numbers.
        let is_comment = row
            .trim_start()
            .strip_prefix('#')
            .is_some_and(|rest| !rest.starts_with([',', ';', '\t']));
        if is_comment || !names_both_dice(row) {
            return None;
        }
        b",;\t| ".iter().find_map(|&delimiter| {
            let header = csv_reader(row, delimiter).into_records().next()?.ok()?;
            let names: Vec<_> = cells(&header, delimiter).map(name).collect();
            let [first, second] = NAMES.map(|die| names.iter().position(|name| name == die));
            (names != NAMES).then_some(Self { delimiter, dice: [first?, second?] })
        })
    }

    /// Reads the rows from this byte to the end.
    pub fn read(&self, reader: &mut Reader, from: usize) -> Result<()> {
        let mut csv = csv_reader(&reader.text[from..], self.delimiter);
        let mut record = StringRecord::new();
        let mut next = from;
        while csv.read_record(&mut record)? {
            let start = next;
            next = from + csv.position().byte() as usize;
            let row = reader.text[start..next].trim();
            // The csv crate would take every later row for part of the open cell.
            if row.contains(['\n', '\r']) && row.matches('"').count() % 2 == 1 {
                bail!(reader.mistake(start, "opens a quote that is never closed"));
            }
            if line::content(row).is_some() {
                let roll = self.roll(&record).map_err(|cause| reader.mistake(start, cause))?;
                reader.push(roll, next - start)?;
            }
        }
        Ok(())
    }

    fn roll(&self, record: &StringRecord) -> Result<Roll, &'static str> {
        let [first, second] = self.dice.map(|column| {
            let cell = cells(record, self.delimiter).nth(column).and_then(line::content);
            line::face(cell.ok_or("has nothing under die1 or die2")?)
        });
        Ok(Roll::new(first?, second?))
    }
}

pub fn names_both_dice(row: &str) -> bool {
    let squashed = name(row);
    NAMES.iter().all(|die| squashed.contains(die))
}

fn csv_reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

/// A run of spaces is one gap, not many empty cells.
fn cells(record: &StringRecord, delimiter: u8) -> impl Iterator<Item = &str> {
    record.iter().filter(move |cell| delimiter != b' ' || !cell.is_empty())
}

fn name(cell: &str) -> String {
    cell.replace(|c: char| c.is_whitespace() || "_-\"'".contains(c), "").to_lowercase()
}
