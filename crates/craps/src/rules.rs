//! The come-out roll and the point: the only statement of the game.

use std::fmt;

use dice_core::dice::{Roll, Total};

/// 4, 5, 6, 8, 9 or 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(Total);

impl Point {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Total::all().filter_map(|total| match win_or_loss(total) {
            Game::Point(point) => Some(point),
            Game::Over(_) => None,
        })
    }

    pub fn total(self) -> Total {
        self.0
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How a game ends for the pass line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Win,
    Loss,
}

/// Where a game stands after a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Over(Decision),
    Point(Point),
}

pub fn win_or_loss(come_out: Total) -> Game {
    match come_out.get() {
        7 | 11 => Game::Over(Decision::Win),
        2 | 3 | 12 => Game::Over(Decision::Loss),
        _ => Game::Point(Point(come_out)),
    }
}

pub fn against_point(point: Point, total: Total) -> Option<Decision> {
    match total {
        Total::SEVEN => Some(Decision::Loss),
        _ => (total == point.0).then_some(Decision::Win),
    }
}

/// `None` if the rolls run out first.
pub fn keep_rolling(point: Point, rolls: &mut impl Iterator<Item = Roll>) -> Option<Decision> {
    rolls.find_map(|roll| against_point(point, roll.total()))
}

/// A whole game from its come-out roll. `None` if the rolls run out first.
pub fn play_game(come_out: Roll, rolls: &mut impl Iterator<Item = Roll>) -> Option<Decision> {
    match win_or_loss(come_out.total()) {
        Game::Over(decision) => Some(decision),
        Game::Point(point) => keep_rolling(point, rolls),
    }
}

/// One roll of a game, on the come-out or with a point.
pub fn after_roll(point: Option<Point>, total: Total) -> Game {
    match point {
        None => win_or_loss(total),
        Some(point) => against_point(point, total).map_or(Game::Point(point), Game::Over),
    }
}
