//! A cell holds the chance of one position with one worth. This lays cells out, and joins them by
//! the graph's branches, as chances reach them.
//!
//! A position whose bets were cut has only a few dollars of cash to spare. So each position's
//! lowest cells are blocks of one, and the blocks double in size from there.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::flow::{Block, Flow, LARGEST_BLOCK, Place, Use};
use super::graph::{Branch, Graph, Next};
use super::lattice::{Lattice, Stop};

const SINGLE_CELLS: i64 = 8;
const WORK_PER_LAID_RUN: f64 = 60.0;

/// Whose cells a block holds, and the first of them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Label {
    pub at: Next,
    pub first: i64,
}

/// Neighbouring cells of a block, which some rolls take to the same position.
pub struct Run {
    /// Counted within the block.
    pub from: Range<usize>,
    pub to: Label,
    pub branch: Branch,
}

pub struct Cells {
    pub lattice: Lattice,
    pub flow: Flow<Label>,
    blocks: FxHashMap<Label, Block>,
    /// Kept only so that [`Self::open`] need not allocate each time.
    runs: Vec<Run>,
    pub work: f64,
}

impl Cells {
    pub fn new(lattice: Lattice) -> Self {
        Self {
            lattice,
            flow: Flow::new(),
            blocks: FxHashMap::default(),
            runs: Vec::new(),
            work: 0.0,
        }
    }

    pub fn bytes(&self) -> usize {
        self.flow.bytes() + self.blocks.capacity() * size_of::<(Label, Block)>()
    }

    /// Where this cell is. Its block is made if it is new.
    pub fn place_of(&mut self, graph: &Graph, at: Next, cell: i64) -> Place {
        let lowest = self.lattice.first_cell_with(graph.positions.outlay(at.position));
        let above_lowest = cell - lowest;
        let size = match above_lowest {
            ..SINGLE_CELLS => 1,
            _ => (1 << above_lowest.ilog2()).min(LARGEST_BLOCK as i64),
        };
        let offset = above_lowest % size;
        let label = Label { at, first: cell - offset };
        let usage = if at.leaves.is_some() { Use::Sink } else { Use::Closed };
        let add_block = || self.flow.add_block(size as usize, label, usage);
        let block = *self.blocks.entry(label).or_insert_with(add_block);
        Place { block, offset: offset as usize }
    }

    /// Lays the transfers that lead out of a block.
    pub fn open(&mut self, graph: &mut Graph, block: Block) -> Result<(), Stop> {
        let label = self.flow.label(block);
        let size = self.flow.size(block);
        let is_time = false;
        let mut runs = std::mem::take(&mut self.runs);
        fan_out(graph, self.lattice, label, size, is_time, |run| runs.push(run))?;
        for run in runs.drain(..) {
            self.lay(graph, block, run);
        }
        self.runs = runs;
        self.flow.open(block, graph.mean_wagered(label.at.position));
        Ok(())
    }

    /// Lays a transfer to each of the blocks in which a run lands.
    fn lay(&mut self, graph: &Graph, block: Block, run: Run) {
        let mut laid = 0;
        while laid < run.from.len() {
            let from = Place { block, offset: run.from.start + laid };
            let to = self.place_of(graph, run.to.at, run.to.first + laid as i64);
            let room = self.flow.size(to.block) - to.offset;
            let count = room.min(run.from.len() - laid);
            self.flow.connect(from, to, count, run.branch.chance);
            self.work += WORK_PER_LAID_RUN;
            laid += count;
        }
    }
}

/// Where one roll takes a block's cells. `is_time` is whether it is the last roll.
pub fn fan_out(
    graph: &mut Graph,
    lattice: Lattice,
    label: Label,
    size: usize,
    is_time: bool,
    mut take: impl FnMut(Run),
) -> Result<(), Stop> {
    for number in graph.branches(label.at.position) {
        let branch = graph.branch(number);
        // The block's first cell lands on `first`, but only cells in the band take this branch.
        let first = label.first + lattice.shift(branch)?;
        let band = graph.band(branch.band);
        let lowest = first.max(lattice.first_cell_with(band.start));
        let mut end = (first + size as i64).min(lattice.first_cell_with(band.end));
        // From the top down, since each answer holds for the worths some way below it too.
        while end > lowest {
            let worth = lattice.worth(end - 1);
            let at = graph.next(branch.to, worth, is_time);
            let least = graph.least_worth_alike(branch.to, worth, at);
            let start = lattice.first_cell_with(least).max(lowest);
            let from = (start - first) as usize..(end - first) as usize;
            take(Run { from, to: Label { at, first: start }, branch });
            end = start;
        }
    }
    Ok(())
}
