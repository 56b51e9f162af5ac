//! Table talk as a strategy: the bets that are named are kept up.
//!
//! The words become a strategy file, so they are played exactly as that file is.

use std::fmt;

use anyhow::{Result, anyhow, bail};
use craps::strategy;
use craps::table::{Bet, Dollars, HouseRules, PLENTY, Spot, Table, names};
use dice_core::terminal::text::quoted;

use super::grammar::Rule;
use super::line::{self, Command};
use super::speech::Speech;
use super::{Amount, Objection, Order, Owner, Target, Verb, choose, group, spelling, words};

const NEEDS_A_FILE: &str = "needs a strategy file, since words can only name bets to keep up; \
                            start one with craps strategies \"pass 10\" > mine.toml";

/// A `[[bet]]` block, with its keys as they are written.
struct Block {
    bet: Bet,
    amount: String,
    odds: Option<String>,
    is_for_come_out: bool,
    at_once: Option<u8>,
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "[[bet]]\non = \"{}\"\n{}", self.bet, self.amount)?;
        if let Some(odds) = &self.odds {
            writeln!(f, "odds = \"{odds}\"")?;
        }
        if self.is_for_come_out {
            writeln!(f, "when = \"point-off\"")?;
        }
        if let Some(count) = self.at_once {
            writeln!(f, "at-once = {count}")?;
        }
        Ok(())
    }
}

/// The file for words that are no strategy's name.
pub fn strategy_file(words: &str, house: &HouseRules) -> Result<String> {
    let file = match (line::read(words, house).as_deref(), word_of_change(words, house)) {
        // `press 6 to 18` is read as `6 18`, which would hide that nothing is ever pressed.
        (_, Some(word)) => Err(format!("\"{word}\" {NEEDS_A_FILE}").into()),
        (Ok([Command::Orders(readings)]), _) => {
            let chosen = choose(readings, |orders| file(orders, house).ok());
            chosen.and_then(|orders| file(orders, house))
        }
        (Ok(_), _) => Err(format!("that {NEEDS_A_FILE}").into()),
        (Err(why), _) => {
            let meant = name_meant(words);
            if meant.is_some() || !words.contains([' ', ',']) {
                bail!("{} (craps strategies lists them)", names::unknown("strategy", words, meant));
            }
            Err(why.as_str().into())
        }
    };
    file.map_err(|why| anyhow!("strategy {}: {why}", quoted(words)))
}

/// A word such as `press` or `regress`, if the line has one.
fn word_of_change(line: &str, house: &HouseRules) -> Option<String> {
    let is_change =
        |word: &String| Speech { words: &[word], house }.whole(Rule::Change, 0).is_some();
    words::split(line).into_iter().find(is_change)
}

/// The strategy whose name these words nearly are. A bet's name must be nearer than most.
fn name_meant(words: &str) -> Option<String> {
    let has_figure = words.contains(|letter: char| letter.is_ascii_digit());
    let may_be_meant = |name: &String| {
        let is_one_numbered_bet = has_figure && !words.contains([' ', ',']);
        names::bet(name).is_none() || is_one_numbered_bet || spelling::is_slip(words, name)
    };
    let known: Vec<_> = strategy::known_names().filter(may_be_meant).collect();
    let known: Vec<_> = known.iter().map(String::as_str).collect();
    names::nearest(words, &known).map(String::from)
}

fn file(orders: &[Order], house: &HouseRules) -> Result<String, Objection> {
    let mut blocks = Vec::new();
    for order in orders {
        add(&mut blocks, order, &Table::new(*house, PLENTY))?;
    }
    let text = blocks.iter().map(Block::to_string).collect::<Vec<_>>().join("\n");
    strategy::parse(&text, "", house).map_err(|mistake| mistake.message)?;
    Ok(text)
}

fn add(blocks: &mut Vec<Block>, order: &Order, table: &Table) -> Result<(), Objection> {
    let needs_a_file = || Err(format!("\"{order}\" {NEEDS_A_FILE}").into());
    if order.verb != Verb::Set || order.works.is_some() {
        return needs_a_file();
    }
    let is_crap_check = |spot: Spot| {
        order.targets.contains(&Target::CrapCheck)
            && Target::CrapCheck.spots(&table.layout).contains(&spot)
    };
    let block = |spot: Spot, key: &str, amount: Dollars| Block {
        bet: spot.bet,
        amount: format!("{key} = {amount}"),
        odds: None,
        is_for_come_out: order.is_for_come_out || is_crap_check(spot),
        at_once: order.at_once,
    };
    if let Some(total) = order.total() {
        let stakes = group::stakes(table, order, total)?;
        blocks.extend(stakes.iter().map(|&(spot, stake)| block(spot, "dollars", stake)));
        return Ok(());
    }
    let amount = order.amount.unwrap_or(Amount::Units(1));
    for target in &order.targets {
        let owner = match *target {
            Target::Odds(owner, None) => Some(owner),
            Target::Spot(spot) if spot.odds => Some(Owner::Bet(spot.bet)),
            Target::Spot(spot) if spot.travelled_to.is_some() => return needs_a_file(),
            Target::Odds(..) | Target::It => return needs_a_file(),
            _ => None,
        };
        let spots = target.spots(&table.layout).into_iter();
        match (owner, amount) {
            (Some(_), _) if order.is_for_come_out => return needs_a_file(),
            (Some(owner), _) => back(blocks, owner, amount)?,
            (_, Amount::Exactly(sum)) => {
                blocks.extend(spots.map(|spot| block(spot, "dollars", sum)))
            }
            (_, Amount::Units(count)) => {
                blocks.extend(spots.map(|spot| block(spot, "units", count)))
            }
            _ => return Err(format!("give {target} an amount in dollars").into()),
        }
    }
    Ok(())
}

/// Puts odds behind the bets so far that fit and have none.
fn back(blocks: &mut [Block], owner: Owner, amount: Amount) -> Result<(), Objection> {
    let is_bare = |block: &&mut Block| owner.has(block.bet) && block.odds.is_none();
    let bare: Vec<_> = blocks.iter_mut().filter(is_bare).collect();
    if bare.is_empty() {
        return Err("odds follow a line, come or put bet, as in \"pass 10, double odds\"".into());
    }
    let odds = match amount {
        Amount::Exactly(_) if bare.len() > 1 => {
            return Err("say which bet the odds are for, as in \"come 10 with 20 odds\"".into());
        }
        Amount::Exactly(dollars) => format!("${dollars}"),
        Amount::Times(multiple) => multiple.to_string(),
        Amount::Full => "full".into(),
        _ => return Err("odds go by dollars, or as in 2x".into()),
    };
    for block in bare {
        block.odds = Some(odds.clone());
    }
    Ok(())
}
