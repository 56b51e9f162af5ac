//! The commands, and every way in which some words can start with one.

use craps::table::{Dollars, parse_dollars};

use super::target::{self, Target};

pub const SEPARATORS: [&str; 4] = [",", "and", "with", "then"];
/// The usual word for each command, for guessing at a misspelled one.
pub const VERBS: [&str; 9] =
    ["roll", "press", "down", "off", "on", "again", "undo", "bets", "quit"];

/// As in `dont come odds on 6`, or `$ 1 000 000`.
const LONGEST_PHRASE: usize = 5;
const LONGEST_LIST: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Order(Order),
    Roll,
    Undo,
    Look,
    Help(Option<Target>),
    Leave,
}

/// A command for the dealer. Without targets, it is about all the bets that it can be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Set(Target, Amount),
    Press { targets: Vec<Target>, by: Option<Dollars> },
    Down(Vec<Target>),
    Call { targets: Vec<Target>, works: bool },
    Again,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    Exactly(Dollars),
    /// The most that the table takes.
    Full,
    AllCash,
}

pub type Words<'a> = &'a [&'a str];

/// The ways to read the start of some words, the likeliest first, each with the words it leaves.
pub type Readings<'a, T> = Vec<(T, Words<'a>)>;

pub fn commands(words: Words) -> Readings<Command> {
    let Some((&first, rest)) = words.split_first() else { return Vec::new() };
    let command = match first {
        "roll" | "r" => Command::Roll,
        "undo" => Command::Undo,
        "bets" | "look" => Command::Look,
        "q" | "quit" | "leave" | "exit" => Command::Leave,
        "again" | "same" => Command::Order(Order::Again),
        _ => {
            let orders = [bets(words), verb_first(first, rest), verb_last(words)].concat();
            return orders.into_iter().map(|(order, rest)| (Command::Order(order), rest)).collect();
        }
    };
    vec![(command, rest)]
}

pub fn targets(words: Words) -> Readings<Target> {
    phrases(words, Target::read)
}

fn phrases<'a, T>(words: Words<'a>, read: impl Fn(Words<'a>) -> Option<T>) -> Readings<'a, T> {
    let lengths = (1..=words.len().min(LONGEST_PHRASE)).rev();
    lengths.filter_map(|length| Some((read(&words[..length])?, &words[length..]))).collect()
}

fn amounts(words: Words) -> Readings<Amount> {
    phrases(words, |phrase| match phrase {
        ["full" | "max"] => Some(Amount::Full),
        ["all"] => Some(Amount::AllCash),
        _ => parse_dollars(&phrase.join(" ")).ok().map(Amount::Exactly),
    })
}

/// `pass 10`, `6 to 18`, `odds 25 on 6`, `64 across` and `12 on 6`.
fn bets(words: Words) -> Readings<Order> {
    let mut found = Vec::new();
    for (target, rest) in targets(words) {
        for (amount, rest) in amounts(rest.strip_prefix(&["to"]).unwrap_or(rest)) {
            if let (&Target::Odds { bet, number: None }, ["on", word, rest @ ..]) = (&target, rest)
                && let number @ Some(_) = target::number(word)
            {
                found.push((Order::Set(Target::Odds { bet, number }, amount), rest));
            }
            // `5 all` is $5 on the side bet, and not every dollar on the 5.
            if !matches!((&target, amount), (Target::Number(_), Amount::AllCash)) {
                found.push((Order::Set(target.clone(), amount), rest));
            }
        }
    }
    for (amount, rest) in amounts(words) {
        let after_on = rest.strip_prefix(&["on"]);
        // Of two bare numbers, the first is the bet.
        let is_marked = after_on.is_some() || words[0].contains('$');
        for (target, rest) in targets(after_on.unwrap_or(rest)) {
            if is_marked || !(matches!(target, Target::Number(_)) || amount == Amount::AllCash) {
                found.push((Order::Set(target, amount), rest));
            }
        }
    }
    found
}

/// `down 6 8`, `press 6 by 6` and `off`.
fn verb_first<'a>(verb: &str, words: Words<'a>) -> Readings<'a, Order> {
    let Some(bare) = order(verb, Vec::new()) else { return Vec::new() };
    let (lists, mut found) = (lists(words), Vec::new());
    // `down 6 18` is a mistake, and must not take everything down to bet $18 on the 6.
    let may_be_bare = lists.is_empty() || matches!(bare, Order::Call { .. });
    for (targets, rest) in lists {
        if let ("press", ["by", rest @ ..]) = (verb, rest) {
            let by = phrases(rest, |phrase| parse_dollars(&phrase.join(" ")).ok());
            let press = |by| Order::Press { targets: targets.clone(), by: Some(by) };
            found.extend(by.into_iter().map(|(by, rest)| (press(by), rest)));
        }
        found.extend(order(verb, targets).map(|order| (order, rest)));
    }
    found.extend(may_be_bare.then_some((bare, words)));
    found
}

/// `hardways off` and `6 down`.
fn verb_last(words: Words) -> Readings<Order> {
    let with_verb = lists(words).into_iter().filter_map(|(targets, rest)| {
        let (verb, rest) = rest.split_first()?;
        Some((order(verb, targets)?, rest))
    });
    with_verb.collect()
}

fn order(verb: &str, targets: Vec<Target>) -> Option<Order> {
    match verb {
        "press" => Some(Order::Press { targets, by: None }),
        "down" => Some(Order::Down(targets)),
        "on" | "working" => Some(Order::Call { targets, works: true }),
        "off" => Some(Order::Call { targets, works: false }),
        _ => None,
    }
}

/// What a verb can be about: everything, one name, or some numbers.
fn lists(words: Words) -> Readings<Vec<Target>> {
    if let ["all" | "everything", rest @ ..] = words {
        return vec![(Vec::new(), rest)];
    }
    let mut found = phrases(words, |phrase| {
        let (last, name) = phrase.split_last()?;
        let travelled = || target::travelled(&name.concat(), last).map(Target::Spot);
        Some(vec![Target::read(phrase).or_else(travelled)?])
    });
    let (mut numbers, mut rest) = (Vec::new(), words);
    while let [word, after @ ..] = rest
        && let Some(number) = target::number(word).filter(|_| numbers.len() < LONGEST_LIST)
    {
        numbers.push(Target::Number(number));
        if numbers.len() > 1 {
            found.insert(0, (numbers.clone(), after));
        }
        rest = after.strip_prefix(&["and"]).unwrap_or(after);
    }
    found
}
