//! The strategies that a command names, and the dice that they are played on.

use std::path::PathBuf;

use anyhow::Result;
use craps::rules::Variant;
use craps::session::{Scenario, Visit};
use craps::strategy::Strategy;
use craps::table::HouseRules;
use dice_core::dice::source::{Dice, DiceOptions, Faces};
use dice_core::terminal::console::Console;
use dice_core::terminal::text::printable;

use crate::named_strategy;

const CLASSICS: [&str; 5] = ["pass", "pass-odds", "dont-pass-odds", "iron-cross", "martingale"];

/// A scenario for each strategy, or for each of the classics if none is named. Says which will not
/// be played as written.
pub fn scenarios(
    typed: &[PathBuf],
    house: HouseRules,
    visit: Visit,
    console: &mut Console,
) -> Result<Vec<Scenario>> {
    let is_offered = |name: &&str| house.variant == Variant::Standard || !name.starts_with("dont");
    let classics: Vec<_> = CLASSICS.into_iter().filter(is_offered).map(PathBuf::from).collect();
    let typed = if typed.is_empty() { &classics } else { typed };
    let load = |path: &PathBuf| named_strategy::load(path, &house);
    let mut all = typed.iter().map(load).collect::<Result<Vec<_>>>()?;
    let names: Vec<_> = all.iter().map(|strategy| strategy.name.clone()).collect();
    for (strategy, path) in all.iter_mut().zip(typed) {
        // Strategies that share a name go by what was typed for them.
        if names.iter().filter(|name| **name == strategy.name).count() > 1 {
            strategy.name = printable(&path.to_string_lossy());
        }
        if let Some(warning) = named_strategy::flaws(strategy, visit.bankroll) {
            console.remark(warning)?;
        }
    }
    Ok(all.into_iter().map(|strategy| Scenario::new(strategy, visit)).collect())
}

/// Opens a dice file, which may hold only totals unless one of the strategies bets on faces.
pub fn dice_for<'a>(
    strategies: impl IntoIterator<Item = &'a Strategy>,
    options: &DiceOptions,
    console: &mut Console,
) -> Result<Dice> {
    let bet = strategies.into_iter().find_map(Strategy::bet_on_faces);
    let reason = bet.map(|bet| format!("{bet} depends on the faces"));
    options.open(console, reason.as_deref().map_or(Faces::Unneeded, Faces::Needed))
}
