//! `craps`. With no command it plays the [`game`]; the [`commands`] do everything else.

mod commands;
mod game;
mod named_strategy;
mod play;
mod report;
mod sets;
mod talk;

fn main() -> std::process::ExitCode {
    dice_core::terminal::program::run(commands::run)
}
