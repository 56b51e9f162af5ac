//! The kinds of roll that a strategy can tell apart. Each is a column of the look-up tables.
//!
//! For most strategies the kinds are the eleven totals; a bet on the hard 8 adds a twelfth, 4-4.
//!
//! A place bet cares whether a point is on, but not which. If its table had to follow the point,
//! it would need each row six times over. So the point is followed here, once for all the parts of
//! a strategy, and a roll that ends the point gets a column of its own: "a 6" and "a 6 that makes
//! the point" are two columns.

use dice_core::dice::{Roll, Total};
use indexmap::IndexMap;

use crate::rules::{Game, Point};
use crate::strategy::Strategy;

/// One column.
#[derive(Clone, Copy)]
pub struct RollKind {
    /// One of the rolls of this kind.
    pub roll: Roll,
    pub ends_point: bool,
}

impl RollKind {
    /// A point with which the roll is of this kind.
    pub fn some_point(self) -> Point {
        match Point::of(self.roll.total()) {
            Some(rolled) if self.ends_point => rolled,
            Some(Point::Four) => Point::Five,
            _ => Point::Four,
        }
    }
}

/// What the last roll of a session was. The default is the start, before a come-out roll.
#[derive(Clone, Copy, Default)]
#[repr(C, align(4))]
pub struct LastRoll {
    pub column: u8,
    pub is_seven_out: bool,
    /// The point that it left, as the place where that point's rolls start in [`Columns::next`].
    start: u16,
}

pub struct Columns {
    pub all: Vec<RollKind>,
    /// For the come-out and then each point, what each of the 36 rolls is. The length is a power of
    /// two, so that a mask can stand in for the bounds check.
    next: [LastRoll; ((1 + Point::EVERY.len()) * Roll::COUNT).next_power_of_two()],
}

impl Columns {
    pub fn new(strategy: &Strategy) -> Self {
        let variant = strategy.house().variant;
        let mut next = [LastRoll::default(); _];
        let mut kinds = IndexMap::new();
        for point in [None].into_iter().chain(variant.points().map(Some)) {
            for roll in Roll::all() {
                let point_after = match variant.after_roll(point, roll.total()) {
                    Game::Point(point) => Some(point),
                    Game::Over(_) => None,
                };
                let ends_point = point.is_some() && point_after.is_none();
                let kind = kinds.entry((strategy.kind_of(roll), ends_point));
                next[start_of(point) + roll.index()] = LastRoll {
                    column: kind.index() as u8,
                    is_seven_out: ends_point && roll.total() == Total::SEVEN,
                    start: start_of(point_after) as u16,
                };
                kind.or_insert(RollKind { roll, ends_point });
            }
        }
        Self { all: kinds.into_values().collect(), next }
    }

    /// The columns of a come-out roll, which come first. They are all that a table needs if it
    /// follows the point by itself.
    pub fn without_point(&self) -> &[RollKind] {
        &self.all[..self.all.partition_point(|kind| !kind.ends_point)]
    }

    #[inline(always)]
    pub fn after(&self, last: LastRoll, roll: Roll) -> LastRoll {
        self.next[(usize::from(last.start) + roll.index()) % self.next.len()]
    }
}

/// Where the rolls with this point start in [`Columns::next`].
fn start_of(point: Option<Point>) -> usize {
    match point {
        None => 0,
        Some(point) => (1 + point as usize) * Roll::COUNT,
    }
}
