//! `craps replay`: one session, roll by roll.

use std::io::Write;
use std::iter;
use std::path::PathBuf;

use anyhow::Result;
use dice_core::dice::source::{Dice, DiceOptions, Faces, RAN_OUT};
use dice_core::terminal::console::Console;
use dice_core::terminal::progress::Progress;
use dice_core::terminal::rows::{Format, FormatOption, Rows};

use super::common::seed_or_fresh;
use super::table::{TableOptions, USUAL_ROLLS, VisitOptions};
use crate::report::replay;
use craps::session::{Engine, Session, sampled};
use craps::strategy;

const TURNS_PER_WRITE: usize = 4096;
const EXAMPLES: &str = "\
Examples:
  craps replay iron-cross --rolls 20
  craps replay mine.toml --dice friday.txt    plays to the end of the file";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub struct ReplayOptions {
    /// A bet, a built-in strategy or a strategy file
    #[arg(default_value = "pass")]
    strategy: PathBuf,

    #[command(flatten)]
    dice: DiceOptions,

    #[command(flatten)]
    format: FormatOption,

    #[command(flatten)]
    visit: VisitOptions,

    #[command(flatten)]
    table: TableOptions,
}

pub fn replay(options: &ReplayOptions, console: &mut Console) -> Result<()> {
    let (format, table) = (options.format.format, options.table.table()?);
    let strategy = strategy::load(&options.strategy, &table)?;
    let mut dice = match options.dice.dice {
        Some(_) => options.dice.open(console, Faces::Needed("replay shows the faces"))?,
        // The dice of the first session that `compare` plays with this seed.
        None => Dice::Random(sampled::dice(seed_or_fresh(&options.dice.random, console)?, 0)),
    };
    let recorded = dice.rolls_left();
    let visit = options.visit.visit(recorded.map_or(USUAL_ROLLS, |_| u64::MAX));
    let engine = Engine::new(table, strategy, visit);
    let mut session = Session::new(&engine);

    let mut rows = Rows::new(format, &replay::COLUMNS);
    if format == Format::Text {
        replay::opening(console, &engine)?;
    }
    let progress = Progress::new(visit.rolls.min(recorded.unwrap_or(u64::MAX)) as f64);
    let mut has_more = true;
    while has_more {
        let turns: Vec<_> =
            iter::from_fn(|| session.turn(&mut dice)).take(TURNS_PER_WRITE).collect();
        has_more = turns.len() == TURNS_PER_WRITE;
        progress.above(|| {
            match format {
                Format::Text => turns.iter().try_for_each(|turn| replay::tell(console, turn))?,
                _ => rows.write(console, turns.iter().map(replay::row))?,
            }
            console.flush()
        })?;
        progress.advance(turns.len() as f64);
    }
    drop(progress);
    rows.finish(console)?;
    if !session.is_over() {
        console.remark(RAN_OUT)?;
    }
    if format == Format::Text {
        replay::closing(console, &engine, &session)?;
    }
    Ok(())
}
