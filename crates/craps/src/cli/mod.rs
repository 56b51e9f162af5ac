//! The command line: one file a command.

mod common;
mod play;

use anyhow::Result;
use clap::{Parser, Subcommand};
use dice_core::console::Console;
use dice_core::program::{self, Shell};

use crate::report;

const EXAMPLES: &str = "\
Examples:
  craps                               play sets of 10,000 pass-line games
  craps --sets 200 --chart run.svg    watch the estimate meet the exact value
  craps odds                          see the true odds of every bet";

/// Simulate the pass line, and see what a strategy does to a bankroll
#[derive(Parser)]
#[command(version, before_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Options {
    #[command(flatten)]
    play: play::PlayOptions,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Show the exact odds of the pass line
    Odds,
    /// Print completions for a shell
    Completions { shell: Shell },
}

pub fn run(options: Options, console: &mut Console) -> Result<()> {
    match options.command {
        None => play::play(&options.play, console),
        Some(Command::Odds) => Ok(report::odds::pass_line(console)?),
        Some(Command::Completions { shell }) => {
            program::write_completions::<Options>(shell, console)
        }
    }
}
