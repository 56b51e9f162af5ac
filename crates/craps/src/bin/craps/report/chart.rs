//! What the SVG charts share: the file, the page and the look.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process;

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

/// A path that was tried before the work, so that a bad one does not waste it.
pub struct ChartFile(PathBuf);

impl ChartFile {
    /// Leaves no empty file behind, should the run be interrupted.
    pub fn reserve(path: &Path, inputs: &[impl AsRef<Path>]) -> Result<Self> {
        let chart = Self(path.to_owned());
        // A named pipe is not tried: its reader would take the closing for the end of the chart.
        if !chart.is_device() {
            chart.try_out(inputs).map_err(|cause| cannot_write(path, cause))?;
        }
        Ok(chart)
    }

    fn try_out(&self, inputs: &[impl AsRef<Path>]) -> Result<()> {
        OutputFile::reserve(&self.0, inputs)?;
        // A file that may be written can stand in a folder that may not.
        let draft = draft_of(&self.target());
        File::create_new(&draft)?;
        Ok(fs::remove_file(draft)?)
    }

    fn is_device(&self) -> bool {
        self.0.exists() && !self.0.is_file() && !self.0.is_dir()
    }

    /// The file itself, if the path is a link to it.
    fn target(&self) -> PathBuf {
        fs::canonicalize(&self.0).unwrap_or_else(|_| self.0.clone())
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
        self.write(&svg).map_err(|cause| cannot_write(&self.0, cause))
    }

    /// A file is written under another name and then renamed, so that a full disk leaves the
    /// earlier chart whole.
    fn write(&self, svg: &str) -> Result<()> {
        if self.is_device() {
            return Ok(fs::write(&self.0, svg)?);
        }
        let path = self.target();
        let draft = draft_of(&path);
        let mut file = File::create_new(&draft)?;
        if let Ok(old) = fs::metadata(&path) {
            // Some file systems have none to keep.
            let _ = file.set_permissions(old.permissions());
        }
        let written = file.write_all(svg.as_bytes()).and_then(|()| file.sync_all());
        let renamed = written.and_then(|()| fs::rename(&draft, path));
        Ok(renamed.inspect_err(|_| drop(fs::remove_file(&draft)))?)
    }
}

fn draft_of(path: &Path) -> PathBuf {
    path.with_file_name(format!(".craps-chart-{}.tmp", process::id()))
}

fn cannot_write(path: &Path, cause: anyhow::Error) -> anyhow::Error {
    anyhow!("cannot write the chart to {}: {cause}", path.display())
}
