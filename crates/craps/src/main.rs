//! `craps`: simulates the pass line, and tells what a strategy does to a bankroll.

mod chain;
mod cli;
mod estimate;
mod pass_line;
mod report;
mod rules;
mod session;
mod strategy;
mod table;

fn main() -> std::process::ExitCode {
    dice_core::terminal::program::run(cli::run)
}
