//! `--log`: the rolls as a dice file.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use dice_core::dice::Roll;
use dice_core::files::OutputFile;
use dice_core::terminal::text::printable;

/// Marks the file as ours to replace, which a log kept by hand is not.
const FIRST_LINE: &str = "# Rolls from craps play";

pub struct RollLog {
    file: OutputFile,
    name: String,
    has_rolls: bool,
}

impl RollLog {
    pub fn reserve(path: &Path, inputs: &[PathBuf]) -> Result<Self> {
        let name = printable(&path.to_string_lossy());
        let file = OutputFile::reserve(path, inputs)
            .and_then(|file| file.replacing_only("a log of craps play", FIRST_LINE))
            .map_err(|cause| {
                anyhow!("cannot write the log to {name}: {cause}; choose another with --log")
            })?;
        Ok(Self { file, name, has_rolls: false })
    }

    /// Writes at once, since no destructor runs on Ctrl-C or a kill.
    pub fn record(&mut self, roll: Roll, has_faces: bool) -> Result<()> {
        let [first, second] = roll.dice();
        let (header, mut text) = match has_faces {
            true => ("", format!("{first} {second}\n")),
            false => ("total\n", format!("{}\n", roll.total())),
        };
        if !self.has_rolls {
            text = format!("{FIRST_LINE}\n{header}{text}");
            self.has_rolls = true;
        }
        let written = self.file.write_all(text.as_bytes());
        written.map_err(|cause| anyhow!("cannot write the log to {}: {cause}", self.name))
    }
}
