//! Dividing a strategy into parts whose tables stay small.
//!
//! One table for a whole strategy is the fastest, but it holds the product of its bets' states.
//! A table for each part holds only their sum. So play starts with one part, and a part that
//! outgrows the processor's cache is split in two. No result depends on how it is divided.

use super::learn::Setting;
use super::part::Part;
use super::seats::Seats;
use crate::session::Scenario;
use crate::strategy::Scope;

#[derive(Clone, Copy)]
pub struct Limits {
    /// The parts share this many nodes. One that has more than its share is split, if it can be.
    pub nodes: usize,
    /// Past this size in all, the largest part forgets what it has learned.
    pub bytes: usize,
}

impl Limits {
    pub const USUAL: Self = Self { nodes: 12_000, bytes: 36 << 20 };
}

pub struct Parts<'a> {
    setting: &'a Setting<'a>,
    limits: Limits,
    /// In the order in which they take cash.
    pub all: Vec<Part<'a>>,
    /// The smallest parts that each is made of.
    pieces: Vec<Vec<Scope>>,
}

impl<'a> Parts<'a> {
    pub fn new(setting: &'a Setting<'a>, limits: Limits) -> Self {
        let strategy = &setting.scenario.strategy;
        let all = vec![Part::new(setting, strategy.whole(), false)];
        Self { setting, limits, all, pieces: vec![strategy.smallest_parts()] }
    }

    /// False once an amount has been too large for the tables.
    pub fn are_sound(&self) -> bool {
        self.all.iter().all(|part| !part.nodes.overflowed)
    }

    /// Keeps the tables within their limits.
    pub fn tidy(&mut self, seats: &mut Seats) {
        // Past so many parts, a further one costs more than the room that it saves.
        const SHARES: usize = 6;
        // Its parts must pass travelling bets on, so a come bet grows larger before it is split.
        const COME_BET_LEEWAY: usize = 3;
        let Scenario { strategy, house, .. } = self.setting.scenario;
        for index in 0..self.all.len() {
            let size = self.all[index].nodes.len();
            if size > COME_BET_LEEWAY * self.limits.nodes
                && let [whole] = self.pieces[index][..]
            {
                self.pieces[index] = strategy.by_number(whole, house);
            }
            let share = self.limits.nodes / self.all.len().min(SHARES);
            if size > share && self.pieces[index].len() > 1 {
                let (earlier, later) = self.pieces[index].split_at(self.pieces[index].len() / 2);
                return self.replace(index, vec![earlier.to_vec(), later.to_vec()], seats);
            }
        }
        if self.all.iter().map(Part::bytes).sum::<usize>() > self.limits.bytes {
            let largest = (0..self.all.len()).max_by_key(|&i| self.all[i].bytes()).unwrap_or(0);
            self.replace(largest, vec![self.pieces[largest].clone()], seats);
        }
    }

    /// Moves the seats from one part to fresh ones, made of these pieces of it.
    fn replace(&mut self, index: usize, pieces: Vec<Vec<Scope>>, seats: &mut Seats) {
        let (old, old_nodes) = (self.all.remove(index), seats.nodes.remove(index));
        seats.stages = old_nodes.iter().map(|&node| old.nodes.facts[node as usize].stage).collect();
        for (index, pieces) in (index..).zip(&pieces) {
            let mut part = Part::new(self.setting, Scope::joining(pieces), index > 0);
            seats.nodes.insert(
                index,
                old_nodes.iter().map(|&node| part.nodes.adopt(&old.nodes, node)).collect(),
            );
            self.all.insert(index, part);
        }
        self.pieces.splice(index..=index, pieces);
    }
}
