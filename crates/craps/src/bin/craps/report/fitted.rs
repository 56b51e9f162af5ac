//! A text table that follows the width of the screen.

use std::io::{self, Write};
use std::iter;

use console::measure_text_width;
use dice_core::terminal::rows::{Cell, Column, Format, write_table};

/// The blanks between two columns.
const GAP: usize = 2;

/// Columns that do not fit go into further tables, each of which repeats the first column. Every
/// cell is a `Text` or a `Figure`.
pub fn write(
    out: &mut impl Write,
    headings: &[&str],
    rows: impl Iterator<Item = Vec<Cell>>,
    width: usize,
) -> io::Result<()> {
    let rows: Vec<_> = rows.collect();
    let width_of = |column: usize| {
        let texts = rows.iter().filter_map(|row| match &row[column] {
            Cell::Text(text) | Cell::Figure(text) => Some(text.as_str()),
            _ => None,
        });
        texts.chain([headings[column]]).map(measure_text_width).max().unwrap_or(0)
    };
    let mut next = 1;
    while next < headings.len() {
        if next > 1 {
            writeln!(out)?;
        }
        let mut used = width_of(0);
        let fitting = (next..headings.len()).take_while(|&column| {
            used += GAP + width_of(column);
            used <= width
        });
        let end = next + fitting.count().max(1);
        let shown = || iter::once(0).chain(next..end);
        let columns: Vec<_> = shown().map(|column| Column::named(headings[column])).collect();
        let rows = rows.iter().map(|row| shown().map(|column| row[column].clone()).collect());
        write_table(out, Format::Text, &columns, rows)?;
        next = end;
    }
    Ok(())
}
