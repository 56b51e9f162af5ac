//! The walk through a file: its titles, its header and its rolls.

use super::header::{self, Columns, Header};
use super::line::{self, Cause};
use super::rolls::{Kind, Rolls};
use super::{row_at, title};
use crate::terminal::progress::Progress;

/// Looking for a header is slow, so it stops at sizes that no header or list of titles has.
const MOST_TITLES: usize = 1000;
const LONGEST_HEADER: usize = 1 << 16;

/// The byte at which a refused row starts, and why it is refused.
pub type Mistake = (usize, Cause);

pub struct Reader<'a> {
    pub text: &'a str,
    pub rolls: Rolls,
    /// Where the titles and the header start.
    pub titles: Vec<usize>,
    pub header: Option<usize>,
    progress: Progress,
    done: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        let progress = Progress::new(text.len() as f64);
        Self { text, rolls: Rolls::default(), titles: Vec::new(), header: None, progress, done: 0 }
    }

    pub fn read(&mut self, columns: Option<&Columns>) -> Result<(), Mistake> {
        let mut looks_left = MOST_TITLES;
        for (start, row, content) in rows(self.text, 0) {
            let next = start + row.len();
            // A `#` alone in its cell is the heading of a column of numbers.
            let is_numbered = ["#,", "#;", "#\t", "\"#\""].iter().any(|cell| row.starts_with(cell));
            let may_be_header = content.is_some() || (is_numbered && looks_left > 0);
            if may_be_header && row.len() <= LONGEST_HEADER {
                looks_left = looks_left.saturating_sub(1);
                let nearby = &self.text[..self.text.floor_char_boundary(next + LONGEST_HEADER)];
                let below = rows(nearby, next).find_map(|(_, row, content)| content.and(Some(row)));
                let found = header::find(row, below.unwrap_or_default(), columns);
                if !matches!(found, Ok(None)) {
                    self.header = Some(start);
                }
                if let Some(header) = found.map_err(|cause| (start, cause))? {
                    return self.read_under(header, next);
                }
            }
            let Some(content) = content else { continue };
            let is_roll = line::entries(content, |_| Ok(())).is_ok();
            if is_roll && columns.is_some() {
                return Err((start, "stands above any header with the columns asked for"));
            } else if is_roll || title::is_like_a_roll(content) || self.titles.len() == MOST_TITLES
            {
                self.read_lines(start)?;
                return self.check_titles();
            }
            self.titles.push(start);
        }
        Ok(())
    }

    fn read_under(&mut self, header: Header, from: usize) -> Result<(), Mistake> {
        match header {
            Header::TwoDice => {
                self.rolls.kind = Some(Kind::Faces);
                self.read_lines(from)
            }
            Header::OneWord(kind) => {
                self.rolls.headed = Some(kind);
                self.read_lines(from)
            }
            Header::Table(table, kind) => {
                self.rolls.headed = kind;
                table.read(self, from)
            }
        }
    }

    fn read_lines(&mut self, from: usize) -> Result<(), Mistake> {
        for (start, _, content) in rows(self.text, from) {
            let Some(content) = content else { continue };
            let entries = line::entries(content, |entry| self.rolls.push(entry, start));
            entries.map_err(|cause| (start, cause))?;
            self.reach(start);
        }
        Ok(())
    }

    /// Only the rolls can tell whether `Al: 7` is one of them.
    fn check_titles(&mut self) -> Result<(), Mistake> {
        let kind = self.rolls.kind.unwrap_or(Kind::Faces);
        let is_roll = |&start: &usize| {
            line::content(row_at(self.text, start)).is_some_and(|c| title::labels_a_roll(c, kind))
        };
        let Some(at) = self.titles.iter().position(is_roll) else { return Ok(()) };
        let start = self.titles[at];
        self.titles.truncate(at);
        Err((start, "could be a roll; remove its label, or start a title with #"))
    }

    /// Moves the progress bar to this byte.
    pub fn reach(&mut self, byte: usize) {
        const STEP: usize = 1 << 18;
        if byte - self.done >= STEP {
            self.progress.advance((byte - self.done) as f64);
            self.done = byte;
        }
    }
}

/// Each line from this byte on: where it starts, its text and its content.
fn rows(text: &str, from: usize) -> impl Iterator<Item = (usize, &str, Option<&str>)> {
    text[from..].split_inclusive(['\n', '\r']).scan(from, |next, row| {
        let start = std::mem::replace(next, *next + row.len());
        Some((start, row, line::content(row)))
    })
}
