//! The histograms of a comparison, one under the other, as a chart.

use anyhow::Result;
use plotters::prelude::*;

use super::chart::{BLUE, ChartFile, GRID, LABEL, ORANGE, TITLE};
use super::comparison::Comparison;
use super::histogram::Bins;
use super::{percent, usd};
use craps::session::Summary;

const HEADING: u32 = 95;
const PANEL: u32 = 200;

pub fn save(file: ChartFile, comparison: &Comparison, summaries: &[Summary]) -> Result<()> {
    let bankroll = comparison.visit.bankroll;
    let bins = Bins::covering(summaries, bankroll, 60);
    let shares: Vec<_> = summaries.iter().map(|summary| bins.shares(&summary.endings)).collect();
    let tallest = shares.iter().flatten().copied().fold(0.0, f64::max);
    let (span, top) = (bins.start(0) as f64..bins.start(bins.count) as f64, 105.0 * tallest);
    let [setting, method] = comparison.heading();
    let key =
        format!("{method} Bars are {} wide; the orange line is the bankroll.", usd(bins.width));
    file.save(HEADING + PANEL * summaries.len() as u32, |page| {
        let (heading, panels) = page.split_vertically(HEADING);
        heading.draw_text("What you leave with", &TITLE.into(), (20, 12))?;
        heading.draw_text(&setting, &LABEL.into(), (20, 45))?;
        heading.draw_text(&key, &LABEL.into(), (20, 68))?;
        let panels = panels.split_evenly((summaries.len(), 1));
        for ((panel, summary), shares) in panels.iter().zip(summaries).zip(&shares) {
            let name = console::truncate_str(&summary.name, 60, "…");
            let [broke, ahead] = [summary.broke, summary.ahead].map(|chance| percent(chance.value));
            let mut chart = ChartBuilder::on(panel)
                .caption(format!("{name}: {broke} broke, {ahead} ahead"), LABEL)
                .margin(8)
                .margin_right(50)
                .x_label_area_size(45)
                .y_label_area_size(75)
                .build_cartesian_2d(span.clone(), 0.0..top)?;
            chart
                .configure_mesh()
                .max_light_lines(0)
                .bold_line_style(GRID)
                .label_style(LABEL)
                .x_desc("Money left")
                .y_desc("Sessions")
                .x_labels(bins.count.min(8))
                .y_labels(5)
                .x_label_formatter(&|&money| usd(money as i64))
                .y_label_formatter(&|share| format!("{share:.0}%"))
                .draw()?;
            chart.draw_series(shares.iter().enumerate().filter(|bar| *bar.1 > 0.0).map(
                |(bin, share)| {
                    let [left, right] = [bin, bin + 1].map(|bin| bins.start(bin) as f64);
                    let mut bar =
                        Rectangle::new([(left, 100.0 * share), (right, 0.0)], BLUE.filled());
                    bar.set_margin(0, 0, 0, 1);
                    bar
                },
            ))?;
            let start = [(bankroll as f64, 0.0), (bankroll as f64, top)];
            chart.draw_series(LineSeries::new(start, ORANGE.stroke_width(2)))?;
        }
        Ok(())
    })
}
