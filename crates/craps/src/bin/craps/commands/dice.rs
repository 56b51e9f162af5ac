//! `craps dice`: are the dice in a log fair?

use std::path::PathBuf;

use anyhow::Result;
use dice_core::dice::log::Columns;
use dice_core::dice::source::{Dice, Faces};
use dice_core::terminal::console::Console;
use dice_core::terminal::rows::{Format, FormatOption, write_table};

use crate::report::dice;
use craps::fairness::Examination;

const EXAMPLES: &str = "\
Examples:
  craps dice friday.txt
  craps dice class.csv --columns red,white --format csv";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub struct ExamineOptions {
    /// A log of rolls, with both faces or only totals
    file: PathBuf,

    /// The file's columns: one for each die, or one for the roll
    #[arg(long, value_name = "A,B", value_parser = Columns::parse)]
    columns: Option<Columns>,

    #[command(flatten)]
    format: FormatOption,
}

pub fn examine(options: &ExamineOptions, console: &mut Console) -> Result<()> {
    let log = Dice::read(&options.file, options.columns.as_ref(), console, Faces::Unneeded)?;
    let has_faces = log.has_faces();
    let examination = Examination::of(log, has_faces);
    match options.format.format {
        Format::Text => dice::tell(console, &examination),
        format => Ok(write_table(console, format, &dice::COLUMNS, dice::rows(&examination))?),
    }
}
