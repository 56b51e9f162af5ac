//! Exact answers, from the graph of a strategy's positions.
//!
//! `graph` asks the plain rules where each roll leads. `forward` carries chances along it, roll by
//! roll, to find how sessions end; `backward` carries needs against it, to find what to bring.
//! Both run on the current rayon pool and add in a fixed order, so threads never change a result.
//! Less than one billionth of probability is dropped in all.

mod backward;
#[doc(hidden)]
pub mod best;
mod budget;
mod cells;
mod dropping;
mod flow;
mod forward;
mod graph;
mod lattice;
mod play_out;
mod reach;

pub use backward::bankroll_needed;
pub use budget::{Budget, TooLarge};
pub use forward::summary;

/// The chance that may be dropped, in each of a few places.
const NEGLIGIBLE: f64 = 1e-10;

/// Adds `chances` times `weight` to `sums`. Nearly all the time of a large problem is spent here.
#[inline(always)]
fn add_scaled(sums: &mut [f64], chances: &[f64], weight: f64) {
    for (sum, chance) in sums.iter_mut().zip(chances) {
        *sum += chance * weight;
    }
}

/// The sum, as eight running sums, because one would make each addition wait for the last.
#[inline(always)]
fn total(chances: &[f64]) -> f64 {
    let (rows, rest) = chances.as_chunks::<8>();
    let mut sums = [0.0; 8];
    for row in rows {
        sums = std::array::from_fn(|column| sums[column] + row[column]);
    }
    sums.iter().chain(rest).sum()
}
