//! The sums over many sessions. They are whole numbers, so the order of adding cannot change them.

use rustc_hash::FxHashMap;

use super::cost::PARTS_OF_A_DOLLAR;
use super::unseen;
use crate::estimate::Estimate;
use crate::session::summary::{Findings, Reasons};
use crate::session::{Distribution, Ending, Scenario, Summary};
use crate::table::Dollars;

/// The amount of each session that is sought.
#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    MoneyLeft,
    BankrollNeeded,
}

/// How one session ended, and what it cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    pub ending: Ending,
    /// In parts of a dollar; see [`cost`](super::cost).
    pub cost: i128,
}

pub struct Endings {
    measure: Measure,
    most_rolls: u64,
    /// How many sessions had each amount, and each length.
    amounts: FxHashMap<Dollars, u64>,
    rolls: FxHashMap<i64, u64>,
    reasons: Reasons,
    wagered: Moments,
    cost: Moments,
}

/// The sum of a figure over sessions, and the sum of its square.
#[derive(Clone, Copy, Default)]
struct Moments {
    sum: i128,
    squares: u128,
}

impl Moments {
    #[inline]
    fn of(value: i128) -> Self {
        let squares = match u64::try_from(value.unsigned_abs()) {
            Ok(size) => u128::from(size) * u128::from(size),
            Err(_) => u128::MAX,
        };
        Self { sum: value, squares }
    }

    #[inline]
    fn add(&mut self, other: Self) {
        self.sum += other.sum;
        self.squares = self.squares.saturating_add(other.squares);
    }

    /// Squares that were too large to sum leave the bounds open.
    fn mean(self, sessions: f64) -> Estimate {
        let mean = self.sum as f64 / sessions;
        let variance = if self.squares == u128::MAX {
            f64::NAN
        } else {
            (self.squares as f64 / sessions - mean * mean).max(0.0)
        };
        Estimate::of_mean(mean, variance, sessions)
    }
}

impl Endings {
    pub fn new(scenario: &Scenario, measure: Measure) -> Self {
        Self {
            measure,
            most_rolls: scenario.visit.rolls,
            amounts: FxHashMap::default(),
            rolls: FxHashMap::default(),
            reasons: Reasons::new(scenario),
            wagered: Moments::default(),
            cost: Moments::default(),
        }
    }

    #[inline]
    pub fn add(&mut self, outcome: &Outcome) {
        let Outcome { ending, cost } = *outcome;
        let amount = match self.measure {
            Measure::MoneyLeft => ending.money,
            Measure::BankrollNeeded => ending.bankroll_needed,
        };
        *self.amounts.entry(amount).or_default() += 1;
        *self.rolls.entry(ending.rolls as i64).or_default() += 1;
        self.reasons.add(ending.reason, ending.money, 1.0);
        if ending.rolls < self.most_rolls && !ending.saw_every_shooter {
            self.reasons.left_early += 1.0;
        }
        self.wagered.add(Moments::of(ending.wagered.into()));
        self.cost.add(Moments::of(cost));
    }

    pub fn merge(mut self, other: Self) -> Self {
        add_counts(&mut self.amounts, other.amounts);
        add_counts(&mut self.rolls, other.rolls);
        self.reasons.merge(other.reasons);
        self.wagered.add(other.wagered);
        self.cost.add(other.cost);
        self
    }

    pub fn amounts(self) -> Distribution {
        Distribution::of_counts(self.amounts)
    }

    pub fn summary(self, scenario: &Scenario) -> Summary {
        let money = Distribution::of_counts(self.amounts);
        let sessions = money.sessions();
        let findings = Findings {
            money,
            rolls: Distribution::of_counts(self.rolls),
            reasons: self.reasons,
            wagered: self.wagered.mean(sessions),
        };
        let cost = self.cost.mean(sessions).map(|parts| parts / PARTS_OF_A_DOLLAR);
        unseen::allow_for(Summary::new(scenario, findings), cost, scenario)
    }
}

fn add_counts(counts: &mut FxHashMap<i64, u64>, more: FxHashMap<i64, u64>) {
    for (value, count) in more {
        *counts.entry(value).or_default() += count;
    }
}
