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
    pub fn is_seven_out(self) -> bool {
        self.ends_point && self.roll.total() == Total::SEVEN
    }

    /// A point with which a roll lands in this column.
    pub fn some_point(self) -> Point {
        match Point::of(self.roll.total()) {
            Some(rolled) if self.ends_point => rolled,
            Some(Point::Four) => Point::Five,
            _ => Point::Four,
        }
    }
}

/// The point of one seat, as the start of its run in [`Columns::steps`]. The default is none.
#[derive(Clone, Copy, Default)]
pub struct Phase(u16);

pub struct Columns {
    pub all: Vec<Column>,
    /// For each phase and roll: the column, and the next phase. The length is a power of two, so
    /// that a mask can stand in for the bounds check.
    steps: [(u8, Phase); (PHASES * Roll::COUNT).next_power_of_two()],
}

impl Columns {
    pub fn new(scenario: &Scenario) -> Self {
        let variant = scenario.house.variant;
        let phase =
            |point: Option<Point>| Phase(point.map_or(0, |p| 1 + p as u16) * Roll::COUNT as u16);
        let mut steps = [Default::default(); _];
        let mut kinds = IndexMap::new();
        for point in [None].into_iter().chain(variant.points().map(Some)) {
            for roll in Roll::all() {
                let next = match variant.after_roll(point, roll.total()) {
                    Game::Point(next) => Some(next),
                    Game::Over(_) => None,
                };
                let ends_point = point.is_some() && next.is_none();
                let kind = kinds.entry((scenario.strategy.kind_of(roll), ends_point));
                steps[usize::from(phase(point).0) + roll.index()] =
                    (kind.index() as u8, phase(next));
                kind.or_insert(Column { roll, ends_point });
            }
        }
        Self { all: kinds.into_values().collect(), steps }
    }

    /// Moves a seat's point, and returns the roll's column.
    #[inline]
    pub fn take(&self, phase: &mut Phase, roll: Roll) -> u8 {
        let (column, next) = self.steps[(usize::from(phase.0) + roll.index()) % self.steps.len()];
        *phase = next;
        column
    }
}
