//! Dividing a strategy into parts whose tables stay small.
//!
//! One table for a whole strategy is the fastest, but it holds the product of its bets' states.
//! A table for each part holds only their sum. So play starts with one part, and a part that
//! outgrows the processor's cache is split in two. No result depends on how it is divided.

use super::columns::Step;
use super::learn::Setting;
use super::part::{Part, Place};
use super::seats::Seats;
use crate::session::Scenario;
use crate::strategy::Scope;

#[derive(Clone, Copy)]
pub struct Limits {
    /// A strategy with more rows than this is split, as is a part that has more than its share.
    pub rows: usize,
    /// Past this size in all, the largest part forgets what it has learned.
    pub bytes: usize,
}

impl Limits {
    pub const USUAL: Self = Self { rows: 8000, bytes: 36 << 20 };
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
        let is_plain = !setting.follows_shooter && setting.marks.is_empty();
        let all = vec![Part::new(
            setting,
            strategy.whole(),
            if is_plain { Place::Alone } else { Place::First },
        )];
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
            let size = self.all[index].nodes.rows();
            if size > COME_BET_LEEWAY * self.limits.rows
                && let [whole] = self.pieces[index][..]
            {
                self.pieces[index] = strategy.by_number(whole, house);
            }
            // The first split costs the most, so once it is made, further ones come sooner.
            let shares = if self.all.len() == 1 { 1 } else { 3 * self.all.len().min(SHARES) / 2 };
            let share = self.limits.rows / shares;
            let Part { is_alone, ref nodes, .. } = self.all[index];
            if size > share && is_alone && !strategy.depends_on_point(nodes.scope) {
                return self.replace(index, vec![self.pieces[index].clone()], seats);
            }
            if size > share && self.pieces[index].len() > 1 {
                let (earlier, later) = self.pieces[index].split_at(self.pieces[index].len() / 2);
                return self.replace(index, vec![earlier.to_vec(), later.to_vec()], seats);
            }
        }
        if self.all.iter().map(Part::bytes).sum::<usize>() > self.limits.bytes {
            // Memory that is freed piecemeal is never all used again, so later tables get less.
            self.limits.bytes = self.limits.bytes.min(Limits::USUAL.bytes / 2);
            let largest = (0..self.all.len()).max_by_key(|&i| self.all[i].bytes()).unwrap_or(0);
            self.replace(largest, vec![self.pieces[largest].clone()], seats);
        }
    }

    /// Moves the seats from one part to fresh ones, made of these pieces of it.
    fn replace(&mut self, index: usize, pieces: Vec<Vec<Scope>>, seats: &mut Seats) {
        let (mut old, old_nodes) = (self.all.remove(index), seats.nodes.remove(index));
        old.release();
        if old.is_alone {
            seats.steps =
                old_nodes.iter().map(|&node| Step::with_point(old.nodes.point(node))).collect();
        }
        seats.stages = old_nodes.iter().map(|&node| old.nodes.facts[node as usize].stage).collect();
        for (index, pieces) in (index..).zip(&pieces) {
            let mut part = Part::new(
                self.setting,
                Scope::joining(pieces),
                if index == 0 { Place::First } else { Place::Later },
            );
            seats.nodes.insert(
                index,
                old_nodes.iter().map(|&node| part.nodes.adopt(&old.nodes, node)).collect(),
            );
            self.all.insert(index, part);
        }
        self.pieces.splice(index..=index, pieces);
    }
}
