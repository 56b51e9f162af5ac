//! Strategies: what a strategy file says, and how it is played.
//!
//! A strategy never touches the table or sees the cash. Before a roll it turns its [`Memory`] and
//! a `View` of the chips into wishes (`wishes`), which are then put up as far as the cash allows
//! (`policy`). After the roll it hears the `News`, which moves its ladders and stages. Money
//! reaches it only through the `MoneyMark`s and the budget that it declared beforehand. The fast
//! paths rely on this: cash can cut a bet, and can change nothing else.

mod built_in;
mod file;
mod flaws;
mod ladder;
mod memory;
mod news;
mod note;
mod plan;
mod play;
mod policy;
mod reach;
mod scope;
mod switch;
mod wishes;

pub use built_in::{built_in_file, built_in_names, known_names};
pub use file::{Mistake, parse};
pub use flaws::Flaw;
pub use memory::Memory;
pub(crate) use news::{Fact, Gains, MoneyMark, News, Over};
pub use note::{Hold, Note, Notes, Shortfall};
pub use plan::{Odds, Trigger};
pub(crate) use scope::Scope;

use crate::table::{Bet, Dollars};
use dice_core::dice::{Roll, Total};
use plan::Plan;
use switch::Switch;

/// A strategy, checked against the house rules with which it was read.
#[derive(Clone, Debug)]
pub struct Strategy {
    pub name: String,
    pub about: String,
    /// Play starts in the first. A strategy without stages has one that is nameless.
    stages: Vec<Stage>,
    plans: Vec<Plan>,
    /// Each bet of each plan, in the order written.
    slots: Vec<Slot>,
    switches: Vec<Switch>,
    pub(crate) marks: Vec<MoneyMark>,
    /// The most that may be lost on one shooter.
    shooter_budget: Option<Dollars>,
    /// The slots and stages to which no run of rolls leads.
    unreached: reach::Unreached,
}

#[derive(Clone, Debug)]
struct Stage {
    name: String,
    /// Every amount is multiplied by this.
    scale: i64,
}

/// One bet of one plan. Each has a place of its own on the plan's ladder.
#[derive(Clone, Copy, Debug)]
struct Slot {
    number: u32,
    plan: usize,
    bet: Bet,
}

/// The stages in which a block counts, sorted; all, if empty.
#[derive(Clone, Debug)]
struct Stages(Vec<usize>);

impl Stages {
    fn are_all(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    fn include(&self, stage: usize) -> bool {
        self.are_all() || self.0.binary_search(&stage).is_ok()
    }
}

impl Strategy {
    pub fn stage_name(&self, stage: usize) -> &str {
        &self.stages[stage].name
    }

    /// A bet for which the total of a roll is not enough, if there is one.
    pub fn bet_on_faces(&self) -> Option<Bet> {
        self.bets().iter().find(|bet| bet.depends_on_faces())
    }

    /// Rolls of one kind do the same to this strategy and its bets.
    pub(crate) fn kind_of(&self, roll: Roll) -> (Total, Option<Roll>) {
        let is_bet_on = self.bets().iter().any(|bet| bet.is_on_faces(roll));
        (roll.total(), is_bet_on.then(|| roll.sorted()))
    }

    /// The part of the player's worth that the budget for this shooter keeps off the table.
    #[inline]
    pub(crate) fn reserve(&self, worth: Dollars, shooter_gain: Dollars) -> Dollars {
        self.shooter_budget.map_or(0, |budget| (worth - shooter_gain - budget).max(0))
    }

    pub(crate) fn has_budget(&self) -> bool {
        self.shooter_budget.is_some()
    }

    /// Whether it matters what the current shooter has won or lost.
    pub(crate) fn follows_shooter(&self) -> bool {
        self.has_budget() || self.marks.iter().any(|mark| mark.over == Over::Shooter)
    }
}
