//! Where a game's rolls come from: a seed, or a file.

use std::path::PathBuf;
use std::vec;

use anyhow::{Context, Result};

use crate::dice::Roll;
use crate::dice::log;
use crate::dice::random::{RandomDice, Seed};
use crate::files;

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

    /// Play recorded rolls, two faces a line, in place of random ones
    #[arg(long, value_name = "FILE")]
    pub dice: Option<PathBuf>,
}

impl DiceOptions {
    /// Reads and checks the whole file, so that a mistake in it shows before play starts.
    pub fn open(&self) -> Result<Dice> {
        let Some(path) = &self.dice else {
            return Ok(Dice::Random(RandomDice::new(
                self.random.seed.map_or_else(Seed::from_os, Ok)?,
            )));
        };
        let rolls = files::read_text(path, FILE_LIMIT_MIB, log::parse)
            .with_context(|| format!("dice file {}", path.display()))?;
        Ok(Dice::Recorded(rolls.into_iter()))
    }
}

/// The rolls of one run. Only recorded ones end.
pub enum Dice {
    Random(RandomDice),
    Recorded(vec::IntoIter<Roll>),
}

impl Iterator for Dice {
    type Item = Roll;

    #[inline]
    fn next(&mut self) -> Option<Roll> {
        match self {
            Self::Random(dice) => dice.next(),
            Self::Recorded(rolls) => rolls.next(),
        }
    }
}
