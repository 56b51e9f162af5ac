//! The strategy file format.

mod bet;
mod stages;
mod switch;
#[cfg(test)]
mod tests;

use anyhow::anyhow;
use dice_core::terminal::text::{printable, quoted};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::fields::{Mistake, Result, Value};
use super::{Strategy, names};
use crate::table::{Bet, Table};
use stages::StageNames;

/// Reads a strategy and checks that it can be played at this table. A `name` key beats `name`.
pub fn parse(text: &str, name: &str, table: &Table) -> anyhow::Result<Strategy> {
    // Text that is pasted from a web page has spaces that TOML does not take for spaces.
    let text = &text.replace('\u{a0}', " ");
    read(text, name, table).map_err(|Mistake { at, message }| {
        anyhow!("line {}: {message}", 1 + text.bytes().take(at).filter(|&b| b == b'\n').count())
    })
}

fn read(text: &str, name: &str, table: &Table) -> Result<Strategy> {
    let document = DeTable::parse(text).map_err(|error| not_toml(text, &error))?;
    let document = Spanned::new(document.span(), DeValue::Table(document.into_inner()));
    let file = Value::root(&document).block(&["name", "about", "stages", "bet", "switch"])?;

    let stages = StageNames::read(&file)?;
    let mut taken = bet::Taken::default();
    let plans = file.list("bet", |block| bet::read(block, table, &stages, &mut taken))?;
    let switches = file.list("switch", |block| switch::read(block, &stages, &taken))?;
    stages.check_reached(&file, &switches)?;
    let given_name = file.optional("name", Value::text)?.filter(|name| !name.is_empty());
    let strategy = Strategy {
        name: printable(given_name.as_deref().unwrap_or(name)),
        about: file.optional("about", Value::text)?.unwrap_or_default(),
        stages: stages.into_names(),
        plans,
        switches,
    };
    match file.get("bet") {
        None => file.whole.mistake("this strategy can never bet: it has no [[bet]]"),
        Some(bets) if !strategy.can_bet(table) => bets.mistake(format!(
            "this strategy can never bet: no rolls lead to a bet within the table's ${} to ${}",
            table.min, table.max
        )),
        Some(_) => Ok(strategy),
    }
}

fn not_toml(text: &str, error: &toml::de::Error) -> Mistake {
    let at = error.span().map_or(0, |span| span.start);
    let start = text.get(..at).and_then(|above| above.rfind('\n')).map_or(0, |end| end + 1);
    let line = text[start..].lines().next().unwrap_or_default().trim();
    let hint = if error.message().contains("duplicate") {
        "each block starts with [[bet]] or [[switch]], and has a key once"
    } else {
        "write key = value, with words and amounts such as \"$1,000\" in straight quotes"
    };
    Mistake { at, message: format!("cannot read {} ({}); {hint}", quoted(line), error.message()) }
}

fn bet_name(value: Value) -> Result<Bet> {
    let name = value.text()?;
    names::bet(&name)
        .map_or_else(|| value.mistake(names::unknown("bet", &name, names::of_bets())), Ok)
}
