//! How a bet's amount moves: along its ladder, by pressing, and within a series.

use super::plan::{Move, Odds, Plan, Reaction};
use crate::table::{Bet, Dollars, HouseRules};

/// Where one bet stands. The default is the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Climb {
    pub step: u32,
    /// The next in a list of moves.
    pub turn: u32,
    /// What pressing has put on top of the rung's amount.
    pub added: Dollars,
    /// What the series has lost so far.
    pub behind: Dollars,
}

/// One bet's ladder at one table.
pub(super) struct Ladder<'a> {
    pub plan: &'a Plan,
    pub bet: Bet,
    pub house: &'a HouseRules,
}

impl Ladder<'_> {
    #[inline]
    pub fn amount(&self, climb: Climb) -> Dollars {
        match self.rung_amount(climb) {
            0 => 0,
            amount => amount + climb.added,
        }
    }

    #[inline]
    pub fn odds(&self, climb: Climb) -> Option<Odds> {
        self.plan.ladder[climb.step as usize].odds
    }

    /// Takes the reaction's next move. `gain` is what the bet itself has just won or lost.
    pub fn react(&self, mut climb: Climb, reaction: &Reaction, gain: Dollars) -> Climb {
        let how = reaction.moves[climb.turn as usize % reaction.moves.len()];
        if reaction.moves.len() > 1 {
            climb.turn = (climb.turn + 1) % reaction.moves.len() as u32;
        }
        let now = self.amount(climb);
        let pressed = match how {
            // A series outlasts a reset: only its goal ends it.
            Move::Reset => return Climb { behind: climb.behind, ..Climb::default() },
            Move::Steps(steps) => return self.step(climb, steps),
            Move::Add(amount) => now + amount.on(self.bet, self.house),
            Move::AddWin => self.nearest_proper(now + gain),
            Move::AddHalfWin => self.nearest_proper(now + gain / 2),
        };
        let sizes = self.house.sizes(self.bet);
        let up_to = self.plan.up_to.map_or(sizes.most, |most| most.on(self.bet, self.house));
        let most = sizes.proper(up_to.min(sizes.most));
        Climb { added: (pressed.min(most) - self.rung_amount(climb)).max(0), ..climb }
    }

    /// Books a win or loss to the series, and holds the stake to what would reach its goal.
    /// `None` if even the rung's own amount would pass the goal: the series is over.
    pub fn book(&self, climb: Climb, gain: Dollars) -> Option<Climb> {
        let Some(goal) = self.plan.series_goal else { return Some(climb) };
        let behind = climb.behind - gain;
        let room = goal.on(self.bet, self.house) + behind - self.rung_amount(climb);
        (room >= 0).then_some(Climb { behind, added: climb.added.min(room), ..climb })
    }

    fn step(&self, climb: Climb, steps: isize) -> Climb {
        let last = self.plan.ladder.len() - 1;
        let step = (climb.step as usize).saturating_add_signed(steps);
        let step = if step > last && self.plan.resets_after_last { 0 } else { step.min(last) };
        Climb { step: step as u32, ..climb }
    }

    #[inline]
    fn rung_amount(&self, climb: Climb) -> Dollars {
        self.plan.ladder[climb.step as usize].amount.on(self.bet, self.house)
    }

    /// Rounding down would keep half of a $7 win from ever raising a $6 bet.
    fn nearest_proper(&self, amount: Dollars) -> Dollars {
        let sizes = self.house.sizes(self.bet);
        sizes.proper(amount + sizes.step / 2)
    }
}
