//! The positions of one part of a strategy, and what the plain rules do in them. The questions are
//! asked with that part's bets alone on the table.

use super::columns::{Column, Columns};
use super::seats::Money;
use super::topics::Topics;
use crate::rules::Point;
use crate::session::catalog::Catalog;
use crate::session::{Player, Scenario};
use crate::strategy::{Fact, MoneyMark, News, Note, Scope};
use crate::table::{Bet, Dollars, Event, PLENTY, Spot};

/// The number of a position. Its bets are either still to be made, or up.
pub type Node = u32;

/// Positions that come to the same once their bets are up get neighbouring numbers, up to this
/// many, and share a row of the tables.
pub const NODES_PER_ROW: usize = 4;

const TO_BET: i64 = 0;
const READY: i64 = 1;
const STAND_IN: Dollars = 1;

/// What a strategy that wants to leave needs: more than any seat has, and yet small enough for the
/// other parts' needs to be added to it.
pub const QUITS: i32 = 3 << 29;

/// What all the parts of a strategy share.
pub struct Setting<'a> {
    pub scenario: &'a Scenario,
    pub columns: Columns,
    pub topics: Topics,
    /// Each of the strategy's questions about money, with its topic.
    pub marks: Vec<(MoneyMark, u32)>,
    pub follows_shooter: bool,
    /// No part's amounts may pass this, so that their sum is not too large.
    largest: Dollars,
}

impl<'a> Setting<'a> {
    /// `None` for a strategy that tells too many kinds of news apart.
    pub fn new(scenario: &'a Scenario) -> Option<Self> {
        let bets = scenario.strategy.bets();
        let come_bets = [Bet::COME, Bet::DONT_COME].into_iter().filter(|&bet| bets.contains(bet));
        let most_parts = bets.len() + come_bets.count() * Point::EVERY.len();
        let largest = Money::MOST_IN_A_ROLL / most_parts as Dollars;
        let topics = Topics::new(&scenario.strategy)?;
        let topic = |number| topics.encode(News::from_iter([Fact::Mark(number)]));
        let marks = scenario.strategy.marks.iter().enumerate();
        Some(Self {
            marks: marks.map(|(number, &mark)| (mark, topic(number))).collect(),
            scenario,
            columns: Columns::new(scenario),
            topics,
            follows_shooter: scenario.strategy.follows_shooter(),
            largest,
        })
    }
}

/// What a roll does from a node, if the cash covers every bet.
#[derive(Clone, Copy)]
pub struct Effect {
    pub money: Money,
    pub next: Node,
    /// The outlay once the next bets are up. If the part listens, this is its own news instead,
    /// and `next` is a position that has yet to hear the rest.
    pub needs: i32,
}

#[derive(Clone, Copy, Default)]
pub struct Facts {
    /// Its number in the catalog.
    position: u32,
    /// The outlay on the bets that stay up, whatever the cash; or [`QUITS`].
    pub kept: i32,
    /// The cash that the other bets take.
    pub wants: i32,
    pub stage: u32,
    /// The new come or don't come bet, for the parts that have its numbers.
    pub in_box: i32,
    pub is_bare: bool,
}

impl Facts {
    #[inline]
    pub fn needs(self) -> i32 {
        self.kept + self.wants
    }
}

/// What the rest of a session does to one part, now and then.
#[derive(Clone, Copy)]
pub enum Change {
    Leave,
    /// The switches, which are in another part, have picked this stage.
    Stage(u32),
    /// A come bet has travelled from the box, which is in another part.
    Arrival {
        to: Point,
        stake: i32,
    },
}

pub struct Nodes<'a> {
    pub setting: &'a Setting<'a>,
    pub scope: Scope,
    /// Whether it shares news with the rest, and so hears it in a step of its own after each roll.
    pub listens: bool,
    sees_point: bool,
    catalog: Catalog,
    /// The node of each position in the catalog.
    numbers: Vec<Node>,
    pub facts: Vec<Facts>,
    /// The positions with their bets up, and the last node that was given to each.
    ready: Catalog,
    last_nodes: Vec<Node>,
    /// The positions between a roll and its news.
    unheard: Catalog,
    player: Player,
    /// An amount was too large for the tables, and what they hold is wrong.
    pub overflowed: bool,
}

impl<'a> Nodes<'a> {
    pub fn new(setting: &'a Setting<'a>, scope: Scope, is_alone: bool) -> Self {
        let listens = setting.scenario.strategy.shares_news(scope);
        let (catalog, numbers, facts, ready, last_nodes, unheard) = Default::default();
        let sees_point = is_alone || setting.scenario.strategy.depends_on_point(scope);
        let player = setting.scenario.newcomer();
        Self {
            setting,
            scope,
            listens,
            sees_point,
            catalog,
            numbers,
            facts,
            ready,
            last_nodes,
            unheard,
            player,
            overflowed: false,
        }
    }

    pub fn rows(&self) -> usize {
        self.facts.len() / NODES_PER_ROW
    }

    pub fn bytes(&self) -> usize {
        let numbers = size_of_val(&self.numbers[..]) + size_of_val(&self.last_nodes[..]);
        numbers
            + self.ready.bytes()
            + self.catalog.bytes()
            + self.unheard.bytes()
            + size_of_val(&self.facts[..])
    }

    pub fn point(&mut self, node: Node) -> Option<Point> {
        self.catalog.load(self.facts[node as usize].position, &mut self.player);
        self.player.table.layout.point()
    }

    pub fn start(&mut self) -> Node {
        self.player = self.setting.scenario.newcomer();
        self.add(TO_BET)
    }

    /// This part's share of a node of another, whose scope holds its own.
    pub fn adopt(&mut self, from: &Self, node: Node) -> Node {
        let tag = from.catalog.load(from.facts[node as usize].position, &mut self.player);
        self.player.table.layout.keep_only(self.scope.bets);
        self.setting.scenario.strategy.narrow(&mut self.player.memory, self.scope);
        self.add(tag)
    }

    #[cold]
    pub fn roll(&mut self, node: Node, column: Column) -> Effect {
        let (scenario, scope, player) = (self.setting.scenario, self.scope, &mut self.player);
        let tag = self.catalog.load(self.facts[node as usize].position, player);
        player.table.cash = PLENTY;
        if tag == TO_BET {
            scenario.bet(self.scope, player, 0, |_| {});
        }
        if !self.sees_point {
            player.table.layout.point = player.table.layout.point.map(|_| column.some_point());
        }
        let (mut gain, mut wagered, mut cost) = (-player.table.worth(), 0, 0);
        let point = player.table.layout.point();
        let news = scenario.roll(scope, player, column.roll, |note| match note {
            Note::Table(Event::Decided { spot, stake, verdict }) if !scope.holds(spot) => {
                gain -= verdict.gain(stake)
            }
            Note::Table(event) => {
                wagered += event.wagered();
                cost += scenario.charge(event, point);
            }
            _ => {}
        });
        gain += player.table.worth();
        let (next, needs) = if self.listens && !player.has_left {
            self.simplify();
            (self.unheard.add(&self.player, TO_BET).0, self.setting.topics.encode(news) as i32)
        } else {
            scenario.hear(self.scope, player, news, |_| {});
            let tag = if player.has_left { READY } else { TO_BET };
            let next = self.add(tag);
            (next, self.facts[next as usize].needs())
        };
        Effect { money: Money::new(self.narrow(gain), self.narrow(wagered), cost), next, needs }
    }

    /// Returns the node and what it needs.
    #[cold]
    pub fn hear(&mut self, unheard: Node, news: u32) -> (Node, i32) {
        self.unheard.load(unheard, &mut self.player);
        let news = self.setting.topics.decode(news);
        self.setting.scenario.hear(self.scope, &mut self.player, news, |_| {});
        let node = self.add(TO_BET);
        (node, self.facts[node as usize].needs())
    }

    /// Puts the bets up with this much money in all. Returns the node and its outlay.
    #[cold]
    pub fn cut(&mut self, node: Node, money: i32) -> (Node, i32) {
        self.catalog.load(self.facts[node as usize].position, &mut self.player);
        self.player.table.cash = Dollars::from(money) - self.outlay();
        self.setting.scenario.bet(self.scope, &mut self.player, 0, |_| {});
        let ready = self.add(READY);
        (ready, self.facts[ready as usize].needs())
    }

    /// Returns the new node, and how much more it needs.
    #[cold]
    pub fn change(&mut self, node: Node, change: Change) -> (Node, i32) {
        let (mut tag, player) = (
            self.catalog.load(self.facts[node as usize].position, &mut self.player),
            &mut self.player,
        );
        match change {
            Change::Leave => {
                player.leave(|_| {});
                tag = READY;
            }
            Change::Stage(stage) => player.memory.stage = stage as usize,
            Change::Arrival { to, stake } => {
                let bet = self.scope.fed_bet().expect("only a come bet travels");
                player
                    .table
                    .layout
                    .put(Spot { travelled_to: Some(to), ..bet.into() }, stake.into());
            }
        }
        let changed = self.add(tag);
        (changed, self.facts[changed as usize].needs() - self.facts[node as usize].needs())
    }

    /// The node of the position that `self.player` is in. This may move the player on.
    fn add(&mut self, tag: i64) -> Node {
        self.simplify();
        let (position, is_new) = self.catalog.add(&self.player, tag);
        if is_new {
            let player = &mut self.player;
            let is_bare = player.table.layout.is_empty();
            let (stage, wants_to_leave) =
                (player.memory.stage as u32, player.memory.wants_to_leave);
            player.table.cash = PLENTY;
            let wants = match tag {
                TO_BET => self.setting.scenario.bet(self.scope, player, 0, |_| {}),
                _ => 0,
            };
            let bet = self.scope.share.and(self.scope.bets.iter().next());
            let in_box = bet.map_or(0, |bet| player.table.layout.stake(bet.into())) as i32;
            let [needs, wants] = [self.outlay(), wants].map(|amount| self.narrow(amount));
            let kept = if wants_to_leave { QUITS } else { needs - wants };
            let node = self.next_node();
            self.facts[node as usize] = Facts { position, kept, wants, stage, in_box, is_bare };
            self.numbers.push(node);
        }
        self.numbers[position as usize]
    }

    /// A free node in the row of the position that `self.player` is in, with its bets up.
    fn next_node(&mut self) -> Node {
        let (ready, is_new) = self.ready.add(&self.player, READY);
        self.last_nodes.extend(is_new.then_some(Node::MAX));
        let node = &mut self.last_nodes[ready as usize];
        *node = node.wrapping_add(1);
        if (*node as usize).is_multiple_of(NODES_PER_ROW) {
            *node = self.facts.len() as Node;
            self.facts.resize(self.facts.len() + NODES_PER_ROW, Facts::default());
        }
        *node
    }

    /// Drops from the player's position what makes no difference to this part.
    fn simplify(&mut self) {
        let layout = &mut self.player.table.layout;
        // One point stands for all, where it only matters that a point is on.
        layout.point = layout.point.map(|point| if self.sees_point { point } else { Point::Four });
        for spot in layout.spots().filter(|&spot| !self.scope.holds(spot)) {
            layout.remove(spot);
            if self.scope.fed_bet().is_none() {
                layout.put(spot, STAND_IN);
            }
        }
    }

    fn outlay(&self) -> Dollars {
        let stand_ins = self.player.table.layout.spots().filter(|&spot| !self.scope.holds(spot));
        self.player.table.outlay() - STAND_IN * stand_ins.count() as Dollars
    }

    fn narrow(&mut self, amount: Dollars) -> i32 {
        self.overflowed |= amount.abs() > self.setting.largest;
        if self.overflowed { 0 } else { amount as i32 }
    }
}
