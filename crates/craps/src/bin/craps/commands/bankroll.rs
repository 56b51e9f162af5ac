//! `craps bankroll`: how much to bring.

use std::iter;
use std::path::PathBuf;

use anyhow::Result;
use craps::exact;
use craps::session::{BOTTOMLESS, Distribution, sampled};
use dice_core::dice::source::SeedOption;
use dice_core::terminal::console::Console;
use dice_core::terminal::rows::{Format, FormatOption, Rows};

use super::load;
use super::method::{Answers, Engines, Export, MethodOptions, Question};
use super::table::{TableOptions, VisitOptions, remark_on_dice};
use crate::report::bankroll;

const EXAMPLES: &str = "\
Examples:
  craps bankroll pass-odds
  craps bankroll three-point-molly iron-cross --min 15 --hours 4";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub struct BankrollOptions {
    /// Built-in strategies, files, or bets such as "pass 10, double odds" [default: five classics]
    #[arg(value_name = "STRATEGY")]
    strategies: Vec<PathBuf>,

    #[command(flatten)]
    method: MethodOptions,

    #[command(flatten)]
    random: SeedOption,

    #[command(flatten)]
    format: FormatOption,

    #[command(flatten)]
    visit: VisitOptions,

    #[command(flatten)]
    table: TableOptions,
}

pub fn bankroll(options: &BankrollOptions, console: &mut Console) -> Result<()> {
    let format = options.format.format;
    let visit = options.visit.visit(BOTTOMLESS, false)?;
    let scenarios = load::scenarios(&options.strategies, options.table.house()?, visit, console)?;
    remark_on_dice(visit.srr, format, console)?;
    let columns = bankroll::columns();
    let export = (format != Format::Text).then(|| Export {
        rows: Rows::new(format, &columns),
        of: |answer| Box::new(iter::once(bankroll::row(answer))),
    });
    let engines = Engines {
        exact: exact::bankroll_needed,
        sampled: sampled::bankroll_needed,
        sessions: Distribution::sessions,
        has_bet: |needs| needs.shares().any(|(needed, _)| needed > 0),
    };
    let question = Question { engines, complete: &|_| Ok(()), export };
    let Answers { found: answers, ending } =
        options.method.answer(question, scenarios, &options.random, console);
    if format == Format::Text && !answers.is_empty() {
        let width = console.width();
        bankroll::tell(console, &answers, width)?;
    }
    ending
}
