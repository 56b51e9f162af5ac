//! The values that several keys take: bets, amounts and odds.

use dice_core::numbers;
use dice_core::terminal::text::quoted;

use super::fields::{Block, Result, Value};
use crate::strategy::plan::{Amount, Odds, Trigger};
use crate::strategy::{Fact, News};
use crate::table::{Bet, BetSet, Dollars, HouseRules, OddsLimit, names, parse_dollars};

pub const MOST_UNITS: u64 = 1_000_000;

pub const TRIGGERS: [(&str, Trigger); 6] = [
    ("win", Trigger::Win),
    ("loss", Trigger::Loss),
    ("travel", Trigger::Travel),
    ("point-set", Trigger::PointSet),
    ("point-made", Trigger::PointMade),
    ("seven-out", Trigger::SevenOut),
];

/// A bet's name, or a group's.
pub fn bets(value: Value) -> Result<Vec<Bet>> {
    let name = value.text()?;
    names::bets(&name).map_or_else(|| value.mistake(unknown_bet(&name)), Ok)
}

/// What players say at a table is often a bet's name with a word more, or less.
fn unknown_bet(name: &str) -> String {
    let plain = names::plain(name);
    let shorter = ["line", "bet", "way", "the"]
        .iter()
        .fold(plain.clone(), |name, word| name.replace(word, ""));
    if name.contains(',') {
        format!("{} is several bets; write a list, as in [\"pass\", \"come\"]", quoted(name))
    } else if plain.ends_with("odds") {
        "odds are no bet of their own; write odds = \"full\" in the block of their bet".into()
    } else if let Some(bet) = names::bet(&shorter).or(names::bet(&format!("place{shorter}"))) {
        format!("unknown bet {}; did you mean \"{bet}\"?", quoted(name))
    } else {
        names::unknown("bet", name, names::of_bets_and_groups())
    }
}

/// The bets under `of`, which must be among those that the strategy `plays`.
pub fn of(block: &Block, plays: BetSet) -> Result<Option<BetSet>> {
    let read = |name: Value| match plays & bets(name)?.into_iter().collect() {
        BetSet::EMPTY => name.mistake(format!("this strategy never bets {}", name.text()?)),
        bets => Ok(bets),
    };
    Ok(block.list("of", read)?.into_iter().reduce(|all, bets| all | bets))
}

/// The news of this event on any of these bets. `key` is blamed if none of them can travel.
pub fn cue(key: Value, trigger: Trigger, of: BetSet) -> Result<News> {
    let can_travel = of.contains(Bet::COME) || of.contains(Bet::DONT_COME);
    if trigger == Trigger::Travel && !can_travel {
        return key.mistake("only come and dont-come bets travel");
    }
    Ok(of.iter().map(|bet| Fact::of(trigger, bet)).collect())
}

/// `$20` or `2 units`, and more than nothing. A bare number could be either.
pub fn amount(text: &str) -> std::result::Result<Amount, String> {
    let lower = text.to_lowercase();
    let amount = match lower.strip_suffix("units").or(lower.strip_suffix("unit")) {
        Some(count) => match numbers::count(count, 1..=MOST_UNITS) {
            Ok(units) => Amount::Units(units as i64),
            Err(cause) => return Err(format!("is wrong; {cause}")),
        },
        None if text.contains('$') => Amount::Dollars(parse_dollars(text)?),
        None => return Err("needs an amount such as \"$20\" or \"2 units\"".into()),
    };
    if amount == Amount::Dollars(0) { Err("needs an amount above $0".into()) } else { Ok(amount) }
}

/// An amount that belongs to no one bet, so that its unit is the table minimum.
pub fn money(text: &str, house: &HouseRules) -> std::result::Result<Dollars, String> {
    amount(text).map(|amount| amount.dollars(house.min))
}

pub fn odds(value: Value) -> Result<Option<Odds>> {
    value.parse(|text| match names::plain(text).as_str() {
        "none" | "0" => Ok(None),
        "full" | "max" => Ok(Some(Odds::Full)),
        _ if text.contains('$') => parse_dollars(text).map(|dollars| Some(Odds::Dollars(dollars))),
        _ => {
            // A bare number could be dollars or a multiple.
            let is_bare_number = text.parse::<u8>().is_ok();
            let expected =
                "is not \"full\", a multiple such as \"2x\" or an amount such as \"$20\"";
            match OddsLimit::parse(text) {
                Ok(multiple) if !is_bare_number => Ok(Some(Odds::Multiple(multiple))),
                _ => Err(expected.into()),
            }
        }
    })
}
