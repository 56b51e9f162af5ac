//! The smallest and the largest amounts that a strategy can bet, as far as its file shows.

use std::ops::RangeInclusive;

use super::ladder::Climb;
use super::plan::Only;
use super::{Memory, Slot, Strategy};
use crate::table::{Bet, Dollars};

pub(crate) struct LargestStake {
    pub bet: Bet,
    pub stake: Dollars,
    pub has_odds: bool,
    /// How many such bets can be up together.
    pub at_once: usize,
}

impl Strategy {
    /// The least cash with which a bet of the current stage can go up, odds aside. `None` if the
    /// stage has no bets, or only ones that can never go up again.
    pub(crate) fn cheapest_bet(&self, memory: &Memory) -> Option<Dollars> {
        let outlay =
            |slot: &Slot| self.least_outlay(slot, memory.stage, memory.climbs[slot.number]);
        self.slots_in(memory.stage).filter_map(outlay).min()
    }

    /// The lowest and the highest that [`Self::cheapest_bet`] can be. Both are 0 if nothing can ever
    /// go up.
    pub(super) fn find_cheapest_bets(&self) -> RangeInclusive<Dollars> {
        let of_stages: Vec<_> =
            (0..self.stages.len()).filter_map(|stage| self.cheapest_bets_in(stage)).collect();
        let lowest = of_stages.iter().map(|range| *range.start()).min();
        let highest = of_stages.iter().map(|range| *range.end()).max();
        lowest.unwrap_or(0)..=highest.unwrap_or(0)
    }

    /// The same for one stage. `None` if nothing can go up in it.
    ///
    /// The high end must never be too low, because the engines take a player who has that much to
    /// be in no danger of leaving broke. One that is too high only costs them a closer look.
    pub(super) fn cheapest_bets_in(&self, stage: usize) -> Option<RangeInclusive<Dollars>> {
        let mut outlays = Vec::new();
        let mut lasting_outlays = Vec::new();
        for slot in self.slots_in(stage) {
            let Some(outlay) = self.least_outlay(slot, stage, Climb::default()) else { continue };
            outlays.push(outlay);
            // A bet with a 0 on its ladder may drop out, and leave a dearer one as the cheapest.
            let may_drop_out = slot.rungs.contains(&0);
            if !may_drop_out {
                lasting_outlays.push(outlay);
            }
        }
        let cheapest = *outlays.iter().min()?;
        let dearest = *outlays.iter().max()?;
        // A bet that lasts is always there to be made, so the cheapest never costs more than it does.
        // If every bet may drop out, the dearest may be the only one left.
        let cheapest_lasting = lasting_outlays.into_iter().min();
        Some(cheapest..=cheapest_lasting.unwrap_or(dearest))
    }

    /// The cost of the bet's lowest amount, or of the lowest to which a lack of cash can cut it.
    /// `None` if it can never go up in this stage, from this place on its ladder.
    fn least_outlay(&self, slot: &Slot, stage: usize, climb: Climb) -> Option<Dollars> {
        // A bet that is cut must pay whole dollars, so this is the minimum rounded up to a step.
        let lowest_cut = slot.sizes.least_proper();
        let lowest_wish = slot.lowest_rung? * self.stages[stage].scale;
        let least = lowest_wish.min(lowest_cut);
        let can_go_up = (1..=slot.sizes.most).contains(&least) && !self.is_stuck(slot, climb);
        can_go_up.then(|| self.house.outlay(slot.spot.bet, least))
    }

    /// Whether the bet waits for something that cannot happen: to be the point while none is on,
    /// or for its own win or loss to move it on from an amount of 0.
    fn is_stuck(&self, slot: &Slot, climb: Climb) -> bool {
        let plan = &slot.plan;
        // The same bet from another stage may still be up, and its win or loss would move this one.
        let has_twin = || self.slots.iter().filter(|other| other.spot == slot.spot).count() > 1;
        let stays_at_zero = slot.amount(climb) == 0
            && plan.reactions.iter().all(|reaction| reaction.cue.is_none())
            && !has_twin();
        let needs_point_and_none = plan.only == Some(Only::Point) && plan.point_on == Some(false);
        stays_at_zero || needs_point_and_none
    }

    /// Every step of every ladder, at its largest. Pressing is one more step, at its limit.
    pub(crate) fn largest_stakes(&self) -> Vec<LargestStake> {
        let mut all = Vec::new();
        for slot in &self.slots {
            let scale = self.largest_scale(slot);
            let most = slot.sizes.most;
            let pressed = slot.plan.presses().then(|| slot.most_pressed());
            let has_odds = slot.plan.ladder.iter().any(|rung| rung.odds.is_some());
            for amount in slot.amounts().chain(pressed) {
                // The amount is cut before it is scaled as well, so that the product cannot overflow.
                let stake = (amount.min(most) * scale).min(most);
                if stake > 0 {
                    all.push(LargestStake {
                        bet: slot.spot.bet,
                        stake,
                        has_odds,
                        at_once: slot.plan.at_once,
                    });
                }
            }
        }
        all
    }

    /// The bet and its stake, if the strategy makes just one bet, always the same, without odds.
    #[doc(hidden)]
    pub fn only_bet(&self) -> Option<(Bet, Dollars)> {
        let has_own_switches = self.switches.iter().any(|switch| !switch.counts_shooters);
        match self.largest_stakes()[..] {
            [LargestStake { bet, stake, has_odds: false, .. }] if !has_own_switches => {
                Some((bet, stake))
            }
            _ => None,
        }
    }

    /// The largest `scale` of a stage in which the bet can go up. 0 if there is none.
    pub(super) fn largest_scale(&self, slot: &Slot) -> i64 {
        let can_go_up = |&stage: &usize| self.least_outlay(slot, stage, Climb::default()).is_some();
        let stages = self.stages_of(slot).into_iter().filter(can_go_up);
        stages.map(|stage| self.stages[stage].scale).max().unwrap_or(0)
    }
}
