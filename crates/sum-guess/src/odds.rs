//! The odds table.

use anyhow::Result;
use dice_core::money::odds::{self, GuessOdds};
use dice_core::terminal::console::Console;
use dice_core::terminal::rows::{self, Format};

use crate::rules;

pub fn show(console: &mut Console, format: Format) -> Result<()> {
    let all = odds::of_every_guess(rules::outcome);
    rows::write_table(console, format, &odds::COLUMNS, all.iter().map(GuessOdds::cells))?;
    if format == Format::Text {
        console.say("\nThe higher payout is for a double. Every guess loses in the long run.")?;
    }
    Ok(())
}
