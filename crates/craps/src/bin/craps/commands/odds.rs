//! `craps odds`: the exact odds of the pass line and of every bet.

use anyhow::Result;
use dice_core::terminal::console::Console;
use dice_core::terminal::rows::{Format, FormatOption};

use super::table::PayoutOptions;
use crate::report::odds;

#[derive(clap::Args)]
pub struct OddsOptions {
    #[command(flatten)]
    format: FormatOption,

    #[command(flatten)]
    payouts: PayoutOptions,
}

pub fn odds(options: &OddsOptions, console: &mut Console) -> Result<()> {
    let format = options.format.format;
    if format == Format::Text {
        odds::pass_line(console)?;
        console.say("")?;
    }
    Ok(odds::edges(console, format, &options.payouts.table())?)
}
