//! Figures with their 95% intervals, a strategy a row, as text that fits the screen.

use std::io::{self, Write};
use std::iter;

use craps::estimate::Estimate;
use dice_core::numbers::grouped;
use dice_core::terminal::rows::Cell;

use super::{Answer, counted, fitted, short_names};

/// A column of a text table.
pub struct Figures {
    heading: String,
    /// For each strategy: its figure and, if it was sampled, the margin below it.
    lines: Vec<String>,
}

impl Figures {
    pub fn new<T>(
        heading: &str,
        answers: &[Answer<T>],
        figure: impl Fn(&Answer<T>) -> Estimate,
        words: impl Fn(f64) -> String,
    ) -> Self {
        let lines = answers.iter().flat_map(|answer| {
            let figure = figure(answer);
            let is_open = figure.low.is_nan() || figure.high.is_nan();
            let margin =
                if is_open { "±?".into() } else { format!("±{}", words(figure.margin())) };
            let value = if figure.value.is_nan() { "-".into() } else { words(figure.value) };
            iter::once(value).chain(answer.sample.map(|_| margin))
        });
        Self { heading: heading.into(), lines: lines.collect() }
    }

    /// Whether each row is exact or sampled.
    pub fn method<T>(answers: &[Answer<T>]) -> Self {
        let methods = answers.iter().map(|answer| method(answer).into()).collect();
        Self::labels("Method", answers, methods)
    }

    fn labels<T>(heading: &str, answers: &[Answer<T>], labels: Vec<String>) -> Self {
        let mut lines = Vec::new();
        for (answer, label) in answers.iter().zip(labels) {
            lines.push(label);
            // A label has no margin, so the line for one is blank.
            if answer.sample.is_some() {
                lines.push(String::new());
            }
        }
        Self { heading: heading.into(), lines }
    }
}

/// Writes the columns beside the strategies' names, in as many tables as the width calls for.
pub fn write<T>(
    out: &mut impl Write,
    answers: &[Answer<T>],
    columns: &[Figures],
    with_margins: bool,
    width: usize,
) -> io::Result<()> {
    let names = short_names(answers.iter().map(|answer| &answer.scenario));
    let names = Figures::labels("Strategy", answers, names);
    let headings: Vec<_> =
        iter::once(&names).chain(columns).map(|column| column.heading.as_str()).collect();
    let mut rows = Vec::new();
    for (line, name) in names.lines.iter().enumerate() {
        let is_margin = name.is_empty();
        if with_margins || !is_margin {
            let mut row = vec![Cell::Text(name.clone())];
            row.extend(columns.iter().map(|column| Cell::Figure(column.lines[line].clone())));
            rows.push(row);
        }
    }
    fitted::write(out, &headings, rows.into_iter(), width)
}

/// What to say of the sampled rows, if there are any.
pub fn sample_note<T>(answers: &[Answer<T>]) -> String {
    let sizes = || answers.iter().filter_map(|answer| Some(answer.sample?.sessions));
    let (Some(fewest), Some(most)) = (sizes().min(), sizes().max()) else { return String::new() };
    let from = if fewest < most { format!("{} to ", grouped(fewest)) } else { String::new() };
    let sessions = counted(most, "session");
    format!(" A sample is {from}{sessions} on the same dice, and ± spans a 95% interval.")
}

pub fn method<T>(answer: &Answer<T>) -> &'static str {
    if answer.sample.is_some() { "sampled" } else { "exact" }
}
