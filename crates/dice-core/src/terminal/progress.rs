//! A progress bar on standard error, for work that turns out to be long.

use std::io::stderr;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::terminal::console::is_full_terminal;

const PATIENCE: Duration = Duration::from_millis(500);
/// The bar's own length. Work is counted in floats, since sets × games can pass 64 bits.
const STEPS: f64 = 1e12;

/// Shows on a terminal only, and clears itself when dropped.
pub struct Progress {
    bar: Option<ProgressBar>,
    total: f64,
}

impl Progress {
    /// For work that goes at a steady pace, so that the time left can be told.
    pub fn new(total: f64) -> Self {
        Self::with_template(total, "{wide_bar} {percent:>3}%  {eta} left")
    }

    /// For work of which one share may take far longer than another.
    pub fn uneven(total: f64) -> Self {
        Self::with_template(total, "{wide_bar} {percent:>3}%")
    }

    fn with_template(total: f64, template: &str) -> Self {
        let bar = is_full_terminal(&stderr()).then(|| {
            let style = ProgressStyle::with_template(template);
            ProgressBar::with_draw_target(Some(STEPS as u64), ProgressDrawTarget::hidden())
                .with_style(style.expect("the template is valid"))
                .with_finish(ProgressFinish::AndClear)
        });
        Self { bar, total }
    }

    /// A bar that never shows.
    #[cfg(feature = "testing")]
    pub fn hidden() -> Self {
        Self { bar: None, total: 1.0 }
    }

    /// Counts this much more work as done.
    pub fn advance(&self, work: f64) {
        let Some(bar) = &self.bar else { return };
        if bar.is_hidden() && bar.elapsed() > PATIENCE {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.inc((work / self.total * STEPS) as u64);
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn above<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}
