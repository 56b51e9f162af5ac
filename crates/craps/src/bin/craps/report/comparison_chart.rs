//! A comparison as a chart: the chance of leaving with at least each amount, and of still playing.

use std::ops::Range;

use anyhow::Result;
use craps::session::{Distribution, Summary};
use craps::table::usd;

use super::chart::{ChartFile, WIDTH};
use super::lines_chart::{self, Axis, Heading, Line};
use super::{Answer, comparison, histogram};

const PANEL: u32 = 340;
/// The hours shown end where no strategy has this share of its players left.
const FEW: f64 = 0.005;

pub fn save(file: ChartFile, answers: &[Answer<Summary>]) -> Result<()> {
    let setting = format!("{} The dashed line is the bankroll.", comparison::heading(answers));
    let scenarios = answers.iter().map(|answer| &answer.scenario).collect();
    let heading = Heading::new("What you leave with, and how long you last", &setting, scenarios);
    let share = |title| Axis {
        title,
        range: 0.0..1.02,
        label: &|share| format!("{:.0}%", 100.0 * share),
        labels: 6,
    };

    let span = histogram::span(answers);
    let spare = 1 + (span.end - span.start) / 50;
    let money = (span.start - spare).max(0) as f64..(span.end + spare) as f64;
    let bankroll = answers[0].scenario.visit.bankroll as f64;
    let last_roll_shown = |answer: &Answer<Summary>| answer.found.rolls.quantile(1.0 - FEW);
    let last_roll = answers.iter().map(last_roll_shown).fold(1, i64::max);
    let rolls = 0.0..last_roll as f64;
    let in_hours = |rolls: f64| answers[0].scenario.visit.hours(rolls);

    file.save(heading.height() + 2 * PANEL, |page| {
        let (above, below) = heading.draw(page)?.split_vertically(PANEL);
        let labels = ((money.end - money.start) as usize).min(8);
        let x = Axis {
            title: "Money left",
            range: money.clone(),
            label: &|&money| usd(money as i64),
            labels,
        };
        let lines = answers.iter().map(|answer| at_least(&answer.found.money, &money));
        let guide = vec![(bankroll, 0.0), (bankroll, 1.0)];
        lines_chart::panel(&above, [x, share("Leave with at least this")], guide, lines)?;

        let hours = |hours: &f64| format!("{}", (hours * 1e4).round() / 1e4);
        let x = Axis {
            title: "Hours at the table",
            range: 0.0..in_hours(rolls.end),
            label: &hours,
            labels: 9,
        };
        let line = |answer: &Answer<Summary>| {
            let by_rolls = at_least(&answer.found.rolls, &rolls);
            by_rolls.into_iter().map(|(rolls, playing)| (in_hours(rolls), playing)).collect()
        };
        let lines = answers.iter().map(line);
        lines_chart::panel(&below, [x, share("Still playing")], Vec::new(), lines)
    })
}

/// The chance of reaching each value, at about one point a pixel.
fn at_least(distribution: &Distribution, range: &Range<f64>) -> Line {
    let tails = distribution.tails();
    let point = |pixel: u32| {
        let x = range.start + (range.end - range.start) * f64::from(pixel) / f64::from(WIDTH);
        let first_reaching = tails.partition_point(|&(value, ..)| (value as f64) < x);
        (x, tails.get(first_reaching).map_or(0.0, |&(.., at_least)| at_least))
    };
    let points: Line = (0..=WIDTH).map(point).collect();
    // The points within a level stretch add nothing but bytes.
    let level = |&(_, chance): &(f64, f64)| (chance * 1e3).round();
    let stretches = points.chunk_by(|left, right| level(left) == level(right));
    let mut line: Line =
        stretches.flat_map(|stretch| [stretch[0], stretch[stretch.len() - 1]]).collect();
    line.dedup();
    line
}
