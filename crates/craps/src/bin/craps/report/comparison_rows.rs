//! A comparison for programs: its figures, or the whole distributions behind them.

use std::sync::LazyLock;

use craps::estimate::Estimate;
use craps::session::Summary;
use dice_core::terminal::rows::{Cell, Column};

use super::export::{Export, number, strategy_name};
use super::{Answer, trip};

type Figure = fn(&Summary) -> Estimate;

/// Programs may count on the order of the columns, so a new one goes at the end.
static EXPORT: LazyLock<Export<Summary>> = LazyLock::new(|| {
    Export::new()
        .estimates::<Figure>(&[
            ("broke", |summary| summary.broke),
            ("ahead", |summary| summary.ahead),
            ("mean", |summary| summary.mean),
            ("sd", |summary| summary.deviation),
            ("p5", |summary| summary.money.percentile(0.05)),
            ("p25", |summary| summary.money.percentile(0.25)),
            ("p50", |summary| summary.money.percentile(0.5)),
            ("p75", |summary| summary.money.percentile(0.75)),
            ("p95", |summary| summary.money.percentile(0.95)),
            ("wagered", |summary| summary.wagered),
            ("rolls", |summary| summary.mean_rolls),
        ])
        .sample()
        .estimates::<Figure>(&[
            ("cost", |summary| summary.cost),
            ("lasted", |summary| summary.lasted),
            ("goal", |summary| summary.goal),
            ("stopped", |summary| summary.stopped),
            ("rolls_p50", |summary| summary.rolls.percentile(0.5)),
        ])
        .column("cost_per_hour", |answer| number(cost_per_hour(answer).value))
        .method()
        .estimates::<Figure>(&[("edge", Summary::edge)])
});

pub const ENDINGS: [Column; 4] = [
    Column::named("strategy"),
    Column::named("money"),
    Column::named("chance"),
    Column::named("at_least"),
];
pub const SURVIVAL: [Column; 4] = [
    Column::named("strategy"),
    Column::named("roll"),
    Column::named("hours"),
    Column::named("playing"),
];

pub fn columns(has_trip: bool) -> Vec<Column<'static>> {
    let mut columns = EXPORT.columns();
    if has_trip {
        columns.extend(trip::EXPORT.map(|(name, _)| Column::named(name)));
    }
    columns
}

/// One cell for each of [`columns`].
pub fn row(answer: &Answer<Summary>) -> Vec<Cell> {
    let mut row = EXPORT.row(answer);
    if let Some(trip) = &answer.trip {
        row.extend(trip::EXPORT.map(|(_, cell)| cell(trip)));
    }
    row
}

/// NaN for a player who never plays.
pub(super) fn cost_per_hour(answer: &Answer<Summary>) -> Estimate {
    let hours = answer.scenario.visit.hours(answer.found.mean_rolls.value);
    answer.found.charged.map(|cost| if hours > 0.0 { cost / hours } else { f64::NAN })
}

pub fn endings(answer: &Answer<Summary>) -> impl Iterator<Item = Vec<Cell>> {
    answer.found.money.tails().into_iter().map(|(money, chance, at_least)| {
        vec![
            strategy_name(answer),
            Cell::Whole(money as u64),
            Cell::Share(chance),
            Cell::Share(at_least),
        ]
    })
}

/// A row for each roll that anyone plays, with the share who play it.
pub fn survival(answer: &Answer<Summary>) -> impl Iterator<Item = Vec<Cell>> {
    let mut next_roll = 0;
    answer.found.rolls.tails().into_iter().flat_map(move |(last_roll, _, playing)| {
        // Nobody leaves between one length of session and the next, so these rolls have one share.
        let rolls = next_roll..=last_roll;
        next_roll = last_roll + 1;
        rolls.map(move |roll| {
            let hours = Cell::Real(answer.scenario.visit.hours(roll as f64));
            vec![strategy_name(answer), Cell::Whole(roll as u64), hours, Cell::Share(playing)]
        })
    })
}
