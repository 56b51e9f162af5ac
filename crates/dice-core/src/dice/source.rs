//! Where a game's rolls come from: a seed, or a file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail};

use crate::dice::Roll;
use crate::dice::log::{self, Columns};
use crate::dice::random::{RandomDice, Seed};
use crate::files;
use crate::terminal::console::Console;
use crate::terminal::text::printable;

/// What a game says when a dice file has no more rolls.
pub const RAN_OUT: &str = "The recorded rolls have run out.";

const FILE_LIMIT_MIB: u64 = 256;

#[derive(clap::Args, Debug)]
pub struct SeedOption {
    /// Repeat a run: a seed gives the same dice on any machine
    #[arg(long, value_name = "N", value_parser = Seed::parse)]
    pub seed: Option<Seed>,
}

#[derive(clap::Args, Debug)]
pub struct DiceOptions {
    #[command(flatten)]
    pub random: SeedOption,

    /// Play recorded rolls in place of random ones
    #[arg(long, value_name = "FILE", conflicts_with = "seed")]
    pub dice: Option<PathBuf>,

    /// The dice file's columns: one for each die, or one for the roll
    #[arg(long, value_name = "A,B", value_parser = Columns::parse)]
    #[arg(requires = "dice", conflicts_with = "seed")]
    pub columns: Option<Columns>,
}

/// Whether a game can be played on totals alone.
#[derive(Clone, Copy, Debug)]
pub enum Faces<'a> {
    /// With the reason as a clause, such as "hard-6 depends on the faces".
    Needed(&'a str),
    Unneeded,
}

impl DiceOptions {
    /// Reads and checks the whole file, so that a mistake in it shows before play starts.
    pub fn open(&self, console: &mut Console, faces: Faces) -> Result<Dice> {
        match &self.dice {
            Some(path) => Dice::read(path, self.columns.as_ref(), console, faces),
            None => {
                let seed = self.random.seed.map_or_else(Seed::from_os, Ok)?;
                Ok(Dice::Random(RandomDice::new(seed)))
            }
        }
    }
}

/// The rolls of one run. Only recorded ones end.
#[derive(Clone, Debug)]
pub enum Dice {
    Random(RandomDice),
    Recorded(Recording),
}

/// A place in a file's rolls. Clones share the rolls.
#[derive(Clone, Debug)]
pub struct Recording {
    rolls: Arc<Vec<Roll>>,
    played: usize,
    has_faces: bool,
}

impl Dice {
    /// Reads a dice file, and remarks on each title that it skips.
    pub fn read(
        path: &Path,
        columns: Option<&Columns>,
        console: &mut Console,
        faces: Faces,
    ) -> Result<Self> {
        let file = format!("dice file {}", printable(&path.to_string_lossy()));
        let log = files::read_text(path, FILE_LIMIT_MIB, |text| log::parse(text, columns))
            .with_context(|| file.clone())?;
        if let (Faces::Needed(reason), false) = (faces, log.has_faces) {
            bail!("{file} gives only totals, and {reason}; if it has faces too, try --columns A,B");
        }
        for line in log.skipped {
            console.remark(format_args!("{file}: skipped {line}"))?;
        }
        let (rolls, has_faces) = (Arc::new(log.rolls), log.has_faces);
        Ok(Self::Recorded(Recording { rolls, played: 0, has_faces }))
    }

    /// False for a log of totals, whose rolls are stand-ins with the right total.
    pub fn has_faces(&self) -> bool {
        match self {
            Self::Random(_) => true,
            Self::Recorded(recording) => recording.has_faces,
        }
    }

    /// `None` for random dice, which never end.
    pub fn rolls_left(&self) -> Option<u64> {
        match self {
            Self::Random(_) => None,
            Self::Recorded(Recording { rolls, played, .. }) => Some((rolls.len() - played) as u64),
        }
    }
}

impl Iterator for Dice {
    type Item = Roll;

    #[inline]
    fn next(&mut self) -> Option<Roll> {
        match self {
            Self::Random(dice) => dice.next(),
            Self::Recorded(Recording { rolls, played, .. }) => {
                rolls.get(*played).copied().inspect(|_| *played += 1)
            }
        }
    }
}
