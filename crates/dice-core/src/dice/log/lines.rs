//! The lines of a file. A line is known by the byte at which it starts, and is given its number
//! only when a message names it.

use super::entry;
use crate::terminal::text::quoted;

const LINE_ENDS: [char; 2] = ['\n', '\r'];

pub struct Line<'a> {
    pub start: usize,
    /// With its line ending.
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// `None` for an empty line or a comment.
    pub fn content(&self) -> Option<&'a str> {
        entry::content(self.text)
    }

    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// Each line from this byte on.
pub fn from(text: &str, mut start: usize) -> impl Iterator<Item = Line<'_>> {
    text[start..].split_inclusive(LINE_ENDS).map(move |text| {
        let line = Line { start, text };
        start = line.end();
        line
    })
}

/// The first line from this byte on that is not empty.
pub fn at(text: &str, start: usize) -> &str {
    text[start..].split(LINE_ENDS).find(|line| !line.is_empty()).unwrap_or_default()
}

/// Each of these lines as in `line 1: "Vegas 3"`. They must be in order.
pub fn named(text: &str, starts: &[usize]) -> Vec<String> {
    let mut number = 1;
    let mut counted = 0;
    let name = |&start: &usize| {
        // A row of CSV may be said to start in the middle of the line ending above it.
        let start = text.len() - text[start..].trim_start_matches(LINE_ENDS).len();
        let above = &text[counted..start];
        number += above.matches(LINE_ENDS).count() - above.matches("\r\n").count();
        counted = start;
        format!("line {number}: {}", quoted(at(text, start).trim()))
    };
    starts.iter().map(name).collect()
}
