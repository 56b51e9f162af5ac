//! Sets of pass-line games, played with random dice or with recorded ones.

use std::io::Write;
use std::path::PathBuf;
use std::{iter, mem};

use anyhow::{Result, bail};
use craps::pass_line::{Simulator, Tally, play_recorded};
use craps::rules::play_game;
use dice_core::dice::source::{Dice, RAN_OUT};
use dice_core::terminal::console::Console;
use dice_core::terminal::progress::Progress;

use crate::report::chart::ChartFile;
use crate::report::convergence::Convergence;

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
    played: u64,
    ran_out: Option<String>,
    curve: Convergence,
}

impl Sets {
    pub fn new(source: RollSource) -> Self {
        Self { source, played: 0, ran_out: None, curve: Convergence::default() }
    }

    /// Plays `count` more sets, and gives their tallies to `report` in order as they finish. If
    /// recorded rolls run out, the last set is short.
    pub fn play(
        &mut self,
        count: u64,
        console: &mut Console,
        mut report: impl FnMut(&mut Console, &[Tally]) -> Result<()>,
    ) -> Result<()> {
        let numbers = self.played..self.played + count;
        match &mut self.source {
            RollSource::Random(simulator) => {
                console.flush()?;
                self.played = numbers.end;
                let progress = Progress::new(count as f64 * simulator.games as f64);
                simulator.play(numbers, |finished, parts| {
                    if !finished.is_empty() {
                        progress.above(|| report(console, finished))?;
                    }
                    parts.iter().for_each(|&part| self.curve.add(part));
                    progress.advance(parts.iter().map(|part| part.games() as f64).sum());
                    Ok(())
                })
            }
            RollSource::Recorded(Recording { path, games, left, .. }) => {
                let mut finished = Vec::new();
                while self.played < numbers.end && self.ran_out.is_none() {
                    if finished.len() == SETS_PER_REPORT {
                        report(console, &mem::take(&mut finished))?;
                    }
                    let (tally, is_mid_game) = play_recorded(*games, left);
                    self.curve.add(tally);
                    if tally.games() > 0 {
                        finished.push(tally);
                        self.played += 1;
                    }
                    if tally.games() < *games {
                        let note = if is_mid_game { UNFINISHED } else { "" };
                        self.ran_out = Some(format!("{RAN_OUT}{note}"));
                    }
                }
                if self.played == 0 {
                    let path = path.display();
                    bail!("dice file {path}: the rolls ran out before any game finished");
                }
                report(console, &finished)
            }
        }
    }

    /// What to tell the player, once the recorded rolls are all used up.
    pub fn ran_out(&self) -> Option<&str> {
        self.ran_out.as_deref()
    }

    /// Draws the estimate as it closed in, over all the sets that were played.
    pub fn save_chart(self, file: ChartFile) -> Result<()> {
        match self.source {
            RollSource::Random(simulator) => {
                let decisions = simulator.decisions(0..self.played);
                self.curve.save(file, decisions.take(FINELY_DRAWN_GAMES))
            }
            RollSource::Recorded(Recording { mut all, .. }) => {
                self.curve.save(file, iter::from_fn(|| play_game(all.next()?, &mut all)))
            }
        }
    }
}
