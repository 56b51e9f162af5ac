//! A typed line as commands.

use craps::table::HouseRules;

use super::grammar::Rule;
use super::speech::Speech;
use super::words::{self, SEPARATORS};
use super::{Order, Target, mistake, readings};

/// In characters. That is room for some twenty bets, and the time to read a line grows with it.
pub const LONGEST: usize = 300;
/// In words, as in `house edge?`.
const LONGEST_TOPIC: usize = 2;
const NOT_ORDERS: [(Rule, Command); 6] = [
    (Rule::Roll, Command::Roll),
    (Rule::Undo, Command::Undo),
    (Rule::Look, Command::Look),
    (Rule::Leave, Command::Leave),
    (Rule::Stop, Command::Stop),
    (Rule::Hint, Command::Hint),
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
    if is_too_long(line) {
        return Err(format!("a line can have at most {LONGEST} characters"));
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
    let said = Speech { words: words.strip_suffix(&["?"]).unwrap_or(&words), house };
    let read = commands(said);
    let is_hint = matches!(read.as_deref(), Ok([Command::Hint]));
    match &words[..] {
        ["what", ..] if is_hint => read,
        ["?" | "help" | "what" | "whats", topic @ ..] | topic @ ["rules"] => {
            Ok(vec![help(topic, house)])
        }
        [topic @ .., "?"] if is_question(said, read.as_deref().ok()) => {
            Ok(vec![help(topic, house)])
        }
        _ if read.as_ref().is_ok_and(Vec::is_empty) => Err(mistake::unknown(line, house)),
        _ => read,
    }
}

pub fn is_too_long(line: &str) -> bool {
    line.chars().nth(LONGEST).is_some()
}

/// Whether words that end in `?` ask what something is, as `yo?` does and `yo 1?` does not.
fn is_question(said: Speech, commands: Option<&[Command]>) -> bool {
    let topic = Speech { words: topic_of(said.words), ..said };
    let names_bet = match bet_named(topic) {
        // `come 10` is also the name of a come bet on the 10.
        Some(Target::Spot(spot)) => spot.travelled_to.is_none(),
        other => other.is_some(),
    };
    let is_order = matches!(commands, Some([Command::Orders(_), ..]));
    let longest = if is_order { 1 } else { LONGEST_TOPIC };
    let is_other_command = commands.is_some() && !is_order;
    names_bet || is_other_command || topic.words.len() <= longest
}

fn help(words: &[&str], house: &HouseRules) -> Command {
    let words = topic_of(words);
    Command::Help(words.join(" "), bet_named(Speech { words, house }))
}

fn topic_of<'a>(words: &'a [&'a str]) -> &'a [&'a str] {
    let is_asking = |word: &&&str| ["me", "is", "are", "the", "a", "?"].contains(word);
    let topic = &words[words.iter().take_while(is_asking).count()..];
    topic.strip_suffix(&["?"]).unwrap_or(topic)
}

fn bet_named(speech: Speech) -> Option<Target> {
    speech.whole(Rule::Bet, 0)?.order.targets.pop()
}

/// No order has a word such as `roll` in it, so the line is first cut at those.
fn commands(speech: Speech) -> Result<Vec<Command>, String> {
    let orders = |words: &[&str]| -> Result<Option<Command>, String> {
        if words.iter().all(|word| SEPARATORS.contains(word)) {
            return Ok(None);
        }
        Ok(Some(Command::Orders(readings::all(Speech { words, ..speech })?)))
    };
    let mut commands = Vec::new();
    let mut start = 0;
    let mut at = 0;
    while at < speech.words.len() {
        let starts_here = |(rule, command)| Some((command, speech.longest(rule, at)?.at));
        if let Some((command, end)) = NOT_ORDERS.into_iter().find_map(starts_here) {
            commands.extend(orders(&speech.words[start..at])?);
            commands.push(command);
            start = end;
            at = end;
        } else {
            at += 1;
        }
    }
    commands.extend(orders(&speech.words[start..])?);
    Ok(commands)
}
