//! A typed line, as commands.
//!
//! Players use no punctuation, and a number may be a bet, part of a name or an amount. `odds 6 25`
//! is one order and `odds 10 6 12` is two, which only the end of the line shows. So the line is
//! read from its end: at each word, the likeliest command wins among those that leave a rest which
//! can be read too.

use craps::table::{Table, parse_dollars};

use super::grammar::{self, Command, SEPARATORS, VERBS, Words};
use super::mistake::{self, unknown};
use super::target::{self, Target};

/// Words that add nothing, as in `take down my pass line bet`.
const FILLERS: [&str; 9] =
    ["the", "my", "line", "bet", "take", "call", "please", "dollar", "dollars"];

pub fn read(line: &str, table: &Table) -> Result<Vec<Command>, String> {
    if line.is_empty() {
        return Ok(vec![Command::Roll]);
    }
    if line.contains(char::REPLACEMENT_CHARACTER) {
        return Err("the line is not UTF-8 text".into());
    }
    let text = spaced(&line.to_lowercase());
    let words: Vec<_> = text.split_whitespace().filter(|word| !FILLERS.contains(word)).collect();
    if let ["?" | "help", topic @ ..] | [topic @ .., "?"] = &words[..] {
        return match Target::read(topic) {
            None if !topic.iter().all(|word| VERBS.contains(word) || *word == "?") => {
                Err(unknown(&topic.join(" ")))
            }
            topic => Ok(vec![Command::Help(topic)]),
        };
    }
    let words = with_come_numbers(&words, table)?;
    match commands(&words.iter().map(String::as_str).collect::<Vec<_>>())? {
        none if none.is_empty() => Err(unknown(line)),
        commands => Ok(commands),
    }
}

/// Sets punctuation apart, but for the comma in `1,000`.
fn spaced(line: &str) -> String {
    let is_digit = |at: usize| line.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    let mut text = String::new();
    for (at, c) in line.char_indices() {
        match c {
            ',' if is_digit(at.wrapping_sub(1)) && is_digit(at + 1) => text.push(c),
            ',' | ';' => text.push_str(" , "),
            '?' => text.push_str(" ? "),
            _ => text.push(c),
        }
    }
    text.replace("-odds", " odds")
}

/// Makes `come 6 odds` read `come-6 odds`, where there is such a bet and $6 is too little for one.
fn with_come_numbers(words: Words, table: &Table) -> Result<Vec<String>, String> {
    let mut joined: Vec<String> = Vec::new();
    for (at, &word) in words.iter().enumerate() {
        let on_number =
            |length| target::travelled(&words[at.checked_sub(length)?..at].concat(), word);
        let spot = on_number(2).or_else(|| on_number(1));
        let spot =
            spot.filter(|&it| table.layout.stake(it) > 0 && words.get(at + 1) == Some(&"odds"));
        match (spot, joined.last_mut()) {
            (Some(spot), _) if parse_dollars(word).is_ok_and(|stake| stake >= table.house.min) => {
                let bet = spot.bet;
                return Err(format!(
                    "{word} could be a number or an amount: \
                     say \"{spot} odds\" or \"{bet} ${word}\""
                ));
            }
            (Some(_), Some(name)) => *name += &format!("-{word}"),
            _ => joined.push(word.into()),
        }
    }
    Ok(joined)
}

fn commands(words: Words) -> Result<Vec<Command>, String> {
    let end = words.len();
    // From each word: the commands that may start there, and the word at which the next would.
    let steps = |at: usize| -> Vec<(Option<Command>, usize)> {
        if SEPARATORS.contains(&words[at]) {
            return vec![(None, at + 1)];
        }
        let readings = grammar::commands(&words[at..]).into_iter();
        readings.map(|(command, rest)| (Some(command), end - rest.len())).collect()
    };
    let mut best = vec![None; end];
    for at in (0..end).rev() {
        best[at] = steps(at).into_iter().find(|&(_, next)| next == end || best[next].is_some());
    }
    let (mut commands, mut at) = (Vec::new(), 0);
    while at < end {
        let step = best[at].take().or_else(|| steps(at).into_iter().next());
        let (command, next) = step.ok_or_else(|| mistake::explain(&words[at..]))?;
        commands.extend(command);
        at = next;
    }
    Ok(commands)
}
