//! Why some words are no command.

use craps::table::{Bet, names, parse_dollars};
use dice_core::terminal::text::quoted;

use super::grammar::{self, SEPARATORS, VERBS, Words};
use super::listed;

/// `words` runs from where the reading stopped to the end of the line.
pub fn explain(words: Words) -> String {
    let (first, rest) = (words[0], &words[1..]);
    if is_figure(first) && stray(rest).is_some_and(|word| !is_figure(word)) {
        return unknown(rest[0]);
    }
    if let Some((_, after)) = grammar::targets(words).first() {
        let name = quoted(&words[..words.len() - after.len()].join(" "));
        let no_amount =
            format!("{name} needs an amount after it, as in \"pass 10\" or \"6 12, 8 12\"");
        return stray(after).and_then(bad_amount).unwrap_or(no_amount);
    }
    match first {
        "7" | "seven" => "the 7 cannot be placed; the one-roll bet on it is any-7".into(),
        _ if is_figure(first) => bad_amount(first).unwrap_or(format!(
            "{} needs a bet to go on, as in \"6 12\" or \"press 6 by 6\"",
            quoted(first)
        )),
        _ if VERBS.contains(&first) => format!("to set an amount, say \"6 12\", without {first}"),
        _ => unknown(first),
    }
}

pub fn unknown(name: &str) -> String {
    let start = format!("{}-", names::plain(name));
    let family: Vec<_> = Bet::all().filter(|bet| bet.to_string().starts_with(&start)).collect();
    if family.len() > 1 {
        return format!("say which: {}", listed(family));
    }
    let known = names::of_bets_and_groups().chain(VERBS.map(String::from)).chain(["odds".into()]);
    let unknown = names::unknown("bet", name, known);
    if unknown.ends_with('?') { unknown } else { unknown + "; ? lists what you can say" }
}

fn is_figure(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit() || c == '$') && !word.contains(char::is_alphabetic)
}

/// The first word, unless a command might start with it.
fn stray<'a>(words: Words<'a>) -> Option<&'a str> {
    let is_known = |word: &&str| SEPARATORS.contains(word) || VERBS.contains(word);
    words.first().copied().filter(|word| !is_known(word) && grammar::targets(words).is_empty())
}

fn bad_amount(word: &str) -> Option<String> {
    Some(format!("{} {}", quoted(word), parse_dollars(word).err()?))
}
