//! `craps compare`: strategies side by side.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use dice_core::dice::source::SeedOption;
use dice_core::terminal::console::Console;
use dice_core::terminal::progress::Progress;
use dice_core::terminal::rows::{Format, FormatOption, Rows};
use dice_core::terminal::text::printable;

use super::common::{ChartOption, ThreadsOption, seed_or_fresh, up_to};
use super::table::{TableOptions, USUAL_ROLLS, VisitOptions};
use crate::report::comparison::{self, Comparison, Sample};
use crate::report::histogram_chart;
use craps::session::{Engine, exact, sampled};
use craps::strategy::{self, Strategy};
use craps::table::Table;

const CLASSICS: [&str; 5] = ["pass", "pass-odds", "dont-pass-odds", "iron-cross", "martingale"];
const EXAMPLES: &str = "\
Examples:
  craps compare pass-odds iron-cross three-point-molly --bankroll 300 --min 10
  craps compare martingale mine.toml --win-goal 100 --exact";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub struct CompareOptions {
    /// Bets, built-in strategies or strategy files
    #[arg(value_name = "STRATEGY", default_values = CLASSICS)]
    strategies: Vec<PathBuf>,

    /// Work out the whole distribution, with no sampling
    #[arg(long)]
    exact: bool,

    /// Sessions to sample for each strategy
    #[arg(long, value_name = "N", default_value = "1,000,000", value_parser = up_to(1_000_000_000_000))]
    sessions: u64,

    #[command(flatten)]
    random: SeedOption,

    #[command(flatten)]
    threads: ThreadsOption,

    #[command(flatten)]
    format: FormatOption,

    #[command(flatten)]
    chart: ChartOption,

    #[command(flatten)]
    visit: VisitOptions,

    #[command(flatten)]
    table: TableOptions,
}

pub fn compare(options: &CompareOptions, console: &mut Console) -> Result<()> {
    let CompareOptions { sessions, format: FormatOption { format }, .. } = *options;
    let (table, visit) = (options.table.table()?, options.visit.visit(USUAL_ROLLS));
    let strategies = load_all(&options.strategies, &table)?;
    let chart = options.chart.reserve(&options.strategies)?;
    let sampler = match options.exact {
        true => None,
        false => Some((options.threads.pool()?, seed_or_fresh(&options.random, console)?)),
    };
    let seed = sampler.as_ref().map(|&(_, seed)| seed);
    let comparison =
        Comparison { table, visit, sample: seed.map(|seed| Sample { sessions, seed }) };

    let columns = comparison::columns();
    let mut rows = Rows::new(format, &columns);
    let mut summaries = Vec::new();
    let progress = Progress::new(strategies.len() as f64 * seed.map_or(1.0, |_| sessions as f64));
    let finished = strategies.into_iter().try_for_each(|strategy| -> Result<()> {
        let engine = Engine::new(table, strategy, visit);
        let summary = match &sampler {
            Some((pool, seed)) => sampled::sample(&engine, *seed, sessions, pool, &progress),
            None => exact::solve(&engine, &progress)?,
        };
        if format != Format::Text {
            // At once, so that Ctrl-C loses no finished row.
            progress
                .above(|| rows.write(console, [comparison.row(&summary)]).and(console.flush()))?;
        }
        summaries.push(summary);
        Ok(())
    });
    drop(progress);
    // What is finished is shown even if a later strategy was refused.
    rows.finish(console)?;
    if format == Format::Text && !summaries.is_empty() {
        comparison.tell(console, &summaries)?;
    }
    finished?;
    chart.map_or(Ok(()), |file| histogram_chart::save(file, &comparison, &summaries))
}

/// Strategies that share a name go by what was typed for them.
fn load_all(typed: &[PathBuf], table: &Table) -> Result<Vec<Strategy>> {
    let mut all: Vec<_> =
        typed.iter().map(|path| strategy::load(path, table)).collect::<Result<_>>()?;
    let names: Vec<_> = all.iter().map(|strategy| strategy.name.clone()).collect();
    for (strategy, path) in all.iter_mut().zip(typed) {
        if names.iter().filter(|name| **name == strategy.name).count() > 1 {
            strategy.name = printable(&path.to_string_lossy());
        }
    }
    Ok(all)
}
