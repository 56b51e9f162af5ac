//! What a strategy wants on the table, if money is no object.

use super::plan::{Odds, Only, Plan};
use super::{Hold, Memory, Scope, Slot, Strategy};
use crate::rules::Point;
use crate::table::{Bet, Dollars, HouseRules, Layout, Table};

/// What a strategy may see of a table. The cash is not in it.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    house: &'a HouseRules,
    layout: &'a Layout,
}

impl<'a> View<'a> {
    pub fn of(table: &'a Table) -> Self {
        Self { house: &table.house, layout: &table.layout }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Wish {
    pub slot: Slot,
    /// A larger stake is lowered to this.
    pub amount: Dollars,
    /// Whether a smaller stake is raised to it before this roll.
    pub is_due: bool,
    pub odds: Option<Odds>,
    pub working: Option<bool>,
    pub held: Option<Hold>,
}

impl Strategy {
    /// A wish for each bet of the current stage, in the order written.
    pub(super) fn wishes(&self, scope: Scope, memory: &Memory, view: View) -> Vec<Wish> {
        let scale = self.stages[memory.stage].scale;
        let point = view.layout.point();
        let mut wishes = Vec::with_capacity(scope.bets.len());
        // The plan whose bets are being counted for its `first`, and the count.
        let (mut counted_plan, mut allowed) = (0, 0);
        for slot in self.slots_in(Scope { share: None, ..scope }, memory.stage) {
            let (ladder, climb) = (self.ladder(slot, view.house), memory.climbs.get(slot.number));
            let plan = ladder.plan;
            let barred = barred(plan, slot.bet, point, memory);
            allowed =
                usize::from(barred.is_none()) + if slot.plan == counted_plan { allowed } else { 0 };
            counted_plan = slot.plan;
            let barred = barred.or((allowed > plan.first).then_some(Hold::NotAmongFirst));
            let amount = if barred.is_some() { 0 } else { ladder.amount(climb) * scale };
            let up = view.layout.spots_of(slot.bet).count();
            let waits = match (plan.point_on, point) {
                (Some(true), None) => Some(Hold::WaitsForPoint),
                (Some(false), Some(_)) => Some(Hold::WaitsForComeOut),
                _ => None,
            };
            let has_room = !slot.bet.is_played_out() || up < plan.at_once;
            let odds = ladder.odds(climb).map(|odds| match odds {
                Odds::Dollars(dollars) => Odds::Dollars(dollars * scale),
                Odds::Full | Odds::Multiple(_) => odds,
            });
            let is_zero = (amount == 0).then_some(Hold::AmountIsZero);
            let held = waits.filter(|_| up == 0).or(barred).or(is_zero.filter(|_| has_room));
            let is_due = waits.is_none() && has_room && scope.holds(slot.bet.into());
            wishes.push(Wish { slot, amount, is_due, odds, working: plan.working, held });
        }
        wishes
    }
}

/// Why the plan's `only` keeps this bet down, if it does.
#[inline]
fn barred(plan: &Plan, bet: Bet, point: Option<Point>, memory: &Memory) -> Option<Hold> {
    let (only, Bet::Standing(bet)) = (plan.only?, bet) else { return None };
    match only {
        Only::Point => (point != Some(bet.number())).then_some(Hold::IsNotThePoint),
        Only::NotPoint => (point == Some(bet.number())).then_some(Hold::IsThePoint),
        Only::Uncovered => memory.covered.contains(bet.number().total()).then_some(Hold::Covered),
    }
}
