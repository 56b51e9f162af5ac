//! The history file: a row a round, written out as the round ends.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use dice_core::dice::Total;
use dice_core::files::OutputFile;
use dice_core::money::Money;
use dice_core::terminal::text::printable;

pub struct History {
    path: String,
    writer: csv::Writer<OutputFile>,
    has_rounds: bool,
}

impl History {
    pub fn open(path: &Path, inputs: &[PathBuf]) -> Result<Self> {
        let file = OutputFile::reserve(path, inputs);
        let path = printable(&path.to_string_lossy());
        let file = file.map_err(|cause| {
            anyhow!("cannot write the history to {path}: {cause}; choose another with --history")
        })?;
        Ok(Self { path, writer: csv::Writer::from_writer(file), has_rounds: false })
    }

    pub fn record(&mut self, sum: Total, guess: Total, balance: Money) -> Result<()> {
        self.write([sum.to_string(), guess.to_string(), balance.plain()])
            .map_err(|cause| anyhow!("cannot write the history to {}: {cause}", self.path))
    }

    fn write(&mut self, row: [String; 3]) -> csv::Result<()> {
        if !self.has_rounds {
            self.writer.write_record(["sum", "guess", "balance"])?;
            self.has_rounds = true;
        }
        self.writer.write_record(row)?;
        // No destructor runs on Ctrl-C or a kill.
        Ok(self.writer.flush()?)
    }

    pub fn whereabouts(&self) -> String {
        if self.has_rounds {
            format!("The history is in {}", self.path)
        } else {
            format!("No round was played, so no history was written to {}", self.path)
        }
    }
}
