//! Dice files, as people type them and spreadsheets save them.
//!
//! A file is some titles, perhaps a header, and then nothing but rolls. Under a header that names
//! the dice among other columns the rows are a `table`; otherwise each `line` holds only dice.

mod header;
mod line;
mod reader;
mod rolls;
mod table;
mod title;

use anyhow::{Result, anyhow};
pub use header::Columns;

use crate::dice::Roll;
use crate::terminal::text::quoted;
use reader::{Mistake, Reader};

#[derive(Debug)]
pub struct Log {
    pub rolls: Vec<Roll>,
    /// False for a log of totals, whose rolls are stand-ins with the right total.
    pub has_faces: bool,
    /// The titles, each as in `line 1: "Vegas 3"`.
    pub skipped: Vec<String>,
}

/// Every roll in the text, or the first mistake with its line number.
pub fn parse(text: &str, columns: Option<&Columns>) -> Result<Log> {
    let mut reader = Reader::new(text);
    let read = reader.read(columns);
    let Reader { rolls, titles, header, .. } = reader;
    let mistake = |(start, cause): Mistake| format!("{} {cause}", lines_at(text, &[start])[0]);
    let advice = |header: Option<usize>| {
        let cells = header.and_then(|start| header::listed(row_at(text, start)));
        let advice = |cells| format!("; --columns A,B names the dice among the columns {cells}");
        cells.map(advice).unwrap_or_default()
    };
    let last_title = titles.last().copied();
    let error = match read {
        _ if columns.is_some() && header.is_none() && (read.is_ok() || last_title.is_some()) => {
            let row = if read.is_ok() { titles.first().copied() } else { last_title };
            format!("no header has the columns asked for{}", advice(row))
        }
        Err(first) if rolls.is_empty() => mistake(first) + &advice(header.or(last_title)),
        Err(later) => mistake(later) + &advice(last_title.filter(|_| header.is_none())),
        Ok(()) if rolls.is_empty() => match titles.first().filter(|_| header.is_none()) {
            Some(&first) => {
                format!(
                    "no rolls found; {}{}",
                    mistake((first, line::NOT_A_ROLL)),
                    advice(Some(first))
                )
            }
            None => "no rolls found; write one a line, as in \"5 2\"".into(),
        },
        Ok(()) => match rolls.finish() {
            Ok(log) => return Ok(Log { skipped: lines_at(text, &titles), ..log }),
            Err(doubt) => mistake(doubt),
        },
    };
    Err(anyhow!(error))
}

fn row_at(text: &str, start: usize) -> &str {
    text[start..].split(['\n', '\r']).find(|row| !row.is_empty()).unwrap_or_default()
}

/// Numbers and quotes the lines that start at these bytes, which are in order.
fn lines_at(text: &str, starts: &[usize]) -> Vec<String> {
    let (mut number, mut counted) = (1, 0);
    let line = |&start: &usize| {
        let start = text.len() - text[start..].trim_start_matches(['\n', '\r']).len();
        let above = &text[std::mem::replace(&mut counted, start)..start];
        number += above.matches(['\n', '\r']).count() - above.matches("\r\n").count();
        format!("line {number}: {}", quoted(row_at(text, start).trim()))
    };
    starts.iter().map(line).collect()
}
