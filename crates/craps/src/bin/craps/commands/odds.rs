//! `craps odds`: the exact odds of the pass line and of every bet.

use anyhow::Result;
use dice_core::terminal::console::Console;
use dice_core::terminal::rows::{Format, FormatOption};

use super::table::TableOptions;
use crate::report::{edges, odds};

const EXAMPLES: &str = "\
Examples:
  craps odds
  craps odds --min 25 --commission-on-win --field-triple";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub struct OddsOptions {
    #[command(flatten)]
    format: FormatOption,

    #[command(flatten)]
    table: TableOptions,
}

pub fn odds(options: &OddsOptions, console: &mut Console) -> Result<()> {
    let (format, house) = (options.format.format, options.table.house()?);
    if format == Format::Text {
        odds::pass_line(console, house.variant)?;
        console.say("")?;
    }
    let width = console.width();
    Ok(edges::tell(console, format, &house, width)?)
}
