//! A `[[switch]]` block.

use dice_core::dice::Total;

use super::bet::Taken;
use super::{StageNames, bet_name};
use crate::strategy::fields::{Result, Value};
use crate::strategy::{Switch, Trigger};

const EVENTS: [(&str, Trigger); 6] = [
    ("win", Trigger::Win),
    ("loss", Trigger::Loss),
    ("point-set", Trigger::PointSet),
    ("point-made", Trigger::PointMade),
    ("seven-out", Trigger::SevenOut),
    ("roll", Trigger::AnyRoll),
];
const MOST_TIMES: u64 = 10_000;

pub fn read(value: Value, stages: &StageNames, taken: &Taken) -> Result<Switch> {
    let block = value.block(&["from", "after", "of", "times", "in-a-row", "to"])?;
    let after = block.required("after")?.each(trigger)?;
    let counts_bets = after.iter().any(|event| matches!(event, Trigger::Win | Trigger::Loss));
    let of = block.list("of", |name| match bet_name(name)? {
        _ if !counts_bets => name.mistake("\"of\" goes with after = \"win\" or \"loss\""),
        bet if !taken.has(bet) => name.mistake(format!("this strategy never bets {bet}")),
        bet => Ok(bet),
    })?;
    let [times, in_a_row] = block.either("times", "in-a-row")?;
    if let Some(in_a_row) = in_a_row.filter(|_| after.contains(&Trigger::PointSet)) {
        return in_a_row.mistake("nothing breaks a row of point-set; use times");
    }
    Ok(Switch {
        from: stages.listed(&block, "from")?,
        after,
        of,
        times: times.or(in_a_row).map_or(Ok(1), |times| times.count(1, MOST_TIMES))?,
        in_a_row: in_a_row.is_some(),
        to: stages.destination(block.required("to")?)?,
    })
}

fn trigger(value: Value) -> Result<Trigger> {
    if !value.text()?.starts_with(|c: char| c.is_ascii_digit()) {
        return value.choice("event", &EVENTS);
    }
    value.parse(|text| {
        let total = text.parse().ok().and_then(Total::new);
        total.map(Trigger::Total).ok_or_else(|| "is not a total from 2 to 12".into())
    })
}
