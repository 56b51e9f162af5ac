//! `craps`: the options, the commands, and their reports and charts.

mod commands;
mod play;
mod report;
mod talk;

fn main() -> std::process::ExitCode {
    dice_core::terminal::program::run(commands::run)
}
