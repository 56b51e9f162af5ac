//! How sessions end: the chance of each position and worth, carried forward one roll at a time.

use super::budget::{StillPlaying, rolls_left};
use super::cells::{Cells, Label, fan_out};
use super::dropping::DropBudget;
use super::flow::{ClosedBlock, Holdings, Use};
use super::graph::Graph;
use super::lattice::{Lattice, Stop};
use super::play_out::PlayOut;
use super::{Budget, NEGLIGIBLE, TooLarge, total};
use crate::estimate::Estimate;
use crate::session::positions::Positions;
use crate::session::summary::{Findings, Reasons};
use crate::session::{Distribution, Progress, Reason, Scenario, Summary};

/// How the sessions of a scenario end, worked out exactly on the current rayon pool.
///
/// # Errors
///
/// [`TooLarge`] if that needs more work or memory than the `budget` allows.
pub fn summary(
    scenario: &Scenario,
    mut budget: Budget,
    progress: Progress,
) -> Result<Summary, TooLarge> {
    let mut graph = Graph::new(scenario);
    let mut lattice = Lattice::coarsest(scenario);
    let mut reporter = Reporter { progress, reported: 0.0 };
    loop {
        let walk = Walk {
            graph: &mut graph,
            work_budget: &mut budget,
            drop_budget: DropBudget::new(),
            cells: Cells::new(lattice),
            wagered: 0.0,
        };
        match walk.run(&mut reporter) {
            Ok(findings) => {
                reporter.reach(1.0);
                return Ok(Summary::new(scenario, findings));
            }
            Err(Stop::FinerGrain(grain)) => lattice = lattice.with_grain(grain),
            Err(Stop::TooLarge(why)) => return Err(why),
        }
    }
}

/// Reports progress that never goes back, even when a walk starts again.
struct Reporter<'p> {
    progress: Progress<'p>,
    reported: f64,
}

impl Reporter<'_> {
    fn reach(&mut self, share_done: f64) {
        let share_done = share_done.clamp(self.reported, 1.0);
        (self.progress)(share_done - self.reported);
        self.reported = share_done;
    }
}

/// One try at carrying the chances from the first roll to the last, on one lattice.
struct Walk<'w, 'a> {
    graph: &'w mut Graph<'a>,
    work_budget: &'w mut Budget,
    drop_budget: DropBudget,
    cells: Cells,
    /// The mean amount wagered so far.
    wagered: f64,
}

impl Walk<'_, '_> {
    fn run(mut self, reporter: &mut Reporter) -> Result<Findings, Stop> {
        let most_rolls = self.graph.scenario.visit.longest_stay();
        let mut holdings = self.start();
        let mut rolls = 0;
        // The chance of leaving after each number of rolls.
        let mut leaving = vec![holdings.sunk];
        loop {
            self.open_blocks(&mut holdings, most_rolls - rolls)?;
            self.wagered += holdings.wagered;
            let nearly_all_have_left = holdings.open < NEGLIGIBLE;
            if rolls + 1 >= most_rolls || nearly_all_have_left {
                break;
            }

            let after = self.roll()?;
            let just_left = after.sunk - holdings.sunk;
            leaving.push(just_left);
            let playing = StillPlaying { before: holdings.open, after: holdings.open - just_left };
            self.look_ahead(rolls, playing, reporter)?;
            holdings = after;
            rolls += 1;
        }
        let reaches_last_roll = rolls + 1 == most_rolls;
        if reaches_last_roll {
            leaving.push(holdings.open);
        }
        self.finish(Distribution::of_chances((0..).zip(leaving)), reaches_last_roll)
    }

    /// Puts all the chance in the cell where the player starts.
    fn start(&mut self) -> Holdings {
        let visit = self.graph.scenario.visit;
        let start = self.graph.next(Positions::START, visit.bankroll, visit.rolls == 0);
        let bankroll_cell = 0;
        let place = self.cells.place_of(self.graph, start, bankroll_cell);
        self.cells.flow.cells(place.block)[place.offset] = 1.0;
        if start.leaves.is_some() {
            Holdings { sunk: 1.0, ..Holdings::default() }
        } else {
            let closed = vec![ClosedBlock { chance: 1.0, block: place.block }];
            Holdings { closed, ..Holdings::default() }
        }
    }

    /// Opens the closed blocks that chances have reached, but for those that may be dropped.
    fn open_blocks(&mut self, holdings: &mut Holdings, rolls_to_go: u64) -> Result<(), Stop> {
        self.drop_budget.start_roll(rolls_to_go);
        self.drop_budget.drop_emptiest(holdings);
        // They are opened in the order in which they lie in memory, which their transfers then keep.
        holdings.closed.sort_unstable_by_key(|closed| closed.block);
        for &ClosedBlock { chance, block } in &holdings.closed {
            self.cells.open(self.graph, block)?;
            let position = self.cells.flow.label(block).at.position;
            holdings.open += chance;
            holdings.wagered += chance * self.graph.mean_wagered(position);
            self.check_work()?;
        }
        Ok(())
    }

    /// Moves every chance on by one roll.
    fn roll(&mut self) -> Result<Holdings, TooLarge> {
        let flow = &mut self.cells.flow;
        let holdings = flow.roll(self.drop_budget.trace(flow.blocks));
        self.cells.work += flow.work_per_roll;
        self.check_work()?;
        Ok(holdings)
    }

    /// Judges from the latest roll how many are left. Gives up if they would be too much work, and
    /// otherwise reports the progress.
    fn look_ahead(
        &self,
        earlier_rolls: u64,
        playing: StillPlaying,
        reporter: &mut Reporter,
    ) -> Result<(), TooLarge> {
        let until_last = self.graph.scenario.visit.longest_stay() - earlier_rolls - 1;
        let left = rolls_left(until_last, playing);
        self.work_budget.forecast(self.cells.flow.work_per_roll, left)?;
        let done = earlier_rolls as f64;
        reporter.reach(done / (done + left.max(1.0)));
        Ok(())
    }

    /// Plays the last roll, after which everyone leaves, and then the bets that are still up.
    fn finish(self, rolls: Distribution, reaches_last_roll: bool) -> Result<Findings, Stop> {
        let Self { graph, work_budget, cells, wagered, .. } = self;
        let Cells { lattice, flow, work, .. } = cells;
        let mut play_out = PlayOut::new(lattice);
        let mut reasons = Reasons::new(graph.scenario);
        for (label, usage, chances) in flow.contents() {
            if matches!(usage, Use::Sink) && !label.at.saw_every_shooter {
                reasons.left_early += total(chances);
            }
            let mut leave = |to: Label, chances: &[f64], weight: f64| {
                if let Some(reason) = to.at.leaves
                    && reason != Reason::LastRoll
                {
                    for (cell, chance) in (to.first..).zip(chances) {
                        reasons.add(reason, lattice.worth(cell), weight * chance);
                    }
                }
                play_out.add(to.at.position, to.first, chances, weight);
            };
            match usage {
                Use::Sink => leave(label, chances, 1.0),
                Use::Open { .. } if reaches_last_roll => {
                    let is_time = true;
                    fan_out(graph, lattice, label, chances.len(), is_time, |run| {
                        leave(run.to, &chances[run.from], run.branch.chance)
                    })?
                }
                Use::Open { .. } | Use::Closed => {}
            }
            graph.check(work_budget, work, flow.bytes() + play_out.bytes())?;
        }
        // The play-out may need its memory.
        drop(flow);
        let played_out = play_out.finish(graph, work_budget)?;
        let wagered = Estimate::exact(wagered + played_out.wagered);
        Ok(Findings { money: played_out.money, rolls, reasons, wagered })
    }

    fn check_work(&mut self) -> Result<(), TooLarge> {
        self.graph.check(self.work_budget, self.cells.work, self.cells.bytes())
    }
}
