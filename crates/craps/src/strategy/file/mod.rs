//! The strategy file format.

mod bet;
mod fields;
mod moves;
mod stages;
mod switch;
#[cfg(test)]
mod tests;
mod values;

use dice_core::terminal::text::{printable, quoted};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Slot, Strategy};
use crate::table::{HouseRules, usd};
use fields::{Result, Slip, Value};
use stages::StageNames;

const KEYS: [&str; 7] = ["name", "about", "stages", "scale", "shooter-budget", "bet", "switch"];

/// What is wrong with a strategy file, and where.
#[derive(Clone, Debug, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct Mistake {
    pub line: usize,
    pub message: String,
}

/// Reads a strategy and checks that it can be played under these house rules. The `name` serves
/// if the file gives none.
pub fn parse(text: &str, name: &str, house: &HouseRules) -> std::result::Result<Strategy, Mistake> {
    // Text that is pasted from a web page has spaces that TOML does not take for spaces.
    let text = &text.replace('\u{a0}', " ");
    read(text, name, house).map_err(|Slip { at, message }| Mistake {
        line: 1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count(),
        message,
    })
}

fn read(text: &str, name: &str, house: &HouseRules) -> Result<Strategy> {
    let document = DeTable::parse(text).map_err(|error| not_toml(text, &error))?;
    let document = Spanned::new(document.span(), DeValue::Table(document.into_inner()));
    let file = Value::root(&document).block(&KEYS)?;
    let stages = StageNames::read(&file)?;
    let Some(blocks) = file.get("bet") else {
        return file.whole.mistake("this strategy can never bet: it has no [[bet]]");
    };
    let plans = bet::read_all(blocks, house, &stages)?;
    let bets =
        plans.iter().enumerate().flat_map(|(i, plan)| plan.bets.iter().map(move |&b| (i, b)));
    let slots: Vec<_> =
        (0..).zip(bets).map(|(number, (plan, bet))| Slot { number, plan, bet }).collect();
    let (bets, mut marks) = (slots.iter().map(|slot| slot.bet).collect(), Vec::new());
    let switches =
        file.list("switch", |block| switch::read(block, &stages, house, bets, &mut marks))?;
    stages.check_reached(&file, &switches)?;
    let given_name = file.optional("name", Value::text)?.filter(|name| !name.is_empty());
    let mut strategy = Strategy {
        name: printable(given_name.as_deref().unwrap_or(name)),
        about: file.optional("about", Value::text)?.unwrap_or_default(),
        stages: stages.with_scales(&file)?,
        plans,
        slots,
        switches,
        marks,
        shooter_budget: file
            .optional("shooter-budget", |v| v.parse(|t| values::money(t, house)))?,
        unreached: Default::default(),
    };
    strategy.unreached = strategy.find_unreached(house);
    if strategy.unreached.slots.len() == strategy.slots.len() {
        let (min, max) = (usd(house.min), usd(house.max));
        return blocks.mistake(format!(
            "this strategy can never bet: no rolls lead to a bet within the table's {min} to {max}"
        ));
    }
    Ok(strategy)
}

fn not_toml(text: &str, error: &toml::de::Error) -> Slip {
    let at = error.span().map_or(0, |span| span.start);
    let start = text.get(..at).and_then(|above| above.rfind('\n')).map_or(0, |end| end + 1);
    let line = text[start..].lines().next().unwrap_or_default().trim();
    let hint = if error.message().contains("duplicate") {
        "each block starts with [[bet]] or [[switch]], and has a key once"
    } else {
        "write key = value, with words and amounts such as \"$1,000\" in straight quotes"
    };
    Slip { at, message: format!("cannot read {} ({}); {hint}", quoted(line), error.message()) }
}
