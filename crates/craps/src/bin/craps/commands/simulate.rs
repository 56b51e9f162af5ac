//! The options of plain `craps`, whose loop is in [`game`].

use std::io::Write;

use anyhow::Result;
use craps::pass_line::{Simulator, Vectors};
use dice_core::dice::source::{DiceOptions, Faces};
use dice_core::terminal::console::Console;
use dice_core::terminal::rows::{Format, FormatOption};

use super::common::{ChartOption, ThreadsOption, seed_or_fresh, up_to};
use crate::game::{self, GAMES_PER_SET};
use crate::report::scoreboard::Scoreboard;
use crate::sets::{Recording, RollSource, Sets};

const MOST: u64 = 1_000_000_000_000_000;

#[derive(clap::Args)]
pub struct SetsOptions {
    /// Games in a set, up to 1e15
    #[arg(long, value_name = "N", default_value_t = GAMES_PER_SET, value_parser = up_to(MOST))]
    games: u64,

    /// Play this many sets and ask nothing
    #[arg(long, value_name = "K", value_parser = up_to(MOST))]
    sets: Option<u64>,

    #[command(flatten)]
    dice: DiceOptions,

    #[command(flatten)]
    threads: ThreadsOption,

    #[command(flatten)]
    format: FormatOption,

    #[command(flatten)]
    chart: ChartOption,

    /// For the benchmark, which times narrower instructions on the same machine
    #[arg(long, hide = true, default_value = "avx512", value_parser = vectors)]
    vectors: Vectors,
}

fn vectors(name: &str) -> Result<Vectors, &'static str> {
    match name {
        "avx512" => Ok(Vectors::Avx512),
        "avx2" => Ok(Vectors::Avx2),
        "baseline" => Ok(Vectors::Baseline),
        _ => Err("expected avx512, avx2 or baseline"),
    }
}

pub fn simulate(options: &SetsOptions, console: &mut Console) -> Result<()> {
    let chart = options.chart.reserve(options.dice.dice.as_slice(), console)?;
    let source = roll_source(options, console)?;
    let seed = match &source {
        RollSource::Random(simulator) => Some(simulator.seed),
        RollSource::Recorded(_) => None,
    };
    let mut sets = Sets::new(source);
    match options.format.format {
        Format::Text => game::play(console, &mut sets, options.sets)?,
        format => {
            let mut scoreboard = Scoreboard::in_rows(format, seed);
            sets.play_and_report(options.sets.unwrap_or(1), &mut scoreboard, console)?;
            scoreboard.finish(console)?;
            if let Some(remark) = sets.ran_out() {
                console.remark(remark)?;
            }
        }
    }
    console.flush()?;
    chart.map_or(Ok(()), |file| sets.save_chart(file))
}

fn roll_source(options: &SetsOptions, console: &mut Console) -> Result<RollSource> {
    let SetsOptions { games, vectors, .. } = *options;
    if let Some(path) = options.dice.dice.clone() {
        let all = options.dice.open(console, Faces::Unneeded)?;
        return Ok(RollSource::Recorded(Recording { path, games, left: all.clone(), all }));
    }
    let pool = options.threads.pool()?;
    let seed = seed_or_fresh(&options.dice.random, console)?;
    Ok(RollSource::Random(Simulator { games, seed, vectors, pool }))
}
