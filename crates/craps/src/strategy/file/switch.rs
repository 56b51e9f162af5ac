//! A `[[switch]]` block.

use dice_core::dice::Total;

use super::StageNames;
use super::fields::{Result, Value};
use super::values::{self, TRIGGERS};
use crate::strategy::switch::Switch;
use crate::strategy::{Fact, MoneyMark, News, Over, Trigger};
use crate::table::{BetSet, HouseRules, names};

const KEYS: [&str; 7] = ["from", "after", "of", "times", "in-a-row", "to", "otherwise"];
const MOST_TIMES: u64 = 10_000;

#[derive(Clone, Copy, PartialEq)]
enum After {
    Event(Trigger),
    AnyRoll,
    Total(Total),
    Money(MoneyMark),
}

impl After {
    fn is_of_a_bet(self) -> bool {
        matches!(self, Self::Event(trigger) if trigger.is_of_a_bet())
    }
}

/// `bets` are the strategy's. A new question about money is added to its `marks`.
pub fn read(
    value: Value,
    stages: &StageNames,
    house: &HouseRules,
    bets: BetSet,
    marks: &mut Vec<MoneyMark>,
) -> Result<Switch> {
    let block = value.block(&KEYS)?;
    let events = block.required("after")?.each(|value| Ok((value, after(value, house)?)))?;
    let asks_about_bets = events.iter().any(|(_, event)| event.is_of_a_bet());
    if let Some(of) = block.get("of")
        && !asks_about_bets
    {
        return of.mistake("\"of\" goes with after = \"win\", \"loss\" or \"travel\"");
    }
    let of = values::of(&block, bets)?.unwrap_or(bets);
    let [times, in_a_row] = block.either("times", "in-a-row")?;
    let mut after = News::NONE;
    let mut broken_by = News::NONE;
    let mut causes = Vec::new();
    for (value, event) in events {
        causes.push(value.text()?.to_lowercase());
        let cue = match event {
            After::Event(trigger) => values::cue(value, trigger, of)?,
            After::AnyRoll => News::any_roll(),
            After::Total(total) => Fact::Rolled(total).into(),
            After::Money(mark) => Fact::Mark(number_of(mark, marks, value)?).into(),
        };
        after = after | cue;
        if let Some(key) = in_a_row {
            broken_by = broken_by | opposite(event, of, key)?;
        }
    }
    Ok(Switch {
        from: stages.listed(&block, "from")?,
        after,
        broken_by,
        times: times.or(in_a_row).map_or(Ok(1), |times| times.count(1, MOST_TIMES))? as u32,
        to: stages.destination(block.required("to")?)?,
        otherwise: block.optional("otherwise", |stage| stages.find(stage, None))?,
        cause: causes.join(" or "),
        counts_shooters: false,
    })
}

/// What breaks a row of this event.
fn opposite(event: After, of: BetSet, key: Value) -> Result<News> {
    let opposite = match event {
        After::AnyRoll | After::Total(_) | After::Money(_) => return Ok(News::any_roll()),
        After::Event(Trigger::Win) => Trigger::Loss,
        After::Event(Trigger::Loss) => Trigger::Win,
        After::Event(Trigger::PointMade) => Trigger::SevenOut,
        After::Event(Trigger::SevenOut) => Trigger::PointMade,
        After::Event(Trigger::PointSet | Trigger::Travel) => {
            return key.mistake("nothing breaks a row of point-set or travel; use times");
        }
    };
    values::cue(key, opposite, of)
}

fn number_of(mark: MoneyMark, marks: &mut Vec<MoneyMark>, value: Value) -> Result<usize> {
    match marks.iter().position(|&known| known == mark) {
        Some(number) => Ok(number),
        None if marks.len() == MoneyMark::MOST => {
            value.mistake(format!("a strategy may watch {} amounts at most", MoneyMark::MOST))
        }
        None => {
            marks.push(mark);
            Ok(marks.len() - 1)
        }
    }
}

fn after(value: Value, house: &HouseRules) -> Result<After> {
    let text = value.text()?.to_lowercase();
    if text.starts_with(|c: char| c.is_ascii_digit()) {
        let total = text.parse().ok().and_then(Total::new);
        return value
            .parse(|_| total.map(After::Total).ok_or("is not a total from 2 to 12".into()));
    }
    let words: Vec<_> = text.split_whitespace().collect();
    if let [whose @ ("session" | "shooter"), way @ ("up" | "down"), amount @ ..] = &words[..] {
        let amount = value.parse(|_| values::money(&amount.join(" "), house))?;
        let over = if *whose == "session" { Over::Session } else { Over::Shooter };
        let is_up = *way == "up";
        // "Down $50" holds for a gain of -50 or less, so its answer changes at -49.
        let threshold = if is_up { amount } else { 1 - amount };
        return Ok(After::Money(MoneyMark { over, threshold, is_up }));
    }
    let events = TRIGGERS.map(|(name, trigger)| (name, After::Event(trigger)));
    let mut events = events.into_iter().chain([("roll", After::AnyRoll)]);
    let known = events.clone().map(|(name, _)| name).chain(["session up $100", "shooter down $50"]);
    match events.find(|(name, _)| names::plain(name) == names::plain(&text)) {
        Some((_, event)) => Ok(event),
        None => value.mistake(names::unknown("event", &text, known)),
    }
}
