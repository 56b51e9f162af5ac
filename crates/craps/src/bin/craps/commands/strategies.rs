//! `craps strategies`: the built-ins, or the file of one or of some table talk.

use anyhow::Result;
use craps::strategy;
use craps::table::{HouseRules, LARGEST};
use dice_core::terminal::console::Console;
use dice_core::terminal::rows::{self, Cell, Column, Format};

use crate::talk;

pub fn strategies(name: Option<&str>, console: &mut Console) -> Result<()> {
    if let Some(name) = name {
        // The words mean what they do at the usual table. But the file may be meant for another,
        // so that table's limits are not held against it.
        let no_limits = HouseRules { min: 1, max: LARGEST, ..HouseRules::USUAL };
        let file_at = |house| talk::strategy_file(name, house);
        let of_words =
            || file_at(&HouseRules::USUAL).or_else(|why| file_at(&no_limits).or(Err(why)));
        let built_in = strategy::built_in_file(name).map(|(_, file)| file);
        let file = built_in.map_or_else(of_words, Ok)?;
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
    console.say("So are bets in words: craps compare \"pass 10, double odds\"")?;
    console.say("To write your own, start from a copy: craps strategies iron-cross > mine.toml")
}
