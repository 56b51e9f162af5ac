//! `craps compare`: strategies side by side.

use std::io::Write;
use std::iter;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use craps::exact;
use craps::session::{Scenario, Summary, Trip, sampled};
use dice_core::dice::source::DiceOptions;
use dice_core::terminal::console::Console;
use dice_core::terminal::progress::Progress;
use dice_core::terminal::rows::{Format, FormatOption, Rows};
use rayon::prelude::*;

use super::common::{ChartOption, format_of, up_to};
use super::load;
use super::method::{Answers, Engines, Export, MethodOptions, Question};
use super::table::{BankrollOption, TableOptions, VisitOptions, remark_on_dice};
use crate::report::chart::ChartFile;
use crate::report::recorded::{self, Played};
use crate::report::{Answer, comparison, comparison_chart, comparison_rows as rows, worth_chart};

const MOST_DAYS: u64 = 14;
const EXAMPLES: &str = "\
Examples:
  craps compare                                    five classics, side by side
  craps compare pass-odds iron-cross --bankroll 500 --min 15 --hours 4
  craps compare pass-odds --bankroll 500 --shooters 20 --days 3
  craps compare martingale mine.toml --win-goal 100 --chart trip.svg
  craps compare pass-odds inside --dice friday.txt   each once, on your rolls";

#[derive(Clone, Copy, clap::ValueEnum)]
enum Curve {
    Endings,
    Survival,
}

#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
#[command(mut_arg("dice", |dice| dice.conflicts_with_all(["exact", "sessions", "export", "srr"])))]
pub struct CompareOptions {
    /// Built-in strategies, files, or bets such as "pass 10, double odds" [default: five classics]
    #[arg(value_name = "STRATEGY")]
    strategies: Vec<PathBuf>,

    #[command(flatten)]
    method: MethodOptions,

    #[command(flatten)]
    dice: DiceOptions,

    #[command(flatten)]
    format: FormatOption,

    /// Print each amount's chance, or each roll's, as CSV or JSON
    #[arg(long, value_enum, value_name = "WHAT", ignore_case = true)]
    export: Option<Curve>,

    #[command(flatten)]
    chart: ChartOption,

    #[command(flatten)]
    money: BankrollOption,

    #[command(flatten)]
    visit: VisitOptions,

    /// Also give a trip of this many days, each of which starts with --bankroll
    #[arg(long, value_name = "N", value_parser = up_to(MOST_DAYS), help_heading = "Session")]
    #[arg(conflicts_with_all = ["dice", "export"])]
    days: Option<u64>,

    #[command(flatten)]
    table: TableOptions,
}

pub fn compare(options: &CompareOptions, console: &mut Console) -> Result<()> {
    let visit = options.visit.visit(options.money.bankroll, options.dice.dice.is_some())?;
    let scenarios = load::scenarios(&options.strategies, options.table.house()?, visit, console)?;
    let inputs: Vec<_> = options.strategies.iter().chain(&options.dice.dice).collect();
    let chart = options.chart.reserve(&inputs, console)?;
    if options.dice.dice.is_some() {
        return on_recorded_dice(options, &scenarios, chart, console);
    }
    let format = format_of(&options.format, options.export.is_some());
    remark_on_dice(visit.srr, format, console)?;
    let figures = rows::columns(options.days.is_some());
    let export = (format != Format::Text).then(|| match options.export {
        None => Export {
            rows: Rows::new(format, &figures),
            of: |answer| Box::new(iter::once(rows::row(answer))),
        },
        Some(Curve::Endings) => Export {
            rows: Rows::new(format, &rows::ENDINGS),
            of: |answer| Box::new(rows::endings(answer)),
        },
        Some(Curve::Survival) => Export {
            rows: Rows::new(format, &rows::SURVIVAL),
            of: |answer| Box::new(rows::survival(answer)),
        },
    });
    let engines = Engines {
        exact: exact::summary,
        sampled: sampled::summary,
        sessions: |summary| summary.money.sessions(),
        has_bet: |summary| summary.wagered.value > 0.0,
    };
    let add_trip = |answer: &mut Answer<Summary>| {
        let trip = options.days.map(|days| Trip::of(&answer.found, visit.bankroll, days as u32));
        answer.trip = trip.transpose().map_err(|why| {
            let name = &answer.scenario.strategy.name;
            anyhow!("{name}: {why}; try fewer --days, or divide --bankroll, --min and --max by one number")
        })?;
        Ok(())
    };
    let question = Question { engines, complete: &add_trip, export };
    let Answers { found: answers, ending } =
        options.method.answer(question, scenarios, &options.dice.random, console);
    // What is finished is shown even if a later strategy was refused.
    if format == Format::Text && !answers.is_empty() {
        let width = console.width();
        comparison::tell(console, &answers, width)?;
    }
    ending?;
    console.flush()?;
    chart.map_or(Ok(()), |file| comparison_chart::save(file, &answers))
}

fn on_recorded_dice(
    options: &CompareOptions,
    scenarios: &[Scenario],
    chart: Option<ChartFile>,
    console: &mut Console,
) -> Result<()> {
    let strategies = scenarios.iter().map(|scenario| &scenario.strategy);
    let dice = load::dice_for(strategies, &options.dice, console)?;
    let rolls = dice.rolls_left().unwrap_or_default();
    let progress = Progress::new(scenarios.len() as f64 * rolls as f64);
    let play = |scenario| Played::on(scenario, dice.clone(), &progress);
    let played: Vec<_> =
        options.method.threads.pool()?.install(|| scenarios.par_iter().map(play).collect());
    drop(progress);
    let width = console.width();
    recorded::tell(console, options.format.format, &played, rolls, width)?;
    console.flush()?;
    let trails: Vec<_> = played.iter().map(|played| (played.scenario, &played.trail)).collect();
    chart.map_or(Ok(()), |file| worth_chart::save(file, &trails))
}
