//! The look-up tables for one part of a strategy. They hold no rule: what they do not know yet,
//! they ask of its [`Nodes`].
//!
//! A seat is at one node of each part. A node has a row that says what each kind of roll does from
//! there *if the cash covers every bet*. A seat that is short of cash is first moved to the node
//! whose bets are cut to fit, and already up.
//!
//! Each hot loop is a small function of its own, so that all it needs stays in registers. It stops
//! at the first seat for which it has no answer, and returns how many it has done.

use super::columns::Column;
use super::cuts::{Cuts, Short};
use super::learn::{Change, Effect, NODES_PER_ROW, Node, Nodes, Setting};
use super::memo::Memo;
use super::seats::Money;
use crate::strategy::{News, Scope};

/// The limit on memory keeps a part far below this many nodes.
const NODE_BITS: usize = 22;
const UNKNOWN: Node = Node::MAX;

/// Where a part stands in the order in which the parts take cash.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Alone,
    First,
    Later,
}

pub struct Part<'a> {
    pub nodes: Nodes<'a>,
    /// It is the whole strategy and follows the point by itself, so the seats need not.
    pub is_alone: bool,
    columns: &'a [Column],
    /// The topics that it cares about.
    interests: u32,
    rows: Vec<Effect>,
    /// The node to which some news leads, and what it needs.
    heard: Memo<(Node, i32)>,
    cuts: Cuts,
    /// The node to which a change leads, and how much more it needs.
    changes: Memo<(Node, i32)>,
}

impl<'a> Part<'a> {
    pub fn new(setting: &'a Setting<'a>, scope: Scope, place: Place) -> Self {
        let cues = setting.scenario.strategy.cues(scope).fold(News::NONE, |all, cue| all | cue);
        let (is_alone, interests) = (place == Place::Alone, setting.topics.encode(cues));
        Self {
            nodes: Nodes::new(setting, scope, is_alone),
            is_alone,
            columns: if is_alone { setting.columns.by_roll_alone() } else { &setting.columns.all },
            interests,
            rows: Vec::new(),
            heard: Memo::new(),
            cuts: Cuts::new(place == Place::Later),
            changes: Memo::new(),
        }
    }

    pub fn bytes(&self) -> usize {
        let answers = self.heard.bytes() + self.cuts.bytes() + self.changes.bytes();
        self.nodes.bytes() + answers + size_of_val(&self.rows[..])
    }

    /// Gives the largest tables back to the system. Were they only freed, glibc would take their
    /// size as a hint to keep such blocks from then on, which triples the peak.
    pub fn release(&mut self) {
        self.rows.clear();
        self.rows.shrink_to(1);
        self.cuts.release();
    }

    /// Moves each seat by its roll, whose `column` comes from its `dice`, and `join`s the effect's
    /// needs to the seat's.
    #[inline]
    pub fn roll<Dice: Copy>(
        &mut self,
        nodes: &mut [Node],
        (dice, column): (&[Dice], impl Fn(Dice) -> u8 + Copy),
        money: &mut [Money],
        needs: &mut [i32],
        join: impl Fn(i32, i32) -> i32 + Copy,
    ) {
        let columns = self.columns;
        let mut seat = 0;
        while seat < nodes.len() {
            let (money, needs) = (&mut money[seat..], &mut needs[seat..]);
            seat += look_up_rolls(
                &self.rows,
                columns.len(),
                &mut nodes[seat..],
                (&dice[seat..], column),
                money,
                needs,
                join,
            );
            if let Some(&node) = nodes.get(seat) {
                let column = usize::from(column(dice[seat]));
                let unknown = Effect { money: Money::default(), next: UNKNOWN, needs: 0 };
                self.rows.resize(self.nodes.rows() * columns.len(), unknown);
                self.rows[node as usize / NODES_PER_ROW * columns.len() + column] =
                    self.nodes.roll(node, columns[column]);
            }
        }
    }

    /// Tells each seat the topics of its news, and adds what the part then needs.
    pub fn hear(&mut self, nodes: &mut [Node], topics: &[i32], needs: &mut [i32]) {
        let mut seat = 0;
        while seat < nodes.len() {
            seat += look_up_news(
                &self.heard,
                self.interests,
                &mut nodes[seat..],
                &topics[seat..],
                &mut needs[seat..],
            );
            if let Some(&node) = nodes.get(seat) {
                let topics = topics[seat] as u32 & self.interests;
                self.heard.insert(key(node, topics.into()), self.nodes.hear(node, topics));
            }
        }
    }

    /// Sets aside from each seat's cash what the bets that stay up have cost.
    #[inline(never)]
    pub fn set_aside(&self, nodes: &[Node], short: &mut [Short]) {
        let facts = &self.nodes.facts[..];
        short.iter_mut().for_each(|it| it.cash -= facts[nodes[it.seat as usize] as usize].kept);
    }

    pub fn cut(&mut self, nodes: &mut [Node], short: &mut [Short]) {
        self.cuts.apply(&mut self.nodes, nodes, short);
    }

    /// Moves one seat, and brings what it needs up to date.
    #[inline(always)]
    pub fn change(&mut self, node: &mut Node, needs: &mut i32, change: Change) {
        let question = match change {
            Change::Leave => u64::from(u8::MAX),
            Change::Stage(stage) => u64::from(stage) << u8::BITS | u64::from(u8::MAX - 1),
            Change::Arrival { to, stake } => (stake as u64) << u8::BITS | to as u64,
        };
        let key = key(*node, question);
        let (changed, more) = self
            .changes
            .get(key)
            .unwrap_or_else(|| self.changes.insert(key, self.nodes.change(*node, change)));
        (*node, *needs) = (changed, *needs + more);
    }
}

#[inline(always)]
fn key(node: Node, question: u64) -> u64 {
    question << NODE_BITS | u64::from(node)
}

#[inline(never)]
fn look_up_rolls<Dice: Copy>(
    rows: &[Effect],
    width: usize,
    nodes: &mut [Node],
    (dice, column): (&[Dice], impl Fn(Dice) -> u8),
    money: &mut [Money],
    needs: &mut [i32],
    join: impl Fn(i32, i32) -> i32,
) -> usize {
    let count = nodes.len();
    let (dice, money, needs) = (&dice[..count], &mut money[..count], &mut needs[..count]);
    for seat in 0..count {
        let effect = rows
            .get(nodes[seat] as usize / NODES_PER_ROW * width + usize::from(column(dice[seat])));
        let Some(&effect) = effect.filter(|effect| effect.next != UNKNOWN) else { return seat };
        nodes[seat] = effect.next;
        money[seat] += effect.money;
        needs[seat] = join(needs[seat], effect.needs);
    }
    count
}

#[inline(never)]
fn look_up_news(
    heard: &Memo<(Node, i32)>,
    interests: u32,
    nodes: &mut [Node],
    topics: &[i32],
    needs: &mut [i32],
) -> usize {
    for (seat, ((node, &topics), needs)) in nodes.iter_mut().zip(topics).zip(needs).enumerate() {
        let Some((next, more)) = heard.get(key(*node, (topics as u32 & interests).into())) else {
            return seat;
        };
        (*node, *needs) = (next, *needs + more);
    }
    nodes.len()
}
