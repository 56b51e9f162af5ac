//! The line editor at the table, with arrow keys and earlier lines.

use std::collections::VecDeque;
use std::io::{self, Write};

use anyhow::{Context, Result};
use dice_core::terminal::program;
use dice_core::terminal::text::printable;
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

pub struct Editor {
    editor: DefaultEditor,
    /// A paste arrives as one answer with line breaks in it. These are its later lines.
    pasted: VecDeque<String>,
}

impl Editor {
    pub fn new() -> Result<Self> {
        Ok(Self { editor: DefaultEditor::new().context("the terminal")?, pasted: VecDeque::new() })
    }

    /// `None` is Ctrl-D.
    pub fn read(&mut self, question: &str) -> Result<Option<String>> {
        let line = match self.pasted.pop_front() {
            Some(line) => {
                writeln!(io::stdout(), "{question} {}", printable(&line))?;
                line
            }
            None => match self.editor.readline(&format!("{question} ")) {
                Ok(answer) => {
                    self.pasted.extend(answer.lines().map(String::from));
                    self.pasted.pop_front().unwrap_or_default()
                }
                Err(ReadlineError::Eof) => return Ok(None),
                Err(ReadlineError::Interrupted) => program::interrupt(),
                Err(error) => return Err(error).context("the terminal"),
            },
        };
        self.editor.add_history_entry(&line)?;
        Ok(Some(line))
    }
}
