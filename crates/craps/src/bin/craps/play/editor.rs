//! The line editor at the table, with arrow keys and earlier lines.

use anyhow::{Context, Result};
use dice_core::terminal::program;
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

pub struct Editor(DefaultEditor);

impl Editor {
    pub fn new() -> Result<Self> {
        DefaultEditor::new().map(Self).context("the terminal")
    }

    /// `None` is Ctrl-D. A paste arrives as one answer, with line breaks in it.
    pub fn read(&mut self, question: &str) -> Result<Option<String>> {
        match self.0.readline(&format!("{question} ")) {
            Ok(answer) => {
                self.0.add_history_entry(answer.trim())?;
                Ok(Some(answer))
            }
            Err(ReadlineError::Eof) => Ok(None),
            Err(ReadlineError::Interrupted) => program::interrupt(),
            Err(error) => Err(error).context("the terminal"),
        }
    }
}
