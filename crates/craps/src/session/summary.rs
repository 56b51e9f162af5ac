//! What a strategy does to a bankroll.

use super::{Distribution, Scenario};
use crate::estimate::Estimate;

#[derive(Clone, Debug)]
pub struct Summary {
    /// The money with which the player leaves.
    pub money: Distribution,
    /// The rolls before leaving, without the play-out.
    pub rolls: Distribution,
    /// The chance of leaving with less than [`Scenario::broke_below`].
    pub broke: Estimate,
    /// The chance of leaving with more than the bankroll.
    pub ahead: Estimate,
    /// The chance of playing every one of the rolls.
    pub lasted: Estimate,
    /// The chance of leaving at the win goal.
    pub goal: Estimate,
    /// The chance of leaving at the stop-loss.
    pub stopped: Estimate,
    /// Of the money left.
    pub mean: Estimate,
    pub wagered: Estimate,
}

/// What sampling and the exact engine each find in their own way.
pub(crate) struct Findings {
    pub money: Distribution,
    pub rolls: Distribution,
    pub goal: f64,
    pub stopped: f64,
    pub wagered: Estimate,
}

impl Summary {
    pub(crate) fn new(scenario: &Scenario, findings: Findings) -> Self {
        let Findings { money, rolls, goal, stopped, wagered } = findings;
        let (visit, sessions, mean) = (scenario.visit, money.sessions(), money.mean());
        // A ruin too rare for the sample to show adds nothing to its variance, yet lowers the mean.
        // By the rule of three, its chance may be up to 3 in the number of sessions.
        let unseen_ruin = 3.0 * mean.value / sessions;
        Self {
            broke: money.chance(|money| money < scenario.broke_below()),
            ahead: money.chance(|money| money > visit.bankroll),
            lasted: rolls.chance(|rolls| rolls as u64 == visit.rolls),
            goal: Estimate::of_chance(goal, sessions),
            stopped: Estimate::of_chance(stopped, sessions),
            mean: mean.widened(unseen_ruin),
            wagered,
            money,
            rolls,
        }
    }
}
