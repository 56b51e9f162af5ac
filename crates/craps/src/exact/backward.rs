//! How much to bring: what each position needs for the rolls that are left, carried backward.
//!
//! With cash enough no bet is ever cut, so the positions do not depend on the bankroll. A position
//! needs its own outlay, or what the next one needs less the roll's gain, whichever is more. Each
//! position has a row with the chance that each amount falls short, so one pass serves them all.

use num_integer::Integer;
use rayon::prelude::*;

use super::reach::{Node, Reached, WORK_PER_EDGE, reach};
use super::{Budget, NEGLIGIBLE, TooLarge, add_scaled};
use crate::session::{Distribution, Progress, Scenario};
use crate::table::Dollars;

const WORK_PER_CELL: f64 = 0.25;
const NODES_PER_TASK: usize = 64;

/// The least bankroll with which no bet of a session is cut or skipped for lack of cash. The
/// scenario's own bankroll is ignored.
#[doc(hidden)]
pub fn bankroll_needed(
    scenario: &Scenario,
    mut budget: Budget,
    progress: Progress,
) -> Result<Distribution, TooLarge> {
    let Reached { nodes, rolls } = reach(&scenario.with_cash_enough(), &mut budget)?;
    let trace = NEGLIGIBLE / rolls as f64;
    let mut shortfalls =
        Shortfalls { grain: grain_of(&nodes), rows: vec![Vec::new(); nodes.len()] };
    let mut earlier_rows = shortfalls.rows.clone();
    let mut work = budget.work_done();
    for rolls_done in 1..=rolls {
        let step = shortfalls.size_of_step(&nodes);
        work += step.work;
        // Two sets of rows are held at once.
        budget.spend(work, 2 * step.cells * size_of::<f64>())?;
        budget.forecast(step.work, (rolls - rolls_done) as f64)?;

        let tasks = earlier_rows.par_iter_mut().zip(&nodes).with_min_len(NODES_PER_TASK);
        tasks.for_each(|(row, node)| shortfalls.fill_earlier_row(row, node, trace));
        std::mem::swap(&mut shortfalls.rows, &mut earlier_rows);
        progress(1.0 / rolls as f64);
    }
    Ok(shortfalls.needed_at_start())
}

/// The largest amount that divides every outlay and every gain.
fn grain_of(nodes: &[Node]) -> Dollars {
    let outlays = nodes.iter().map(|node| node.outlay);
    let gains = nodes.iter().flat_map(Node::edges).map(|edge| edge.gain);
    let divisor = outlays.chain(gains).fold(0, |divisor: Dollars, amount| divisor.gcd(&amount));
    divisor.max(1)
}

/// The chance that each amount falls short, with some number of rolls left.
struct Shortfalls {
    grain: Dollars,
    /// A row for each node, whose cell `n` is for `n` grains. Amounts past its end are enough.
    rows: Vec<Vec<f64>>,
}

/// What it takes to go back by one roll.
#[derive(Default)]
struct StepSize {
    cells: usize,
    work: f64,
}

impl Shortfalls {
    fn size_of_step(&self, nodes: &[Node]) -> StepSize {
        let mut size = StepSize::default();
        for node in nodes {
            let length = self.earlier_length(node);
            let passes = 1 + node.edges().len();
            size.cells += length;
            size.work += passes as f64 * (WORK_PER_EDGE + WORK_PER_CELL * length as f64);
        }
        size
    }

    /// How many cells a node's row needs one roll earlier.
    fn earlier_length(&self, node: &Node) -> usize {
        let mut length = node.outlay / self.grain;
        for edge in node.edges() {
            let later_length = self.rows[edge.to].len() as i64;
            length = length.max(later_length - edge.gain / self.grain);
        }
        length as usize
    }

    /// Works out a node's row one roll earlier, and drops the cells at its end that hold only a
    /// `trace`.
    fn fill_earlier_row(&self, row: &mut Vec<f64>, node: &Node, trace: f64) {
        let outlay = (node.outlay / self.grain) as usize;
        row.clear();
        // Less than the outlay falls short at once.
        row.resize(outlay, 1.0);
        row.resize(self.earlier_length(node), 0.0);
        for edge in node.edges() {
            let outlay_and_gain = (outlay as i64 + edge.gain / self.grain) as usize;
            let later = self.rows[edge.to].get(outlay_and_gain..).unwrap_or_default();
            add_scaled(&mut row[outlay..], later, edge.chance);
        }
        let last_kept = row.iter().rposition(|&chance| chance > trace);
        row.truncate(last_kept.map_or(0, |last| last + 1));
    }

    /// An amount is what is needed if a grain less falls short and it does not.
    fn needed_at_start(&self) -> Distribution {
        let row = &self.rows[0];
        let falls_short = |cell: usize| row.get(cell).copied().unwrap_or(0.0);
        let chances = (0..=row.len()).map(|cell| {
            let less_falls_short = if cell == 0 { 1.0 } else { falls_short(cell - 1) };
            (cell as Dollars * self.grain, less_falls_short - falls_short(cell))
        });
        Distribution::of_chances(chances)
    }
}
