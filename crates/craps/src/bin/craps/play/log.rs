//! `--log`: the rolls as a dice file.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use craps::fairness::file::OUR_FIRST_LINE;
use dice_core::dice::source::FILE_LIMIT_MIB;
use dice_core::dice::{Roll, log};
use dice_core::files::OutputFile;
use dice_core::terminal::text::printable;

pub struct RollLog {
    file: OutputFile,
    pub name: String,
    pub earlier_rolls: u64,
    has_faces: bool,
    /// What must be written before the next roll.
    lead: String,
}

impl RollLog {
    pub fn reserve(path: &Path, inputs: &[PathBuf], has_faces: bool) -> Result<Self> {
        let name = printable(&path.to_string_lossy());
        let open = || -> Result<Self> {
            // Our first line marks the file as ours to add to, which a log kept by hand is not.
            let file = OutputFile::reserve(path, inputs)?
                .holding_only("a log of craps play", OUR_FIRST_LINE)?;
            let held = file.text(FILE_LIMIT_MIB)?;
            let heading = if has_faces { "" } else { "total\n" };
            let lead = if held.is_empty() {
                format!("{OUR_FIRST_LINE}\n{heading}")
            } else {
                String::new()
            };
            let earlier_rolls = rolls_in(&format!("{held}{lead}"), has_faces)?;
            Ok(Self { file, name: name.clone(), earlier_rolls, has_faces, lead })
        };
        open().map_err(|cause| {
            anyhow!("cannot write the log to {name}: {cause:#}; choose another with --log")
        })
    }

    /// Writes at once, since no destructor runs on Ctrl-C or a kill.
    pub fn record(&mut self, roll: Roll) -> Result<()> {
        let text = std::mem::take(&mut self.lead) + &line(roll, self.has_faces);
        let written = self.file.add_lines(&text);
        written.map_err(|cause| anyhow!("cannot write the log to {}: {cause}", self.name))
    }
}

fn line(roll: Roll, has_faces: bool) -> String {
    let [first, second] = roll.dice();
    if has_faces { format!("{first} {second}\n") } else { format!("{}\n", roll.total()) }
}

/// Reads the log with one more roll on trial, so that we never add what would make it unreadable,
/// such as faces under totals.
fn rolls_in(text: &str, has_faces: bool) -> Result<u64> {
    let seven = Roll::from_faces(3, 4).expect("these are faces");
    let tried = log::parse(&format!("{text}\n{}", line(seven, has_faces)), None);
    let rolls = tried.context("with a roll added, it would not read")?.rolls.in_order;
    Ok(rolls.len() as u64 - 1)
}
