//! Where each roll leads from each position, with its chance. It is learned from the plain rules
//! only as far as it is walked.
//!
//! A roll takes a position with its bets up along a [`Branch`]. There the player's worth decides
//! what comes [`Next`]: the full bets, cut ones, or leaving.

use std::ops::Range;

use dice_core::dice::Roll;
use indexmap::IndexMap;

use super::budget::{Budget, TooLarge};
use crate::session::positions::{BeforeBets, BeforeRoll, Positions};
use crate::session::{Reason, Scenario};
use crate::strategy::{News, Over};
use crate::table::{Dollars, PLENTY};

/// The work of asking the plain rules one question, and filing the answer.
const WORK_PER_RULE_CALL: f64 = 200.0;

/// Where some of the 36 rolls lead.
#[derive(Clone, Copy)]
pub struct Branch {
    pub to: BeforeBets,
    pub gain: Dollars,
    pub chance: f64,
    /// The branch is taken only if the new worth is in this [`Graph::band`].
    pub band: u8,
}

/// Where a player stands once they have made their bets, or left.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Next {
    pub position: BeforeRoll,
    /// Why the player leaves, if they do so now.
    pub leaves: Option<Reason>,
    pub saw_every_shooter: bool,
}

/// What the coming roll does from one position.
#[derive(Clone, Default)]
struct NextRoll {
    /// Places in [`Graph::branches`]. Empty until they are asked for.
    branches: Range<usize>,
    mean_wagered: f64,
}

/// Rolls that the strategy cannot tell apart.
#[derive(Clone, Copy)]
struct RollKind {
    /// One of the rolls of this kind.
    roll: Roll,
    chance: f64,
}

/// What one roll does to one player.
struct Rolled {
    to: BeforeBets,
    gain: Dollars,
    wagered: Dollars,
}

pub struct Graph<'a> {
    pub scenario: &'a Scenario,
    pub positions: Positions,
    roll_kinds: Vec<RollKind>,
    /// The worths at which the answer to one of the strategy's questions about the session changes.
    band_starts: Vec<Dollars>,
    /// For each position with its bets up.
    next_rolls: Vec<NextRoll>,
    branches: Vec<Branch>,
}

impl<'a> Graph<'a> {
    pub fn new(scenario: &'a Scenario) -> Self {
        let Scenario { strategy, visit } = scenario;
        let marks = strategy.marks.iter().filter(|mark| mark.over == Over::Session);
        let mut band_starts: Vec<_> = marks.map(|mark| visit.bankroll + mark.threshold).collect();
        band_starts.push(-PLENTY);
        band_starts.sort_unstable();
        band_starts.dedup();
        Self {
            scenario,
            positions: Positions::new(strategy.clone()),
            roll_kinds: roll_kinds(scenario),
            band_starts,
            next_rolls: Vec::new(),
            branches: Vec::new(),
        }
    }

    /// Charges the graph to the budget, along with the caller's own work and memory.
    pub fn check(&self, budget: &mut Budget, work: f64, bytes: usize) -> Result<(), TooLarge> {
        let lists = size_of_val(&self.next_rolls[..]) + size_of_val(&self.branches[..]);
        let own_work = WORK_PER_RULE_CALL * self.positions.rule_calls as f64;
        budget.spend(own_work + work, self.positions.bytes() + lists + bytes)
    }

    /// Known once the position's branches are.
    pub fn mean_wagered(&self, at: BeforeRoll) -> f64 {
        self.next_rolls[at.index()].mean_wagered
    }

    /// Worths that the strategy cannot tell apart. Most strategies have one band for all worths.
    /// One that asks "is the session up $100?" has two, and a branch into each for every roll.
    pub fn band(&self, band: u8) -> Range<Dollars> {
        let band = usize::from(band);
        let end = self.band_starts.get(band + 1).copied().unwrap_or(PLENTY);
        self.band_starts[band]..end
    }

    pub fn tells_bands_apart(&self) -> bool {
        self.band_starts.len() > 1
    }

    /// The numbers of the position's branches, for [`Self::branch`].
    pub fn branches(&mut self, from: BeforeRoll) -> Range<usize> {
        self.next_rolls.resize(self.positions.count_before_roll(), NextRoll::default());
        if self.next_rolls[from.index()].branches.is_empty() {
            self.next_rolls[from.index()] = self.learn_branches(from);
        }
        self.next_rolls[from.index()].branches.clone()
    }

    pub fn branch(&self, number: usize) -> Branch {
        self.branches[number]
    }

    /// What follows with this worth. `is_time` is whether the last roll has been played.
    pub fn next(&mut self, at: BeforeBets, worth: Dollars, is_time: bool) -> Next {
        let status = self.positions.status(at);
        let leaves = self.scenario.reason_to_leave(worth, status, is_time);
        let position = if leaves.is_some() {
            self.positions.leave(at)
        } else {
            let funds = self.scenario.strategy.funds(worth, self.positions.shooter_gain(at));
            self.positions.bet(at, funds)
        };
        Next { position, leaves, saw_every_shooter: status.saw_every_shooter }
    }

    /// The least worth with which `next` follows, given that it does with this `worth`.
    pub fn least_worth_alike(&self, at: BeforeBets, worth: Dollars, next: Next) -> Dollars {
        // Cash that is left over makes no difference, down to where a reason to leave changes.
        let outlay = self.positions.outlay(next.position);
        let thresholds = self.scenario.leaving_thresholds(self.positions.status(at));
        let passed = thresholds.into_iter().filter(|&threshold| threshold <= worth);
        passed.fold(outlay, Dollars::max)
    }

    fn learn_branches(&mut self, from: BeforeRoll) -> NextRoll {
        let first = self.branches.len();
        let mut mean_wagered = 0.0;
        for &RollKind { roll, chance } in &self.roll_kinds {
            // The bets are the same in every band, so the amount wagered is too.
            let mut wagered = 0;
            for (band, &band_start) in (0..).zip(&self.band_starts) {
                let session_gain = band_start - self.scenario.visit.bankroll;
                let rolled = roll_plainly(&mut self.positions, from, roll, session_gain);
                wagered = rolled.wagered;
                let Rolled { to, gain, .. } = rolled;
                let is_alike =
                    |known: &Branch| known.to == to && known.gain == gain && known.band == band;
                match self.branches[first..].iter_mut().find(|known| is_alike(known)) {
                    Some(alike) => alike.chance += chance,
                    None => self.branches.push(Branch { to, gain, chance, band }),
                }
            }
            mean_wagered += chance * wagered as f64;
        }
        NextRoll { branches: first..self.branches.len(), mean_wagered }
    }
}

fn roll_kinds(scenario: &Scenario) -> Vec<RollKind> {
    let srr = scenario.visit.srr;
    let mut rolls_by_kind = IndexMap::<_, Vec<Roll>>::new();
    for roll in Roll::all() {
        rolls_by_kind.entry(scenario.strategy.kind_of(roll)).or_default().push(roll);
    }
    let kinds = rolls_by_kind.into_values().map(|rolls| {
        let weight: u32 = rolls.iter().map(|&roll| srr.weight(roll)).sum();
        RollKind { roll: rolls[0], chance: f64::from(weight) / f64::from(srr.total_weight()) }
    });
    kinds.collect()
}

/// Asks the plain rules what a roll does, supposing that it leaves the session with this gain.
fn roll_plainly(
    positions: &mut Positions,
    from: BeforeRoll,
    roll: Roll,
    session_gain: Dollars,
) -> Rolled {
    // The player is given no cash, so the outlay is all that they are worth.
    let worth_before = positions.outlay(from);
    let mut wagered = 0;
    let (to, gain) = positions.after_roll(from, |strategy, player| {
        let mut news = News::NONE;
        player.roll(strategy, roll, &mut news, |note| wagered += note.wagered());
        let gain = player.table.worth() - worth_before;
        player.count_money(strategy, &mut news, session_gain, gain);
        player.hear(strategy, &news, |_| {});
        gain
    });
    Rolled { to, gain, wagered }
}
