//! A panel with a line for each strategy, on shared axes.

use std::ops::Range;

use anyhow::Result;
use craps::session::Scenario;
use plotters::prelude::*;

use super::chart::{BLUE, GRID, LABEL, ORANGE, Page, TITLE, WIDTH};

/// Okabe and Ito's colours, which people with colour blindness can tell apart.
const COLOURS: [RGBColor; 7] = [
    BLUE,
    ORANGE,
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
    BLACK,
];
const GUIDE: RGBColor = RGBColor(110, 110, 110);
const LINE_HEIGHT: u32 = 26;
const NAMES_PER_LINE: usize = 3;
const NAME_WIDTH: usize = 24;
const MARGIN: u32 = 20;
const CHARACTERS_PER_LINE: usize = 95;

pub type Line = Vec<(f64, f64)>;

pub struct Axis<'a> {
    pub title: &'a str,
    pub range: Range<f64>,
    pub label: &'a dyn Fn(&f64) -> String,
    /// The most labels, where too many would repeat each other.
    pub labels: usize,
}

/// The title, the setting, and the key to the lines.
pub struct Heading<'a> {
    title: &'a str,
    setting: String,
    scenarios: Vec<&'a Scenario>,
}

impl<'a> Heading<'a> {
    pub fn new(title: &'a str, setting: &str, scenarios: Vec<&'a Scenario>) -> Self {
        Self { title, setting: super::wrapped(setting, CHARACTERS_PER_LINE), scenarios }
    }

    pub fn height(&self) -> u32 {
        let lines =
            2 + self.setting.lines().count() + self.scenarios.len().div_ceil(NAMES_PER_LINE);
        LINE_HEIGHT * lines as u32
    }

    /// Returns the rest of the page.
    pub fn draw<'p>(&self, page: &Page<'p>) -> Result<Page<'p>> {
        let top = |line: usize| (MARGIN + LINE_HEIGHT * line as u32) as i32;
        page.draw_text(self.title, &TITLE.into(), (MARGIN as i32, 12))?;
        for (line, text) in self.setting.lines().enumerate() {
            page.draw_text(text, &LABEL.into(), (MARGIN as i32, top(1 + line)))?;
        }
        for (number, scenario) in self.scenarios.iter().enumerate() {
            let column = (number % NAMES_PER_LINE) as u32;
            let x = (MARGIN + column * WIDTH / NAMES_PER_LINE as u32) as i32;
            let y = top(1 + self.setting.lines().count() + number / NAMES_PER_LINE);
            page.draw(&PathElement::new([(x, y + 7), (x + 24, y + 7)], style(number)))?;
            let name = console::truncate_str(&scenario.strategy.name, NAME_WIDTH, "…");
            page.draw_text(&name, &LABEL.into(), (x + 32, y))?;
        }
        let (_heading, rest) = page.split_vertically(self.height());
        Ok(rest)
    }
}

/// Once the colours run out they come round again, on thicker lines.
fn style(number: usize) -> ShapeStyle {
    COLOURS[number % COLOURS.len()].stroke_width(2 + 2 * (number / COLOURS.len()) as u32)
}

/// The `guide` is a dashed line, such as the bankroll.
pub fn panel(
    page: &Page,
    [x, y]: [Axis; 2],
    guide: Line,
    lines: impl Iterator<Item = Line>,
) -> Result<()> {
    let widest_label = (y.label)(&y.range.end).len().max(4) as u32;
    let mut chart = ChartBuilder::on(page)
        .margin(MARGIN / 2)
        .margin_right(50)
        .x_label_area_size(55)
        .y_label_area_size(45 + 10 * widest_label)
        .build_cartesian_2d(x.range, y.range)?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .bold_line_style(GRID)
        .label_style(LABEL)
        .x_desc(x.title)
        .y_desc(y.title)
        .x_labels(x.labels)
        .y_labels(y.labels)
        .x_label_formatter(x.label)
        .y_label_formatter(y.label)
        .draw()?;
    chart.draw_series(DashedLineSeries::new(guide, 6, 5, GUIDE.into()))?;
    for (number, line) in lines.enumerate() {
        chart.draw_series(LineSeries::new(line, style(number)))?;
    }
    Ok(())
}
