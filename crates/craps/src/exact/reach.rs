//! The part of the graph that a player with cash enough is at all likely to reach.
//!
//! The chance of each node is carried forward, and a node gets its edges only once its chance is
//! more than a trace.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::budget::{StillPlaying, rolls_left};
use super::graph::Graph;
use super::{Budget, NEGLIGIBLE, TooLarge};
use crate::session::Scenario;
use crate::session::positions::{BeforeRoll, Positions};
use crate::table::Dollars;

/// The work of following one edge for one roll.
pub const WORK_PER_EDGE: f64 = 8.0;

/// A position that play reaches, and where its rolls lead for a player who goes on.
pub struct Node {
    pub outlay: Dollars,
    /// `None` while the node is too unlikely to matter.
    edges: Option<Vec<Edge>>,
}

impl Node {
    pub fn edges(&self) -> &[Edge] {
        self.edges.as_deref().unwrap_or_default()
    }
}

pub struct Edge {
    /// The number of the next node.
    pub to: usize,
    pub gain: Dollars,
    pub chance: f64,
}

pub struct Reached {
    /// The start is the first.
    pub nodes: Vec<Node>,
    /// After this many rolls, all but a negligible share of players have left.
    pub rolls: u64,
}

pub fn reach(scenario: &Scenario, budget: &mut Budget) -> Result<Reached, TooLarge> {
    let most_rolls = scenario.visit.longest_stay();
    let mut search = Search::new(scenario);
    let mut chances = vec![1.0];
    let mut work = 0.0;
    for rolls in 1..most_rolls {
        let trace = NEGLIGIBLE / most_rolls as f64 / search.nodes.len() as f64;
        let mut later = vec![0.0; search.nodes.len()];
        for (number, &chance) in chances.iter().enumerate() {
            if chance <= trace {
                continue;
            }
            if search.nodes[number].edges.is_none() {
                search.add_edges(number);
                later.resize(search.nodes.len(), 0.0);
                search.graph.check(budget, work, search.bytes())?;
            }
            for edge in search.nodes[number].edges() {
                later[edge.to] += chance * edge.chance;
            }
        }
        let playing = StillPlaying { before: chances.iter().sum(), after: later.iter().sum() };
        if playing.after < NEGLIGIBLE {
            return Ok(Reached { nodes: search.nodes, rolls });
        }
        chances = later;

        // The pass backward will take at least this for each of its rolls.
        let work_per_roll = search.edge_count as f64 * WORK_PER_EDGE;
        work += work_per_roll;
        search.graph.check(budget, work, 0)?;
        budget.forecast(work_per_roll, rolls_left(most_rolls - rolls, playing))?;
    }
    Ok(Reached { nodes: search.nodes, rolls: most_rolls })
}

/// What tells one node from another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    position: BeforeRoll,
    /// It stays at the bankroll unless [`Search::worth_matters`].
    worth: Dollars,
}

/// The nodes that have been found so far.
struct Search<'a> {
    graph: Graph<'a>,
    /// Whether play depends on what the session has won.
    worth_matters: bool,
    /// A key for each node, in the same order.
    keys: IndexSet<Key, FxBuildHasher>,
    nodes: Vec<Node>,
    edge_count: usize,
}

impl<'a> Search<'a> {
    fn new(scenario: &'a Scenario) -> Self {
        let visit = scenario.visit;
        let mut graph = Graph::new(scenario);
        let has_limits = visit.stop_loss.is_some() || visit.win_goal.is_some();
        let worth_matters = has_limits || graph.tells_bands_apart();
        let is_time = false;
        let start = graph.next(Positions::START, visit.bankroll, is_time);
        let mut search = Self {
            graph,
            worth_matters,
            keys: IndexSet::default(),
            nodes: Vec::new(),
            edge_count: 0,
        };
        search.number_of(Key { position: start.position, worth: visit.bankroll });
        search
    }

    fn bytes(&self) -> usize {
        // The list of nodes may have twice the room that it uses.
        2 * size_of_val(&self.nodes[..]) + self.edge_count * size_of::<Edge>()
    }

    /// The number of the node with this key, which is added if it is new.
    fn number_of(&mut self, key: Key) -> usize {
        let (number, is_new) = self.keys.insert_full(key);
        if is_new {
            let outlay = self.graph.positions.outlay(key.position);
            self.nodes.push(Node { outlay, edges: None });
        }
        number
    }

    fn add_edges(&mut self, node: usize) {
        let from = self.keys[node];
        let is_time = false;
        let mut edges = Vec::new();
        for number in self.graph.branches(from.position) {
            let branch = self.graph.branch(number);
            let worth = if self.worth_matters { from.worth + branch.gain } else { from.worth };
            let next = self.graph.next(branch.to, worth, is_time);
            let is_taken = self.graph.band(branch.band).contains(&worth);
            if is_taken && next.leaves.is_none() {
                let to = self.number_of(Key { position: next.position, worth });
                edges.push(Edge { to, gain: branch.gain, chance: branch.chance });
            }
        }
        self.edge_count += edges.len();
        self.nodes[node].edges = Some(edges);
    }
}
