//! How much to bring, for people and for programs.

use std::io::{self, Write};
use std::sync::LazyLock;

use craps::estimate::Estimate;
use craps::session::Distribution;
use craps::table::usd;
use dice_core::terminal::rows::{Cell, Column};

use super::export::Export;
use super::figures::{self, Figures};
use super::{Answer, heading, limits, stakes, stay, table, wrapped};

const PERCENTS: [u8; 5] = [50, 75, 90, 95, 99];

static EXPORT: LazyLock<Export<Distribution>> = LazyLock::new(|| {
    let percentiles = PERCENTS.map(|percent| {
        (format!("p{percent}"), move |needs: &Distribution| enough_for(percent, needs))
    });
    Export::new().estimates(&percentiles).sample().method()
});

/// The amount that is enough in this percentage of sessions.
fn enough_for(percent: u8, needs: &Distribution) -> Estimate {
    needs.percentile(f64::from(percent) / 100.0)
}

pub fn columns() -> Vec<Column<'static>> {
    EXPORT.columns()
}

pub fn row(answer: &Answer<Distribution>) -> Vec<Cell> {
    EXPORT.row(answer)
}

pub fn tell(
    out: &mut impl Write,
    answers: &[Answer<Distribution>],
    width: usize,
) -> io::Result<()> {
    let house = answers[0].scenario.house();
    let visit = &answers[0].scenario.visit;
    let first = format!("What to bring to {}{}, {}.", table(house), limits(visit), stay(visit))
        + &stakes(answers);
    let heading = heading(first, visit.srr, answers.iter().filter_map(|answer| answer.sample));
    writeln!(out, "{}\n", wrapped(&heading, width))?;
    let column = |percent: u8| {
        let amount = |answer: &Answer<Distribution>| enough_for(percent, &answer.found);
        Figures::new(&format!("{percent}%"), answers, amount, |money| usd(money as i64))
    };
    let columns: Vec<_> =
        PERCENTS.into_iter().map(column).chain([Figures::method(answers)]).collect();
    figures::write(out, answers, &columns, true, width)?;
    let note = format!(
        "With the amount in the 95% column, you can make every bet in full in 95% of sessions.{}",
        figures::sample_note(answers)
    );
    writeln!(out, "\n{}", wrapped(&note, width))
}
