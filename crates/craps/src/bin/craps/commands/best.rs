//! `craps best`: the play most likely to reach a goal.

use anyhow::{Result, bail};
use craps::exact::best::{self, Unsolvable};
use craps::table::Dollars;
use dice_core::terminal::console::Console;
use dice_core::terminal::progress::Progress;
use dice_core::terminal::rows::{Format, FormatOption};

use super::table::{BankrollOption, TableOptions, amount};
use crate::report;

const EXAMPLES: &str = "\
Examples:
  craps best --bankroll 300 --win-goal 300
  craps best --bankroll 1000 --win-goal 200 --min 25 --format csv";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub struct BestOptions {
    #[command(flatten)]
    format: FormatOption,

    #[command(flatten)]
    bankroll: BankrollOption,

    /// Leave when up by this much [default: the bankroll]
    #[arg(long, value_name = "AMOUNT", value_parser = amount)]
    win_goal: Option<Dollars>,

    #[command(flatten)]
    table: TableOptions,
}

pub fn best(options: &BestOptions, console: &mut Console) -> Result<()> {
    let house = options.table.house()?;
    let bankroll = options.bankroll.bankroll;
    let bar = Progress::uneven(1.0);
    let win_goal = options.win_goal.unwrap_or(bankroll);
    let best = match best::solve(house, bankroll, win_goal, &|done| bar.advance(done)) {
        Err(why @ Unsolvable::TooLarge) => {
            bail!("{why}; count in larger chips: divide them, --min and --max by one number")
        }
        solved => solved?,
    };
    drop(bar);
    let width = console.width();
    match options.format.format {
        Format::Text => report::best::tell(console, &best, width)?,
        format => report::best::export(console, &best, format)?,
    }
    Ok(())
}
