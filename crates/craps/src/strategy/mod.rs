//! Strategies: what a strategy file says, and how it is played.
//!
//! [`parse`] reads a [`Strategy`] from the text of its file.
//!
//! A strategy's wishes never depend on the cash. Before a roll it turns its `Memory` and
//! the point into wishes (`wishes`), which are then put up as far as the cash allows (`policy`).
//! After the roll it hears the `News`, which moves its ladders and stages. Money reaches it only
//! through the `MoneyMark`s and the budget that it declared beforehand. The fast paths rely on
//! this: cash can cut a bet, and can change nothing else.

mod amounts;
mod built_in;
mod division;
mod file;
mod flaws;
mod ladder;
mod memory;
mod news;
mod note;
mod plan;
mod play;
mod policy;
mod switch;
mod wishes;

use std::ops::RangeInclusive;
use std::sync::Arc;

pub use built_in::{built_in_file, built_in_names, known_names};
pub(crate) use division::Piece;
pub use file::{Mistake, parse};
pub use flaws::Flaw;
pub(crate) use memory::Memory;
pub(crate) use news::{Fact, Gains, MoneyMark, News, Over};
pub use note::{Hold, Note, Notes, Shortfall};
pub use plan::{Odds, Trigger};
pub(crate) use policy::HandsOff;

use crate::table::{Bet, BetSet, Dollars, HouseRules, Sizes, Spot};
use dice_core::dice::{Roll, Total};
use plan::Plan;
use switch::Switch;

/// A strategy, together with the house rules that it was read for and checked against.
#[derive(Clone, Debug)]
pub struct Strategy {
    /// The name that its file gives, or else the one that [`parse`] was given.
    pub name: String,
    /// What its file says of it, which may be nothing.
    pub about: String,
    house: HouseRules,
    /// Play starts in the first. A strategy without stages has one that is nameless.
    stages: Vec<Stage>,
    /// Each bet of each plan, in the order written.
    slots: Vec<Slot>,
    switches: Vec<Switch>,
    pub(crate) marks: Vec<MoneyMark>,
    /// The most that may be lost on one shooter.
    shooter_budget: Option<Dollars>,
    /// The lowest and the highest that the cheapest bet can be, in any stage and position.
    ///
    /// A player with nothing up leaves when they cannot afford the cheapest bet, which changes with
    /// the stage and the ladders. With less than the low end, nobody can bet at all. With the high
    /// end or more, nobody leaves for lack of cash, so the engines need not look at the position.
    pub(crate) cheapest_bets: RangeInclusive<Dollars>,
    /// All the news that some bet asks about, so that a roll with none of it is quickly done.
    cues_of_bets: News,
    /// Whether some bet is up only while its number is uncovered.
    pub(crate) asks_what_is_covered: bool,
}

#[derive(Clone, Debug, Default)]
struct Stage {
    name: String,
    /// Every amount is multiplied by this.
    scale: i64,
    /// The numbers of the slots that are played in it.
    slots: Vec<usize>,
}

/// One bet of one plan. Each has a place of its own on the plan's ladder.
#[derive(Clone, Debug)]
struct Slot {
    /// Its place among the strategy's slots.
    number: usize,
    plan: Arc<Plan>,
    /// Where the bet goes up. The other fields follow from this and the plan, and are worked out
    /// once because every roll needs them.
    spot: Spot,
    unit: Dollars,
    sizes: Sizes,
    /// The dollars on each rung of the ladder.
    rungs: Vec<Dollars>,
    /// The lowest of those that is not 0.
    lowest_rung: Option<Dollars>,
    /// Whether the bet is called on for come-out rolls where it would be off, or the reverse.
    is_called: bool,
}

impl Slot {
    fn new(plan: Arc<Plan>, bet: Bet, house: &HouseRules) -> Self {
        let unit = house.unit(bet);
        let sizes = house.sizes(bet);
        let rungs: Vec<_> = plan.ladder.iter().map(|rung| rung.amount.dollars(unit)).collect();
        let lowest_rung = rungs.iter().copied().filter(|&dollars| dollars > 0).min();
        let is_called = plan.working.is_some_and(|works| Some(works) != bet.works_by_default());
        Self { number: 0, plan, spot: bet.into(), unit, sizes, rungs, lowest_rung, is_called }
    }
}

/// The stages in which a block counts, sorted; all, if empty.
#[derive(Clone, Debug)]
struct Stages {
    listed: Vec<usize>,
}

impl Stages {
    fn are_all(&self) -> bool {
        self.listed.is_empty()
    }

    #[inline]
    fn include(&self, stage: usize) -> bool {
        self.are_all() || self.listed.binary_search(&stage).is_ok()
    }
}

impl Strategy {
    /// Gives the strategy its slots, and works out once what every roll needs to know of them.
    fn with_slots(mut self, mut slots: Vec<Slot>) -> Self {
        self.cues_of_bets =
            slots.iter().flat_map(Slot::cues).fold(News::NONE, |all, cue| all | cue);
        for stage in &mut self.stages {
            stage.slots.clear();
        }
        for (number, slot) in slots.iter_mut().enumerate() {
            slot.number = number;
            for stage in self.stages_of(slot) {
                self.stages[stage].slots.push(number);
            }
        }
        self.slots = slots;
        self.cheapest_bets = self.find_cheapest_bets();
        self
    }

    fn stages_of(&self, slot: &Slot) -> Vec<usize> {
        let stages = &slot.plan.stages;
        if stages.are_all() { (0..self.stages.len()).collect() } else { stages.listed.clone() }
    }

    /// The slots that are played in this stage, in the order written.
    #[inline]
    fn slots_in(&self, stage: usize) -> impl Iterator<Item = &Slot> {
        self.stages[stage].slots.iter().map(|&number| &self.slots[number])
    }

    /// The rules of the table that the strategy was read for.
    pub fn house(&self) -> &HouseRules {
        &self.house
    }

    #[doc(hidden)]
    pub fn bets(&self) -> BetSet {
        self.slots.iter().map(|slot| slot.spot.bet).collect()
    }

    #[doc(hidden)]
    pub fn stage_name(&self, stage: usize) -> &str {
        &self.stages[stage].name
    }

    /// A bet for which the total of a roll is not enough, if there is one.
    #[doc(hidden)]
    pub fn bet_on_faces(&self) -> Option<Bet> {
        self.bets().iter().find(|bet| bet.depends_on_faces())
    }

    /// Rolls of one kind do the same to this strategy and its bets.
    pub(crate) fn kind_of(&self, roll: Roll) -> (Total, Option<Roll>) {
        let is_bet_on = self.bets().iter().any(|bet| bet.is_on_faces(roll));
        (roll.total(), is_bet_on.then(|| roll.sorted()))
    }

    /// How much may be on the table: the player's whole worth, or what is left of the budget for
    /// this shooter if that is less.
    #[inline]
    pub(crate) fn funds(&self, worth: Dollars, shooter_gain: Dollars) -> Dollars {
        self.shooter_budget.map_or(worth, |budget| worth.min(budget + shooter_gain))
    }

    /// Whether it matters what the current shooter has won or lost.
    #[inline]
    pub(crate) fn follows_shooter(&self) -> bool {
        self.shooter_budget.is_some() || self.marks.iter().any(|mark| mark.over == Over::Shooter)
    }

    #[inline]
    pub(crate) fn has_switches(&self) -> bool {
        !self.switches.is_empty()
    }

    /// Whether some switch leads away from the table.
    pub(crate) fn may_leave(&self) -> bool {
        self.switches.iter().any(|switch| switch.to.is_none())
    }
}
