//! The come-out roll and the point: the only statement of the game.

use std::fmt;

use dice_core::dice::{Roll, Total};

/// Any total but 7. The outer four are points at a crapless table only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Point {
    /// The 2, at a crapless table.
    Two,
    /// The 3, at a crapless table.
    Three,
    /// The 4.
    Four,
    /// The 5.
    Five,
    /// The 6.
    Six,
    /// The 8.
    Eight,
    /// The 9.
    Nine,
    /// The 10.
    Ten,
    /// The 11, at a crapless table.
    Eleven,
    /// The 12, at a crapless table.
    Twelve,
}

impl Point {
    /// The points of every variant, lowest first.
    pub const EVERY: [Self; 10] = {
        use Point::*;
        [Two, Three, Four, Five, Six, Eight, Nine, Ten, Eleven, Twelve]
    };

    /// The points of the standard game.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Variant::Standard.points()
    }

    /// The point with this total, or `None` for a 7.
    #[inline]
    pub fn of(total: Total) -> Option<Self> {
        let skipped = if total > Total::SEVEN { 3 } else { 2 };
        (total != Total::SEVEN).then(|| Self::EVERY[usize::from(total.get() - skipped)])
    }

    /// The total that makes this point.
    #[inline]
    pub fn total(self) -> Total {
        let skipped = if self > Self::Six { 3 } else { 2 };
        Total::new(self as u8 + skipped).expect("the points run from 2 to 12")
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.total().fmt(f)
    }
}

/// How a game ends for the pass line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// The pass line wins.
    Win,
    /// The pass line loses.
    Loss,
}

/// Where a game stands after a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    /// The roll decided the game.
    Over(Decision),
    /// The game goes on, with this point.
    Point(Point),
}

/// The variants differ on the come-out roll alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    /// 7 and 11 win the come-out, and 2, 3 and 12 lose it.
    Standard,
    /// Only a 7 wins the come-out, and nothing loses it.
    Crapless,
}

impl Variant {
    /// One roll of a game, on the come-out or with a point.
    #[inline]
    pub fn after_roll(self, point: Option<Point>, total: Total) -> Game {
        match (point, self) {
            (None, Self::Standard) => win_or_loss(total),
            (None, Self::Crapless) => point_unless_seven(total),
            (Some(point), _) => against_point(point, total).map_or(Game::Point(point), Game::Over),
        }
    }

    /// The points of this variant, lowest first.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        Point::EVERY.into_iter().filter(move |&point| self.has(point))
    }

    /// Whether a come-out roll of this number makes it the point.
    #[inline]
    pub fn has(self, point: Point) -> bool {
        self.after_roll(None, point.total()) == Game::Point(point)
    }
}

/// The come-out roll of the standard game.
#[inline]
pub fn win_or_loss(come_out: Total) -> Game {
    match come_out.get() {
        7 | 11 => Game::Over(Decision::Win),
        2 | 3 | 12 => Game::Over(Decision::Loss),
        _ => point_unless_seven(come_out),
    }
}

#[inline]
fn point_unless_seven(come_out: Total) -> Game {
    Point::of(come_out).map_or(Game::Over(Decision::Win), Game::Point)
}

/// One roll while a point is on: the point wins, a 7 loses, and any other total decides nothing.
#[inline]
pub fn against_point(point: Point, total: Total) -> Option<Decision> {
    match total {
        Total::SEVEN => Some(Decision::Loss),
        _ => (total == point.total()).then_some(Decision::Win),
    }
}

/// Rolls until the point or a 7 comes. `None` if the rolls run out first.
pub fn keep_rolling(point: Point, rolls: &mut impl Iterator<Item = Roll>) -> Option<Decision> {
    rolls.find_map(|roll| against_point(point, roll.total()))
}

/// A whole standard game from its come-out roll. `None` if the rolls run out first.
pub fn play_game(come_out: Roll, rolls: &mut impl Iterator<Item = Roll>) -> Option<Decision> {
    match win_or_loss(come_out.total()) {
        Game::Over(decision) => Some(decision),
        Game::Point(point) => keep_rolling(point, rolls),
    }
}

/// One roll of the standard game.
pub fn after_roll(point: Option<Point>, total: Total) -> Game {
    Variant::Standard.after_roll(point, total)
}
