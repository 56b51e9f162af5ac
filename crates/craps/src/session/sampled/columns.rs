//! The kinds of roll that a strategy can tell apart, each a column of the look-up tables.
//!
//! A column also says whether its roll ends the point. So a bet that only cares whether some point
//! is on needs one row of the tables where it would need six.

use dice_core::dice::{Roll, Total};
use indexmap::IndexMap;

use crate::rules::{Game, Point};
use crate::session::Scenario;

/// The come-out, and each point.
const PHASES: usize = 1 + Point::EVERY.len();

#[derive(Clone, Copy)]
pub struct Column {
    /// One of the rolls of this kind.
    pub roll: Roll,
    pub ends_point: bool,
}

impl Column {
    /// A point with which a roll lands in this column.
    pub fn some_point(self) -> Point {
        match Point::of(self.roll.total()) {
            Some(rolled) if self.ends_point => rolled,
            Some(Point::Four) => Point::Five,
            _ => Point::Four,
        }
    }
}

/// What a roll was to one seat. The default is the start, before a come-out roll.
#[derive(Clone, Copy, Default)]
#[repr(C, align(4))]
pub struct Step {
    pub column: u8,
    pub is_seven_out: bool,
    /// The point after it, as the start of its run in [`Columns::steps`].
    phase: u16,
}

pub struct Columns {
    pub all: Vec<Column>,
    /// For each phase and roll. The length is a power of two, so that a mask can stand in for the
    /// bounds check.
    steps: [Step; (PHASES * Roll::COUNT).next_power_of_two()],
}

impl Step {
    /// As if the last roll had left this point.
    pub fn with_point(point: Option<Point>) -> Self {
        Self { phase: phase(point), ..Self::default() }
    }
}

fn phase(point: Option<Point>) -> u16 {
    point.map_or(0, |point| 1 + point as u16) * Roll::COUNT as u16
}

impl Columns {
    pub fn new(scenario: &Scenario) -> Self {
        let variant = scenario.house.variant;
        let mut steps = [Step::default(); _];
        let mut kinds = IndexMap::new();
        for point in [None].into_iter().chain(variant.points().map(Some)) {
            for roll in Roll::all() {
                let next = match variant.after_roll(point, roll.total()) {
                    Game::Point(next) => Some(next),
                    Game::Over(_) => None,
                };
                let ends_point = point.is_some() && next.is_none();
                let is_seven_out = ends_point && roll.total() == Total::SEVEN;
                let kind = kinds.entry((scenario.strategy.kind_of(roll), ends_point));
                steps[usize::from(phase(point)) + roll.index()] =
                    Step { column: kind.index() as u8, is_seven_out, phase: phase(next) };
                kind.or_insert(Column { roll, ends_point });
            }
        }
        Self { all: kinds.into_values().collect(), steps }
    }

    /// The columns of a come-out roll, which come first. They are all that a part needs if it
    /// follows the point by itself.
    pub fn by_roll_alone(&self) -> &[Column] {
        &self.all[..self.all.partition_point(|column| !column.ends_point)]
    }

    #[inline(always)]
    pub fn after(&self, last: Step, roll: Roll) -> Step {
        self.steps[(usize::from(last.phase) + roll.index()) % self.steps.len()]
    }
}
