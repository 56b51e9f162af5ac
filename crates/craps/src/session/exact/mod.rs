//! The whole distribution: a spread of chances over funds for each position, carried through the
//! machine one roll at a time.

mod budget;
mod spread;

use std::{mem, slice};

use anyhow::{Result, bail};
use dice_core::dice::Roll;
use dice_core::terminal::progress::Progress;
use num_integer::Integer;

use super::lookup::Settled;
use super::machine::Machine;
use super::{Endings, Engine, Summary};
use crate::table::Dollars;
use budget::{MOST_CELLS, MOST_POSITIONS, Usage, WORK_PER_POSITION, WORK_PER_SPREAD};
use spread::{Cells, Spread, Spreads};

/// The chance that may be dropped in all, from the far ends of spreads.
const NEGLIGIBLE: f64 = 5e-10;

/// `progress` advances by one in all.
pub fn solve(engine: &Engine, progress: &Progress) -> Result<Summary> {
    let mut machine = Machine::new(engine);
    // Many strategies only ever win and lose multiples of some amount, so a cell can stand for
    // that many dollars. Start coarse, and start again when a payout falls between cells.
    let mut grain = engine.table.min * 60;
    let mut reported = 0.0;
    let mut report = |done: f64| {
        let done = done.clamp(reported, 1.0);
        progress.advance(done - mem::replace(&mut reported, done));
    };
    loop {
        match Solver::new(&mut machine, grain).run(&mut report) {
            Ok(summary) => {
                report(1.0);
                return Ok(summary);
            }
            Err(Stop::FinerGrain(finer)) => grain = finer,
            Err(Stop::TooLarge(what)) => bail!(
                "{} is too large for --exact: it needs {what}; leave out --exact to sample it",
                engine.strategy.name
            ),
        }
    }
}

enum Stop {
    FinerGrain(Dollars),
    TooLarge(&'static str),
}

const NO_ROOM: Stop = Stop::TooLarge(budget::CELLS);

/// Where the 36 rolls lead from a ready position, those that do the same taken together.
struct Branches {
    /// The next position, the shift in cells, and the chance.
    ways: Vec<(Settled, i64, f64)>,
    wagered: f64,
}

struct Solver<'m, 'e> {
    machine: &'m mut Machine<'e>,
    /// Cell `n` is for funds of the bankroll plus `n` times this.
    grain: Dollars,
    branches: Vec<Option<Branches>>,
    ended: Spread,
    room: usize,
    may_drop: f64,
    work: usize,
    rolls: u64,
    alive: f64,
    mean_rolls: f64,
    mean_wagered: f64,
}

impl<'m, 'e> Solver<'m, 'e> {
    fn new(machine: &'m mut Machine<'e>, grain: Dollars) -> Self {
        Self {
            machine,
            grain,
            branches: Vec::new(),
            ended: Spread::default(),
            room: MOST_CELLS,
            may_drop: NEGLIGIBLE,
            work: 0,
            rolls: 0,
            alive: 1.0,
            mean_rolls: 0.0,
            mean_wagered: 0.0,
        }
    }

    fn run(mut self, report: &mut impl FnMut(f64)) -> Result<Summary, Stop> {
        let engine = self.machine.engine;
        let (mut settled, mut ready) = (Spreads::default(), Spreads::default());
        settled
            .add(Machine::START.0 as usize, Cells(0, &[1.0]), 1.0, &mut self.room)
            .ok_or(NO_ROOM)?;
        while settled.filled() > 0 {
            let before = self.usage();
            self.alive = 0.0;
            // After the last roll only the play-out's positions are met, and they need the room.
            let is_time = self.rolls == engine.visit.rolls;
            self.room += if is_time { ready.release() } else { 0 };
            settled.drain(|at, cells| self.bet_or_leave(Settled(at as u32), cells, &mut ready))?;
            self.room += if is_time { settled.release() } else { 0 };
            // The play-out has no last roll, so some of the allowance is always kept back.
            let rolls_left = engine.visit.rolls.saturating_sub(self.rolls);
            let allowance = self.may_drop / (rolls_left + 20) as f64 / ready.filled() as f64;
            ready.drain(|at, cells| self.roll(at, cells, allowance, &mut settled))?;
            self.rolls += 1;
            if let Some(what) = budget::forecast(&engine.visit, before, self.usage()) {
                return Err(Stop::TooLarge(what));
            }
            report(self.rolls as f64 / engine.visit.rolls as f64);
        }
        let ended = self.ended.cells().numbered();
        let endings = Endings::new(ended.map(|(cell, &chance)| (self.funds(cell), chance)));
        Ok(Summary::exact(engine, endings, self.mean_wagered, self.mean_rolls))
    }

    fn bet_or_leave(&mut self, at: Settled, cells: Cells, ready: &mut Spreads) -> Result<(), Stop> {
        let bounds = self.machine.facts(at).bounds;
        let is_time = self.rolls == self.machine.engine.visit.rolls;
        let most = if is_time { -1 } else { bounds.most };
        let (below, rest) = cells.split(self.first_cell_with(bounds.least));
        let (staying, above) = rest.split(self.first_cell_with(most + 1));
        for leaving in [below, above].into_iter().filter(|cells| !cells.1.is_empty()) {
            let left = self.machine.leave(at);
            if left != at {
                self.mean_rolls += leaving.sum() * self.rolls as f64;
            }
            if self.machine.facts(left).is_over {
                self.ended.add(leaving, 1.0, &mut self.room).ok_or(NO_ROOM)?;
            } else {
                self.bet(left, leaving, ready)?;
            }
        }
        self.bet(at, staying, ready)
    }

    fn bet(&mut self, at: Settled, cells: Cells, ready: &mut Spreads) -> Result<(), Stop> {
        let (short, covered) =
            cells.split(self.first_cell_with(self.machine.facts(at).bounds.enough));
        let one_by_one =
            short.numbered().map(|(cell, chance)| Cells(cell, slice::from_ref(chance)));
        for cells in one_by_one.chain([covered]).filter(|cells| !cells.1.is_empty()) {
            let funds = self.funds(cells.0);
            let next = self.machine.bet(at, funds);
            self.add(ready, self.machine.lookup.number(next), cells, 1.0)?;
        }
        self.work += short.1.len();
        Ok(())
    }

    fn roll(
        &mut self,
        index: usize,
        cells: Cells,
        allowance: f64,
        settled: &mut Spreads,
    ) -> Result<(), Stop> {
        let (cells, dropped) = cells.trimmed(allowance);
        self.may_drop -= dropped;
        if cells.1.is_empty() {
            return Ok(());
        }
        self.branches.resize_with(self.branches.len().max(index + 1), || None);
        let branches = self.branches[index].take().map_or_else(|| self.find_branches(index), Ok)?;
        let chance = cells.sum();
        self.alive += chance;
        self.mean_wagered += chance * branches.wagered;
        for &(next, shift, chance) in &branches.ways {
            self.add(settled, next.0 as usize, Cells(cells.0 + shift, cells.1), chance)?;
        }
        self.branches[index] = Some(branches);
        Ok(())
    }

    fn find_branches(&mut self, index: usize) -> Result<Branches, Stop> {
        let at = self.machine.lookup.ready(index);
        let mut outcomes: Vec<_> = Roll::all().map(|roll| self.machine.roll(at, roll)).collect();
        let grain = outcomes.iter().fold(self.grain, |grain, outcome| grain.gcd(&outcome.gain));
        if grain != self.grain {
            return Err(Stop::FinerGrain(grain));
        }
        outcomes.sort_unstable_by_key(|outcome| (outcome.next.0, outcome.gain));
        let alike = outcomes.chunk_by(|a, b| (a.next, a.gain) == (b.next, b.gain));
        let per_roll = |sum: f64| sum / Roll::COUNT as f64;
        Ok(Branches {
            ways: alike
                .map(|run| (run[0].next, run[0].gain / grain, per_roll(run.len() as f64)))
                .collect(),
            wagered: per_roll(outcomes.iter().map(|outcome| outcome.wagered as f64).sum()),
        })
    }

    #[inline]
    fn add(
        &mut self,
        to: &mut Spreads,
        position: usize,
        cells: Cells,
        weight: f64,
    ) -> Result<(), Stop> {
        if self.machine.size() > MOST_POSITIONS {
            return Err(Stop::TooLarge(budget::POSITIONS));
        }
        self.work += WORK_PER_SPREAD + cells.1.len();
        to.add(position, cells, weight, &mut self.room).ok_or(NO_ROOM)
    }

    fn usage(&self) -> Usage {
        let work = self.work + WORK_PER_POSITION * self.machine.size();
        Usage { rolls: self.rolls, work, cells: MOST_CELLS - self.room, alive: self.alive }
    }

    fn funds(&self, cell: i64) -> Dollars {
        self.machine.engine.visit.bankroll + cell * self.grain
    }

    fn first_cell_with(&self, funds: Dollars) -> i64 {
        Integer::div_ceil(&(funds - self.machine.engine.visit.bankroll), &self.grain)
    }
}
