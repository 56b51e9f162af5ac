//! Every way to read some words as a run of orders.

use std::collections::HashMap;
use std::mem;

use craps::table::{Bet, Dollars, HouseRules, Standing};

use super::grammar::Rule;
use super::speech::{Phrase, Speech};
use super::words::SEPARATORS;
use super::{Amount, Kind, Order, Share, Target, Verb, Wording, mistake};

const MOST_READINGS: usize = 100;
const VERBS: [(Rule, Verb); 8] = [
    (Rule::Set, Verb::Set),
    (Rule::Press, Verb::Press),
    (Rule::Parlay, Verb::Parlay),
    (Rule::Down, Verb::Down),
    (Rule::Call, Verb::Call),
    (Rule::Same, Verb::Same),
    (Rule::Again, Verb::Again),
    (Rule::Shift, Verb::Move),
];

/// An order, and the place of the word that follows it.
#[derive(Clone)]
struct Step {
    order: Order,
    next: usize,
}

/// The readings of all the words: guesses last, and otherwise those with the fewest orders first.
pub fn all(speech: Speech) -> Result<Vec<Vec<Order>>, String> {
    let end = speech.words.len();
    // For each word, the readings of all that comes before it.
    let mut before: Vec<Vec<Vec<Order>>> = vec![Vec::new(); end + 1];
    before[0].push(Vec::new());
    let mut reached = 0;
    for at in 0..end {
        let readings = mem::take(&mut before[at]);
        if readings.is_empty() {
            continue;
        }
        reached = at;
        let word = speech.words[at];
        let steps = orders(speech, if word == "with" { at + 1 } else { at });
        let mut carried = HashMap::new();
        for reading in readings {
            let mut steps = steps.clone();
            if word == "with" {
                steps = after_with(reading.last(), steps);
            } else if SEPARATORS.contains(&word) {
                keep(&mut before[at + 1], reading.clone())?;
            }
            for lead in reading.last().map(leads).unwrap_or_default() {
                let more = carried.entry(lead).or_insert_with(|| carried_over(speech, at, lead));
                steps.extend_from_slice(more);
            }
            for Step { order, next } in steps {
                keep(&mut before[next], [&reading[..], &[order]].concat())?;
            }
        }
    }
    let mut readings = mem::take(&mut before[end]);
    readings.sort_by_key(|orders| (orders.iter().any(|order| order.is_guess), orders.len()));
    if readings.is_empty() { Err(mistake::explain(speech, reached)) } else { Ok(readings) }
}

fn keep(readings: &mut Vec<Vec<Order>>, reading: Vec<Order>) -> Result<(), String> {
    if !readings.contains(&reading) {
        readings.push(reading);
    }
    if readings.len() > MOST_READINGS {
        return Err("that can be read in too many ways; say less on a line".into());
    }
    Ok(())
}

/// `with` follows a bet, and the odds of `come 10 with double odds` are for that bet alone.
fn after_with(last: Option<&Order>, mut steps: Vec<Step>) -> Vec<Step> {
    let Some(last) = last.filter(|last| last.verb == Verb::Set) else { return Vec::new() };
    for Step { order, .. } in &mut steps {
        if let [Target::Spot(spot)] = last.targets[..]
            && let [Target::Odds(owner, None)] = order.targets[..]
            && owner.has(spot.bet)
        {
            order.targets = vec![Target::Spot(spot.odds())];
        }
    }
    steps
}

/// The words of this order that may hold for the next one too.
fn leads(order: &Order) -> Vec<&'static str> {
    match order.verb {
        _ if order.amount.is_none() => Vec::new(),
        Verb::Press => vec!["press", "another"],
        _ => Vec::from_iter(order.targets.last().and_then(Kind::of).map(Kind::word)),
    }
}

/// The orders that start here if `lead` is said again, as in `lay the 4 for 40 and the 10 for 40`.
fn carried_over(speech: Speech, at: usize, lead: &str) -> Vec<Step> {
    let word = speech.words[at];
    let names_no_kind = word == "the" || speech.longest(Rule::Amount, at).is_some();
    let start = match word {
        "and" => at + 1,
        _ if names_no_kind && speech.word_before(at) != "and" => at,
        _ => return Vec::new(),
    };
    let words = [&[lead], &speech.words[start..]].concat();
    let mut steps = orders(Speech { words: &words, ..speech }, 0);
    steps.retain(|Step { order, next }| {
        // The 9 of `odds on the 6 and 9` is another number, and never `odds 9`.
        let is_alike =
            order.verb == Verb::Press || order.targets.first().and_then(Kind::of).is_some();
        *next > 1 && is_alike
    });
    for step in &mut steps {
        step.next += start - 1;
        step.order.is_guess |= word != "the" && speech.word_before(start) == ",";
    }
    steps
}

fn orders(speech: Speech, at: usize) -> Vec<Step> {
    let mut steps = Vec::new();
    for (rule, verb) in VERBS {
        for Phrase { order, at: next, .. } in speech.phrases(rule, at) {
            for share in shares(&order) {
                steps.push(Step { order: Order { verb, share, ..order.clone() }, next });
            }
            if let Some(stake) = without_commission(&order, speech.house) {
                let amount = Some(Amount::Exactly(stake));
                steps.push(Step { order: Order { amount, is_guess: true, ..order }, next });
            }
        }
    }
    steps
}

/// What an amount may be for. `44 inside` is a total, but `6 and 8 for 36` may be either.
fn shares(order: &Order) -> Vec<Option<Share>> {
    let is_in_dollars = order.dollars().is_some();
    match (&order.targets[..], order.share) {
        ([Target::Spot(_) | Target::Number(_)], Some(_)) => vec![],
        ([Target::Group(..)], None) if is_in_dollars => vec![Some(Share::Total)],
        ([_, _, ..], None) if is_in_dollars => vec![Some(Share::Each), Some(Share::Total)],
        (_, share) => vec![share],
    }
}

/// The $40 of `41 no 10`: a round lay bet that costs just what was handed in.
fn without_commission(order: &Order, house: &HouseRules) -> Option<Dollars> {
    let [Target::Spot(spot)] = order.targets[..] else { return None };
    let Bet::Standing(lay @ Standing::Lay(_)) = spot.bet else { return None };
    let handed_in = order.dollars()?;
    let stake = house.affordable(spot.bet, handed_in);
    let pays_in_full = |dollars: Dollars| dollars % spot.bet.step() == 0;
    // A lay's commission is a twentieth of its win, before rounding.
    let is_commission_exact = lay.commission(stake) * 20 == lay.pays().on(stake);
    let is_rounder = pays_in_full(stake) && (is_commission_exact || !pays_in_full(handed_in));
    let costs_that = stake < handed_in && house.outlay(spot.bet, stake) == handed_in;
    let is_handed_in = order.wording == Wording::AmountFirst && order.share.is_none();
    (is_handed_in && costs_that && is_rounder).then_some(stake)
}
