//! Why some words are no command.

use craps::table::{HouseRules, names, parse_dollars};
use dice_core::terminal::text::quoted;

use super::grammar::{GRAMMAR, Rule};
use super::speech::Speech;
use super::words::{self, SEPARATORS};
use super::{lookup, spelling};
use crate::report::listed;

/// Reading stopped at the word `at`.
pub fn explain(speech: Speech, at: usize) -> String {
    if let Some(stranger) = (0..speech.words.len()).find(|&at| !is_known(speech, at)) {
        let word = speech.words[stranger];
        let is_figure = word.contains(char::is_numeric) && !word.contains(char::is_alphabetic);
        return match parse_dollars(word) {
            Err(cause) if is_figure => format!("{} {cause}", quoted(word)),
            _ => unknown(word, speech.house),
        };
    }
    let word = speech.words[at];
    let rest = words::join(&speech.words[at..]);
    if speech.whole(Rule::Bets, at).is_some() {
        needs_amount(&rest)
    } else if speech.whole(Rule::Amount, at).is_some() {
        format!("{} needs a bet to go on", quoted(&rest))
    } else if let Some(bet) = lookup::one_roll(word)
        && names::bet(word).is_none()
        && speech.longest(Rule::Amount, at + 1).is_some()
    {
        format!("the {word} cannot be placed here; the one-roll bet on it is {bet}")
    } else if let Some(which) = family(word, speech.house)
        && speech.longest(Rule::Bet, at).is_none()
    {
        which
    } else {
        format!("cannot make out {}", quoted(&rest))
    }
}

/// Whether the word at this place is part of anything that can be said.
pub fn is_known(speech: Speech, at: usize) -> bool {
    let word = speech.words[at];
    GRAMMAR.has_word(word)
        || SEPARATORS.contains(&word)
        || speech.longest(Rule::Amount, at).is_some()
        || speech.longest(Rule::Bet, at).is_some()
        || lookup::faces(word).or(lookup::hops(word)).is_some()
        || names::of_bets().any(|name| name.split('-').any(|part| part == word))
}

pub fn needs_amount(bet: &str) -> String {
    format!("{} needs an amount after it", quoted(bet))
}

pub fn unknown(name: &str, house: &HouseRules) -> String {
    let unknown = format!("unknown word {}", quoted(name));
    family(name, house).unwrap_or_else(|| match spelling::hint(name, house) {
        Some(meant) => format!("{unknown}; did you mean \"{meant}\"?"),
        None => format!("{unknown}; ? lists what you can say"),
    })
}

/// For a word such as `hard`, the names at this table that start with it.
fn family(name: &str, house: &HouseRules) -> Option<String> {
    let start = format!("{}-", names::plain(name));
    let names = house.bets().map(|bet| bet.to_string());
    let family: Vec<_> = names.filter(|name| name.starts_with(&start)).collect();
    (family.len() > 1).then(|| format!("say which: {}", listed(family)))
}
