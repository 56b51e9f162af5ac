//! Playing out the bets that are still up when players leave.
//!
//! No more bets go up, so rolls need not be counted: each position hands its chances on until
//! next to nothing is left. Those with the most on the table go first, since they feed the others.

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};

use rustc_hash::FxHashMap;

use super::graph::{Branch, Graph};
use super::lattice::{Lattice, Stop};
use super::{Budget, NEGLIGIBLE, add_scaled, total};
use crate::session::Distribution;
use crate::session::positions::BeforeRoll;
use crate::table::Dollars;

/// The share of what may still be dropped that one position may drop at once. It is small, so
/// that there is some left for each of many thousands of positions.
const DROPPED_AT_ONCE: f64 = 1e-5;
const WORK_PER_BRANCH: f64 = 30.0;

/// Chances over neighbouring cells.
struct Spread {
    first: i64,
    chances: Vec<f64>,
}

/// What the play-out finds.
pub struct PlayedOut {
    pub money: Distribution,
    /// The mean amount wagered in the play-out itself.
    pub wagered: f64,
}

/// A branch that changes the bets that are up.
struct Exit {
    to: BeforeRoll,
    branch: Branch,
}

/// The positions that have chances to hand on: the largest outlay first, and then the oldest.
#[derive(Default)]
struct Queue {
    by_outlay: BTreeMap<Reverse<Dollars>, VecDeque<BeforeRoll>>,
}

impl Queue {
    fn push(&mut self, at: BeforeRoll, outlay: Dollars) {
        self.by_outlay.entry(Reverse(outlay)).or_default().push_back(at);
    }

    fn pop(&mut self) -> Option<BeforeRoll> {
        let mut dearest = self.by_outlay.first_entry()?;
        let at = dearest.get_mut().pop_front();
        if dearest.get().is_empty() {
            dearest.remove();
        }
        at
    }
}

pub struct PlayOut {
    lattice: Lattice,
    spreads: FxHashMap<BeforeRoll, Spread>,
    /// The positions that have had no spread until now.
    fresh: Vec<BeforeRoll>,
    cells: usize,
    /// A spread would have been too wide to make. It is counted all the same, and so refused.
    too_wide: bool,
}

impl PlayOut {
    /// More than the budget allows.
    const TOO_MANY_CELLS: usize = 1 << 27;

    pub fn new(lattice: Lattice) -> Self {
        Self {
            lattice,
            spreads: FxHashMap::default(),
            fresh: Vec::new(),
            cells: 0,
            too_wide: false,
        }
    }

    pub fn bytes(&self) -> usize {
        let cells = if self.too_wide { Self::TOO_MANY_CELLS } else { self.cells };
        cells * size_of::<f64>() + self.spreads.capacity() * size_of::<(BeforeRoll, Spread)>()
    }

    /// Adds `weight` times these chances to a position, from its cell `first` up.
    pub fn add(&mut self, at: BeforeRoll, first: i64, chances: &[f64], weight: f64) {
        let Some(zeros) = chances.iter().position(|&chance| chance > 0.0) else { return };
        let first = first + zeros as i64;
        let chances = &chances[zeros..];
        let spread = self.spreads.entry(at).or_insert_with(|| {
            self.fresh.push(at);
            Spread { first, chances: Vec::new() }
        });

        // The spread widens until it covers both its own cells and the new ones.
        let old_length = spread.chances.len();
        let start = first.min(spread.first);
        let end = (first + chances.len() as i64).max(spread.first + old_length as i64);
        let length = (end - start) as usize;
        let added = length - old_length;
        if length >= Self::TOO_MANY_CELLS || spread.chances.try_reserve(added).is_err() {
            self.too_wide = true;
            return;
        }
        spread.chances.resize(length, 0.0);
        spread.chances.rotate_right((spread.first - start) as usize);
        spread.first = start;
        self.cells += added;

        add_scaled(&mut spread.chances[(first - start) as usize..], chances, weight);
    }

    /// Hands every chance on until no bet is up.
    pub fn finish(mut self, graph: &mut Graph, budget: &mut Budget) -> Result<PlayedOut, Stop> {
        let mut waiting = Queue::default();
        let mut money = BTreeMap::<Dollars, f64>::new();
        let mut wagered = 0.0;
        let mut may_drop = NEGLIGIBLE;
        let mut work = 0.0;
        loop {
            graph.check(budget, work, self.bytes())?;
            for at in self.fresh.drain(..) {
                waiting.push(at, graph.positions.outlay(at));
            }
            let Some(at) = waiting.pop() else {
                return Ok(PlayedOut { money: Distribution::of_chances(money), wagered });
            };
            let Spread { first, chances } = self.spreads.remove(&at).expect("it waits with one");
            self.cells -= chances.len();
            let chance = total(&chances);
            let has_no_bets_up = graph.positions.outlay(at) == 0;
            if has_no_bets_up {
                for (cell, &chance) in (first..).zip(&chances) {
                    if chance > 0.0 {
                        *money.entry(self.lattice.worth(cell)).or_default() += chance;
                    }
                }
            } else if chance < may_drop * DROPPED_AT_ONCE {
                may_drop -= chance;
            } else {
                // Rolls that change nothing only put off the others, which share all the chance.
                let exits = exits(graph, at);
                let exit_chance: f64 = exits.iter().map(|exit| exit.branch.chance).sum();
                wagered += chance * graph.mean_wagered(at) / exit_chance;
                for Exit { to, branch } in exits {
                    let lands_at = first + self.lattice.shift(branch)?;
                    self.add(to, lands_at, &chances, branch.chance / exit_chance);
                    work += WORK_PER_BRANCH + chances.len() as f64;
                }
            }
        }
    }
}

fn exits(graph: &mut Graph, at: BeforeRoll) -> Vec<Exit> {
    let mut exits = Vec::new();
    for number in graph.branches(at) {
        let branch = graph.branch(number);
        // A player who has left asks nothing about money, so the other bands only repeat the first.
        if branch.band != 0 {
            continue;
        }
        let to = graph.positions.leave(branch.to);
        if to != at {
            exits.push(Exit { to, branch });
        }
    }
    exits
}
