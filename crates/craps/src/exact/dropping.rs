//! How much chance the walk forward may drop.
//!
//! Following every tiny chance would open far more blocks than the answer needs. So the walk has a
//! small amount that it may drop, and shares it among the rolls.

use super::NEGLIGIBLE;
use super::flow::{ClosedBlock, Holdings};

pub struct DropBudget {
    /// The chance that may still be dropped.
    left: f64,
    /// What the current roll may drop in each of two ways: as closed blocks that are not worth
    /// opening, and as traces.
    allowance: f64,
}

impl DropBudget {
    pub fn new() -> Self {
        // Less than 10^-9 may be dropped in all: this, and a little at the end and in the play-out.
        Self { left: 3.0 * NEGLIGIBLE, allowance: 0.0 }
    }

    /// Gives the coming roll its share of what is left.
    pub fn start_roll(&mut self, rolls_to_go: u64) {
        self.allowance = self.left / (2 * rolls_to_go + 2) as f64;
    }

    /// Drops the emptiest of the closed blocks, as far as the allowance covers them. They are
    /// charged along with the traces.
    pub fn drop_emptiest(&mut self, holdings: &mut Holdings) {
        let emptiest_first = |one: &ClosedBlock, other: &ClosedBlock| {
            one.chance.total_cmp(&other.chance).then(one.block.cmp(&other.block))
        };
        holdings.closed.sort_unstable_by(emptiest_first);
        let mut dropped = 0.0;
        holdings.closed.retain(|closed| {
            let is_kept = dropped + closed.chance > self.allowance;
            if !is_kept {
                dropped += closed.chance;
            }
            is_kept
        });
        self.left -= holdings.traces + dropped;
    }

    /// The most that counts as a trace in each of so many blocks.
    pub fn trace(&self, blocks: usize) -> f64 {
        self.allowance / blocks as f64
    }
}
