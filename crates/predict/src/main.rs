//! `predict`: bet on the total of two dice.

mod game;
mod odds;
mod rules;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use dice_core::dice::source::{DiceOptions, Faces};
use dice_core::money::wallet::Wallet;
use dice_core::terminal::console::Console;
use dice_core::terminal::program::{self, Shell};
use dice_core::terminal::rows::FormatOption;

const EXAMPLES: &str = "\
Examples:
  predict                          play
  predict --bankroll 500 --seed 7  start with $500, on dice that repeat
  predict odds                     see what each prediction is worth";

/// Bet on the total of two dice. At any question, ? shows the odds and q quits.
#[derive(Parser)]
#[command(version, before_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Options {
    /// The money to start with
    #[arg(long, value_name = "AMOUNT", default_value = "100", value_parser = Wallet::parse)]
    bankroll: Wallet,

    #[command(flatten)]
    dice: DiceOptions,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Show the true odds of each prediction
    Odds(FormatOption),
    /// Print completions for a shell
    Completions { shell: Shell },
}

fn main() -> ExitCode {
    program::run(run)
}

fn run(options: Options, console: &mut Console) -> Result<()> {
    match options.command {
        None => {
            let dice = options.dice.open(console, Faces::Needed("this game shows each die"))?;
            game::play(console, dice, options.bankroll)
        }
        Some(Command::Odds(option)) => odds::show(console, option.format),
        Some(Command::Completions { shell }) => {
            program::write_completions::<Options>(shell, console)
        }
    }
}
