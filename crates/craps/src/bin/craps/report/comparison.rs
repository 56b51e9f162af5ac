//! Strategies side by side: a table for people, and rows for programs.

use std::io::{self, Write};
use std::sync::LazyLock;

use dice_core::dice::random::Seed;
use dice_core::terminal::rows::{Cell, Column, Format, write_table};

use super::{counted, histogram, percent, seed_cell, setting, short_name, usd, wrapped};
use craps::estimate::Estimate;
use craps::session::{Summary, Visit};
use craps::table::Table;

/// With fewer, rare big wins and losses may be missing, and the intervals cannot be trusted.
const SESSIONS_TO_RANK: u64 = 1000;

const FIGURES: [&str; 11] =
    ["broke", "ahead", "mean", "sd", "p5", "p25", "p50", "p75", "p95", "wagered", "rolls"];

#[derive(Clone, Copy)]
pub struct Sample {
    pub sessions: u64,
    pub seed: Seed,
}

/// What the strategies were compared on. No sample means exact figures.
pub struct Comparison {
    pub table: Table,
    pub visit: Visit,
    pub sample: Option<Sample>,
}

pub fn columns() -> Vec<Column<'static>> {
    static BOUNDS: LazyLock<[[String; 2]; 11]> =
        LazyLock::new(|| FIGURES.map(|figure| [format!("{figure}_low"), format!("{figure}_high")]));
    let bounds = BOUNDS.as_flattened().iter().map(String::as_str);
    let names = ["strategy"].into_iter().chain(FIGURES).chain(bounds).chain(["sessions", "seed"]);
    names.map(Column::named).collect()
}

impl Comparison {
    /// One cell for each of [`columns`].
    pub fn row(&self, summary: &Summary) -> Vec<Cell> {
        let Summary { broke, ahead, mean, sd, wagered, rolls, .. } = *summary;
        let [p5, p25, p50, p75, p95] = summary.percentiles;
        let figures = [broke, ahead, mean, sd, p5, p25, p50, p75, p95, wagered, rolls];
        let bounds = figures.iter().flat_map(|figure| [figure.low, figure.high]);
        let numbers = figures.iter().map(|figure| figure.value).chain(bounds);
        let mut row = vec![Cell::Text(summary.name.clone())];
        row.extend(
            numbers.map(|number| if number.is_nan() { Cell::Empty } else { Cell::Real(number) }),
        );
        row.push(self.sample.map_or(Cell::Empty, |sample| Cell::Whole(sample.sessions)));
        row.push(seed_cell(self.sample.map(|sample| sample.seed)));
        row
    }

    /// The visit, and how its figures were found.
    pub fn heading(&self) -> [String; 2] {
        let rolls = counted(self.visit.rolls, "roll");
        let method = self.sample.map_or("Exact figures, with no sampling.".into(), |sample| {
            format!("{} each, on the same dice.", counted(sample.sessions, "session"))
        });
        [format!("{}, for {rolls}.", setting(&self.table, &self.visit)), method]
    }

    /// The table comes last, so that it is what stays on the screen.
    pub fn tell(&self, out: &mut impl Write, summaries: &[Summary]) -> io::Result<()> {
        writeln!(out, "{}\n", self.heading().map(|line| wrapped(&line)).join("\n"))?;
        histogram::draw(out, summaries, self.visit.bankroll)?;
        writeln!(out)?;
        let columns = ["Strategy", "Broke", "Ahead", "Bad", "Typical", "Good", "Avg cost"];
        let rows = summaries.iter().flat_map(|summary| self.text_rows(summary));
        write_table(out, Format::Text, &columns.map(Column::named), rows)?;
        let mut notes =
            "Bad, Typical and Good are the 5th, 50th and 95th percentiles of the money \
                         left: nine sessions in ten, or more, end between Bad and Good."
                .to_owned();
        if self.sample.is_some() {
            notes += " Each ± spans a 95% interval.";
        }
        writeln!(out, "\n{}", wrapped(&notes))?;
        self.verdict(summaries).map_or(Ok(()), |verdict| writeln!(out, "{}", wrapped(&verdict)))
    }

    /// The figures and, for a sample, their margins below them.
    fn text_rows(&self, summary: &Summary) -> Vec<Vec<Cell>> {
        let [bad, _, typical, _, good] = summary.percentiles;
        let row = |name: String, sign: &str, part: fn(Estimate) -> f64, cost: f64| {
            let chances = [summary.broke, summary.ahead].map(|chance| percent(part(chance)));
            let amounts = [bad, typical, good].map(|amount| usd(part(amount) as i64));
            let figures = chances.into_iter().chain(amounts).chain([cents(cost)]);
            let figures = figures.map(|figure| Cell::Figure(format!("{sign}{figure}")));
            [Cell::Text(name)].into_iter().chain(figures).collect()
        };
        let cost = self.visit.bankroll as f64 - summary.mean.value;
        let mut rows = vec![row(short_name(&summary.name), "", |figure| figure.value, cost)];
        if self.sample.is_some() {
            rows.push(row(String::new(), "±", Estimate::margin, summary.mean.margin()));
        }
        rows
    }

    /// Names the cheapest strategy only if its interval is clear of every other's.
    fn verdict(&self, summaries: &[Summary]) -> Option<String> {
        // Exact means are this close only through rounding, or the chance that was dropped.
        let same = 0.005 + 1e-8 * self.visit.bankroll as f64;
        let best = summaries.iter().max_by(|a, b| a.mean.value.total_cmp(&b.mean.value))?;
        let close = summaries.iter().filter(|other| other.mean.high + same >= best.mean.low);
        let close: Vec<_> = close.map(|summary| summary.name.as_str()).collect();
        Some(match (self.sample, close.as_slice()) {
            (Some(sample), _) if sample.sessions < SESSIONS_TO_RANK => {
                "With so few sessions the intervals are rough; add more, or use --exact.".into()
            }
            _ if summaries.len() == 1 => return None,
            (_, [only]) => format!("{only} costs least on average."),
            (None, _) => format!("These cost the same on average: {}.", close.join(", ")),
            (Some(_), _) => format!(
                "This sample cannot tell the average costs of these apart: {}. Try --exact.",
                close.join(", ")
            ),
        })
    }
}

fn cents(amount: f64) -> String {
    if amount.is_nan() {
        return "?".into();
    }
    let cents = (amount * 100.0).round() as i64;
    let dollars = usd(cents / 100);
    format!("{}{dollars}.{:02}", if cents < 0 { "-" } else { "" }, cents.abs() % 100)
}
