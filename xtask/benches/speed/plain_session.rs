//! The plain session, on which the sampler falls back, and which fills both engines' tables.

use anyhow::{Context, Result};
use craps::session::{Scenario, Session, Visit};
use craps::strategy;
use craps::table::HouseRules;
use dice_core::dice::random::{RandomDice, Seed};

use crate::seconds;

const SESSIONS: u64 = 100_000;

/// `plain` is the plain loop's rolls a second.
pub fn print(plain: f64) -> Result<()> {
    println!(
        "\n{:<44}{:>10}{:>9}{:>8}",
        "The plain session, one core", "ns a roll", "x plain", "target"
    );
    for (name, target) in [("pass-odds", 0.15), ("across-press", 0.05)] {
        let (_, file) = strategy::built_in_file(name).context("no such built-in")?;
        let scenario =
            Scenario::new(strategy::parse(&file, name, &HouseRules::USUAL)?, Visit::USUAL);
        let mut rolls = 0;
        let time = seconds(|| {
            rolls = (0..SESSIONS).map(|number| rolls_of(&scenario, number)).sum();
            Ok(())
        })?;
        let rate = rolls as f64 / time;
        println!("{name:<44}{:>10.1}{:>9.3}{target:>8}", 1e9 / rate, rate / plain);
    }
    Ok(())
}

fn rolls_of(scenario: &Scenario, number: u64) -> u64 {
    let mut session = Session::new(scenario);
    let mut dice = RandomDice::new(Seed(1).stream(number));
    while session.step(&mut dice).is_some() {}
    session.rolls
}
