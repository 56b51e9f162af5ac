//! What the SVG charts share: the file, the page and the look.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow};
use dice_core::files::OutputFile;
use plotters::coord::Shift;
use plotters::prelude::*;

pub type Page<'a> = DrawingArea<SVGBackend<'a>, Shift>;

pub const WIDTH: u32 = 900;
pub const BLUE: RGBColor = RGBColor(0, 114, 178);
pub const ORANGE: RGBColor = RGBColor(213, 94, 0);
pub const GRID: RGBColor = RGBColor(228, 228, 228);
pub const TITLE: (&str, u32) = ("sans-serif", 24);
pub const LABEL: (&str, u32) = ("sans-serif", 18);

const PATIENCE: Duration = Duration::from_secs(3);

/// A path that was tried before the work, so that a bad one does not waste it.
pub struct ChartFile(PathBuf);

impl ChartFile {
    /// Leaves no empty file behind, should the run be interrupted.
    pub fn reserve(path: &Path, inputs: &[impl AsRef<Path>]) -> Result<Self> {
        // A named pipe is not tried: its reader would take the closing for the end of the chart.
        if path.is_file() || path.is_dir() || !path.exists() {
            OutputFile::reserve(path, inputs).map_err(|cause| cannot_write(path, cause))?;
        }
        Ok(Self(path.to_owned()))
    }

    pub fn save(self, height: u32, draw: impl FnOnce(&Page) -> Result<()>) -> Result<()> {
        let mut svg = String::new();
        {
            let page = SVGBackend::with_string(&mut svg, (WIDTH, height)).into_drawing_area();
            // Its own background keeps the chart legible on a dark page.
            page.fill(&WHITE)?;
            draw(&page)?;
            page.present()?;
        }
        // Opening a named pipe waits for its reader, who may never come.
        let ((sender, opened), path) = (mpsc::channel(), self.0.clone());
        thread::spawn(move || sender.send(OutputFile::reserve(&path, &[] as &[&Path])));
        let patience = if self.0.is_file() || !self.0.exists() { Duration::MAX } else { PATIENCE };
        let file = opened.recv_timeout(patience).unwrap_or(Err(anyhow!("nothing reads this pipe")));
        let written = file.and_then(|mut file| Ok(file.write_all(svg.as_bytes())?));
        written.map_err(|cause| cannot_write(&self.0, cause))
    }
}

fn cannot_write(path: &Path, cause: anyhow::Error) -> anyhow::Error {
    anyhow!("cannot write the chart to {}: {cause}", path.display())
}
