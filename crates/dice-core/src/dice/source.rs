//! Where a game's rolls come from: a seed, or a file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail};

use crate::dice::Roll;
use crate::dice::log::{self, ColumnNames, Log, Rolls};
use crate::dice::random::{RandomDice, Seed};
use crate::files;
use crate::terminal::console::Console;
use crate::terminal::text::printable;

/// What a game says when a dice file has no more rolls.
pub const RAN_OUT: &str = "The recorded rolls have run out.";

/// The largest dice file that is read, in MiB.
pub const FILE_LIMIT_MIB: u64 = 256;

/// The option `--seed`.
#[derive(clap::Args, Debug)]
pub struct SeedOption {
    /// Repeat a run: a seed gives the same dice on any machine
    #[arg(long, value_name = "N", value_parser = Seed::parse)]
    pub seed: Option<Seed>,
}

/// The options that say where a game's rolls come from.
#[derive(clap::Args, Debug)]
pub struct DiceOptions {
    /// The seed of random dice.
    #[command(flatten)]
    pub random: SeedOption,

    /// Play recorded rolls in place of random ones
    #[arg(long, value_name = "FILE", conflicts_with = "seed")]
    pub dice: Option<PathBuf>,

    /// The dice file's columns: one for each die, or one for the roll
    #[arg(long, value_name = "A,B", value_parser = ColumnNames::parse)]
    #[arg(requires = "dice", conflicts_with = "seed")]
    pub columns: Option<ColumnNames>,
}

/// Whether a game can be played on totals alone.
#[derive(Clone, Copy, Debug)]
pub enum Faces<'a> {
    /// With the reason as a clause, such as "hard-6 depends on the faces".
    Needed(&'a str),
    /// Totals will do.
    Unneeded,
}

impl DiceOptions {
    /// Reads and checks the whole file, so that a mistake in it shows before play starts.
    pub fn open(&self, console: &mut Console, faces: Faces) -> Result<Dice> {
        let Some(path) = &self.dice else {
            let seed = self.random.seed.map_or_else(Seed::from_os, Ok)?;
            return Ok(Dice::Random(RandomDice::new(seed)));
        };
        let file = file_name(path);
        let parse = |text: &str| log::parse(text, self.columns.as_ref());
        let Log { rolls, skipped, columns_read } =
            files::read_text(path, FILE_LIMIT_MIB, parse).with_context(|| file.clone())?;
        let Rolls { in_order, has_faces } = rolls;
        if let (Faces::Needed(reason), false) = (faces, has_faces) {
            let may_help = columns_read.is_some() && self.columns.is_none();
            let advice = if may_help { "; if it has faces too, try --columns A,B" } else { "" };
            bail!("{file} gives only totals, and {reason}{advice}");
        }
        for line in skipped {
            console.remark(format_args!("{file}: skipped {line}"))?;
        }
        if let Some(headings) = columns_read {
            console.remark(format_args!("{file}: of its columns, read {headings}"))?;
        }
        Ok(Dice::Recorded(Recording { rolls: Arc::new(in_order), played: 0, has_faces }))
    }
}

/// What messages call a dice file.
pub fn file_name(path: &Path) -> String {
    format!("dice file {}", printable(&path.to_string_lossy()))
}

/// The rolls of one run. Only recorded ones end.
#[derive(Clone, Debug)]
pub enum Dice {
    /// Rolls from a seed, which never run out.
    Random(RandomDice),
    /// Rolls from a dice file.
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
