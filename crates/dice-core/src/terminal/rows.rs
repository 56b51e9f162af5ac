//! Rows of results, rendered as a text table, CSV or JSON.

use std::fmt::Write as _;
use std::io::{self, Write};

use console::{Alignment, measure_text_width, pad_str};

use crate::numbers::fraction::Fraction;
use crate::terminal::text::printable;

/// How a table is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Aligned columns, for people.
    #[value(help = None)]
    Text,
    /// For spreadsheets.
    #[value(help = None)]
    Csv,
    /// An array with an object for each row.
    #[value(help = None)]
    Json,
}

/// The option `--format`.
#[derive(clap::Args, Debug)]
pub struct FormatOption {
    /// Print for people, spreadsheets or programs
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    pub format: Format,
}

/// The names of one column of a table.
#[derive(Clone, Copy)]
pub struct Column<'a> {
    /// The name in CSV and JSON.
    key: &'a str,
    /// The name in a text table.
    heading: &'a str,
}

impl<'a> Column<'a> {
    /// A column with one name in CSV and JSON, and another for people.
    pub const fn new(key: &'a str, heading: &'a str) -> Self {
        Self { key, heading }
    }

    /// A column with the same name in every format.
    pub const fn named(name: &'a str) -> Self {
        Self::new(name, name)
    }
}

/// A value. Text tables round it; CSV and JSON keep its full precision.
#[derive(Clone, Debug)]
pub enum Cell {
    /// Stays text wherever it goes, whoever wrote it.
    Text(String),
    /// A figure that is already worded, such as `± $3`.
    Figure(String),
    /// A whole number.
    Whole(u64),
    /// Any other number.
    Real(f64),
    /// A fraction of 1, which a text table shows as a percentage.
    Share(f64),
    /// A fraction, such as `244/495`.
    Exact(Fraction),
    /// True or false, which a text table shows as this word or nothing.
    Mark(&'static str, bool),
    /// No value, which is `null` in JSON.
    Empty,
}

impl Cell {
    /// Appends to a buffer, because a string for each cell would slow a long export.
    fn write_plain(&self, to: &mut String) {
        let written = match self {
            Self::Text(text) | Self::Figure(text) => to.write_str(&printable(text)),
            Self::Whole(number) => write!(to, "{number}"),
            Self::Real(number) | Self::Share(number) => write!(to, "{number}"),
            Self::Exact(fraction) => write!(to, "{fraction}"),
            Self::Mark(_, marked) => write!(to, "{marked}"),
            Self::Empty => Ok(()),
        };
        written.expect("a string takes any text");
    }

    fn plain(&self) -> String {
        let mut plain = String::new();
        self.write_plain(&mut plain);
        plain
    }

    fn text(&self) -> String {
        match self {
            Self::Real(number) => format!("{number:.4}"),
            Self::Share(share) => format!("{:.2}%", 100.0 * share),
            Self::Mark(word, marked) => if *marked { word } else { "" }.to_owned(),
            _ => self.plain(),
        }
    }

    fn write_csv(&self, to: &mut String) {
        // A spreadsheet would run this as a formula.
        let is_formula = |text: &str| text.trim_start().starts_with(['=', '+', '-', '@']);
        if let Self::Text(text) = self
            && is_formula(text)
        {
            to.push('\'');
        }
        self.write_plain(to);
    }

    fn json(&self) -> String {
        match self {
            Self::Text(_) | Self::Figure(_) | Self::Exact(_) => {
                serde_json::Value::from(self.plain()).to_string()
            }
            Self::Empty => "null".to_owned(),
            _ => self.plain(),
        }
    }
}

/// Writes a whole table.
pub fn write_table(
    out: &mut impl Write,
    format: Format,
    columns: &[Column],
    rows: impl IntoIterator<Item = Vec<Cell>>,
) -> io::Result<()> {
    let mut table = Rows::new(format, columns);
    table.write(out, rows)?;
    table.finish(out)
}

/// A table that is written in batches. CSV and JSON hold no rows in memory.
pub struct Rows<'a> {
    format: Format,
    columns: &'a [Column<'a>],
    started: bool,
    has_rows: bool,
}

impl<'a> Rows<'a> {
    /// A table with no rows yet. Nothing is written until the first batch.
    pub fn new(format: Format, columns: &'a [Column]) -> Self {
        Self { format, columns, started: false, has_rows: false }
    }

    /// Writes a batch of rows, after the header if it is the first.
    pub fn write(
        &mut self,
        out: &mut impl Write,
        rows: impl IntoIterator<Item = Vec<Cell>>,
    ) -> io::Result<()> {
        match self.format {
            Format::Text => self.text(out, rows.into_iter())?,
            Format::Csv => self.csv(out, rows.into_iter()).map_err(io_error)?,
            Format::Json => self.json(out, rows.into_iter())?,
        }
        self.started = true;
        Ok(())
    }

    /// Closes the table, as JSON needs.
    pub fn finish(self, out: &mut impl Write) -> io::Result<()> {
        if self.format == Format::Json && self.started {
            writeln!(out, "\n]")?;
        }
        Ok(())
    }

    fn text(&self, out: &mut impl Write, rows: impl Iterator<Item = Vec<Cell>>) -> io::Result<()> {
        let headings: Vec<_> =
            self.columns.iter().map(|column| column.heading.to_owned()).collect();
        let mut lines = vec![headings];
        let mut alignments = vec![Alignment::Right; self.columns.len()];
        for row in rows {
            for (cell, alignment) in row.iter().zip(&mut alignments) {
                if let Cell::Text(_) = cell {
                    *alignment = Alignment::Left;
                }
            }
            lines.push(row.iter().map(Cell::text).collect());
        }
        let width_of = |column: usize| {
            lines.iter().map(|line| measure_text_width(&line[column])).max().unwrap_or(0)
        };
        let widths: Vec<_> = (0..self.columns.len()).map(width_of).collect();
        for line in &lines {
            let pad =
                |column: usize| pad_str(&line[column], widths[column], alignments[column], None);
            let padded: Vec<_> = (0..widths.len()).map(pad).collect();
            writeln!(out, "{}", padded.join("  ").trim_end())?;
        }
        Ok(())
    }

    fn csv(&self, out: &mut impl Write, rows: impl Iterator<Item = Vec<Cell>>) -> csv::Result<()> {
        let mut writer = csv::Writer::from_writer(out);
        if !self.started {
            writer.write_record(self.columns.iter().map(|column| column.key))?;
        }
        let mut record = csv::ByteRecord::new();
        let mut field = String::new();
        for row in rows {
            record.clear();
            for cell in &row {
                field.clear();
                cell.write_csv(&mut field);
                record.push_field(field.as_bytes());
            }
            writer.write_byte_record(&record)?;
        }
        Ok(writer.flush()?)
    }

    fn json(
        &mut self,
        out: &mut impl Write,
        rows: impl Iterator<Item = Vec<Cell>>,
    ) -> io::Result<()> {
        if !self.started {
            write!(out, "[")?;
        }
        for row in rows {
            let mut lead = if self.has_rows { ",\n  {" } else { "\n  {" };
            for (column, cell) in self.columns.iter().zip(&row) {
                write!(out, "{lead}\"{}\": {}", column.key, cell.json())?;
                lead = ", ";
            }
            write!(out, "}}")?;
            self.has_rows = true;
        }
        Ok(())
    }
}

/// The csv crate's own conversion hides the kind, and with it a closed pipe.
fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(inner) => io::Error::new(inner.kind(), error),
        _ => error.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rendered(format: Format) -> String {
        let columns = [Column::new("name", "Name"), Column::new("p", "Chance"), Column::named("x")];
        let rows = [
            vec![Cell::Text("=1,\"2\"".into()), Cell::Share(0.125), Cell::Exact((-1, 3).into())],
            vec![Cell::Text("a\x1b".into()), Cell::Share(1.0), Cell::Empty],
        ];
        let mut out = Vec::new();
        write_table(&mut out, format, &columns, rows).unwrap();
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn text_is_aligned() {
        let lines = ["Name      Chance     x", "=1,\"2\"    12.50%  -1/3", "a\\u{1b}  100.00%\n"];
        assert_eq!(rendered(Format::Text), lines.join("\n"));
    }

    #[test]
    fn csv_holds_no_formula() {
        assert_eq!(rendered(Format::Csv), "name,p,x\n\"'=1,\"\"2\"\"\",0.125,-1/3\na\\u{1b},1,\n");
    }

    #[test]
    fn json_is_an_array_of_rows() {
        let rows: serde_json::Value = serde_json::from_str(&rendered(Format::Json)).unwrap();
        let expected = serde_json::json!([
            {"name": "=1,\"2\"", "p": 0.125, "x": "-1/3"},
            {"name": "a\\u{1b}", "p": 1, "x": null},
        ]);
        assert_eq!(rows, expected);
    }
}
