//! Sets of pass-line games, played with random dice or with recorded ones.

use std::io::Write;
use std::path::PathBuf;
use std::{iter, mem};

use anyhow::{Result, bail};
use craps::pass_line::{Simulator, play_recorded};
use craps::rules::play_game;
use dice_core::dice::source::{Dice, RAN_OUT};
use dice_core::terminal::console::Console;
use dice_core::terminal::progress::Progress;

use crate::report::chart::ChartFile;
use crate::report::convergence::Convergence;
use crate::report::scoreboard::Scoreboard;

/// How many simulated games a chart follows one at a time. Later ones come a few million at once.
const FINELY_DRAWN_GAMES: usize = 1 << 23;
/// Small sets of recorded games are reported together, since each report is flushed.
const SETS_PER_REPORT: usize = 4096;
const UNFINISHED: &str = " One unfinished game is not counted.";

pub enum RollSource {
    Random(Simulator),
    Recorded(Recording),
}

pub struct Recording {
    pub path: PathBuf,
    /// The games in a set.
    pub games: u64,
    /// Every roll of the file, which a chart plays again.
    pub all: Dice,
    pub left: Dice,
}

pub struct Sets {
    source: RollSource,
    so_far: SoFar,
}

#[derive(Default)]
struct SoFar {
    sets: u64,
    ran_out: Option<String>,
    curve: Convergence,
}

impl Sets {
    pub fn new(source: RollSource) -> Self {
        Self { source, so_far: SoFar::default() }
    }

    /// Plays `count` more sets, and reports them in order as they finish. If recorded rolls run
    /// out, the last set is short.
    pub fn play_and_report(
        &mut self,
        count: u64,
        scoreboard: &mut Scoreboard,
        console: &mut Console,
    ) -> Result<()> {
        match &mut self.source {
            RollSource::Random(simulator) => {
                self.so_far.simulate(simulator, count, scoreboard, console)
            }
            RollSource::Recorded(recording) => {
                self.so_far.replay(recording, count, scoreboard, console)
            }
        }
    }

    /// What to tell the player, once the recorded rolls are all used up.
    pub fn ran_out(&self) -> Option<&str> {
        self.so_far.ran_out.as_deref()
    }

    /// Draws the estimate as it closed in, over all the sets that were played.
    pub fn save_chart(self, file: ChartFile) -> Result<()> {
        let SoFar { sets, curve, .. } = self.so_far;
        match self.source {
            RollSource::Random(simulator) => {
                curve.save(file, simulator.decisions(0..sets).take(FINELY_DRAWN_GAMES))
            }
            RollSource::Recorded(Recording { mut all, .. }) => {
                curve.save(file, iter::from_fn(|| play_game(all.next()?, &mut all)))
            }
        }
    }
}

impl SoFar {
    fn simulate(
        &mut self,
        simulator: &Simulator,
        count: u64,
        scoreboard: &mut Scoreboard,
        console: &mut Console,
    ) -> Result<()> {
        console.flush()?;
        let first = self.sets;
        self.sets += count;
        let progress = Progress::new(count as f64 * simulator.games as f64);
        simulator.play(first..self.sets, |finished, parts| {
            if !finished.is_empty() {
                progress.above(|| scoreboard.report(console, finished))?;
            }
            parts.iter().for_each(|&part| self.curve.add(part));
            progress.advance(parts.iter().map(|part| part.games() as f64).sum());
            Ok(())
        })
    }

    fn replay(
        &mut self,
        recording: &mut Recording,
        count: u64,
        scoreboard: &mut Scoreboard,
        console: &mut Console,
    ) -> Result<()> {
        let mut finished = Vec::new();
        for _ in 0..count {
            if finished.len() == SETS_PER_REPORT {
                scoreboard.report(console, &mem::take(&mut finished))?;
            }
            let (tally, is_mid_game) = play_recorded(recording.games, &mut recording.left);
            self.curve.add(tally);
            if tally.games() > 0 {
                finished.push(tally);
                self.sets += 1;
            }
            if tally.games() < recording.games {
                let note = if is_mid_game { UNFINISHED } else { "" };
                self.ran_out = Some(format!("{RAN_OUT}{note}"));
                break;
            }
        }
        if self.sets == 0 {
            let path = recording.path.display();
            bail!("dice file {path}: the rolls ran out before any game finished");
        }
        scoreboard.report(console, &finished)
    }
}
