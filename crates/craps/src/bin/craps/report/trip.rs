//! A whole trip of several days, for people and for programs.

use std::io;

use craps::session::{Summary, Trip};
use craps::table::{Dollars, usd};
use dice_core::terminal::rows::Cell;

use super::{Answer, cents, counted, figures, fitted, percent, short_names, wrapped};

type CellOf = fn(&Trip) -> Cell;

/// The columns of CSV and JSON.
pub const EXPORT: [(&str, CellOf); 5] = [
    ("trip_ahead", |trip| Cell::Share(trip.ahead)),
    ("trip_p5", |trip| whole(trip.bad)),
    ("trip_p50", |trip| whole(trip.typical)),
    ("trip_p95", |trip| whole(trip.good)),
    ("trip_cost", |trip| Cell::Real(trip.cost)),
];

fn whole(amount: Dollars) -> Cell {
    Cell::Whole(amount as u64)
}

/// The lines that follow those about one day. Empty if no trip was asked for.
pub fn table(answers: &[Answer<Summary>], width: usize) -> io::Result<String> {
    let Some(Trip { days, brought, .. }) = answers[0].trip else { return Ok(String::new()) };
    let heading = format!(
        "The whole trip of {}, each day as above, for which you bring {} in all:",
        counted(days.into(), "day"),
        usd(brought),
    );
    let heading = wrapped(&heading, width);
    let names = short_names(answers.iter().map(|answer| &answer.scenario));
    let rows = answers.iter().zip(names).filter_map(|(answer, name)| {
        let Trip { ahead, bad, typical, good, cost, .. } = answer.trip?;
        let method = figures::method(answer).into();
        let figures = [percent(ahead), usd(bad), usd(typical), usd(good), cents(cost), method];
        Some([Cell::Text(name)].into_iter().chain(figures.map(Cell::Figure)).collect())
    });
    let mut table = Vec::new();
    let columns = ["Strategy", "Ahead", "Bad", "Typical", "Good", "Avg cost", "Method"];
    fitted::write(&mut table, &columns, rows, width)?;
    let mut text = format!("\n\n{heading}\n{}", String::from_utf8_lossy(&table).trim_end());
    if answers.iter().any(|answer| answer.sample.is_some()) {
        text += "\n";
        text += &wrapped(
            "A sampled trip is built from the sample of days, so it is an estimate too.",
            width,
        );
    }
    Ok(text)
}
