//! Questions as plain lines, for pipes, files and dumb terminals.

use std::io::{self, BufRead, BufReader, IsTerminal, Read, Stdin, Write};

use anyhow::{Context, Result};

use super::output::Output;
use super::{ANSWER_LIMIT, within_limit};
use crate::terminal::text::printable;

const BOM: &[u8] = "\u{feff}".as_bytes();

pub struct Lines {
    input: BufReader<Stdin>,
    /// A terminal shows what is typed; a pipe's answers must be written out.
    echo: bool,
}

impl Lines {
    pub fn new() -> Self {
        Self { input: BufReader::new(io::stdin()), echo: !io::stdin().is_terminal() }
    }

    pub fn read(&mut self, question: &str, out: &mut Output) -> Result<Option<String>> {
        write!(out, "{question} ")?;
        // Whoever answers needs to see the question only if the answer is not here yet.
        if !self.input.buffer().contains(&b'\n') {
            out.flush()?;
        }
        let mut line = Vec::new();
        let most = BOM.len() + ANSWER_LIMIT + "\r\n".len();
        let mut input = self.input.by_ref().take(most as u64);
        input.read_until(b'\n', &mut line).context("standard input")?;
        let line = line.strip_prefix(BOM).unwrap_or(&line);
        if line.is_empty() {
            return Ok(None);
        }
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        within_limit(line)?;
        let answer = String::from_utf8_lossy(line).into_owned();
        if self.echo {
            writeln!(out, "{}", printable(&answer))?;
        }
        Ok(Some(answer))
    }
}
