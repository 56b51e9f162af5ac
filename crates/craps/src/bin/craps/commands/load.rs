//! Finding the strategies that a command names: built-ins, bets, files, or table talk.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use craps::rules::Variant;
use craps::session::{Scenario, Visit};
use craps::strategy::{self, Strategy};
use craps::table::{HouseRules, names};
use dice_core::dice::source::{Dice, DiceOptions, Faces};
use dice_core::files;
use dice_core::terminal::console::Console;
use dice_core::terminal::text::printable;

use crate::talk;

const FILE_LIMIT_MIB: u64 = 1;
const CLASSICS: [&str; 5] = ["pass", "pass-odds", "dont-pass-odds", "iron-cross", "martingale"];
const FLAWS_SHOWN: usize = 3;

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
    let mut all = typed.iter().map(|path| load(path, &house)).collect::<Result<Vec<_>>>()?;
    let names: Vec<_> = all.iter().map(|strategy| strategy.name.clone()).collect();
    for (strategy, path) in all.iter_mut().zip(typed) {
        // Strategies that share a name go by what was typed for them.
        if names.iter().filter(|name| **name == strategy.name).count() > 1 {
            strategy.name = printable(&path.to_string_lossy());
        }
        let flaws = strategy.flaws(visit.bankroll);
        let mut told: Vec<_> = flaws.iter().take(FLAWS_SHOWN).map(ToString::to_string).collect();
        told.extend(
            (flaws.len() > told.len()).then(|| format!("and {} more", flaws.len() - told.len())),
        );
        if !told.is_empty() {
            let name = &strategy.name;
            console
                .remark(format_args!("{name} is not played as written: {}.", told.join("; ")))?;
        }
    }
    Ok(all.into_iter().map(|strategy| Scenario::new(strategy, visit)).collect())
}

/// Opens a dice file, which may hold only totals unless one of the strategies bets on faces.
pub fn dice_for(
    scenarios: &[Scenario],
    options: &DiceOptions,
    console: &mut Console,
) -> Result<Dice> {
    let bet = scenarios.iter().find_map(|scenario| scenario.strategy.bet_on_faces());
    let reason = bet.map(|bet| format!("{bet} depends on the faces"));
    options.open(console, reason.as_deref().map_or(Faces::Unneeded, Faces::Needed))
}

/// A name wins over a file of that name, and a file over table talk; `./NAME` is the file.
fn load(name_or_path: &Path, house: &HouseRules) -> Result<Strategy> {
    let typed = name_or_path.to_string_lossy();
    if let Some((name, text)) = strategy::built_in_file(&typed) {
        let parsed = strategy::parse(&text, &name, house);
        return parsed.map_err(|mistake| anyhow!("strategy {name}: {}", mistake.message));
    }
    let has_ending = typed.split('.').skip(1).any(|it| it.starts_with(char::is_alphabetic));
    if !has_ending && !typed.contains(['/', '\\']) && !name_or_path.exists() {
        let file = name_or_path.with_extension("toml");
        ensure!(!file.exists(), names::unknown("strategy", &typed, [file.to_string_lossy()]));
        return Ok(strategy::parse(&talk::strategy_file(&typed, house)?, &typed, house)?);
    }
    let name = name_or_path.file_stem().unwrap_or_default().to_string_lossy();
    files::read_text(name_or_path, FILE_LIMIT_MIB, |text| Ok(strategy::parse(text, &name, house)?))
        .with_context(|| format!("strategy file {typed}"))
}
