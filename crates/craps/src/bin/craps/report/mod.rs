//! Results in words, rows and charts.

pub mod bankroll;
pub mod best;
pub mod chart;
pub mod comparison;
pub mod comparison_chart;
pub mod comparison_rows;
pub mod convergence;
pub mod dice;
pub mod dice_chart;
pub mod dice_refusal;
pub mod dice_rows;
pub mod edges;
mod export;
mod figures;
mod fitted;
mod histogram;
mod lines_chart;
pub mod odds;
pub mod recorded;
pub mod replay;
pub mod scoreboard;
mod trip;
pub mod words;
pub mod worth_chart;

use std::collections::BTreeSet;
use std::iter;

use craps::rules::{Point, Variant};
use craps::session::sampled::Sample;
use craps::session::{Scenario, Trip, Visit};
use craps::srr::Srr;
use craps::strategy::Flaw;
use craps::table::{Bet, Dollars, HouseRules, parse_dollars, usd};
use dice_core::dice::random::Seed;
use dice_core::numbers::grouped;
use dice_core::terminal::rows::Cell;

const NAME_WIDTH: usize = 22;

/// What was found for one strategy. No sample means exact figures.
pub struct Answer<T> {
    pub scenario: Scenario,
    pub found: T,
    pub sample: Option<Sample>,
    /// False if nothing was ever wagered.
    pub has_bet: bool,
    /// Several such days, if they were asked for.
    pub trip: Option<Trip>,
}

/// Never rounds a chance to impossible or certain.
pub fn percent(chance: f64) -> String {
    match 100.0 * chance {
        tiny if tiny > 0.0 && tiny < 0.005 => "<0.01%".into(),
        near if (99.995..100.0).contains(&near) => ">99.99%".into(),
        percent => format!("{percent:.2}%"),
    }
}

/// A mean amount, to the cent.
pub fn cents(amount: f64) -> String {
    let cents = (amount * 100.0).round() as i64;
    format!("{}{}.{:02}", if cents < 0 { "-" } else { "" }, usd(cents / 100), cents.abs() % 100)
}

/// `up $20`, `down $5` or `even`.
pub fn change(gain: Dollars) -> String {
    match gain {
        0 => "even".into(),
        1.. => format!("up {}", usd(gain)),
        ..0 => format!("down {}", usd(gain)),
    }
}

/// $1, $2, $5, $10, $20, $50 and so on, without end.
fn round_amounts() -> impl Iterator<Item = Dollars> {
    (0..).flat_map(|zeros| [1, 2, 5].map(|digit| digit * Dollars::pow(10, zeros)))
}

/// As text, because JavaScript would round a 64-bit number.
fn seed_cell(seed: Option<Seed>) -> Cell {
    seed.map_or(Cell::Empty, |seed| Cell::Text(seed.to_string()))
}

/// As in `a $10 table with 3-4-5x odds`.
pub fn table(house: &HouseRules) -> String {
    let variant = if house.variant == Variant::Crapless { "crapless " } else { "" };
    format!("a {} {variant}table with {} odds", usd(house.min), house.odds)
}

/// As in `, stop-loss $100`, or nothing.
fn limits(visit: &Visit) -> String {
    let mut words = String::new();
    if let Some(loss) = visit.stop_loss {
        words += &format!(", stop-loss {}", usd(loss));
    }
    if let Some(goal) = visit.win_goal {
        words += &format!(", win goal {}", usd(goal));
    }
    words
}

/// As in `$300 at a $10 table with 3-4-5x odds, stop-loss $100`.
fn setting(scenario: &Scenario) -> String {
    let visit = &scenario.visit;
    format!("{} at {}{}", usd(visit.bankroll), table(scenario.house()), limits(visit))
}

/// The same for a session that is told roll by roll, whose length goes without saying unless the
/// shooters are counted.
fn setting_of_one(scenario: &Scenario) -> String {
    let shooters = scenario.visit.shooters.map(|shooters| counted(shooters.into(), "shooter"));
    setting(scenario) + &shooters.map(|shooters| format!(", for {shooters}")).unwrap_or_default()
}

/// What a report must say first if the dice are not fair.
pub fn supposed_dice(srr: Srr) -> Option<String> {
    let words = format!("Supposed dice: a seven once in {srr} rolls. Fair dice roll one in 6.");
    (srr != Srr::FAIR).then_some(words)
}

/// A report's first sentence, and then what its reader must know before trusting the figures.
fn heading(first: String, srr: Srr, samples: impl Iterator<Item = Sample>) -> String {
    const SMALL_SAMPLE: u64 = 10_000;
    let fewest = samples.map(|sample| sample.sessions).min();
    let small = fewest.filter(|&sessions| sessions < SMALL_SAMPLE).map(|sessions| {
        let sessions = counted(sessions, "simulated session");
        format!("A small sample: {sessions}, each from a fresh start, so the figures are rough.")
    });
    iter::once(first).chain(supposed_dice(srr)).chain(small).collect::<Vec<_>>().join(" ")
}

/// What the figures would not show: what a strategy stakes if its name leaves that open, as in
/// ` pass stakes $10.`, and which strategies never bet.
fn stakes<T>(answers: &[Answer<T>]) -> String {
    let stake = |answer: &Answer<T>| {
        if !answer.has_bet {
            return Some(format!(" {}", why_no_bet(answer)));
        }
        let scenario = &answer.scenario;
        let (bet, stake) = scenario.strategy.only_bet()?;
        let name = &scenario.strategy.name;
        let is_a_bet_or_words = *name == bet.to_string() || name.contains(' ');
        let is_told = is_a_bet_or_words && !shows_stake(name, bet, stake);
        is_told.then(|| format!(" {bet} stakes {}.", usd(stake)))
    };
    answers.iter().filter_map(stake).collect()
}

/// `pass 45` shows its stake. `hard 6 8` does not, since it may have been meant as two bets.
fn shows_stake(name: &str, bet: Bet, stake: Dollars) -> bool {
    let is_on_a_number = matches!(bet, Bet::Standing(_));
    let may_be_a_number =
        is_on_a_number && Point::all().any(|point| Dollars::from(point.total().get()) == stake);
    let is_the_stake =
        |word: &str| parse_dollars(word) == Ok(stake) && (word.contains('$') || !may_be_a_number);
    name.split_whitespace().any(is_the_stake)
}

/// A sentence about a strategy that has wagered nothing.
pub fn why_no_bet<T>(answer: &Answer<T>) -> String {
    let Scenario { strategy, visit } = &answer.scenario;
    let flaw = strategy.flaws(visit.bankroll).into_iter().find(Flaw::stops_all_bets);
    let why = match flaw {
        Some(flaw) => flaw.to_string(),
        None if answer.sample.is_some() => {
            "what its bets wait for never happens in this sample".into()
        }
        None => "what its bets wait for does not happen before it leaves".into(),
    };
    format!("{} wagers nothing: {why}.", strategy.name)
}

/// As in `for 200 rolls (2h 00m)`, or `for 10 shooters`.
fn stay(visit: &Visit) -> String {
    let rolls = format!("{} ({})", counted(visit.rolls, "roll"), time(visit, visit.rolls as f64));
    let length = match visit.shooters.map(|shooters| counted(shooters.into(), "shooter")) {
        Some(shooters) if visit.rolls == u64::MAX => shooters,
        Some(shooters) => format!("{shooters}, or at most {rolls}"),
        None => rolls,
    };
    if visit.pace == Visit::USUAL.pace {
        format!("for {length}")
    } else {
        format!("for {length} at {} an hour", counted(visit.pace, "roll"))
    }
}

/// The time that so many rolls take, as in `1h 30m`.
fn time(visit: &Visit, rolls: f64) -> String {
    let minutes = visit.hours(60.0 * rolls).round() as u64;
    format!("{}h {:02}m", grouped(minutes / 60), minutes % 60)
}

/// `1 roll`, or `1,000 rolls`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// The items with commas between them.
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// Fills lines of this width.
pub fn wrapped(text: &str, width: usize) -> String {
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options)
}

/// The strategies' names, cut to fit beside their figures unless that would make two look alike.
fn short_names<'a>(scenarios: impl Iterator<Item = &'a Scenario>) -> Vec<String> {
    let names: Vec<_> = scenarios.map(|scenario| scenario.strategy.name.clone()).collect();
    let cut = |name: &String| console::truncate_str(name, NAME_WIDTH, "…").into_owned();
    let short: Vec<_> = names.iter().map(cut).collect();
    let two_look_alike = BTreeSet::from_iter(&short).len() < BTreeSet::from_iter(&names).len();
    if two_look_alike { names } else { short }
}
