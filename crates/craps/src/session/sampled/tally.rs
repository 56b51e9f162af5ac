//! The sums over many sessions. They are whole numbers, so the order of adding cannot change them.

use rustc_hash::FxHashMap;

use crate::estimate::Estimate;
use crate::session::summary::Findings;
use crate::session::{Distribution, Ending, Reason};
use crate::table::Dollars;

#[derive(Default)]
pub struct Tally {
    amounts: FxHashMap<Dollars, u64>,
    rolls: FxHashMap<i64, u64>,
    goals: u64,
    stops: u64,
    wagered: u128,
    wagered_squares: u128,
}

impl Tally {
    #[inline]
    pub fn add(&mut self, amount: Dollars, ending: Ending) {
        *self.amounts.entry(amount).or_default() += 1;
        *self.rolls.entry(ending.rolls as i64).or_default() += 1;
        self.goals += u64::from(ending.reason == Reason::WinGoal);
        self.stops += u64::from(ending.reason == Reason::StopLoss);
        let wagered = u128::from(ending.wagered as u64);
        self.wagered += wagered;
        self.wagered_squares = self.wagered_squares.saturating_add(wagered * wagered);
    }

    pub fn merge(mut self, other: Self) -> Self {
        for (counts, more) in [(&mut self.amounts, other.amounts), (&mut self.rolls, other.rolls)] {
            more.into_iter().for_each(|(value, count)| *counts.entry(value).or_default() += count);
        }
        self.goals += other.goals;
        self.stops += other.stops;
        self.wagered += other.wagered;
        self.wagered_squares = self.wagered_squares.saturating_add(other.wagered_squares);
        self
    }

    pub fn findings(self) -> Findings {
        let money = Distribution::of_counts(self.amounts);
        let sessions = money.total();
        let mean = self.wagered as f64 / sessions;
        let variance = (self.wagered_squares as f64 / sessions - mean * mean).max(0.0);
        Findings {
            money,
            rolls: Distribution::of_counts(self.rolls),
            goal: self.goals as f64 / sessions,
            stopped: self.stops as f64 / sessions,
            wagered: Estimate::of_mean(mean, variance, sessions),
        }
    }
}
