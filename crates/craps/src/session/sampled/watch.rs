//! The quick test before each roll: may a lane's player leave, or be short of cash?
//!
//! The conditions are joined by `|` and not `||`, because a branch would keep [`pick`] from using
//! vector instructions.

use super::pick::pick;
use super::state::Sums;
use crate::session::Scenario;
use crate::strategy::Strategy;
use crate::table::Dollars;

/// What the test needs to know. It is the same for every lane.
#[derive(Clone, Copy)]
pub struct Watch<'a> {
    strategy: &'a Strategy,
    bankroll: Dollars,
    /// Between these two gains, nobody leaves because of money.
    least_safe_gain: Dollars,
    most_safe_gain: Dollars,
    /// Whether a player may leave whatever their money.
    anyone_may_leave: bool,
}

impl<'a> Watch<'a> {
    /// `is_time` is whether the last roll has been played.
    #[inline]
    pub fn new(scenario: &'a Scenario, is_time: bool) -> Self {
        let Scenario { strategy, visit } = scenario;
        let safe_worths = scenario.safe_worths();
        Self {
            strategy,
            bankroll: visit.bankroll,
            least_safe_gain: safe_worths.start() - visit.bankroll,
            most_safe_gain: safe_worths.end() - visit.bankroll,
            anyone_may_leave: is_time || strategy.may_leave(),
        }
    }

    /// Lists the lanes that need a closer look.
    #[inline]
    pub fn pick(self, sums: &[Sums], gains_before_shooter: &[Dollars], picked: &mut Vec<usize>) {
        if self.anyone_may_leave || self.strategy.follows_shooter() {
            let test = move |lane: &Sums, gain_before_shooter| {
                let may_leave = self.may_leave(lane.gain);
                let is_short = lane.outlay > self.funds(lane.gain, gain_before_shooter);
                may_leave | is_short
            };
            pick(sums, gains_before_shooter, test, picked);
        } else {
            // This is the same test, without what most strategies do not need.
            let test = move |lane: &Sums, _gain_before_shooter| {
                let may_leave = self.is_unsafe(lane.gain);
                let is_short = lane.outlay > self.worth(lane.gain);
                may_leave | is_short
            };
            pick(sums, gains_before_shooter, test, picked);
        }
    }

    #[inline(always)]
    pub fn may_leave(self, gain: Dollars) -> bool {
        self.anyone_may_leave | self.is_unsafe(gain)
    }

    #[inline(always)]
    pub fn worth(self, gain: Dollars) -> Dollars {
        self.bankroll + gain
    }

    /// The most that a player may have on the table.
    #[inline(always)]
    pub fn funds(self, gain: Dollars, gain_before_shooter: Dollars) -> Dollars {
        self.strategy.funds(self.worth(gain), gain - gain_before_shooter)
    }

    #[inline(always)]
    fn is_unsafe(self, gain: Dollars) -> bool {
        (gain < self.least_safe_gain) | (gain > self.most_safe_gain)
    }
}
