//! `craps strategies`: the built-ins, or one's file.

use anyhow::Result;
use dice_core::terminal::console::Console;
use dice_core::terminal::rows::{self, Cell, Column, Format};

use craps::strategy;

pub fn strategies(name: Option<&str>, console: &mut Console) -> Result<()> {
    if let Some(name) = name {
        return console.say(strategy::built_in_file(name)?.trim_end());
    }
    let rows =
        strategy::built_ins()?.into_iter().map(|s| vec![Cell::Text(s.name), Cell::Text(s.about)]);
    rows::write_table(console, Format::Text, &["Strategy", "Plays"].map(Column::named), rows)?;
    console
        .say("\nA bet such as field or place-6 is a strategy too: one unit, again and again.")?;
    console.say("To write your own, start from a copy: craps strategies iron-cross > mine.toml")
}
