//! `craps strategies`: the built-ins, or one's file.

use anyhow::{Context, Result};
use craps::strategy;
use craps::table::HouseRules;
use dice_core::terminal::console::Console;
use dice_core::terminal::rows::{self, Cell, Column, Format};

use super::load;

pub fn strategies(name: Option<&str>, console: &mut Console) -> Result<()> {
    if let Some(name) = name {
        let (_, file) = strategy::built_in_file(name).with_context(|| load::unknown(name))?;
        return console.say(file.trim_end());
    }
    let mut rows = Vec::new();
    for (name, file) in strategy::built_in_names().filter_map(strategy::built_in_file) {
        let about = strategy::parse(&file, &name, &HouseRules::USUAL)?.about;
        rows.push(vec![Cell::Text(name), Cell::Text(about)]);
    }
    rows::write_table(console, Format::Text, &["Strategy", "Plays"].map(Column::named), rows)?;
    console
        .say("\nA bet such as field or place-6 is a strategy too: one unit, again and again.")?;
    console.say("To write your own, start from a copy: craps strategies iron-cross > mine.toml")
}
