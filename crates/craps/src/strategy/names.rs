//! Names as players write them.

use std::cmp::Reverse;
use std::sync::LazyLock;

use dice_core::dice::Roll;
use dice_core::terminal::text::quoted;

use crate::table::Bet;

/// The name without case, spaces, hyphens or apostrophes: `Don't Pass` is `dont-pass`.
pub fn plain(name: &str) -> String {
    let is_ignored = |c: char| c.is_whitespace() || "-_–'’‘`".contains(c);
    name.replace(is_ignored, "").replace('&', "and").to_lowercase()
}

/// Says that this is no known `kind` of thing, offers the nearest, and lists them if they are few.
pub fn unknown(kind: &str, name: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let start = |name: &str| plain(name).chars().take(40).collect::<String>();
    let typed = start(name);
    let likeness = |known: &str| {
        let known = start(known);
        let has_it = known.starts_with(&typed) || known.ends_with(&typed);
        (has_it, (1e6 * strsim::jaro_winkler(&typed, &known)) as u32)
    };
    let known: Vec<_> = known.into_iter().collect();
    let mut message = format!("unknown {kind} {}", quoted(name));
    if let Some(nearest) = known.iter().min_by_key(|known| Reverse(likeness(known.as_ref()))) {
        message += &format!("; did you mean {}?", quoted(nearest.as_ref()));
    }
    if (2..=12).contains(&known.len()) {
        let all: Vec<_> = known.iter().map(AsRef::as_ref).collect();
        message += &format!(" The choices here are {}.", all.join(", "));
    }
    message
}

pub fn bet(name: &str) -> Option<Bet> {
    static NAMES: LazyLock<Vec<(String, Bet)>> = LazyLock::new(|| {
        let hops = Roll::all().map(|roll| (Bet::Hop(roll), Bet::Hop(roll.sorted())));
        let spellings = Bet::all().map(|bet| (bet, bet)).chain(hops);
        spellings.map(|(spelling, bet)| (plain(&spelling.to_string()), bet)).collect()
    });
    let name = plain(name);
    NAMES.iter().find(|(known, _)| *known == name).map(|&(_, bet)| bet)
}

pub fn of_bets() -> impl Iterator<Item = String> {
    Bet::all().map(|bet| bet.to_string())
}
