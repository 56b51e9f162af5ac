//! `craps compare`: strategies side by side.

use std::io::Write;
use std::iter;
use std::path::PathBuf;

use anyhow::Result;
use craps::exact;
use craps::session::{Scenario, sampled};
use dice_core::dice::source::DiceOptions;
use dice_core::terminal::console::Console;
use dice_core::terminal::progress::Progress;
use dice_core::terminal::rows::{Format, FormatOption, Rows};
use rayon::prelude::*;

use super::common::ChartOption;
use super::load;
use super::method::{Engines, Export, MethodOptions};
use super::table::{BankrollOption, TableOptions, VisitOptions, remark_on_dice};
use crate::report::chart::ChartFile;
use crate::report::recorded::{self, Played};
use crate::report::{comparison, comparison_chart, comparison_rows as rows, worth_chart};

const EXAMPLES: &str = "\
Examples:
  craps compare                                    five classics, side by side
  craps compare pass-odds iron-cross --bankroll 500 --min 15 --hours 4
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

    #[command(flatten)]
    table: TableOptions,
}

pub fn compare(options: &CompareOptions, console: &mut Console) -> Result<()> {
    let visit = options.visit.visit(options.money.bankroll, options.dice.dice.is_some());
    let scenarios = load::scenarios(&options.strategies, options.table.house()?, visit, console)?;
    let inputs: Vec<_> = options.strategies.iter().chain(&options.dice.dice).collect();
    let chart = options.chart.reserve(&inputs, console)?;
    if options.dice.dice.is_some() {
        return on_recorded_dice(options, &scenarios, chart, console);
    }
    let format = match (options.format.format, options.export) {
        (Format::Text, Some(_)) => Format::Csv,
        (format, _) => format,
    };
    remark_on_dice(visit.srr, format, console)?;
    let figures = rows::columns();
    let export = (format != Format::Text).then(|| match options.export {
        None => Export {
            rows: Rows::new(format, &figures),
            of: |it| Box::new(iter::once(rows::row(it))),
        },
        Some(Curve::Endings) => {
            Export { rows: Rows::new(format, &rows::ENDINGS), of: |it| Box::new(rows::endings(it)) }
        }
        Some(Curve::Survival) => Export {
            rows: Rows::new(format, &rows::SURVIVAL),
            of: |it| Box::new(rows::survival(it)),
        },
    });
    let engines = Engines {
        exact: exact::summary,
        sampled: sampled::summary,
        sessions: |it| it.money.sessions(),
    };
    let (answers, finished) =
        options.method.answer(engines, scenarios, &options.dice.random, export, console);
    // What is finished is shown even if a later strategy was refused.
    if format == Format::Text && !answers.is_empty() {
        let width = console.width();
        comparison::tell(console, &answers, width)?;
    }
    finished?;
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
    let trails: Vec<_> = played.iter().map(|it| (it.scenario, &it.trail)).collect();
    chart.map_or(Ok(()), |file| worth_chart::save(file, &trails))
}
