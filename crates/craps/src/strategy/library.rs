//! Finding a strategy: a built-in, a bet's name, or a file.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use dice_core::files;

use super::{Strategy, file, names};
use crate::table::Table;

const FILE_LIMIT_MIB: u64 = 1;

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../strategies/", $name, ".toml")))),*]
    };
}

const BUILT_INS: &[(&str, &str)] = embed![
    "pass-odds",
    "dont-pass-odds",
    "three-point-molly",
    "three-point-dolly",
    "place-6-8",
    "press-6-8",
    "inside",
    "inside-regress",
    "iron-cross",
    "hammerlock",
    "martingale",
    "paroli",
    "1-3-2-6",
    "fibonacci",
    "dalembert",
];

pub fn built_ins() -> Result<Vec<Strategy>> {
    BUILT_INS.iter().map(|(name, text)| file::parse(text, name, &Table::USUAL)).collect()
}

/// The file of a built-in, or the one that a bet's name stands for.
pub fn built_in_file(name: &str) -> Result<String> {
    named(name).map(|(_, text)| text).ok_or_else(|| anyhow!(unknown(name)))
}

/// A name wins over a file of that name; `./NAME` is the file.
pub fn load(name_or_path: &Path, table: &Table) -> Result<Strategy> {
    let typed = name_or_path.to_string_lossy();
    if let Some((name, text)) = named(&typed) {
        return file::parse(&text, &name, table).with_context(|| format!("strategy {name}"));
    }
    if !typed.contains(['.', '/', '\\']) && !name_or_path.exists() {
        let file = name_or_path.with_extension("toml");
        bail!(if file.exists() {
            names::unknown("strategy", &typed, [file.to_string_lossy()])
        } else {
            unknown(&typed)
        });
    }
    let name = name_or_path.file_stem().unwrap_or_default().to_string_lossy();
    files::read_text(name_or_path, FILE_LIMIT_MIB, |text| file::parse(text, &name, table))
        .with_context(|| format!("strategy file {typed}"))
}

/// The proper name, and the file.
fn named(typed: &str) -> Option<(String, String)> {
    match BUILT_INS.iter().find(|(name, _)| names::plain(name) == names::plain(typed)) {
        Some(&(name, text)) => Some((name.into(), text.into())),
        None => names::bet(typed)
            .map(|bet| (bet.to_string(), format!("[[bet]]\non = \"{bet}\"\nunits = 1\n"))),
    }
}

fn unknown(name: &str) -> String {
    let built_ins = BUILT_INS.iter().map(|(name, _)| name.to_string());
    names::unknown("strategy", name, built_ins.chain(names::of_bets()))
}
