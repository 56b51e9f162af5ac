//! The graph of positions, learned from the plain rules as far as it is walked.
//!
//! A session alternates between two kinds of position. One is [`Ready`] when its bets are up; a
//! roll takes it along a [`Branch`] to one that is [`Settled`]; and there the player's worth
//! decides what comes [`Next`]: the full bets, cut ones, or leaving.

use std::ops::Range;

use dice_core::dice::Roll;
use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::budget::{Budget, TooLarge};
use crate::session::catalog::Catalog;
use crate::session::{Player, Reason, Scenario};
use crate::strategy::{Fact, Note, Over, Scope};
use crate::table::{Dollars, PLENTY};

/// The work of asking the plain rules one question.
const WORK_PER_QUESTION: f64 = 250.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Settled(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ready(u32);

/// Where some of the 36 rolls lead.
#[derive(Clone, Copy)]
pub struct Branch {
    pub to: Settled,
    pub gain: Dollars,
    pub ways: u8,
    /// Which of [`Graph::band`] the new worth must be in.
    pub band: u8,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Next {
    pub ready: Ready,
    /// Why the player leaves, if they do so now.
    pub leaves: Option<Reason>,
}

struct SettledFacts {
    is_bare: bool,
    wants_to_leave: bool,
    with_full_bets: Option<Ready>,
    on_leaving: Option<Ready>,
}

struct ReadyFacts {
    outlay: Dollars,
    /// Empty until they are asked for.
    branches: Range<usize>,
    mean_wagered: f64,
}

pub struct Graph<'a> {
    pub scenario: &'a Scenario,
    scope: Scope,
    player: Player,
    /// One roll of each kind that the strategy can tell apart, with its ways.
    rolls: Vec<(Roll, u8)>,
    /// The worths at which the answer to one of the strategy's questions about the session changes.
    band_starts: Vec<Dollars>,
    /// Both are tagged with the shooter's gain, if the strategy follows it.
    settled: Catalog,
    ready: Catalog,
    settled_facts: Vec<SettledFacts>,
    ready_facts: Vec<ReadyFacts>,
    branches: Vec<Branch>,
    cuts: FxHashMap<(Settled, Dollars), Ready>,
    work: f64,
}

impl<'a> Graph<'a> {
    pub const START: Settled = Settled(0);

    pub fn new(scenario: &'a Scenario) -> Self {
        let Scenario { strategy, visit, .. } = scenario;
        let mut kinds = IndexMap::new();
        for roll in Roll::all() {
            kinds.entry(strategy.kind_of(roll)).or_insert((roll, 0)).1 += 1;
        }
        let marks = strategy.marks.iter().filter(|mark| mark.over == Over::Session);
        let mut band_starts: Vec<_> = marks.map(|mark| visit.bankroll + mark.threshold).collect();
        band_starts.push(-PLENTY);
        band_starts.sort_unstable();
        band_starts.dedup();
        let mut graph = Self {
            scenario,
            scope: strategy.whole(),
            player: scenario.newcomer(),
            rolls: kinds.into_values().collect(),
            band_starts,
            settled: Catalog::default(),
            ready: Catalog::default(),
            settled_facts: Vec::new(),
            ready_facts: Vec::new(),
            branches: Vec::new(),
            cuts: FxHashMap::default(),
            work: 0.0,
        };
        graph.add_settled(0);
        graph
    }

    /// Charges the graph to the budget, along with the walker's own work and memory.
    pub fn check(&self, budget: &mut Budget, work: f64, bytes: usize) -> Result<(), TooLarge> {
        budget.spend(self.work + work, self.bytes() + bytes)
    }

    pub fn work(&self) -> f64 {
        self.work
    }

    pub fn bytes(&self) -> usize {
        let facts = size_of_val(&self.settled_facts[..]) + size_of_val(&self.ready_facts[..]);
        let cuts = self.cuts.capacity() * size_of::<((Settled, Dollars), Ready)>();
        self.settled.bytes() + self.ready.bytes() + facts + cuts + size_of_val(&self.branches[..])
    }

    /// The least worth with which a player can be at this position. It is 0 only with no bet up.
    pub fn outlay(&self, at: Ready) -> Dollars {
        self.ready_facts[at.0 as usize].outlay
    }

    /// Known once the position's branches are.
    pub fn mean_wagered(&self, at: Ready) -> f64 {
        self.ready_facts[at.0 as usize].mean_wagered
    }

    /// The worths among which the strategy cannot tell the difference. Most have only one band.
    pub fn band(&self, band: u8) -> Range<Dollars> {
        let band = usize::from(band);
        self.band_starts[band]..self.band_starts.get(band + 1).copied().unwrap_or(PLENTY)
    }

    pub fn tells_bands_apart(&self) -> bool {
        self.band_starts.len() > 1
    }

    /// The numbers of the position's branches, for [`Self::branch`].
    pub fn branches(&mut self, from: Ready) -> Range<usize> {
        if self.ready_facts[from.0 as usize].branches.is_empty() {
            self.learn_branches(from);
        }
        self.ready_facts[from.0 as usize].branches.clone()
    }

    pub fn branch(&self, number: usize) -> Branch {
        self.branches[number]
    }

    /// What follows with this worth, and the least worth with which the same does.
    pub fn next(&mut self, at: Settled, worth: Dollars, is_time: bool) -> (Next, Dollars) {
        let SettledFacts { is_bare, wants_to_leave, .. } = self.settled_facts[at.0 as usize];
        let reason = self.scenario.reason_to_leave(worth, is_bare, wants_to_leave);
        let leaves = reason.or(is_time.then_some(Reason::LastRoll));
        let ready = if leaves.is_some() { self.leave(at) } else { self.bet(at, worth) };
        let thresholds = self.scenario.leaving_thresholds().into_iter();
        let least = thresholds.filter(|&from| from <= worth).fold(self.outlay(ready), Dollars::max);
        (Next { ready, leaves }, least)
    }

    pub fn leave(&mut self, at: Settled) -> Ready {
        self.settled_facts[at.0 as usize].on_leaving.unwrap_or_else(|| {
            self.settled.load(at.0, &mut self.player);
            self.player.leave(|_| {});
            let left = self.add_ready(0);
            *self.settled_facts[at.0 as usize].on_leaving.insert(left)
        })
    }

    fn bet(&mut self, at: Settled, worth: Dollars) -> Ready {
        let full = self.settled_facts[at.0 as usize].with_full_bets.unwrap_or_else(|| {
            let full = self.learn_bet(at, PLENTY);
            *self.settled_facts[at.0 as usize].with_full_bets.insert(full)
        });
        if worth >= self.outlay(full) {
            return full;
        }
        self.cuts.get(&(at, worth)).copied().unwrap_or_else(|| {
            let cut = self.learn_bet(at, worth);
            self.cuts.insert((at, worth), cut);
            cut
        })
    }

    fn learn_bet(&mut self, at: Settled, worth: Dollars) -> Ready {
        let shooter_gain = self.settled.load(at.0, &mut self.player);
        self.player.table.cash = worth - self.player.table.outlay();
        let reserve = self.scenario.strategy.reserve(worth, shooter_gain);
        self.scenario.bet(self.scope, &mut self.player, reserve, |_| {});
        self.add_ready(shooter_gain)
    }

    fn learn_branches(&mut self, from: Ready) {
        let (scenario, start) = (self.scenario, self.branches.len());
        let mut wagered = 0.0;
        let bands = self.band_starts.len();
        for (kind, band) in (0..self.rolls.len() * bands).map(|i| (i / bands, i % bands)) {
            let (roll, ways) = self.rolls[kind];
            let shooter_gain = self.ready.load(from.0, &mut self.player);
            let news = scenario.roll(self.scope, &mut self.player, roll, |note| match note {
                Note::Table(event) if band == 0 => {
                    wagered += f64::from(ways) * event.wagered() as f64
                }
                _ => {}
            });
            let gain = self.player.table.worth() - self.outlay(from);
            let money = scenario.money_news(self.band_starts[band], shooter_gain + gain, news);
            let goes_on = scenario.strategy.follows_shooter()
                && !self.player.has_left
                && !news.has(Fact::SevenOut);
            let shooter_gain = if goes_on { shooter_gain + gain } else { 0 };
            scenario.hear(self.scope, &mut self.player, news | money, |_| {});
            let (to, band) = (self.add_settled(shooter_gain), band as u8);
            let mut known = self.branches[start..].iter_mut();
            match known.find(|branch| (branch.to, branch.gain, branch.band) == (to, gain, band)) {
                Some(alike) => alike.ways += ways,
                None => self.branches.push(Branch { to, gain, ways, band }),
            }
        }
        let facts = &mut self.ready_facts[from.0 as usize];
        facts.branches = start..self.branches.len();
        facts.mean_wagered = wagered / Roll::COUNT as f64;
    }

    fn add_settled(&mut self, shooter_gain: Dollars) -> Settled {
        self.work += WORK_PER_QUESTION;
        let (number, is_new) = self.settled.add(&self.player, shooter_gain);
        if is_new {
            self.settled_facts.push(SettledFacts {
                is_bare: self.player.table.layout.is_empty(),
                wants_to_leave: self.player.memory.wants_to_leave,
                with_full_bets: None,
                on_leaving: None,
            });
        }
        Settled(number)
    }

    fn add_ready(&mut self, shooter_gain: Dollars) -> Ready {
        self.work += WORK_PER_QUESTION;
        let (number, is_new) = self.ready.add(&self.player, shooter_gain);
        if is_new {
            let outlay = self.player.table.outlay();
            self.ready_facts.push(ReadyFacts { outlay, branches: 0..0, mean_wagered: 0.0 });
        }
        Ready(number)
    }
}

impl Branch {
    pub fn chance(self) -> f64 {
        f64::from(self.ways) / Roll::COUNT as f64
    }
}
