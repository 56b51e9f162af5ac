//! Lines that a player who was refused may have wanted, the likeliest first.
//!
//! They are built from the bets and amounts that can be made out. None is tried at the table here.

use std::ops::Range;

use craps::rules::Point;
use craps::table::{Bet, Dollars, Hardway, OneRoll, Side, Sizes, Standing, Table};

use super::grammar::Rule;
use super::speech::{Phrase, Speech};
use super::{Order, Owner, Target, Verb, line, lookup, mistake, spelling, words};

/// A line that names more bets than this is answered about its first few.
const MOST_MENTIONS: usize = 4;

/// An amount that was made out, and its place among the words.
struct Sum {
    dollars: Dollars,
    span: Range<usize>,
}

/// A bet that was made out, and its place among the words.
struct Mention {
    target: Target,
    span: Range<usize>,
}

/// For a line that could not be read.
pub fn for_line(line: &str, table: &Table) -> Vec<String> {
    if line::is_too_long(line) {
        return Vec::new();
    }
    let typed = words::split(line);
    let mended = respelled(&typed, table);
    let words: Vec<_> = mended.iter().map(String::as_str).collect();
    let speech = Speech { words: &words, house: &table.house };
    let mut lines = Vec::new();
    if mended != typed {
        lines.push(words::join(&words));
    }
    let sums = sums(speech);
    if asks_for_less(speech) {
        lines.extend(for_less(speech, &sums, table));
    } else {
        lines.extend(for_more(speech, &sums, table));
    }
    lines
}

fn has(speech: Speech, cues: &[&str]) -> bool {
    speech.words.iter().any(|word| cues.contains(word))
}

fn says_dont(speech: Speech) -> bool {
    has(speech, &["not"]) || speech.words.iter().any(|word| word.starts_with("don"))
}

fn says_lay(speech: Speech) -> bool {
    has(speech, &["lay", "laying", "against"])
}

/// For a line that seems to make a bet or to raise one.
fn for_more(speech: Speech, sums: &[Sum], table: &Table) -> Vec<String> {
    let last_sum = sums.last().map(|sum| sum.dollars);
    let mut lines = Vec::new();
    lines.extend(one_roll_bet(speech, last_sum));
    lines.extend(hop(speech, sums));
    lines.extend(press_everything(speech));
    lines.extend(odds_behind(speech, last_sum, table));
    for mention in mentions(speech, sums).iter().take(MOST_MENTIONS) {
        lines.extend(for_mention(speech, mention, sum_outside(sums, &mention.span), table));
    }
    if has(speech, &["press"]) {
        lines.push("press".into());
    }
    let is_against = says_dont(speech) || says_lay(speech) || has(speech, &["dp", "dc"]);
    lines.extend(plainest(if is_against { Side::Dont } else { Side::Do }, last_sum, table));
    lines
}

/// `12 5` may be $5 on the twelve.
fn one_roll_bet(speech: Speech, dollars: Option<Dollars>) -> Option<String> {
    let [total, _] = speech.words else { return None };
    Some(format!("{} {}", lookup::one_roll(total)?, dollars?))
}

/// In `five four on the hop for two`, the first two numbers are faces.
fn hop(speech: Speech, sums: &[Sum]) -> Option<String> {
    let [first, second, rest @ ..] = sums else { return None };
    let dollars = rest.last().map_or(1, |sum| sum.dollars);
    has(speech, &["hop", "hopping"])
        .then(|| format!("{}-{} on the hop for {dollars}", first.dollars, second.dollars))
}

fn press_everything(speech: Speech) -> Option<String> {
    let by = if has(speech, &["unit"]) { " a unit" } else { "" };
    (has(speech, &["press"]) && has(speech, &["everything", "all"]))
        .then(|| format!("press place bets{by}"))
}

/// To back a bet, or to put chips behind it, is to take odds.
fn odds_behind(speech: Speech, dollars: Option<Dollars>, table: &Table) -> Vec<String> {
    if !has(speech, &["back", "behind"]) {
        return Vec::new();
    }
    let multiples =
        ["single", "double", "triple"].into_iter().filter(|&times| has(speech, &[times]));
    let amounts = for_bet("odds", &Target::Odds(Owner::Any, None), dollars, table);
    multiples.map(|times| format!("{times} odds")).chain(amounts).collect()
}

/// A word such as `not` or `against` turns the bet that was named into its opposite.
fn for_mention(
    speech: Speech,
    mention: &Mention,
    dollars: Option<Dollars>,
    table: &Table,
) -> Vec<String> {
    let opposite = match mention.target {
        Target::Spot(spot) if says_dont(speech) && spot.bet == Bet::PASS => Some(Bet::DONT_PASS),
        Target::Spot(spot) if says_dont(speech) && spot.bet == Bet::COME => Some(Bet::DONT_COME),
        Target::Number(number) if says_lay(speech) => Some(Bet::Standing(Standing::Lay(number))),
        _ => None,
    };
    if let Some(bet) = opposite {
        return for_bet(&bet.to_string(), &Target::Spot(bet.into()), dollars, table);
    }
    let said = without_article(&speech.words[mention.span.clone()]);
    let press = has(speech, &["press", "raise"]).then(|| format!("press {said}"));
    press.into_iter().chain(for_bet(&said, &mention.target, dollars, table)).collect()
}

/// Whether the line seems to want chips back, or out of play.
fn asks_for_less(speech: Speech) -> bool {
    let cues = ["down", "off", "remove", "pull", "pick", "cancel", "action", "reduce", "lower"];
    has(speech, &cues) || (has(speech, &["take"]) && has(speech, &["back"]))
}

/// None of these adds to the table. The last always works, so that no new bet is offered after it.
fn for_less(speech: Speech, sums: &[Sum], table: &Table) -> Vec<String> {
    let means_turning_off = has(speech, &["off"]) && !has(speech, &["take"]);
    let mentions = mentions(speech, sums);
    let mut lines = Vec::new();
    if mentions.is_empty() {
        lines.push(if means_turning_off { "off" } else { "down" }.into());
    }
    for Mention { target, span } in mentions.into_iter().take(MOST_MENTIONS) {
        let now = stake_on(&target, table);
        let said = without_article(&speech.words[span.clone()]);
        lines.push(match sum_outside(sums, &span).filter(|&dollars| dollars < now) {
            Some(dollars) if has(speech, &["to"]) => format!("{said} ${dollars}"),
            Some(dollars) => format!("{said} ${}", now - dollars),
            None if means_turning_off => format!("{said} off"),
            None => format!("down {said}"),
        });
    }
    lines.push("bets".into());
    lines
}

fn without_article(words: &[&str]) -> String {
    let articles = words.iter().take_while(|word| ["the", "my", "a", "an"].contains(word)).count();
    words[articles..].join(" ")
}

fn stake_on(target: &Target, table: &Table) -> Dollars {
    target.spots(&table.layout).into_iter().map(|spot| table.layout.stake(spot)).sum()
}

/// For an order that could not be carried out.
pub fn for_order(order: &Order, table: &Table) -> Vec<String> {
    if matches!(order.verb, Verb::Down | Verb::Call | Verb::Move) {
        return vec!["bets".into()];
    }
    let for_target = |target: &Target| for_bet(&target.to_string(), target, order.dollars(), table);
    let mut lines: Vec<_> = order.targets.iter().flat_map(for_target).collect();
    if order.targets.iter().any(Target::is_against_shooter) {
        lines.extend(plainest(Side::Dont, None, table));
    }
    lines
}

/// The bets that need the least explaining. The last takes $1 at any table.
pub fn plainest(side: Side, dollars: Option<Dollars>, table: &Table) -> Vec<String> {
    let [six, eight] = [Point::Six, Point::Eight].map(Standing::Place).map(Bet::Standing);
    let hard_six = Bet::Standing(Standing::Hard(Hardway::Six));
    let bets = match side {
        Side::Do => vec![Bet::PASS, Bet::COME, six, eight, Bet::OneRoll(OneRoll::Field), hard_six],
        Side::Dont => vec![Bet::DONT_PASS, Bet::DONT_COME],
    };
    let new_bets = bets.into_iter().filter(|&bet| table.layout.stake(bet.into()) == 0);
    let lines = |bet: Bet| for_bet(&bet.to_string(), &Target::Spot(bet.into()), dollars, table);
    new_bets.flat_map(lines).collect()
}

/// The amount that was said, then the least that will do, then a press. None lowers the bet.
fn for_bet(name: &str, target: &Target, dollars: Option<Dollars>, table: &Table) -> Vec<String> {
    let spots = target.spots(&table.layout);
    let now = stake_on(target, table);
    let sizes = spots.iter().filter_map(|&spot| table.sizes(spot).ok());
    let least = sizes.map(Sizes::least_proper).sum();
    let raise_to = |stake: Dollars| (stake > now).then(|| format!("{name} {stake}"));
    let usual = match target {
        Target::It => return Vec::new(),
        Target::Odds(..) => Some(format!("{name} full")),
        _ => raise_to(least),
    };
    [dollars.and_then(raise_to), usual, Some(format!("press {name}"))]
        .into_iter()
        .flatten()
        .collect()
}

fn respelled(typed: &[String], table: &Table) -> Vec<String> {
    let words: Vec<_> = typed.iter().map(String::as_str).collect();
    let speech = Speech { words: &words, house: &table.house };
    let mend = |(at, word): (usize, &String)| {
        let meant =
            if mistake::is_known(speech, at) { None } else { spelling::hint(word, &table.house) };
        meant.unwrap_or(word.clone())
    };
    typed.iter().enumerate().map(mend).collect()
}

/// Bets with names come before bare numbers, which may be amounts.
fn mentions(speech: Speech, sums: &[Sum]) -> Vec<Mention> {
    let mut mentions = Vec::new();
    let mut at = 0;
    while at < speech.words.len() {
        let Some(Phrase { mut order, at: end, .. }) = speech.longest(Rule::Bet, at) else {
            at += 1;
            continue;
        };
        let span = at..end;
        // The `two` of `two way yo` counts ways, and the 10 of `bet 10` is dollars.
        let is_count = matches!(speech.word(end), "way" | "ways" | "come");
        let is_surely_money = |sum: &Sum| {
            let is_the_only_one = sums.len() == 1 && sum.dollars >= speech.house.min;
            let is_taken_off = speech.word_before(at) == "take" && speech.word(end) == "off";
            sum.span.contains(&at) && (sum.span.len() > 1 || is_the_only_one || is_taken_off)
        };
        if !is_count && !sums.iter().any(is_surely_money) {
            mentions.extend(order.targets.pop().map(|target| Mention { target, span }));
        }
        at = end;
    }
    mentions.sort_by_key(|mention| matches!(mention.target, Target::Number(_)));
    mentions
}

/// The amounts in the line. The 8 of `the 8` is none.
fn sums(speech: Speech) -> Vec<Sum> {
    let mut sums = Vec::new();
    let mut at = 0;
    while at < speech.words.len() {
        match speech.longest(Rule::Amount, at) {
            Some(phrase) if !["the", "my"].contains(&speech.word_before(at)) => {
                sums.extend(
                    phrase.order.dollars().map(|dollars| Sum { dollars, span: at..phrase.at }),
                );
                at = phrase.at;
            }
            _ => at += 1,
        }
    }
    sums
}

/// The last amount that is no part of the bet's name.
fn sum_outside(sums: &[Sum], name: &Range<usize>) -> Option<Dollars> {
    sums.iter().rfind(|sum| !name.contains(&sum.span.start)).map(|sum| sum.dollars)
}
