//! Options that more than one command takes.

use std::path::{Path, PathBuf};
use std::thread;

use anyhow::{Result, anyhow};
use dice_core::dice::random::Seed;
use dice_core::dice::source::SeedOption;
use dice_core::numbers;
use dice_core::terminal::console::Console;
use dice_core::terminal::rows::{Format, FormatOption};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::report::chart::ChartFile;

/// A parser for a whole number from 1 to `most`.
pub fn up_to(most: u64) -> impl Fn(&str) -> Result<u64, String> + Clone {
    move |text| numbers::count(text, 1..=most)
}

/// The user's seed, or a fresh one, told at once so that an interrupted run can be repeated too.
pub fn seed_or_fresh(option: &SeedOption, console: &mut Console) -> Result<Seed> {
    if let Some(seed) = option.seed {
        return Ok(seed);
    }
    let seed = Seed::from_os()?;
    console.remark(format_args!("To repeat this run, add --seed {seed}"))?;
    Ok(seed)
}

/// An export has no text for people, so it is CSV unless JSON is asked for.
pub fn format_of(option: &FormatOption, is_export: bool) -> Format {
    match option.format {
        Format::Text if is_export => Format::Csv,
        format => format,
    }
}

#[derive(clap::Args)]
pub struct ThreadsOption {
    /// How many cores to use; never changes a seed's result [default: all]
    #[arg(long, value_name = "T", value_parser = up_to(1024))]
    threads: Option<u64>,
}

impl ThreadsOption {
    pub fn pool(&self) -> Result<ThreadPool> {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let threads = self.threads.map_or_else(cores, |threads| threads as usize);
        let pool = ThreadPoolBuilder::new().num_threads(threads).build();
        pool.map_err(|cause| anyhow!("cannot start {threads} threads: {cause}; lower --threads"))
    }
}

#[derive(clap::Args)]
pub struct ChartOption {
    /// Also draw the result in an SVG file
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    chart: Option<PathBuf>,
}

/// Keeps `--chart mine.toml pass`, with the chart's name forgotten, from replacing a strategy.
fn svg_path(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    let is_svg = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("svg"));
    let is_device = path.exists() && !path.is_file();
    if is_svg || is_device { Ok(path) } else { Err("the name must end in .svg") }
}

impl ChartOption {
    /// A run that has a chart to draw goes on even if the reader of its output leaves.
    pub fn reserve(
        &self,
        inputs: &[impl AsRef<Path>],
        console: &mut Console,
    ) -> Result<Option<ChartFile>> {
        let Some(path) = &self.chart else { return Ok(None) };
        console.outlast_the_reader();
        ChartFile::reserve(path, inputs).map(Some)
    }
}
