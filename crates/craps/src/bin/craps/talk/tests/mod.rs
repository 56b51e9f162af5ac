//! Table talk does what a dealer would take it to mean, or nothing. The phrases are model-written.

mod phrases;
mod properties;
mod questions;
mod refusals;

use craps::table::{Dollars, HouseRules, Layout, usd};
use dice_core::dice::Roll;

use super::line::Command;
use crate::play::Game;

/// The table minimum, and what leads up to the scene: lines and rolls such as `2-4`, parted by `/`.
fn script(scene: &str) -> (Dollars, &'static str) {
    match scene {
        "new" => (10, ""),
        "cheap" => (5, ""),
        "point" => (10, "pass 10/1-3"),
        // The 6 has just won.
        "hit" => (10, "pass 10/1-3/come 10/2-3/odds 20, odds 5 20, 6 12, 8 12, 9 10, hard 8 5/2-4"),
        // The hard 8 has just won.
        "hard" => (10, "pass 10/1-3/6 12, hard 6 5, hard 8 5/4-4"),
        // The 8 has just won, at a dear table.
        "dear" => (25, "1-3/4 25, 5 25, 8 30, hard 6 5/3-5"),
        // The 4 has just won $45.
        "four" => (10, "3-3/4 25/1-3"),
        // The line has just won, and so have the field and the yo.
        "natural" => (10, "pass 15, field 10, yo 2/5-6"),
        // The line has odds, and the come bet on the 5 has none.
        "bare" => (10, "pass 10/1-3/come 10, odds 30/2-3"),
        // A seven-out has taken the line, a come bet on the 5 and the 6.
        "seven" => (10, "pass 10/1-3/come 15, 6 12/2-3/3-4"),
        "dont" => (10, "dp 10/1-3"),
        "dark" => (10, "dp 10/1-3/dc 10/4-5"),
        "both" => (10, "pass 10, dp 10/1-3/dc 10/4-5"),
        // A come-out, with bets left from the last point.
        "out" => (10, "pass 10/1-3/come 10/2-3/odds 5 20, 6 12, 8 12, hard 8 5/1-3"),
        _ => panic!("no scene is called {scene}"),
    }
}

/// The game in a scene, which may go on with more steps, as in `hit/8 30`.
fn game_at(scene: &str) -> Game {
    let (name, more) = scene.split_once('/').unwrap_or((scene, ""));
    let (min, steps) = script(name);
    let mut game = Game::new(HouseRules { min, ..HouseRules::USUAL }, 1000, true);
    for step in steps.split('/').chain(more.split('/')).filter(|step| !step.is_empty()) {
        match *step.as_bytes() {
            [first, b'-', second] => {
                game.roll(Roll::from_faces(first - b'0', second - b'0').unwrap())
            }
            _ => drop(say(&mut game, step).unwrap_or_else(|why| panic!("{scene}: {step}: {why}"))),
        }
    }
    game
}

/// What the dealer tells of the line's orders, or the refusal.
fn say(game: &mut Game, line: &str) -> Result<Vec<String>, String> {
    let mut told = Vec::new();
    for command in game.read(line)? {
        if let Command::Orders(readings) = command {
            told.extend(game.order(&readings)?);
        }
    }
    Ok(told)
}

/// Each stack that is up, as in `place-6 $12 off`.
fn stacks(layout: &Layout) -> Vec<String> {
    let off = |spot| if layout.is_off(spot) { " off" } else { "" };
    layout.stacks().map(|(spot, stake)| format!("{spot} {}{}", usd(stake), off(spot))).collect()
}

/// The stacks after the line, or its refusal, which must have changed nothing.
fn hear(scene: &str, line: &str) -> Result<Vec<String>, String> {
    let mut game = game_at(scene);
    let before = game.table.layout;
    let heard = say(&mut game, line);
    assert!(heard.is_ok() || game.table.layout == before, "{line}");
    heard.map(|_| stacks(&game.table.layout))
}

fn refusal(scene: &str, line: &str) -> String {
    hear(scene, line).expect_err(line)
}

/// The lines that a refusal offers.
fn offers(refusal: &str) -> Vec<&str> {
    let starts = ["; try \"", "; say \"", " Try \""].map(|lead| refusal.find(lead));
    let start = starts.into_iter().flatten().min().unwrap_or(refusal.len());
    refusal[start..].split('"').skip(1).step_by(2).collect()
}

/// The rows of a file of phrases: a scene, what is said, and what comes of it.
fn rows(file: &str) -> impl Iterator<Item = [&str; 3]> {
    let rows = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    rows.map(|row| row.split(" | ").collect::<Vec<_>>().try_into().unwrap())
}

/// Fails with all that is wrong, and not just with the first.
fn assert_none(wrong: Vec<String>) {
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
