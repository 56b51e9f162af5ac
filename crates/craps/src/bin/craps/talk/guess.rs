//! Lines that a player who was refused may have wanted, the likeliest first.
//!
//! They are built from the bets and amounts that can be made out. None is tried at the table here.

use std::ops::Range;

use craps::rules::Point;
use craps::table::{Bet, Dollars, Hardway, OneRoll, Side, Standing, Table};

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
    let has = |cues: &[&str]| words.iter().any(|word| cues.contains(word));
    let says_dont = has(&["not"]) || words.iter().any(|word| word.starts_with("don"));
    let says_lay = has(&["lay", "laying", "against"]);
    let mut lines = Vec::new();
    if mended != typed {
        lines.push(words::join(&words));
    }
    let sums = sums(speech);
    if asks_for_less(&words) {
        lines.extend(for_less(speech, &sums, table));
        return lines;
    }
    let last_sum = sums.last().map(|sum| sum.dollars);
    if let [total, _] = words[..]
        && let Some(bet) = lookup::one_roll(total)
    {
        lines.extend(last_sum.map(|dollars| format!("{bet} {dollars}")));
    }
    if let [first, second, rest @ ..] = &sums[..]
        && has(&["hop", "hopping"])
    {
        let dollars = rest.last().map_or(1, |sum| sum.dollars);
        lines.push(format!("{}-{} on the hop for {dollars}", first.dollars, second.dollars));
    }
    if has(&["press"]) && has(&["everything", "all"]) {
        lines.push(format!("press place bets{}", if has(&["unit"]) { " a unit" } else { "" }));
    }
    if has(&["back", "behind"]) {
        let multiples = ["single", "double", "triple"].into_iter().filter(|&times| has(&[times]));
        lines.extend(multiples.map(|times| format!("{times} odds")));
        lines.extend(for_bet("odds", &Target::Odds(Owner::Any, None), last_sum, table));
    }
    for Mention { target, span } in mentions(speech, &sums).into_iter().take(MOST_MENTIONS) {
        let dollars = sum_outside(&sums, &span);
        let said = without_article(&words[span]);
        let other_side = match target {
            Target::Spot(spot) if says_dont && spot.bet == Bet::PASS => Some(Bet::DONT_PASS),
            Target::Spot(spot) if says_dont && spot.bet == Bet::COME => Some(Bet::DONT_COME),
            Target::Number(number) if says_lay => Some(Bet::Standing(Standing::Lay(number))),
            _ => None,
        };
        if let Some(bet) = other_side {
            lines.extend(for_bet(&bet.to_string(), &Target::Spot(bet.into()), dollars, table));
            continue;
        }
        if has(&["press", "raise"]) {
            lines.push(format!("press {said}"));
        }
        lines.extend(for_bet(&said, &target, dollars, table));
    }
    if has(&["press"]) {
        lines.push("press".into());
    }
    let is_against = says_dont || has(&["lay", "against", "dp", "dc"]);
    let side = if is_against { Side::Dont } else { Side::Do };
    lines.extend(plainest(side, last_sum, table));
    lines
}

/// Whether the line seems to want chips back, or out of play.
fn asks_for_less(words: &[&str]) -> bool {
    let has = |cue| words.contains(&cue);
    let cues = ["down", "off", "remove", "pull", "pick", "cancel", "action", "reduce", "lower"];
    cues.into_iter().any(has) || (has("take") && has("back"))
}

/// None of these adds to the table. The last always works, so that no new bet is offered after it.
fn for_less(speech: Speech, sums: &[Sum], table: &Table) -> Vec<String> {
    let has = |cue| speech.words.contains(&cue);
    let means_turning_off = has("off") && !has("take");
    let mentions = mentions(speech, sums);
    let mut lines = Vec::new();
    if mentions.is_empty() {
        lines.push(if means_turning_off { "off" } else { "down" }.into());
    }
    for Mention { target, span } in mentions.into_iter().take(MOST_MENTIONS) {
        let now = stake_on(&target, table);
        let said = without_article(&speech.words[span.clone()]);
        lines.push(match sum_outside(sums, &span).filter(|&dollars| dollars < now) {
            Some(dollars) if has("to") => format!("{said} ${dollars}"),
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
    let least = sizes.map(|sizes| sizes.proper(sizes.least + sizes.step - 1)).sum();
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
