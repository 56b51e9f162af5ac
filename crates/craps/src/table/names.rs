//! Names as players say them: of bets, of groups of bets, and of anything else that can be
//! misspelled.

use std::collections::HashMap;
use std::sync::LazyLock;

use dice_core::dice::Roll;
use dice_core::terminal::text::quoted;

use super::{Bet, Hop, OneRoll};

/// What players call a bet, and its proper name.
pub const NICKNAMES: [(&str, &str); 11] = [
    ("yo", "eleven"),
    ("aces", "two"),
    ("snake-eyes", "two"),
    ("ace-deuce", "three"),
    ("boxcars", "twelve"),
    ("midnight", "twelve"),
    ("whirl", "world"),
    ("big-red", "any-7"),
    ("horn-high-yo", "horn-high-11"),
    ("dp", "dont-pass"),
    ("dc", "dont-come"),
];

pub const GROUPS: [(&str, &[&str]); 4] = [
    ("across", &["place-4", "place-5", "place-6", "place-8", "place-9", "place-10"]),
    ("inside", &["place-5", "place-6", "place-8", "place-9"]),
    ("outside", &["place-4", "place-5", "place-9", "place-10"]),
    ("hardways", &["hard-4", "hard-6", "hard-8", "hard-10"]),
];

/// The name without case, spaces, hyphens or apostrophes: `Don't Pass` is `dont-pass`.
pub fn plain(name: &str) -> String {
    let is_ignored = |letter: char| letter.is_whitespace() || "-_–'’‘`".contains(letter);
    name.replace(is_ignored, "").replace('&', "and").to_lowercase()
}

/// The bet with this name or nickname.
pub fn bet(name: &str) -> Option<Bet> {
    static NAMES: LazyLock<HashMap<String, Bet>> = LazyLock::new(|| {
        let hop = |roll| (format!("hop-{roll}"), Bet::OneRoll(OneRoll::Hop(Hop::new(roll))));
        let spellings = Bet::all().map(|bet| (bet.to_string(), bet)).chain(Roll::all().map(hop));
        let mut names: HashMap<_, _> = spellings.map(|(name, bet)| (plain(&name), bet)).collect();
        for (nickname, proper) in NICKNAMES {
            names.insert(plain(nickname), names[&plain(proper)]);
        }
        names
    });
    NAMES.get(&plain(name)).copied()
}

/// The bets of the group with this name, lowest number first.
pub fn group(name: &str) -> Option<Vec<Bet>> {
    let name = plain(name);
    let (_, members) = GROUPS.iter().find(|(group, _)| *group == name)?;
    members.iter().map(|member| bet(member)).collect()
}

/// The bet, or the group, with this name.
pub fn bets(name: &str) -> Option<Vec<Bet>> {
    bet(name).map(|bet| vec![bet]).or_else(|| group(name))
}

/// Every name and nickname of a single bet.
pub fn of_bets() -> impl Iterator<Item = String> {
    Bet::all().map(|bet| bet.to_string()).chain(NICKNAMES.map(|(nickname, _)| nickname.into()))
}

pub fn of_bets_and_groups() -> impl Iterator<Item = String> {
    of_bets().chain(GROUPS.map(|(group, _)| group.into()))
}

/// Says that this is no known `kind` of thing, offers the nearest if one is close, and lists them
/// if they are few.
pub fn unknown(kind: &str, name: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    const MOST_LISTED: usize = 20;
    let known: Vec<_> = known.into_iter().collect();
    let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
    let is_listed = (2..=MOST_LISTED).contains(&known.len());
    let mut message = format!("unknown {kind} {}", quoted(name));
    match nearest(name, &known) {
        Some(guess) => message += &format!("; did you mean {}?", quoted(guess)),
        None if is_listed => message.push('.'),
        None => {}
    }
    if is_listed {
        message += &format!(" The choices here are {}.", known.join(", "));
    }
    message
}

/// A name is close if one letter in three is mistyped at most, or else if it starts or ends with
/// what was typed.
pub fn nearest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let start = |name: &str| plain(name).chars().take(40).collect::<String>();
    let typed = start(name);
    let length = typed.chars().count();
    let distance = |known: &str| {
        let known = start(known);
        let slips = strsim::osa_distance(&typed, &known);
        let is_an_end = length >= 3 && (known.starts_with(&typed) || known.ends_with(&typed));
        (slips <= length / 3 || is_an_end).then_some(slips)
    };
    let close = known.iter().filter_map(|&known| Some((distance(known)?, known)));
    close.min_by_key(|&(slips, _)| slips).map(|(_, known)| known)
}
