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
    /// The mean loss. A sample estimates it from the edges of the bets played, and not from its
    /// own luck, as it does `mean`.
    pub cost: Estimate,
    pub wagered: Estimate,
}

/// What sampling and the exact engine each find in their own way.
pub(crate) struct Findings {
    pub money: Distribution,
    pub rolls: Distribution,
    pub goal: f64,
    pub stopped: f64,
    pub wagered: Estimate,
    /// The mean of the sessions' costs, for a sample.
    pub charged: Option<Estimate>,
}

impl Summary {
    pub(crate) fn new(scenario: &Scenario, findings: Findings) -> Self {
        let Findings { money, rolls, goal, stopped, wagered, charged } = findings;
        let (visit, sessions, mean) = (scenario.visit, money.sessions(), money.mean());
        // A ruin too rare for the sample to show adds nothing to its variance, yet lowers the mean.
        // By the rule of three, its chance may be up to 3 in the number of sessions.
        let unseen_ruin = 3.0 * mean.value / sessions;
        let exact_cost = Estimate::of_mean(visit.bankroll as f64 - mean.value, 0.0, f64::INFINITY);
        let cost = charged.map_or(exact_cost, |cost| {
            // The same goes for a jackpot that leads to a large bet, or to a long stay.
            let long_stay = cost.value.abs() * visit.rolls as f64 / rolls.mean().value.max(1.0);
            let unseen = scenario.dearest_bet().max(long_stay.min(visit.bankroll as f64));
            cost.widened(3.0 * unseen / sessions)
        });
        Self {
            cost,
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
