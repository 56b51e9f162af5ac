//! The chart of the running estimate closing in on the exact value.

use std::iter;

use anyhow::Result;
use dice_core::numbers::fraction::{decimal, to_f64};
use dice_core::numbers::grouped;
use plotters::prelude::*;

use super::chart::{BLUE, ChartFile, GRID, LABEL, ORANGE, Page, TITLE};
use craps::estimate::Estimate;
use craps::pass_line::{Tally, odds};
use craps::rules::Decision;
use craps::rules::Variant;
use craps::srr::Srr;

/// The running totals, thinned so that a long run keeps only a few thousand.
#[derive(Default)]
pub struct Convergence {
    kept: Vec<Tally>,
    total: Tally,
}

impl Convergence {
    /// Adds the run's next games.
    pub fn add(&mut self, games: Tally) {
        let last_kept = self.kept.last().map_or(0, |kept| kept.games());
        if self.total.games() - last_kept > last_kept / 200 {
            self.kept.push(self.total);
        }
        self.total = self.total + games;
    }

    /// `opening` is the same run again, a game at a time, as far as it is worth drawing finely.
    pub fn save(&self, file: ChartFile, opening: impl Iterator<Item = Decision>) -> Result<()> {
        let mut fine = Self::default();
        for game in opening.take(self.total.games() as usize) {
            fine.add(game.into());
        }
        let later = self.totals().filter(|total| total.games() > fine.total.games());
        let totals = fine.totals().chain(later);
        let points: Vec<_> = totals.map(|total| (total.games() as f64, total.estimate())).collect();
        file.save(520, |page| draw(page, &points))
    }

    fn totals(&self) -> impl Iterator<Item = &Tally> {
        self.kept.iter().chain([&self.total])
    }
}

fn draw(page: &Page, points: &[(f64, Estimate)]) -> Result<()> {
    let fraction = odds::win_chance(Variant::Standard, Srr::FAIR, None);
    let exact = to_f64(fraction);
    let Some(&(games, last)) = points.last() else { return Ok(()) };
    // The very start of a long run swings too far to share a scale with the rest.
    let first = (games / 1000.0).max(if games >= 100.0 { 10.0 } else { 1.0 });
    let too_early = points.partition_point(|&(games, _)| games <= first);
    let points = &points[too_early.saturating_sub(1)..];
    let (left, _) = points[0];
    let right = games * 1.1;
    let powers_of_ten = iter::successors(Some(1.0), |power| Some(power * 10.0));
    let ticks = powers_of_ten.take_while(|&tick| tick <= right).filter(|&tick| tick >= left);
    let reach_of =
        |(_, estimate): &(f64, Estimate)| (estimate.high - exact).max(exact - estimate.low);
    let reach = 1.05 * points.iter().map(reach_of).fold(0.0, f64::max);
    let places = (1.5 - reach.log10()).ceil() as usize;

    let mut chart = ChartBuilder::on(page)
        .caption("The pass line: simulation meets theory", TITLE)
        .margin(20)
        .margin_right(70)
        .x_label_area_size(55)
        .y_label_area_size(100)
        .build_cartesian_2d(
            (left..right).log_scale().with_key_points(ticks.collect()),
            (exact - reach).max(0.0)..(exact + reach).min(1.0),
        )?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .bold_line_style(GRID)
        .label_style(LABEL)
        .x_desc("Games played (log scale)")
        .y_desc("Chance of winning")
        .x_label_formatter(&|&games| grouped(games as u64))
        .y_label_formatter(&|chance| format!("{chance:.places$}"))
        .draw()?;

    let key = |style: ShapeStyle, half_height: i32| {
        move |(x, y)| Rectangle::new([(x, y - half_height), (x + 20, y + half_height)], style)
    };
    let band = BLUE.mix(0.2).filled();
    let highs = points.iter().map(|&(games, estimate)| (games, estimate.high));
    let lows = points.iter().rev().map(|&(games, estimate)| (games, estimate.low));
    chart
        .draw_series([Polygon::new(highs.chain(lows).collect::<Vec<_>>(), band)])?
        .label("95% interval")
        .legend(key(band, 6));
    chart
        .draw_series(LineSeries::new([(left, exact), (right, exact)], ORANGE.stroke_width(2)))?
        .label(format!("Exact value: {fraction} = {}", decimal(fraction, 6)))
        .legend(key(ORANGE.filled(), 1));
    let estimates = points.iter().map(|&(games, estimate)| (games, estimate.value));
    chart
        .draw_series(LineSeries::new(estimates, BLUE.stroke_width(2)))?
        .label("Running estimate")
        .legend(key(BLUE.filled(), 1));
    // The result that was reported.
    chart.draw_series([ErrorBar::new_vertical(
        games,
        last.low,
        last.value,
        last.high,
        BLUE.filled(),
        8,
    )])?;
    let mut legend = chart.configure_series_labels();
    legend.position(SeriesLabelPosition::UpperRight).label_font(LABEL);
    Ok(legend.background_style(WHITE).border_style(GRID).draw()?)
}
