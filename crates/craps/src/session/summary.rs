//! What a strategy does to a bankroll.

use super::{Distribution, Reason, Scenario};
use crate::estimate::Estimate;
use crate::table::Dollars;

/// What rounding may leave of a chance of 1, when all of it is taken away.
const ROUNDING: f64 = 1e-12;

/// How the sessions of a [`Scenario`] end. In an exact summary, every interval has no width.
#[derive(Clone, Debug)]
pub struct Summary {
    /// The money with which the player leaves.
    pub money: Distribution,
    /// The rolls before leaving, without the play-out.
    pub rolls: Distribution,
    /// The chance of leaving with less than [`Scenario::broke_below`], or because the cash covers
    /// none of the bets that the strategy would make next.
    pub broke: Estimate,
    /// The chance of leaving with more than the bankroll.
    pub ahead: Estimate,
    /// The chance of playing every one of the rolls, or of seeing every one of the shooters.
    pub lasted: Estimate,
    /// The chance of leaving at the win goal.
    pub goal: Estimate,
    /// The chance of leaving at the stop-loss.
    pub stopped: Estimate,
    /// The mean of the money left.
    pub mean: Estimate,
    /// The standard deviation of the money left.
    pub deviation: Estimate,
    /// The mean number of rolls before leaving.
    pub mean_rolls: Estimate,
    /// The mean loss. A sample estimates it from the edges of the bets played, or from the money
    /// left where that is more precise.
    pub cost: Estimate,
    /// The mean loss by the edges of the bets played. In a sample it rises and falls with the
    /// wagers and the rolls, so it is the one to divide by those.
    #[doc(hidden)]
    pub charged: Estimate,
    /// The mean sum of the stakes of all the bets that are decided.
    pub wagered: Estimate,
}

/// What sampling and the exact engine each find in their own way.
pub(crate) struct Findings {
    pub money: Distribution,
    pub rolls: Distribution,
    pub reasons: Reasons,
    pub wagered: Estimate,
}

/// How many players leave for the reasons that the money left does not show, as counts or chances.
#[derive(Clone, Copy)]
pub(crate) struct Reasons {
    broke_below: Dollars,
    goal: f64,
    stopped: f64,
    /// They cannot cover a bet of their stage, though they could one of another.
    broke_with_money: f64,
    /// They leave before the last roll, and before the last shooter has sevened out.
    pub left_early: f64,
}

impl Reasons {
    pub fn new(scenario: &Scenario) -> Self {
        Self {
            broke_below: scenario.broke_below(),
            goal: 0.0,
            stopped: 0.0,
            broke_with_money: 0.0,
            left_early: 0.0,
        }
    }

    #[inline]
    pub fn add(&mut self, reason: Reason, worth: Dollars, weight: f64) {
        match reason {
            Reason::WinGoal => self.goal += weight,
            Reason::StopLoss => self.stopped += weight,
            Reason::Broke if worth >= self.broke_below => self.broke_with_money += weight,
            Reason::Broke | Reason::LastShooter | Reason::Strategy | Reason::LastRoll => {}
        }
    }

    pub fn merge(&mut self, other: Self) {
        self.goal += other.goal;
        self.stopped += other.stopped;
        self.broke_with_money += other.broke_with_money;
        self.left_early += other.left_early;
    }
}

impl Summary {
    /// The house edge of the whole way of betting: the mean loss over the mean amount wagered. It
    /// is NaN if less than a cent is wagered on average, since rounding would then swamp it.
    pub fn edge(&self) -> Estimate {
        let Self { charged: cost, wagered, .. } = *self;
        if wagered.value < 0.01 {
            return Estimate::exact(f64::NAN);
        }
        // Each bound divides by whichever bound of the wagers takes it further out.
        let low = (cost.low / wagered.low).min(cost.low / wagered.high);
        let high = (cost.high / wagered.low).max(cost.high / wagered.high);
        // No bet loses more than its stake, and a bound that has none to divide by is open.
        let edge = Estimate { value: cost.value / wagered.value, low, high };
        edge.map(|edge| if edge.is_finite() { edge.min(1.0) } else { f64::NAN })
    }

    pub(crate) fn new(scenario: &Scenario, findings: Findings) -> Self {
        let Findings { money, rolls, reasons, wagered } = findings;
        let visit = scenario.visit;
        let mean = money.mean();
        let cost = Estimate::exact(visit.bankroll as f64 - mean.value);
        let chance = |share: f64| Estimate::of_chance(share.min(1.0), money.sessions());
        let broke_with_little = money.chance(|money| money < reasons.broke_below).value;
        let lasted = match visit.shooters {
            Some(_) => {
                let share = 1.0 - reasons.left_early / money.total();
                chance(if share < ROUNDING { 0.0 } else { share })
            }
            None => rolls.chance(|rolls| rolls as u64 == visit.rolls),
        };
        Self {
            broke: chance(broke_with_little + reasons.broke_with_money / money.total()),
            ahead: money.chance(|money| money > visit.bankroll),
            lasted,
            goal: chance(reasons.goal / money.total()),
            stopped: chance(reasons.stopped / money.total()),
            mean,
            deviation: money.deviation(),
            mean_rolls: rolls.mean(),
            cost,
            charged: cost,
            wagered,
            money,
            rolls,
        }
    }
}
