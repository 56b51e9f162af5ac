//! `craps dice`: are the dice in a log or a tally fair?

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use craps::fairness::file::{self, Choice, Counts};
use craps::fairness::{Examination, Kind, Record};
use dice_core::dice::log::ColumnNames;
use dice_core::dice::source::{FILE_LIMIT_MIB, SeedOption, file_name};
use dice_core::files;
use dice_core::terminal::console::Console;
use dice_core::terminal::rows::{Format, FormatOption};

use super::common::{ChartOption, format_of, seed_or_fresh, up_to};
use super::table::{SrrOption, remark_on_dice};
use crate::report::{dice, dice_chart, dice_refusal, dice_rows, supposed_dice};

const MOST_ROLLS: u64 = 100_000_000;
const EXAMPLES: &str = "\
Examples:
  craps dice --roll 360
  craps dice friday.txt
  craps dice pupils.csv --counts all
  craps dice class.csv --columns red,white --format csv
  craps dice tally.csv --export counts --chart tally.svg";

#[derive(Clone, Copy, clap::ValueEnum)]
enum Detail {
    Counts,
}

#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
#[command(mut_arg("seed", |seed| seed.conflicts_with("file")))]
#[command(mut_arg("srr", |srr| srr.conflicts_with("file")))]
pub struct ExamineOptions {
    /// A log or a tally: of both faces, of totals, or of one die
    #[arg(required_unless_present = "roll")]
    file: Option<PathBuf>,

    /// The file's columns: one for each die, or one for the roll
    #[arg(long, value_name = "A,B", value_parser = ColumnNames::parse)]
    columns: Option<ColumnNames>,

    /// The columns or rows of a tally to add up; or all, grid or none
    #[arg(long, value_name = "A,B", value_parser = Counts::parse)]
    counts: Option<Counts>,

    /// Roll two dice this many times, in place of reading a file
    #[arg(long, value_name = "N", value_parser = up_to(MOST_ROLLS))]
    #[arg(conflicts_with_all = ["file", "columns", "counts"])]
    roll: Option<u64>,

    #[command(flatten)]
    random: SeedOption,

    #[command(flatten)]
    dice: SrrOption,

    #[command(flatten)]
    format: FormatOption,

    /// Print the seen and expected counts as CSV or JSON
    #[arg(long, value_enum, value_name = "WHAT", ignore_case = true)]
    export: Option<Detail>,

    #[command(flatten)]
    chart: ChartOption,
}

pub fn examine(options: &ExamineOptions, console: &mut Console) -> Result<()> {
    let chart = options.chart.reserve(options.file.as_slice(), console)?;
    let format = format_of(&options.format, options.export.is_some());
    let rolls = match (&options.file, options.roll) {
        (Some(path), _) => read(path, options, console)?,
        (None, times) => roll(times.expect("clap demands a file or --roll"), options, console)?,
    };
    let found = Examination::of(&rolls.record);
    match (format, options.export) {
        (Format::Text, _) => dice::tell(console, &rolls.description, &found)?,
        (_, None) => dice_rows::tests(console, format, &found)?,
        (_, Some(Detail::Counts)) => dice_rows::counts(console, format, &found)?,
    }
    // CSV and JSON have no first line in which to say it.
    if format != Format::Text && options.file.is_some() {
        console.remark(&rolls.description)?;
    }
    remark_on_dice(options.dice.srr, format, console)?;
    chart.map_or(Ok(()), |file| dice_chart::save(file, &found, options.dice.srr))
}

struct Rolls {
    record: Record,
    /// A sentence that says what the rolls are, and where they come from.
    description: String,
}

fn read(path: &Path, options: &ExamineOptions, console: &mut Console) -> Result<Rolls> {
    let name = file_name(path);
    let choice = Choice { columns: options.columns.clone(), counts: options.counts.clone() };
    let read = |text: &str| {
        Ok(file::read(text, &choice).map_err(|refused| dice_refusal::advised(path, refused))?)
    };
    let file = files::read_text(path, FILE_LIMIT_MIB, read).with_context(|| name.clone())?;
    for skipped in file.skipped {
        console.remark(format_args!("{name}: skipped {skipped}"))?;
    }
    let description = format!("{}, from {}.", file.record.describe(), file.place);
    Ok(Rolls { record: file.record, description })
}

/// A seed gives the dice that `replay` plays with it.
fn roll(times: u64, options: &ExamineOptions, console: &mut Console) -> Result<Rolls> {
    let srr = options.dice.srr;
    let rolls = srr.shooter().rolls(seed_or_fresh(&options.random, console)?, 0);
    let record = Record::of_log(Kind::Faces, rolls.take(times as usize));
    let mut description = format!("{}, rolled by the computer.", record.describe());
    if let Some(supposed) = supposed_dice(srr) {
        description = format!("{description} {supposed}");
    }
    Ok(Rolls { record, description })
}
