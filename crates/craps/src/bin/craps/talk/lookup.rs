//! The bets that single words and typed names stand for.

use craps::rules::Point;
use craps::table::{Bet, Contract, Hop, HornNumber, OneRoll, Spot, names};
use dice_core::dice::{Roll, Total};

use super::Target;
use super::words::digits;

/// A total that can be a point. Spelled out, `two` and the like are bets of their own.
pub fn number(word: &str) -> Option<Point> {
    let number = Point::of(total(word)?)?;
    let is_name = word.starts_with(char::is_alphabetic) && names::bet(word).is_some();
    (!is_name).then_some(number)
}

fn total(word: &str) -> Option<Total> {
    if word.starts_with('+') { None } else { Total::new(digits(word).parse().ok()?) }
}

/// The one-roll bet on a total, such as `twelve` for `12`.
pub fn one_roll(word: &str) -> Option<Bet> {
    let total = total(word)?;
    if total == Total::SEVEN {
        return Some(Bet::OneRoll(OneRoll::AnySeven));
    }
    let number = HornNumber::ALL.into_iter().find(|number| number.total() == total.get())?;
    Some(Bet::OneRoll(OneRoll::Single(number)))
}

/// A bet by its name, or a come bet on its number, as in `come-6`.
pub fn bet(name: &str) -> Option<Target> {
    if let Some(bet) = names::bet(name) {
        return Some(Target::Spot(bet.into()));
    }
    let (come, to) = name.rsplit_once('-')?;
    let come = names::bet(come).filter(|bet| matches!(bet, Bet::Contract(Contract::Come(_))))?;
    Some(Target::Spot(Spot::from(come).on(number(to)?)))
}

pub fn group(name: &str) -> Option<Target> {
    names::group(name).map(|bets| Target::Group(names::plain(name), bets))
}

pub fn hop(first: u8, second: u8) -> Option<Target> {
    Roll::from_faces(first, second).map(|roll| Target::Spot(hop_on(roll).into()))
}

/// The hop on `5-4`.
pub fn faces(word: &str) -> Option<Target> {
    let (first, second) = word.split_once('-')?;
    hop(digits(first).parse().ok()?, digits(second).parse().ok()?)
}

/// A hop on each way to roll `sixes` or `9s`.
pub fn hops(word: &str) -> Option<Target> {
    let total = if word == "sixes" { total("six") } else { total(word.strip_suffix('s')?) }?;
    let rolls = Roll::distinct().filter(|roll| roll.total() == total);
    let bets: Vec<_> = rolls.map(hop_on).collect();
    // `twos` and `threes` would more likely be pairs of those faces.
    (bets.len() > 1).then(|| Target::Group(format!("hop the {}s", total.get()), bets))
}

fn hop_on(roll: Roll) -> Bet {
    Bet::OneRoll(OneRoll::Hop(Hop::new(roll)))
}
