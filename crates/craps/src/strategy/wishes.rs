//! What a strategy wants on the table, if money is no object.

use super::plan::{Odds, Only};
use super::{Hold, Memory, Slot, Stage, Strategy};
use crate::rules::Point;
use crate::table::{Bet, Dollars};

/// All that a strategy's wishes depend on. The cash is not in it.
pub(super) struct Wishes<'a> {
    slots: &'a [Slot],
    stage: &'a Stage,
    memory: &'a Memory,
    point: Option<Point>,
}

impl<'a> Wishes<'a> {
    #[inline]
    pub fn new(strategy: &'a Strategy, memory: &'a Memory, point: Option<Point>) -> Self {
        Self { slots: &strategy.slots, stage: &strategy.stages[memory.stage], memory, point }
    }

    /// The bets of the current stage, in the order written.
    #[inline]
    pub fn slots(&self) -> impl Iterator<Item = &'a Slot> {
        self.stage.slots.iter().map(|&number| &self.slots[number])
    }

    /// A larger stake is lowered to this, and a smaller one raised.
    #[inline(always)]
    pub fn amount(&self, slot: &Slot) -> Dollars {
        if slot.plan.only.is_some() && self.barred(slot).is_some() {
            return 0;
        }
        slot.amount(self.memory.climbs[slot.number]) * self.stage.scale
    }

    #[inline]
    pub fn odds(&self, slot: &Slot) -> Option<Odds> {
        Some(slot.odds(self.memory.climbs[slot.number])?.scaled(self.stage.scale))
    }

    /// Why the bet is not raised before this roll, if its plan's `when` makes it wait.
    #[inline]
    pub fn waits(&self, slot: &Slot) -> Option<Hold> {
        match (slot.plan.point_on, self.point) {
            (Some(true), None) => Some(Hold::WaitsForPoint),
            (Some(false), Some(_)) => Some(Hold::WaitsForComeOut),
            _ => None,
        }
    }

    /// Why the bet is down, if its plan's `only` or `first` keeps it so.
    #[inline(never)]
    pub fn barred(&self, slot: &Slot) -> Option<Hold> {
        let plan = &slot.plan;
        let only = plan.only?;
        let hold_on = |bet: Bet| barred(only, bet, self.point, self.memory);
        if let Some(hold) = hold_on(slot.spot.bet) {
            return Some(hold);
        }
        let earlier = plan.bets.iter().take_while(|&&bet| bet != slot.spot.bet);
        let allowed = earlier.filter(|&&bet| hold_on(bet).is_none());
        let is_too_late = plan.plays_only_the_first() && allowed.count() >= plan.first;
        is_too_late.then_some(Hold::NotAmongFirst)
    }
}

/// Why a plan's `only` keeps this bet down, if it does.
fn barred(only: Only, bet: Bet, point: Option<Point>, memory: &Memory) -> Option<Hold> {
    let Bet::Standing(bet) = bet else { return None };
    match only {
        Only::Point => (point != Some(bet.number())).then_some(Hold::IsNotThePoint),
        Only::NotPoint => (point == Some(bet.number())).then_some(Hold::IsThePoint),
        Only::Uncovered => memory.covered.contains(bet.number().total()).then_some(Hold::Covered),
    }
}
