//! `craps bankroll`: how much to bring.

use std::iter;
use std::path::PathBuf;

use anyhow::Result;
use craps::exact;
use craps::session::sampled::{self, BOTTOMLESS};
use dice_core::dice::source::SeedOption;
use dice_core::terminal::console::Console;
use dice_core::terminal::rows::{Format, FormatOption, Rows};

use super::load;
use super::method::{Export, MethodOptions, Question};
use super::table::{LeavingOptions, TableOptions};
use crate::report::bankroll;

const EXAMPLES: &str = "\
Examples:
  craps bankroll pass-odds
  craps bankroll three-point-molly iron-cross --min 15 --hours 4";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub struct BankrollOptions {
    /// Bets, built-in strategies or strategy files [default: five classics]
    #[arg(value_name = "STRATEGY")]
    strategies: Vec<PathBuf>,

    #[command(flatten)]
    method: MethodOptions,

    #[command(flatten)]
    random: SeedOption,

    #[command(flatten)]
    format: FormatOption,

    #[command(flatten)]
    leaving: LeavingOptions,

    #[command(flatten)]
    table: TableOptions,
}

pub fn bankroll(options: &BankrollOptions, console: &mut Console) -> Result<()> {
    let (format, visit) = (options.format.format, options.leaving.visit(BOTTOMLESS, false));
    let scenarios = load::scenarios(&options.strategies, options.table.house()?, visit, console)?;
    let columns = bankroll::columns();
    let export = (format != Format::Text).then(|| Export {
        rows: Rows::new(format, &columns),
        of: |answer| Box::new(iter::once(bankroll::row(answer))),
    });
    let question = Question { exact: exact::bankroll_needed, sampled: sampled::bankroll_needed };
    let (answers, finished) =
        options.method.answer(question, scenarios, &options.random, export, console);
    if format == Format::Text && !answers.is_empty() {
        let width = console.width();
        bankroll::tell(console, &answers, width)?;
    }
    finished
}
