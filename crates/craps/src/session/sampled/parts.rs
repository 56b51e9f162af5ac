//! Dividing a strategy into parts whose tables stay small.
//!
//! One table for a whole strategy is the fastest, but it holds the product of its bets' states.
//! A table for each part holds only their sum. So play starts with one part, and a part that
//! outgrows the processor's cache is split in two. No result depends on how it is divided.

use std::ops::Range;

use super::learn::{Node, Setting};
use super::part::Part;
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
    smallest: Vec<Scope>,
    /// In the order in which they take cash.
    pub all: Vec<Part<'a>>,
    /// Which of the smallest parts each is made of.
    spans: Vec<Range<usize>>,
    /// Whether the parts are told the news in a step of its own.
    pub listen: bool,
}

impl<'a> Parts<'a> {
    pub fn new(setting: &'a Setting<'a>, limits: Limits) -> Self {
        let strategy = &setting.scenario.strategy;
        let (smallest, listen) = (strategy.smallest_parts(), !strategy.marks.is_empty());
        let (all, whole) =
            (vec![Part::new(setting, strategy.whole(), listen, false)], 0..smallest.len());
        Self { setting, limits, smallest, all, spans: vec![whole], listen }
    }

    /// False once an amount has been too large for the tables.
    pub fn are_sound(&self) -> bool {
        self.all.iter().all(|part| !part.nodes.overflowed)
    }

    /// Keeps the tables within their limits. `nodes` has, for each part, each seat's node.
    pub fn tidy(&mut self, nodes: &mut Vec<Vec<Node>>) {
        // Past so many parts, a further one costs more than the room that it saves.
        const SHARES: usize = 6;
        let share = self.limits.nodes / self.all.len().min(SHARES);
        let is_too_large = |&i: &usize| self.all[i].nodes.len() > share && self.spans[i].len() > 1;
        if let Some(index) = (0..self.all.len()).find(is_too_large) {
            let strategy = &self.setting.scenario.strategy;
            self.listen |= strategy.whole().switches || !strategy.watched_bets().is_empty();
            let Range { start, end } = self.spans[index];
            self.replace(index, &[start..start.midpoint(end), start.midpoint(end)..end], nodes);
        } else if self.all.iter().map(Part::bytes).sum::<usize>() > self.limits.bytes {
            let largest = (0..self.all.len()).max_by_key(|&i| self.all[i].bytes()).unwrap_or(0);
            self.replace(largest, &[self.spans[largest].clone()], nodes);
        }
    }

    /// Moves the seats from one part to fresh ones that share its bets among them.
    fn replace(&mut self, index: usize, spans: &[Range<usize>], nodes: &mut Vec<Vec<Node>>) {
        let (old, old_nodes) = (self.all.remove(index), nodes.remove(index));
        self.spans.splice(index..=index, spans.iter().cloned());
        for span in spans.iter().rev() {
            let scope = Scope::joining(&self.smallest[span.clone()]);
            let mut part = Part::new(self.setting, scope, self.listen, span.start > 0);
            nodes.insert(
                index,
                old_nodes.iter().map(|&node| part.nodes.adopt(&old.nodes, node)).collect(),
            );
            self.all.insert(index, part);
        }
    }
}
