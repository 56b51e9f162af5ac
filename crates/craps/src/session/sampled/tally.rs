//! The sums over many sessions. They are whole numbers, so the order of adding cannot change them.

use rustc_hash::FxHashMap;

use crate::estimate::Estimate;
use crate::session::cost::PARTS_OF_A_DOLLAR;
use crate::session::summary::Findings;
use crate::session::{Distribution, Ending, Reason};
use crate::table::Dollars;

#[derive(Default)]
pub struct Tally {
    amounts: FxHashMap<Dollars, u64>,
    rolls: FxHashMap<i64, u64>,
    goals: u64,
    stops: u64,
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
        let size = u64::try_from(value.unsigned_abs()).map(u128::from);
        Self { sum: value, squares: size.map_or(u128::MAX, |size| size * size) }
    }

    #[inline]
    fn add(&mut self, other: Self) {
        self.sum += other.sum;
        self.squares = self.squares.saturating_add(other.squares);
    }

    /// Squares that were too large to sum leave the bounds open.
    fn mean(self, sessions: f64) -> Estimate {
        let mean = self.sum as f64 / sessions;
        let variance = (self.squares as f64 / sessions - mean * mean).max(0.0);
        Estimate::of_mean(
            mean,
            if self.squares == u128::MAX { f64::NAN } else { variance },
            sessions,
        )
    }
}

impl Tally {
    #[inline]
    pub fn add(&mut self, amount: Dollars, ending: Ending) {
        *self.amounts.entry(amount).or_default() += 1;
        *self.rolls.entry(ending.rolls as i64).or_default() += 1;
        self.goals += u64::from(ending.reason == Reason::WinGoal);
        self.stops += u64::from(ending.reason == Reason::StopLoss);
        self.wagered.add(Moments::of(ending.wagered.into()));
        self.cost.add(Moments::of(ending.cost));
    }

    pub fn merge(mut self, other: Self) -> Self {
        for (counts, more) in [(&mut self.amounts, other.amounts), (&mut self.rolls, other.rolls)] {
            more.into_iter().for_each(|(value, count)| *counts.entry(value).or_default() += count);
        }
        self.goals += other.goals;
        self.stops += other.stops;
        self.wagered.add(other.wagered);
        self.cost.add(other.cost);
        self
    }

    pub fn findings(self) -> Findings {
        let money = Distribution::of_counts(self.amounts);
        let sessions = money.total();
        Findings {
            money,
            rolls: Distribution::of_counts(self.rolls),
            goal: self.goals as f64 / sessions,
            stopped: self.stops as f64 / sessions,
            wagered: self.wagered.mean(sessions),
            charged: Some(self.cost.mean(sessions).map(|parts| parts / PARTS_OF_A_DOLLAR)),
        }
    }
}
