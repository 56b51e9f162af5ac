//! `craps`: the options, the commands, and their reports and charts.

mod commands;
mod named_strategy;
mod play;
mod report;
mod talk;

fn main() -> std::process::ExitCode {
    dice_core::terminal::program::run(commands::run)
}
