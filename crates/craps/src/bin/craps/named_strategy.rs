//! The strategy that some words name: a built-in, a bet, a file, or table talk.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use craps::strategy::{self, Strategy};
use craps::table::{Dollars, HouseRules, names};
use dice_core::files;

use crate::talk;

const FILE_LIMIT_MIB: u64 = 1;
const FLAWS_SHOWN: usize = 3;

/// A name wins over a file of that name, and a file over table talk; `./NAME` is the file.
pub fn load(name_or_path: &Path, house: &HouseRules) -> Result<Strategy> {
    let typed = name_or_path.to_string_lossy();
    if let Some((name, text)) = strategy::built_in_file(&typed) {
        let parsed = strategy::parse(&text, &name, house);
        return parsed.map_err(|mistake| anyhow!("strategy {name}: {}", mistake.message));
    }
    let has_ending = typed.split('.').skip(1).any(|ending| ending.starts_with(char::is_alphabetic));
    if !has_ending && !typed.contains(['/', '\\']) && !name_or_path.exists() {
        let file = name_or_path.with_extension("toml");
        ensure!(!file.exists(), names::unknown("strategy", &typed, [file.to_string_lossy()]));
        return Ok(strategy::parse(&talk::strategy_file(&typed, house)?, &typed, house)?);
    }
    let name = name_or_path.file_stem().unwrap_or_default().to_string_lossy();
    files::read_text(name_or_path, FILE_LIMIT_MIB, |text| Ok(strategy::parse(text, &name, house)?))
        .with_context(|| format!("strategy file {typed}"))
}

/// A warning, if the strategy will not be played as it is written.
pub fn flaws(strategy: &Strategy, bankroll: Dollars) -> Option<String> {
    let flaws = strategy.flaws(bankroll);
    let mut told: Vec<_> = flaws.iter().take(FLAWS_SHOWN).map(ToString::to_string).collect();
    if flaws.len() > FLAWS_SHOWN {
        told.push(format!("and {} more", flaws.len() - FLAWS_SHOWN));
    }
    let name = &strategy.name;
    (!told.is_empty()).then(|| format!("{name} is not played as written: {}.", told.join("; ")))
}
