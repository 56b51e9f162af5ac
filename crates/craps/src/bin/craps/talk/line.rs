//! A typed line as commands, with every reading of the orders in it.

use std::mem;

use craps::table::HouseRules;

use super::grammar::{Phrase, Speech};
use super::terminals::SEPARATORS;
use super::{Amount, Order, Share, Target, Verb, mistake, target, words};

const MOST_READINGS: usize = 100;
const VERBS: [(&str, Verb); 7] = [
    ("set", Verb::Set),
    ("press", Verb::Press),
    ("parlay", Verb::Parlay),
    ("down", Verb::Down),
    ("call", Verb::Call),
    ("same", Verb::Same),
    ("again", Verb::Again),
];

#[derive(Clone, Debug)]
pub enum Command {
    /// The readings of orders that stand together.
    Orders(Vec<Vec<Order>>),
    Roll,
    Undo,
    Look,
    /// The words asked about, and the bet that they name, if any.
    Help(String, Option<Target>),
    Leave,
    /// A standing order, with the rest of the line as it was typed: it may be the name of a file.
    Always(String),
    /// Ends the standing order.
    Stop,
    Hint,
}

pub fn read(line: &str, house: &HouseRules) -> Result<Vec<Command>, String> {
    if line.is_empty() {
        return Ok(vec![Command::Roll]);
    }
    if line.contains(char::REPLACEMENT_CHARACTER) {
        return Err("the line is not UTF-8 text".into());
    }
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    if first.eq_ignore_ascii_case("always") {
        return Ok(vec![Command::Always(rest.trim().into())]);
    }
    let words = words::split(line);
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    match &words[..] {
        ["stop"] => Ok(vec![Command::Stop]),
        ["hint"] | ["what", "should", "i", "do", ..] => Ok(vec![Command::Hint]),
        ["?" | "help" | "what" | "whats", topic @ ..] | [topic @ .., "?"] | topic @ ["rules"] => {
            Ok(vec![help(topic, house)])
        }
        _ => match commands(Speech { words: &words, house })? {
            none if none.is_empty() => Err(mistake::unknown(line, house)),
            commands => Ok(commands),
        },
    }
}

/// A word such as `press` or `regress`, if the line has one.
pub fn word_of_change(line: &str, house: &HouseRules) -> Option<String> {
    let is_change =
        |word: &String| !Speech { words: &[word], house }.phrases("change", 0).is_empty();
    words::split(line).into_iter().find(is_change)
}

fn help(topic: &[&str], house: &HouseRules) -> Command {
    let is_asking = |word: &&&str| ["me", "is", "are", "the", "a", "?"].contains(word);
    let words = &topic[topic.iter().take_while(is_asking).count()..];
    let words = words.strip_suffix(&["?"]).unwrap_or(words);
    let bet = Speech { words, house }.phrases("bet", 0).into_iter().find(|it| it.at == words.len());
    Command::Help(words.join(" "), bet.and_then(|mut phrase| phrase.order.targets.pop()))
}

/// No order has a word such as `roll` in it, so the line is first cut at those.
fn commands(speech: Speech) -> Result<Vec<Command>, String> {
    use Command::{Leave, Look, Roll, Undo};
    let others = [("roll", Roll), ("undo", Undo), ("look", Look), ("leave", Leave)];
    let (mut commands, mut start, mut at) = (Vec::new(), 0, 0);
    while at <= speech.words.len() {
        let other = others.iter().find_map(|(rule, command)| {
            Some((command, speech.phrases(rule, at).iter().map(|phrase| phrase.at).max()?))
        });
        let orders = &speech.words[start..at];
        let is_cut = other.is_some() || at == speech.words.len();
        if is_cut && !orders.iter().all(|word| SEPARATORS.contains(word)) {
            commands.push(Command::Orders(readings(Speech { words: orders, ..speech })?));
        }
        commands.extend(other.map(|(command, _)| command.clone()));
        (start, at) = other.map_or((start, at + 1), |(_, end)| (end, end));
    }
    Ok(commands)
}

/// Every way to read all of the words as orders, those with the fewest orders first.
fn readings(speech: Speech) -> Result<Vec<Vec<Order>>, String> {
    let end = speech.words.len();
    // For each word, the readings of all that comes before it.
    let mut before = vec![Vec::new(); end + 1];
    before[0].push(Vec::new());
    let mut reached = 0;
    for at in 0..end {
        for reading in mem::take(&mut before[at]) {
            reached = at;
            for (order, next) in next_orders(speech, at, reading.last()) {
                let longer: Vec<_> = reading.iter().cloned().chain(order).collect();
                if !before[next].contains(&longer) {
                    before[next].push(longer);
                }
                if before[next].len() > MOST_READINGS {
                    return Err("that can be read in too many ways; say less on a line".into());
                }
            }
        }
    }
    let mut readings = mem::take(&mut before[end]);
    readings.sort_by_key(Vec::len);
    if readings.is_empty() { Err(mistake::explain(speech, reached)) } else { Ok(readings) }
}

/// What can be said from this word on, each with the word that follows it. A separator is `None`.
fn next_orders(speech: Speech, at: usize, last: Option<&Order>) -> Vec<(Option<Order>, usize)> {
    let word = speech.words[at];
    let mut found = orders(speech, at);
    if word == "with" {
        // The odds of `come 10 with double odds` are for that bet alone.
        let Some(last) = last.filter(|last| last.verb == Verb::Set) else { return Vec::new() };
        found = orders(speech, at + 1);
        for (order, _) in &mut found {
            if let ([Target::Spot(spot)], [Target::Odds(owner, None)]) =
                (&last.targets[..], &order.targets[..])
                && owner.has(spot.bet)
            {
                order.targets = vec![Target::Spot(spot.odds())];
            }
        }
    } else if let Some(last) = last {
        found.extend(with_word_carried_over(speech, at, last));
    }
    let separator = (word != "with" && SEPARATORS.contains(&word)).then_some((None, at + 1));
    found.into_iter().map(|(order, next)| (Some(order), next)).chain(separator).collect()
}

/// A word may hold for the next order too, as `lay` does in `lay the 4 for 40 and the 10 for 40`.
fn with_word_carried_over(speech: Speech, at: usize, last: &Order) -> Vec<(Order, usize)> {
    let [before, word] = [at - 1, at].map(|at| speech.words[at]);
    let runs_on = target::number(word).is_some() && !SEPARATORS.contains(&before);
    let kind = last.targets.last().map(|it| it.kind().replace('-', "")).unwrap_or_default();
    let leads = match last.verb {
        _ if last.amount.is_none() || !(word == "and" || word == "the" || runs_on) => vec![],
        Verb::Press => vec!["press", "another"],
        _ => vec![kind.as_str()],
    };
    let skipped = at + usize::from(word == "and");
    let with_lead =
        |lead| orders(Speech { words: &[&[lead], &speech.words[skipped..]].concat(), ..speech }, 0);
    // The 9 of `odds on the 6 and 9` is another number, and never `odds 9`.
    let is_alike = |order: &Order| {
        order.verb == Verb::Press || order.targets.first().is_some_and(|it| !it.kind().is_empty())
    };
    let found = leads.into_iter().flat_map(with_lead).filter(|it| it.1 > 1 && is_alike(&it.0));
    found.map(|(order, end)| (order, skipped + end - 1)).collect()
}

fn orders(speech: Speech, at: usize) -> Vec<(Order, usize)> {
    let mut found = Vec::new();
    for (rule, verb) in VERBS {
        for Phrase { order, at: end, .. } in speech.phrases(rule, at) {
            for share in shares(&order) {
                found.push((Order { verb, share, ..order.clone() }, end));
            }
        }
    }
    found
}

/// What an amount may be for. `44 inside` is a total, but `6 and 8 for 36` may be either.
fn shares(order: &Order) -> Vec<Option<Share>> {
    let is_in_dollars = matches!(order.amount, Some(Amount::Exactly(_)));
    match (&order.targets[..], order.share) {
        ([Target::Spot(_) | Target::Number(_)], Some(_)) => vec![],
        ([Target::Group(..)], None) if is_in_dollars => vec![Some(Share::Total)],
        ([_, _, ..], None) if is_in_dollars => vec![Some(Share::Each), Some(Share::Total)],
        (_, share) => vec![share],
    }
}
