//! `craps strategies`: the built-ins, or the file of one or of some table talk.

use anyhow::Result;
use craps::strategy;
use craps::table::{HouseRules, LARGEST};
use dice_core::terminal::console::Console;
use dice_core::terminal::rows::{self, Cell, Column, Format};

use crate::talk;

const AFTERWORD: &str = "
A unit is the table minimum, rounded up until it pays whole dollars: at a $10
table it is $10, but $12 on the 6 and 8. A bet such as field is a strategy too,
at one unit. So are bets in words: craps compare \"pass 10, double odds\"
To write your own, start from a copy: craps strategies iron-cross > mine.toml";

pub fn strategies(name: Option<&str>, console: &mut Console) -> Result<()> {
    match name {
        Some(name) => console.say(file_of(name)?.trim_end()),
        None => list(console),
    }
}

fn file_of(name: &str) -> Result<String> {
    if let Some((_, file)) = strategy::built_in_file(name) {
        return Ok(file);
    }
    // The words mean what they do at the usual table. But the file may be meant for another, so
    // that table's limits are not held against it.
    let no_limits = HouseRules { min: 1, max: LARGEST, ..HouseRules::USUAL };
    talk::strategy_file(name, &HouseRules::USUAL)
        .or_else(|why| talk::strategy_file(name, &no_limits).or(Err(why)))
}

fn list(console: &mut Console) -> Result<()> {
    let mut rows = Vec::new();
    for (name, file) in strategy::built_in_names().filter_map(strategy::built_in_file) {
        let about = strategy::parse(&file, &name, &HouseRules::USUAL)?.about;
        rows.push(vec![Cell::Text(name), Cell::Text(about)]);
    }
    rows::write_table(console, Format::Text, &["Strategy", "Plays"].map(Column::named), rows)?;
    console.say(AFTERWORD)
}
