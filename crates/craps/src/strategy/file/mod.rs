//! The strategy file format.

mod bet;
mod fields;
mod moves;
mod stages;
mod switch;
#[cfg(test)]
mod tests;
mod values;

use std::fmt;
use std::sync::Arc;

use dice_core::terminal::text::{printable, quoted};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{News, Slot, Strategy};
use crate::table::{HouseRules, usd};
use fields::{MistakeAtByte, Result, Value};
use stages::StageNames;

const KEYS: [&str; 7] = ["name", "about", "stages", "scale", "shooter-budget", "bet", "switch"];

/// What is wrong with a strategy file, and where.
#[derive(Clone, Debug, thiserror::Error)]
pub struct Mistake {
    /// The line of the file, counted from 1. It is 0 if the mistake is in the house rules.
    pub line: usize,
    /// What is wrong, in words for the file's writer.
    pub message: String,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            0 => f.write_str(&self.message),
            line => write!(f, "line {line}: {}", self.message),
        }
    }
}

/// Reads a strategy and checks that it can be played under these house rules. The `name` serves
/// if the file gives none. Rules that fail [`HouseRules::check`] are a mistake too.
pub fn parse(text: &str, name: &str, house: &HouseRules) -> std::result::Result<Strategy, Mistake> {
    house.check().map_err(|bad_rules| Mistake { line: 0, message: bad_rules.to_string() })?;
    // Text that is pasted from a web page has spaces that TOML does not take for spaces.
    let text = &text.replace('\u{a0}', " ");
    read(text, name, house).map_err(|MistakeAtByte { at, message }| Mistake {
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
    let mut slots = Vec::new();
    for plan in plans.into_iter().map(Arc::new) {
        slots.extend(plan.bets.iter().map(|&bet| Slot::new(plan.clone(), bet, house)));
    }
    let bets = slots.iter().map(|slot| slot.spot.bet).collect();
    let mut marks = Vec::new();
    let switches =
        file.list("switch", |block| switch::read(block, &stages, house, bets, &mut marks))?;
    stages.check_reached(&file, &switches)?;
    let given_name = file.optional("name", Value::text)?.filter(|name| !name.is_empty());
    let money = |value: Value| value.parse(|text| values::money(text, house));
    let strategy = Strategy {
        name: printable(given_name.as_deref().unwrap_or(name)),
        about: file.optional("about", Value::text)?.unwrap_or_default(),
        stages: stages.with_scales(&file)?,
        house: *house,
        slots: Vec::new(),
        switches,
        marks,
        shooter_budget: file.optional("shooter-budget", money)?,
        cheapest_bets: 0..=0,
        cues_of_bets: News::NONE,
        asks_what_is_covered: slots.iter().any(|slot| slot.uncovered().is_some()),
    }
    .with_slots(slots);
    let can_never_bet = *strategy.cheapest_bets.end() == 0;
    if can_never_bet {
        let min = usd(house.min);
        let max = usd(house.max);
        return blocks.mistake(format!(
            "this strategy can never bet: no rolls lead to a bet within the table's {min} to {max}"
        ));
    }
    Ok(strategy)
}

fn not_toml(text: &str, error: &toml::de::Error) -> MistakeAtByte {
    let at = error.span().map_or(0, |span| span.start);
    let start = text.get(..at).and_then(|above| above.rfind('\n')).map_or(0, |end| end + 1);
    let line = text[start..].lines().next().unwrap_or_default().trim();
    let hint = if error.message().contains("duplicate") {
        "each block starts with [[bet]] or [[switch]], and has a key once"
    } else {
        "write key = value, with words and amounts such as \"$1,000\" in straight quotes"
    };
    MistakeAtByte {
        at,
        message: format!("cannot read {} ({}); {hint}", quoted(line), error.message()),
    }
}
