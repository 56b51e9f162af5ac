//! `craps replay`: one session, roll by roll.

use std::io::Write;
use std::path::PathBuf;
use std::{iter, slice};

use anyhow::Result;
use craps::session::Session;
use dice_core::dice::Roll;
use dice_core::dice::source::{DiceOptions, RAN_OUT};
use dice_core::terminal::console::Console;
use dice_core::terminal::progress::Progress;
use dice_core::terminal::rows::{Format, FormatOption, Rows};

use super::common::{ChartOption, seed_or_fresh};
use super::load;
use super::table::{BankrollOption, TableOptions, VisitOptions, remark_on_dice};
use crate::report::replay::Narrator;
use crate::report::worth_chart::{self, Trail};

const TURNS_PER_WRITE: usize = 512;
const EXAMPLES: &str = "\
Examples:
  craps replay iron-cross --rolls 20
  craps replay martingale --chart run.svg     also draws your worth
  craps replay mine.toml --dice friday.txt    plays to the end of the file";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
#[command(mut_arg("dice", |dice| dice.conflicts_with("srr")))]
pub struct ReplayOptions {
    /// A built-in strategy, a file, or bets such as "pass 10, double odds"
    #[arg(default_value = "pass")]
    strategy: PathBuf,

    #[command(flatten)]
    dice: DiceOptions,

    #[command(flatten)]
    format: FormatOption,

    #[command(flatten)]
    chart: ChartOption,

    #[command(flatten)]
    money: BankrollOption,

    #[command(flatten)]
    visit: VisitOptions,

    #[command(flatten)]
    table: TableOptions,
}

pub fn replay(options: &ReplayOptions, console: &mut Console) -> Result<()> {
    let format = options.format.format;
    let house = options.table.house()?;
    let visit = options.visit.visit(options.money.bankroll, options.dice.dice.is_some())?;
    let scenarios = load::scenarios(slice::from_ref(&options.strategy), house, visit, console)?;
    let inputs: Vec<_> = iter::once(&options.strategy).chain(&options.dice.dice).collect();
    let chart = options.chart.reserve(&inputs, console)?;
    let scenario = &scenarios[0];
    let mut has_faces = true;
    let mut most_rolls = visit.rolls;
    let mut dice: Box<dyn Iterator<Item = Roll>> = if options.dice.dice.is_some() {
        let dice = load::dice_for([&scenario.strategy], &options.dice, console)?;
        has_faces = dice.has_faces();
        most_rolls = dice.rolls_left().map_or(most_rolls, |left| left.min(most_rolls));
        Box::new(dice)
    } else {
        // The dice of the first session that `compare` plays with this seed.
        Box::new(visit.srr.shooter().rolls(seed_or_fresh(&options.dice.random, console)?, 0))
    };
    remark_on_dice(visit.srr, format, console)?;
    let mut session = Session::new(scenario);
    let mut trail = Trail::new(visit.bankroll);
    let mut narrator = Narrator::new(scenario, has_faces, console.width());
    let columns = narrator.columns();
    let mut rows = Rows::new(format, &columns);
    if format == Format::Text {
        narrator.opening(console)?;
    }
    let progress = Progress::new(most_rolls as f64);
    let mut has_more = true;
    while has_more {
        let turns: Vec<_> =
            iter::from_fn(|| session.turn(&mut dice)).take(TURNS_PER_WRITE).collect();
        has_more = turns.len() == TURNS_PER_WRITE;
        turns.iter().for_each(|turn| trail.add(turn.table.worth()));
        progress.above(|| {
            match format {
                Format::Text => turns.iter().try_for_each(|turn| narrator.tell(console, turn))?,
                _ => rows.write(console, turns.iter().map(|turn| narrator.row(turn)))?,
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
        narrator.closing(console, &session)?;
    }
    console.flush()?;
    chart.map_or(Ok(()), |file| worth_chart::save(file, &[(scenario, &trail)]))
}
