//! The command line: one file a command. They share `common`, `load`, `method` and `table`.

mod bankroll;
mod best;
mod common;
mod compare;
mod dice;
mod load;
mod method;
mod odds;
mod play;
mod replay;
mod simulate;
mod strategies;
mod table;

use anyhow::Result;
use clap::{Parser, Subcommand};
use dice_core::terminal::console::Console;
use dice_core::terminal::program::{self, Shell};

/// An example stands for each command, so that the help fits a screen of 80 by 24.
const HELP: &str = "\
{about}:
  craps                               simulate sets of pass-line games
  craps play                          sit down at the table
  craps odds                          see what every bet pays and costs
  craps strategies                    list the built-in strategies
  craps replay martingale             follow one session, roll by roll
  craps compare pass-odds iron-cross  see what each does to $300 in two hours
  craps bankroll pass-odds --hours 4  find how much to bring
  craps best --win-goal 300           find the play most likely to win $300
  craps dice friday.txt               test whether your own dice are fair
  craps completions bash              print completions for a shell

Options of plain craps (for a command's own, try craps compare -h):
{options}";

/// Play craps, and see what a strategy does to a bankroll
#[derive(Parser)]
#[command(version, help_template = HELP, args_conflicts_with_subcommands = true)]
#[command(mut_arg("seed", |option| option.help("Repeat a run, on any machine")))]
#[command(mut_arg("columns", |option| option.help("The dice file's two columns of dice, or one of rolls")))]
#[command(mut_arg("threads", |option| option.help("How many cores to use [default: all]")))]
#[command(mut_arg("format", |option| option.help("text, csv or json").hide_possible_values(true)))]
pub struct Options {
    #[command(flatten)]
    sets: simulate::SetsOptions,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Sit down at the table and play by hand
    Play(play::PlayOptions),
    /// Compare what strategies do to a bankroll
    Compare(compare::CompareOptions),
    /// Find how much to bring
    Bankroll(bankroll::BankrollOptions),
    /// Find the play most likely to reach a goal
    Best(best::BestOptions),
    /// Tell one session, roll by roll
    Replay(replay::ReplayOptions),
    /// List the built-in strategies, or print the file of one, or of bets in words
    Strategies { name: Option<String> },
    /// Show the exact odds of the pass line and of every bet
    Odds(odds::OddsOptions),
    /// Test whether the dice in a log are fair
    Dice(dice::ExamineOptions),
    /// Print completions for a shell
    Completions { shell: Shell },
}

pub fn run(options: Options, console: &mut Console) -> Result<()> {
    match options.command {
        None => simulate::simulate(&options.sets, console),
        Some(Command::Play(options)) => play::take_a_seat(&options, console),
        Some(Command::Compare(options)) => compare::compare(&options, console),
        Some(Command::Bankroll(options)) => bankroll::bankroll(&options, console),
        Some(Command::Best(options)) => best::best(&options, console),
        Some(Command::Replay(options)) => replay::replay(&options, console),
        Some(Command::Strategies { name }) => strategies::strategies(name.as_deref(), console),
        Some(Command::Odds(options)) => odds::odds(&options, console),
        Some(Command::Dice(options)) => dice::examine(&options, console),
        Some(Command::Completions { shell }) => {
            program::write_completions::<Options>(shell, console)
        }
    }
}
