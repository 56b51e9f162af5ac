//! Why some words are no command.

use craps::table::{HouseRules, names, parse_dollars};
use dice_core::terminal::text::quoted;

use super::grammar::{self, Speech};
use super::terminals::SEPARATORS;
use super::{target, words};
use crate::report::listed;

/// The usual word for each command, for guessing at a misspelled one.
const COMMANDS: &str = "roll press parlay down off on again undo bets rules odds quit";

/// Reading stopped at the word `at`.
pub fn explain(speech: Speech, at: usize) -> String {
    let rest = &speech.words[at..];
    let is_read = |rule, at| !speech.phrases(rule, at).is_empty();
    let is_known = |&(at, word): &(usize, &&str)| {
        grammar::vocabulary().chain(SEPARATORS).any(|known| known == *word)
            || names::of_bets().any(|name| name.split('-').any(|part| part == *word))
            || is_read("amount", at)
            || is_read("bet", at)
    };
    if let Some((_, word)) = speech.words.iter().enumerate().find(|it| !is_known(it)) {
        let is_figure = word.contains(char::is_numeric) && !word.contains(char::is_alphabetic);
        return match parse_dollars(word) {
            Err(cause) if is_figure => format!("{} {cause}", quoted(word)),
            _ => unknown(word, speech.house),
        };
    }
    let said = quoted(&rest.join(" ").replace(" ,", ",").replace("$ ", "$"));
    let ends_line = |rule| speech.phrases(rule, at).iter().any(|it| it.at == speech.words.len());
    if ends_line("bets") {
        needs_amount(&rest.join(" "))
    } else if ends_line("amount") {
        format!("{said} needs a bet to go on, as in \"6 12\" or \"press 6 by 6\"")
    } else if let Some(bet) = target::one_roll(&words::digits(rest[0])) {
        format!("the {} cannot be placed here; the one-roll bet on it is {bet}", rest[0])
    } else {
        let which = family(rest[0], speech.house).filter(|_| !is_read("bet", at));
        which.unwrap_or(format!("cannot make out {said}; put commas between orders, or say ?"))
    }
}

pub fn needs_amount(bet: &str) -> String {
    format!("{} needs an amount after it, as in \"6 12, 8 12\" or \"odds full\"", quoted(bet))
}

pub fn unknown(name: &str, house: &HouseRules) -> String {
    family(name, house).unwrap_or_else(|| {
        let is_here = |name: &String| names::bet(name).is_none_or(|bet| house.offers(bet).is_ok());
        let bets = names::of_bets_and_groups().filter(is_here);
        let unknown = names::unknown("word", name, bets.chain(COMMANDS.split(' ').map(Into::into)));
        if unknown.ends_with('?') { unknown } else { unknown + "; ? lists what you can say" }
    })
}

/// For a word such as `hard`, the bets of this table that start with it.
fn family(name: &str, house: &HouseRules) -> Option<String> {
    let start = format!("{}-", names::plain(name));
    let family: Vec<_> = house.bets().filter(|bet| bet.to_string().starts_with(&start)).collect();
    (family.len() > 1).then(|| format!("say which: {}", listed(family)))
}
