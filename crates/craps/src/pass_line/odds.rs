//! The pass line's exact odds, from the rules.
//!
//! Each step tells what one roll counts for, and the state that follows: `None` at the end, and
//! otherwise the point, which is itself `None` before a come-out roll.

use dice_core::numbers::fraction::Fraction;

use crate::chain;
use crate::rules::{Decision, Game, Point, Variant};
use crate::srr::Srr;

/// The chance of a win, from the come-out or once a point is set.
pub fn win_chance(variant: Variant, srr: Srr, point: Option<Point>) -> Fraction {
    chain::expected(srr, point, |point, roll| match variant.after_roll(point, roll.total()) {
        Game::Over(decision) => (i64::from(decision == Decision::Win), None),
        Game::Point(point) => (0, Some(Some(point))),
    })
}

pub fn rolls_per_game(variant: Variant, srr: Srr) -> Fraction {
    chain::expected(srr, None, |point, roll| match variant.after_roll(point, roll.total()) {
        Game::Over(_) => (1, None),
        Game::Point(point) => (1, Some(Some(point))),
    })
}

/// A shooter keeps the dice until a point is lost.
pub fn rolls_per_shooter(variant: Variant, srr: Srr) -> Fraction {
    chain::expected(srr, None, |point: Option<Point>, roll| {
        match variant.after_roll(point, roll.total()) {
            Game::Over(Decision::Loss) if point.is_some() => (1, None),
            Game::Over(_) => (1, Some(None)),
            Game::Point(point) => (1, Some(Some(point))),
        }
    })
}
