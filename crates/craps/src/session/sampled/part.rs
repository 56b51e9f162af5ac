//! The look-up tables for one part of a strategy. They hold no rule: what they do not know yet,
//! they ask of the plain rules, with this part's bets alone on the table.
//!
//! A seat is at a [`Node`] of each part. A node is a position, with a row that says what each kind
//! of roll does from there *if the cash covers every bet*. A seat that is short of cash is first
//! moved to the node whose bets are cut to fit, and already up.

use rustc_hash::FxHashMap;

use super::columns::{Column, Columns};
use super::topics::Topics;
use crate::rules::Point;
use crate::session::catalog::Catalog;
use crate::session::{Player, Scenario};
use crate::strategy::{News, Note, Scope};
use crate::table::{Dollars, PLENTY};

pub type Node = u32;

/// The tags of a node: its bets are still to be made, or they are up.
const TO_BET: i64 = 0;
const READY: i64 = 1;

/// What a strategy that wants to leave `needs`. All true amounts add up to less.
pub const QUITS: i32 = 1 << 30;

/// A roll's effect on one part, or summed, on a seat. It is added as one vector.
#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
pub struct Effect {
    pub gain: i32,
    pub wagered: i32,
    /// The outlay once the next bets are up. If the part has yet to hear the news, this is its own
    /// news instead.
    pub needs: i32,
    /// Where the part goes. The sum of these means nothing.
    next: Node,
}

const UNKNOWN: Effect = Effect { gain: 0, wagered: 0, needs: 0, next: Node::MAX };

#[derive(Clone, Copy)]
pub struct Facts {
    /// The outlay on the bets that stay up, whatever the cash.
    pub kept: i32,
    /// The cash that the other bets take.
    wants: i32,
    pub is_bare: bool,
    pub wants_to_leave: bool,
    on_leaving: Option<Node>,
}

/// Where the news leaves a part.
#[derive(Clone, Copy)]
struct Heard {
    node: Node,
    needs: i32,
    stage: u32,
}

/// What all the parts of a strategy share.
pub struct Setting<'a> {
    pub scenario: &'a Scenario,
    pub columns: Columns,
    pub topics: Topics,
    /// No part's amounts may pass this, so that their sum fits an `i32`.
    largest: Dollars,
}

impl<'a> Setting<'a> {
    /// `None` for a strategy that tells too many kinds of news apart.
    pub fn new(scenario: &'a Scenario) -> Option<Self> {
        let largest = Dollars::from(QUITS - 1) / scenario.strategy.bets().len() as Dollars;
        let topics = Topics::new(&scenario.strategy)?;
        Some(Self { scenario, columns: Columns::new(scenario), topics, largest })
    }
}

pub struct Part<'a> {
    setting: &'a Setting<'a>,
    scope: Scope,
    /// Whether news from outside the part reaches it, in a step of its own after each roll.
    listens: bool,
    /// The topics that it cares about.
    interests: u32,
    sees_point: bool,
    nodes: Catalog,
    facts: Vec<Facts>,
    rows: Vec<Effect>,
    /// The positions between a roll and its news.
    unheard: Catalog,
    heard: FxHashMap<u64, Heard>,
    /// For a node and some cash: the node with its bets cut, and what they took.
    cuts: FxHashMap<u64, (Node, i32)>,
    player: Player,
    /// An amount was too large for the tables, and what they hold is wrong.
    pub overflowed: bool,
}

impl<'a> Part<'a> {
    pub fn new(setting: &'a Setting<'a>, scope: Scope, listens: bool) -> Self {
        let strategy = &setting.scenario.strategy;
        let cues = strategy.cues(scope).fold(News::NONE, |all, cue| all | cue);
        Self {
            setting,
            scope,
            listens,
            interests: setting.topics.encode(cues),
            sees_point: strategy.depends_on_point(scope),
            nodes: Catalog::default(),
            facts: Vec::new(),
            rows: Vec::new(),
            unheard: Catalog::default(),
            heard: FxHashMap::default(),
            cuts: FxHashMap::default(),
            player: setting.scenario.newcomer(),
            overflowed: false,
        }
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn bytes(&self) -> usize {
        let catalogs = self.nodes.bytes() + self.unheard.bytes();
        let maps = self.heard.capacity() * size_of::<(u64, Heard)>()
            + self.cuts.capacity() * size_of::<(u64, (Node, i32))>();
        catalogs + maps + size_of_val(&self.rows[..]) + size_of_val(&self.facts[..])
    }

    #[inline]
    pub fn facts(&self, node: Node) -> Facts {
        self.facts[node as usize]
    }

    #[inline]
    pub fn needs(&self, node: Node) -> i32 {
        let facts = self.facts(node);
        if facts.wants_to_leave { QUITS } else { facts.kept + facts.wants }
    }

    pub fn start(&mut self) -> Node {
        self.player = self.setting.scenario.newcomer();
        self.add_node(TO_BET)
    }

    /// This part's share of a node of another, whose scope holds its own.
    pub fn adopt(&mut self, from: &Self, node: Node) -> Node {
        let tag = from.nodes.load(node, &mut self.player);
        self.player.table.layout.keep_only(self.scope.bets);
        self.setting.scenario.strategy.narrow(&mut self.player.memory, self.scope);
        self.add_node(tag)
    }

    /// Moves each seat by its roll, and adds up the effects. With `NEWS`, the seats are left where
    /// only [`Self::hear`] can take them.
    pub fn roll<const NEWS: bool>(
        &mut self,
        nodes: &mut [Node],
        columns: &[u8],
        sums: &mut [Effect],
    ) {
        let (width, mut done) = (self.setting.columns.all.len(), 0);
        loop {
            let (nodes, columns) = (&mut nodes[done..], &columns[done..]);
            let known = look_up_rolls::<NEWS>(&self.rows, width, nodes, columns, &mut sums[done..]);
            let Some(&node) = nodes.get(known) else { return };
            let column = usize::from(columns[known]);
            self.rows[node as usize * width + column] =
                self.learn_roll(node, self.setting.columns.all[column]);
            done += known;
        }
    }

    /// Tells each seat its news. The part with the switches sets the `stages`; the others follow.
    pub fn hear(
        &mut self,
        nodes: &mut [Node],
        news: &[u32],
        stages: &mut [u32],
        sums: &mut [Effect],
    ) {
        for (((node, &news), stage), sum) in nodes.iter_mut().zip(news).zip(stages).zip(sums) {
            let (news, told) =
                (news & self.interests, if self.scope.switches { 0 } else { *stage });
            let key =
                (u64::from(told) << Topics::MOST | u64::from(news)) << NODE_BITS | u64::from(*node);
            let heard = match self.heard.get(&key) {
                Some(&heard) => heard,
                None => self.learn_news(key, *node, news, told),
            };
            (*node, *stage) = (heard.node, heard.stage);
            sum.needs += heard.needs;
        }
    }

    /// Puts the bets up as far as the cash goes, and takes what they cost from it.
    #[inline]
    pub fn cut(&mut self, node: Node, cash: &mut Dollars) -> Node {
        let useful = (*cash).min(self.facts(node).wants.into());
        let key = (useful as u64) << NODE_BITS | u64::from(node);
        let (ready, spent) = match self.cuts.get(&key) {
            Some(&cut) => cut,
            None => self.learn_cut(key, node, useful),
        };
        *cash -= Dollars::from(spent);
        ready
    }

    #[inline]
    pub fn leave(&mut self, node: Node) -> Node {
        self.facts(node).on_leaving.unwrap_or_else(|| {
            self.nodes.load(node, &mut self.player);
            self.player.leave(|_| {});
            let left = self.add_node(READY);
            self.facts[node as usize].on_leaving = Some(left);
            left
        })
    }

    #[cold]
    fn learn_roll(&mut self, node: Node, column: Column) -> Effect {
        let (scenario, player) = (self.setting.scenario, &mut self.player);
        let tag = self.nodes.load(node, player);
        player.table.cash = PLENTY;
        let before = player.table.worth();
        if tag == TO_BET {
            scenario.bet(self.scope, player, 0, |_| {});
        }
        if !self.sees_point {
            player.table.layout.point = player.table.layout.point.map(|_| column.some_point());
        }
        let mut wagered = 0;
        let news = scenario.roll(self.scope, player, column.roll, |note| {
            wagered += if let Note::Table(event) = note { event.wagered() } else { 0 }
        });
        let gain = player.table.worth() - before;
        let (next, needs) = if self.listens && !player.has_left {
            self.blur_point();
            (self.unheard.add(&self.player, TO_BET).0, self.setting.topics.encode(news) as i32)
        } else {
            scenario.hear(self.scope, player, news, |_| {});
            let tag = if player.has_left { READY } else { TO_BET };
            let next = self.add_node(tag);
            (next, self.needs(next))
        };
        Effect { gain: self.narrow(gain), wagered: self.narrow(wagered), needs, next }
    }

    #[cold]
    fn learn_news(&mut self, key: u64, unheard: Node, news: u32, stage: u32) -> Heard {
        self.unheard.load(unheard, &mut self.player);
        let news = self.setting.topics.decode(news);
        self.setting.scenario.hear(self.scope, &mut self.player, news, |_| {});
        if !self.scope.switches {
            self.player.memory.stage = stage as usize;
        }
        let stage = self.player.memory.stage as u32;
        let node = self.add_node(TO_BET);
        let heard = Heard { node, needs: self.needs(node), stage };
        self.heard.insert(key, heard);
        heard
    }

    #[cold]
    fn learn_cut(&mut self, key: u64, node: Node, cash: Dollars) -> (Node, i32) {
        self.nodes.load(node, &mut self.player);
        // What comes down is counted in `cash` already, and will be paid into it again.
        self.player.table.cash =
            cash + Dollars::from(self.facts(node).kept) - self.player.table.outlay();
        let spent = self.setting.scenario.bet(self.scope, &mut self.player, 0, |_| {});
        let cut = (self.add_node(READY), spent as i32);
        self.cuts.insert(key, cut);
        cut
    }

    /// The node of the position that `self.player` is in. This may move the player on.
    fn add_node(&mut self, tag: i64) -> Node {
        self.blur_point();
        let (node, is_new) = self.nodes.add(&self.player, tag);
        if is_new {
            let player = &mut self.player;
            let (is_bare, wants_to_leave) =
                (player.table.layout.is_empty(), player.memory.wants_to_leave);
            player.table.cash = PLENTY;
            let wants = match tag {
                TO_BET => self.setting.scenario.bet(self.scope, player, 0, |_| {}),
                _ => 0,
            };
            let needs = self.player.table.outlay();
            let [needs, wants] = [needs, wants].map(|amount| self.narrow(amount));
            self.facts.push(Facts {
                kept: needs - wants,
                wants,
                is_bare,
                wants_to_leave,
                on_leaving: None,
            });
            self.rows.resize(self.facts.len() * self.setting.columns.all.len(), UNKNOWN);
        }
        node
    }

    /// One point stands for all, where it only matters that a point is on.
    fn blur_point(&mut self) {
        let point = &mut self.player.table.layout.point;
        *point = point.map(|point| if self.sees_point { point } else { Point::Four });
    }

    fn narrow(&mut self, amount: Dollars) -> i32 {
        self.overflowed |= amount.abs() > self.setting.largest;
        if self.overflowed { 0 } else { amount as i32 }
    }
}

/// The limit on memory keeps a part far below this many nodes.
const NODE_BITS: usize = 22;

/// The hot loop. It is a function of its own, so that the table's address stays in a register.
/// It stops at the first seat whose roll is not in the table, and returns how many it played.
#[inline(never)]
fn look_up_rolls<const NEWS: bool>(
    rows: &[Effect],
    width: usize,
    nodes: &mut [Node],
    columns: &[u8],
    sums: &mut [Effect],
) -> usize {
    for (played, ((node, &column), sum)) in nodes.iter_mut().zip(columns).zip(sums).enumerate() {
        let effect = rows[*node as usize * width + usize::from(column)];
        if effect.next == UNKNOWN.next {
            return played;
        }
        *node = effect.next;
        *sum = Effect {
            gain: sum.gain + effect.gain,
            wagered: sum.wagered + effect.wagered,
            needs: if NEWS { sum.needs | effect.needs } else { sum.needs + effect.needs },
            next: sum.next.wrapping_add(effect.next),
        };
    }
    nodes.len()
}
