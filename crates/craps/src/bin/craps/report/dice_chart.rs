//! A log's counts as bars, beside what fair dice show on average.

use anyhow::Result;
use craps::fairness::{Count, Examination, Test};
use craps::srr::Srr;
use dice_core::numbers::grouped;
use plotters::prelude::*;

use super::chart::{BLUE, ChartFile, GRID, LABEL, ORANGE, Page, TITLE};
use super::counted;
use super::dice::{name, p_value, tenths};

const HEADING_HEIGHT: u32 = 80;
const PANEL_HEIGHT: u32 = 280;

/// A panel for each chi-square test.
pub fn save(file: ChartFile, found: &Examination, srr: Srr) -> Result<()> {
    let tests: Vec<_> = found.tests.iter().filter(|test| !test.counts.is_empty()).collect();
    file.save(HEADING_HEIGHT + PANEL_HEIGHT * tests.len() as u32, |page| {
        let mut title = format!("Are these dice fair? {}", counted(found.rolls, "roll"));
        if srr != Srr::FAIR {
            title += &format!(", with a supposed SRR of {srr}");
        }
        let key = "Blue bars are the counts seen. Orange lines are what fair dice show on average.";
        page.draw_text(&title, &TITLE.into(), (20, 12))?;
        page.draw_text(key, &LABEL.into(), (20, 46))?;
        let (_heading, body) = page.split_vertically(HEADING_HEIGHT);
        let pages = body.split_evenly((tests.len(), 1));
        pages.iter().zip(&tests).try_for_each(|(page, test)| panel(page, test))
    })
}

fn panel(page: &Page, test: &Test) -> Result<()> {
    let Test { subject, statistic, counts, .. } = test;
    let top = (1.1 * test.highest_count()).max(5.0);
    let [first, last] = [counts[0], counts[counts.len() - 1]].map(|count| f64::from(count.value));
    let caption =
        format!("{}: chi-square {}, p-value {}", name(*subject), tenths(*statistic), p_value(test));
    let mut chart = ChartBuilder::on(page)
        .caption(caption, LABEL)
        .margin(15)
        .x_label_area_size(25)
        .y_label_area_size(45 + 10 * grouped(top as u64).len() as u32)
        .build_cartesian_2d(first - 0.5..last + 0.5, 0.0..top)?;
    chart
        .configure_mesh()
        .disable_x_mesh()
        .max_light_lines(0)
        .bold_line_style(GRID)
        .label_style(LABEL)
        .y_desc("Times")
        .x_labels(counts.len())
        .y_labels(6)
        .x_label_formatter(&|value| format!("{value:.0}"))
        .y_label_formatter(&|&times| grouped(times as u64))
        .draw()?;
    for &Count { value, seen, expected } in counts {
        let x = f64::from(value);
        let bar = Rectangle::new([(x - 0.3, 0.0), (x + 0.3, seen as f64)], BLUE.filled());
        chart.draw_series([bar])?;
        let line = [(x - 0.42, expected), (x + 0.42, expected)];
        chart.draw_series(LineSeries::new(line, ORANGE.stroke_width(4)))?;
    }
    Ok(())
}
