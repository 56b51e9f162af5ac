//! How sessions end: the chance of each position and worth, carried forward one roll at a time.

use super::cells::{Cells, Label, fan_out};
use super::flow::{Census, LARGEST_BLOCK, Use};
use super::forecast::{Drift, Forecast};
use super::graph::Graph;
use super::lattice::{Lattice, Stop};
use super::play_out::PlayOut;
use super::{Budget, NEGLIGIBLE, TooLarge, total};
use crate::estimate::Estimate;
use crate::session::summary::Findings;
use crate::session::{Distribution, Progress, Reason, Scenario, Summary};

pub fn summary(
    scenario: &Scenario,
    mut budget: Budget,
    progress: Progress,
) -> Result<Summary, TooLarge> {
    let (mut graph, mut lattice) = (Graph::new(scenario), Lattice::coarsest(scenario));
    let mut reported = 0.0;
    let mut report = |done: f64| {
        let done = done.clamp(reported, 1.0);
        progress(done - std::mem::replace(&mut reported, done));
    };
    loop {
        let walk = Walk {
            graph: &mut graph,
            budget: &mut budget,
            cells: Cells::new(lattice),
            wagered: 0.0,
        };
        match walk.run(&mut report) {
            Ok(findings) => {
                report(1.0);
                return Ok(Summary::new(scenario, findings));
            }
            Err(Stop::FinerGrain(grain)) => lattice = lattice.with_grain(grain),
            Err(Stop::TooLarge(why)) => return Err(why),
        }
    }
}

struct Walk<'w, 'a> {
    graph: &'w mut Graph<'a>,
    budget: &'w mut Budget,
    cells: Cells,
    wagered: f64,
}

impl Walk<'_, '_> {
    fn run(mut self, report: &mut impl FnMut(f64)) -> Result<Findings, Stop> {
        let visit = self.graph.scenario.visit;
        let mut forecast = Forecast::new(visit, self.cells.lattice.grain * LARGEST_BLOCK as i64);
        let (mut census, mut may_drop, mut gone) = (self.start(), 3.0 * NEGLIGIBLE, 0.0);
        // The chance of leaving after each number of rolls.
        let mut leaving = Vec::new();
        loop {
            let rolls = leaving.len() as u64;
            let allowance = may_drop / (2 * (visit.rolls - rolls) + 2) as f64;
            may_drop -= census.traces + self.open_blocks(&mut census, allowance)?;
            leaving.push(census.sunk - std::mem::replace(&mut gone, census.sunk));
            self.wagered += census.wagered;
            if rolls + 1 >= visit.rolls || census.open < NEGLIGIBLE {
                let reaches_last_roll = rolls + 1 == visit.rolls;
                leaving.extend(reaches_last_roll.then_some(census.open));
                return self
                    .finish(Distribution::of_chances((0..).zip(leaving)), reaches_last_roll);
            }
            if forecast.is_due(rolls) && self.budget.has_tried(self.cells.work + self.graph.work())
            {
                let drift = self.drift();
                let outlook = forecast.update(rolls, census.open, drift);
                let (narrow, wide) = (self.cells.flow.narrow_work, self.cells.flow.wide_work);
                let growth = (narrow + wide * outlook.widening) / (narrow + wide);
                let bytes = self.graph.bytes() as f64 + self.cells.bytes() as f64 * growth;
                self.budget.allows(narrow * outlook.rolls + wide * outlook.widened_rolls, bytes)?;
            }
            let flow = &mut self.cells.flow;
            census = flow.roll(allowance / flow.blocks as f64);
            self.cells.work += flow.narrow_work + flow.wide_work;
            self.check()?;
            report(rolls as f64 / forecast.last_roll);
        }
    }

    fn start(&mut self) -> Census {
        let visit = self.graph.scenario.visit;
        let (start, _) = self.graph.next(Graph::START, visit.bankroll, visit.rolls == 0);
        let (block, held) = self.cells.block_with(self.graph, start, 0);
        self.cells.flow.cells(block)[-held.start as usize] = 1.0;
        match start.leaves {
            Some(_) => Census { sunk: 1.0, ..Census::default() },
            None => Census { closed: vec![(1.0, block)], ..Census::default() },
        }
    }

    /// Opens the closed blocks that chances have reached, but for the emptiest, as far as the
    /// allowance covers them. Returns the chance that is dropped with those.
    fn open_blocks(&mut self, census: &mut Census, allowance: f64) -> Result<f64, Stop> {
        census.closed.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        let mut dropped = 0.0;
        census.closed.retain(|&(chance, _)| {
            let is_kept = dropped + chance > allowance;
            dropped += if is_kept { 0.0 } else { chance };
            is_kept
        });
        // In the order in which they lie in memory, which their edges then keep.
        census.closed.sort_unstable_by_key(|&(_, block)| block);
        for &(chance, block) in &census.closed {
            self.cells.open(self.graph, block)?;
            census.open += chance;
            census.wagered +=
                chance * self.graph.mean_wagered(self.cells.flow.label(block).at.ready);
            self.check()?;
        }
        Ok(dropped)
    }

    /// What the coming roll does to the worth of those who still play.
    fn drift(&mut self) -> Drift {
        let mut drift = Drift::default();
        for (label, usage, cells) in self.cells.flow.contents() {
            let (Use::Open { .. }, chance) = (usage, total(cells)) else { continue };
            for branch in self.graph.branches(label.at.ready).map(|n| self.graph.branch(n)) {
                drift.add(branch.gain, chance * branch.chance());
            }
        }
        drift
    }

    /// Plays the last roll, after which everyone leaves, and then the bets that are still up.
    fn finish(self, rolls: Distribution, reaches_last_roll: bool) -> Result<Findings, Stop> {
        let Self { graph, budget, cells: Cells { lattice, flow, work, .. }, wagered } = self;
        let (mut play_out, mut goal, mut stopped) = (PlayOut::new(lattice), 0.0, 0.0);
        let mut leave = |to: Label, chances: &[f64], weight: f64| {
            match to.at.leaves {
                Some(Reason::WinGoal) => goal += weight * total(chances),
                Some(Reason::StopLoss) => stopped += weight * total(chances),
                _ => {}
            }
            play_out.add(to.at.ready, to.first, chances, weight);
            play_out.bytes()
        };
        for (label, usage, cells) in flow.contents() {
            let mut bytes = 0;
            match usage {
                Use::Sink => bytes = leave(label, cells, 1.0),
                Use::Open { .. } if reaches_last_roll => {
                    fan_out(graph, lattice, label, cells.len(), true, |run| {
                        bytes = leave(run.to, &cells[run.from], run.branch.chance())
                    })?
                }
                Use::Open { .. } | Use::Closed => {}
            }
            graph.check(budget, work, flow.bytes() + bytes)?;
        }
        drop(flow);
        let (money, played_out) = play_out.finish(graph, budget)?;
        let wagered = Estimate::of_mean(wagered + played_out, 0.0, f64::INFINITY);
        let [goal, stopped] = [goal, stopped].map(|chance| (chance / money.total()).min(1.0));
        Ok(Findings { money, rolls, goal, stopped, wagered, charged: None })
    }

    fn check(&mut self) -> Result<(), TooLarge> {
        self.graph.check(self.budget, self.cells.work, self.cells.bytes())
    }
}
