//! The strategies that have a name: the built-ins, and each bet by itself.

use crate::table::names;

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
    "pass-across",
    "across-press",
    "iron-cross",
    "hammerlock",
    "martingale",
    "paroli",
    "1-3-2-6",
    "fibonacci",
    "dalembert",
    "oscars-grind",
];

#[doc(hidden)]
pub fn built_in_names() -> impl Iterator<Item = &'static str> {
    BUILT_INS.iter().map(|&(name, _)| name)
}

/// Every name that [`built_in_file`] knows.
#[doc(hidden)]
pub fn known_names() -> impl Iterator<Item = String> {
    built_in_names().map(String::from).chain(names::of_bets())
}

/// The proper name and the file of a built-in, or of one unit on the bet with this name.
#[doc(hidden)]
pub fn built_in_file(typed: &str) -> Option<(String, String)> {
    let plain = names::plain(typed);
    if let Some(&(name, text)) = BUILT_INS.iter().find(|(name, _)| names::plain(name) == plain) {
        return Some((name.into(), text.into()));
    }
    let bet = names::bet(typed)?;
    Some((bet.to_string(), format!("[[bet]]\non = \"{bet}\"\nunits = 1\n")))
}
