//! How a bet's amount moves: along its ladder, by pressing, and within a series.

use super::plan::{Move, Odds, Only, Reaction};
use super::{Fact, News, Slot};
use crate::rules::Point;
use crate::table::{Bet, Dollars};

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

impl Slot {
    /// The amount on each rung of the ladder.
    pub fn amounts(&self) -> impl Iterator<Item = Dollars> {
        self.rungs.iter().copied()
    }

    /// The most to which the bet is pressed.
    pub fn most_pressed(&self) -> Dollars {
        let up_to = self.plan.up_to.map_or(self.sizes.most, |most| most.dollars(self.unit));
        self.sizes.proper(up_to.min(self.sizes.most))
    }

    /// The questions that the bet asks of the news, besides what happens to itself.
    pub fn cues(&self) -> impl Iterator<Item = News> {
        let of_reactions = self.plan.reactions.iter().filter_map(|reaction| reaction.cue);
        of_reactions.chain(self.uncovered().map(|number| Fact::Covered(number).into()))
    }

    /// The bet's number, if it is up only while no pass, come or put bet has that.
    #[inline]
    pub fn uncovered(&self) -> Option<Point> {
        match (self.plan.only, self.spot.bet) {
            (Some(Only::Uncovered), Bet::Standing(bet)) => Some(bet.number()),
            _ => None,
        }
    }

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
        let mut how = reaction.moves[0];
        if reaction.moves.len() > 1 {
            how = reaction.moves[climb.turn as usize];
            climb.turn = (climb.turn + 1) % reaction.moves.len() as u32;
        }
        let now = self.amount(climb);
        let pressed = match how {
            // A series outlasts a reset: only its goal ends it.
            Move::Reset => return Climb { behind: climb.behind, ..Climb::default() },
            Move::Steps(steps) => return self.step(climb, steps),
            Move::Add(amount) => now + amount.dollars(self.unit),
            Move::AddWin => self.nearest_proper(now + gain),
            Move::AddHalfWin => self.nearest_proper(now + gain / 2),
        };
        let added = (pressed.min(self.most_pressed()) - self.rung_amount(climb)).max(0);
        Climb { added, ..climb }
    }

    /// Books a win or loss to the series, and holds the stake to what would reach its goal.
    /// `None` if even the rung's own amount would pass the goal: the series is over.
    #[inline]
    pub fn book(&self, climb: Climb, gain: Dollars) -> Option<Climb> {
        let Some(goal) = self.plan.series_goal else { return Some(climb) };
        let behind = climb.behind - gain;
        let room = goal.dollars(self.unit) + behind - self.rung_amount(climb);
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
        self.rungs[climb.step as usize]
    }

    /// Rounding down would keep half of a $7 win from ever raising a $6 bet.
    fn nearest_proper(&self, amount: Dollars) -> Dollars {
        self.sizes.proper(amount + self.sizes.step / 2)
    }
}
