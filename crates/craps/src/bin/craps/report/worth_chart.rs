//! A player's worth roll by roll, as a chart.

use anyhow::Result;
use craps::session::Scenario;
use craps::table::{Dollars, usd};
use dice_core::numbers::grouped;

use super::chart::ChartFile;
use super::lines_chart::{self, Axis, Heading, Line};
use super::setting_of_one;

const PANEL: u32 = 420;
/// More stretches than the chart has pixels, even after they are halved.
const MOST_STRETCHES: usize = 2048;

/// A worth, and the roll after which the player had it. Marks are ordered by their worth first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Mark {
    worth: Dollars,
    roll: u64,
}

/// The lowest and the highest marks in a run of rolls.
#[derive(Clone, Copy)]
struct Stretch {
    low: Mark,
    high: Mark,
}

impl Stretch {
    fn of(mark: Mark) -> Self {
        Self { low: mark, high: mark }
    }

    fn join(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }
}

/// The worth over a session, in bounded memory: the low and the high of each stretch of rolls.
/// The stretches double in length whenever there are too many.
pub struct Trail {
    stretches: Vec<Stretch>,
    rolls_each: u64,
    last: Mark,
}

impl Trail {
    pub fn new(bankroll: Dollars) -> Self {
        let start = Mark { worth: bankroll, roll: 0 };
        Self { stretches: vec![Stretch::of(start)], rolls_each: 1, last: start }
    }

    pub fn add(&mut self, worth: Dollars) {
        let roll = self.last.roll + 1;
        self.last = Mark { worth, roll };
        if roll == self.rolls_each * MOST_STRETCHES as u64 {
            self.stretches = self.stretches.chunks(2).map(|pair| pair[0].join(pair[1])).collect();
            self.rolls_each *= 2;
        }
        let newest = Stretch::of(self.last);
        let starts_a_stretch = roll.is_multiple_of(self.rolls_each);
        match self.stretches.last_mut() {
            Some(stretch) if !starts_a_stretch => *stretch = stretch.join(newest),
            _ => self.stretches.push(newest),
        }
    }

    /// The lowest worth and the highest, the bankroll included.
    pub fn extremes(&self) -> (Dollars, Dollars) {
        let whole = self.stretches.iter().copied().fold(Stretch::of(self.last), Stretch::join);
        (whole.low.worth, whole.high.worth)
    }

    fn line(&self) -> Line {
        let mut marks: Vec<_> =
            self.stretches.iter().flat_map(|stretch| [stretch.low, stretch.high]).collect();
        marks.push(self.last);
        marks.sort_unstable_by_key(|mark| mark.roll);
        marks.dedup();
        marks.into_iter().map(|mark| (mark.roll as f64, mark.worth as f64)).collect()
    }
}

pub fn save(file: ChartFile, trails: &[(&Scenario, &Trail)]) -> Result<()> {
    let scenarios: Vec<_> = trails.iter().map(|&(scenario, _)| scenario).collect();
    let visit = scenarios[0].visit;
    let bankroll = visit.bankroll as f64;
    let first = format!("{}.", setting_of_one(scenarios[0]));
    let setting_of_one =
        super::heading(first, visit.srr, std::iter::empty()) + " The dashed line is the bankroll.";
    let heading = Heading::new("Your worth, roll by roll", &setting_of_one, scenarios);
    let rolls = trails.iter().map(|(_, trail)| trail.last.roll).fold(1, u64::max);
    let mut low = Dollars::MAX;
    let mut high = 0;
    for (_, trail) in trails {
        let (lowest, highest) = trail.extremes();
        low = low.min(lowest);
        high = high.max(highest);
    }
    let spare = 5 + (high - low) / 20;
    file.save(heading.height() + PANEL, |page| {
        let labels = (rolls as usize + 1).min(8);
        let x = Axis {
            title: "Rolls",
            range: 0.0..rolls as f64,
            label: &|&rolls| grouped(rolls as u64),
            labels,
        };
        let range = (low - spare).max(0) as f64..(high + spare) as f64;
        let y = Axis { title: "Worth", range, label: &|&worth| usd(worth as i64), labels: 6 };
        let guide = vec![(0.0, bankroll), (rolls as f64, bankroll)];
        let lines = trails.iter().map(|(_, trail)| trail.line());
        lines_chart::panel(&heading.draw(page)?, [x, y], guide, lines)
    })
}
