//! Table talk as a strategy: the bets that are named are kept up.
//!
//! The words become a strategy file, so they are played exactly as that file is.

use anyhow::{Result, anyhow, ensure};
use craps::strategy;
use craps::table::{Bet, HouseRules, PLENTY, Spot, Table, names};
use dice_core::terminal::text::quoted;

use super::group;
use super::line::{self, Command};
use super::{Amount, Order, Owner, Target, Verb, choose};

const NEEDS_A_FILE: &str = "needs a strategy file, since words can only name bets to keep up; \
                            start one with craps strategies \"pass 10\" > mine.toml";

/// A `[[bet]]` block, with its keys as they are written.
struct Block {
    bet: Bet,
    amount: String,
    odds: Option<String>,
}

/// The file for words that are no strategy's name.
pub fn strategy_file(words: &str, house: &HouseRules) -> Result<String> {
    let read = match (line::read(words, house).as_deref(), line::word_of_change(words, house)) {
        // `press 6 to 18` is read as `6 18`, which would hide that nothing is ever pressed.
        (_, Some(word)) => Err(format!("\"{word}\" {NEEDS_A_FILE}")),
        (Ok([Command::Orders(readings)]), _) => {
            choose(readings, |orders| file(orders, house).ok()).and_then(|it| file(it, house))
        }
        (Ok(_), _) => Err(format!("that {NEEDS_A_FILE}")),
        (Err(why), _) => {
            let unknown = names::unknown("strategy", words, strategy::known_names());
            let is_meant_as_name = unknown.ends_with('?') || !words.contains([' ', ',']);
            ensure!(!is_meant_as_name, "{unknown} (craps strategies lists them)");
            Err(why.clone())
        }
    };
    read.map_err(|why| anyhow!("strategy {}: {why}", quoted(words)))
}

fn file(orders: &[Order], house: &HouseRules) -> Result<String, String> {
    let mut blocks = Vec::new();
    for order in orders {
        add(&mut blocks, order, &Table::new(*house, PLENTY))?;
    }
    let text = blocks.into_iter().map(|Block { bet, amount, odds }| {
        let odds = odds.map_or(String::new(), |odds| format!("odds = \"{odds}\"\n"));
        format!("[[bet]]\non = \"{bet}\"\n{amount}\n{odds}")
    });
    let text = text.collect::<Vec<_>>().join("\n");
    strategy::parse(&text, "", house).map_err(|mistake| mistake.message)?;
    Ok(text)
}

fn add(blocks: &mut Vec<Block>, order: &Order, table: &Table) -> Result<(), String> {
    let needs_a_file = || format!("\"{order}\" {NEEDS_A_FILE}");
    if order.verb != Verb::Set || order.works.is_some() {
        return Err(needs_a_file());
    }
    let block = |spot: Spot, key, amount| Block {
        bet: spot.bet,
        amount: format!("{key} = {amount}"),
        odds: None,
    };
    if let Some(total) = order.total() {
        let stakes = group::stakes(table, order, total)?;
        blocks.extend(stakes.iter().map(|&(spot, stake)| block(spot, "dollars", stake)));
        return Ok(());
    }
    for target in &order.targets {
        let spots = target.spots(&table.layout).into_iter();
        match (target, order.amount.unwrap_or(Amount::Units(1))) {
            (&Target::Odds(owner, None), amount) => back(blocks, owner, amount)?,
            (&Target::Spot(spot), amount) if spot.odds => {
                back(blocks, Owner::Bet(spot.bet), amount)?
            }
            (Target::Spot(spot), _) if spot.travelled_to.is_some() => return Err(needs_a_file()),
            (Target::Odds(..) | Target::It, _) => return Err(needs_a_file()),
            (_, Amount::Exactly(sum)) => blocks.extend(spots.map(|it| block(it, "dollars", sum))),
            (_, Amount::Units(count)) => blocks.extend(spots.map(|it| block(it, "units", count))),
            _ => return Err(format!("give {target} an amount in dollars")),
        }
    }
    Ok(())
}

/// Puts odds behind the bets so far that fit and have none.
fn back(blocks: &mut [Block], owner: Owner, amount: Amount) -> Result<(), String> {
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
        Amount::Units(_) | Amount::AllCash => return Err("odds go by dollars, or as in 2x".into()),
    };
    bare.into_iter().for_each(|block| block.odds = Some(odds.clone()));
    Ok(())
}
