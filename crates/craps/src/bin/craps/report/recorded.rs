//! Strategies side by side on one log of rolls.

use std::io::{self, Write};

use craps::session::{Reason, Scenario, Session};
use craps::table::{Dollars, usd};
use dice_core::dice::source::Dice;
use dice_core::numbers::grouped;
use dice_core::terminal::progress::Progress;
use dice_core::terminal::rows::{Cell, Column, Format, write_table};

use super::worth_chart::Trail;
use super::{change, counted, fitted, setting_of_one, short_names, wrapped};

const ROLLS_PER_TICK: u64 = 1 << 16;

pub struct Played<'a> {
    pub scenario: &'a Scenario,
    session: Session<'a>,
    pub trail: Trail,
}

impl<'a> Played<'a> {
    pub fn on(scenario: &'a Scenario, mut dice: Dice, progress: &Progress) -> Self {
        let mut session = Session::new(scenario);
        let mut trail = Trail::new(scenario.visit.bankroll);
        while let Some(worth) = session.step(&mut dice) {
            trail.add(worth);
            if session.rolls.is_multiple_of(ROLLS_PER_TICK) {
                progress.advance(ROLLS_PER_TICK as f64);
            }
        }
        Self { scenario, session, trail }
    }

    fn ended(&self) -> &'static str {
        match self.session.ending().map(|ending| ending.reason) {
            None => "end of dice",
            Some(Reason::Broke) => "broke",
            Some(Reason::StopLoss) => "stop-loss",
            Some(Reason::WinGoal) => "win goal",
            Some(Reason::LastShooter) => "last shooter",
            Some(Reason::Strategy) => "strategy",
            Some(Reason::LastRoll) => "last roll",
        }
    }

    /// The worth at the end, the low and the high.
    fn amounts(&self) -> [Dollars; 3] {
        let (low, high) = self.trail.extremes();
        [self.session.table().worth(), low, high]
    }
}

pub fn tell(
    out: &mut impl Write,
    format: Format,
    all: &[Played],
    rolls: u64,
    width: usize,
) -> io::Result<()> {
    if format != Format::Text {
        let columns = ["strategy", "worth", "low", "high", "wagered", "rolls", "ended"];
        let rows = all.iter().map(|played| {
            let amounts = played.amounts().into_iter().chain([played.session.wagered]);
            let mut row = vec![Cell::Text(played.scenario.strategy.name.clone())];
            row.extend(amounts.map(|amount| Cell::Whole(amount as u64)));
            row.extend([Cell::Whole(played.session.rolls), Cell::Text(played.ended().into())]);
            row
        });
        return write_table(out, format, &columns.map(Column::named), rows);
    }
    let heading =
        format!("{}, on {}.", setting_of_one(all[0].scenario), counted(rolls, "recorded roll"));
    writeln!(out, "{}\n", wrapped(&heading, width))?;
    let columns = ["Strategy", "Worth", "Result", "Low", "High", "Rolls", "Ended by"];
    let names = short_names(all.iter().map(|played| played.scenario));
    let rows = all.iter().zip(names).map(|(played, name)| {
        let [worth, low, high] = played.amounts();
        let result = change(worth - played.scenario.visit.bankroll);
        let figures = [usd(worth), result, usd(low), usd(high), grouped(played.session.rolls)];
        let mut row = vec![Cell::Text(name)];
        row.extend(figures.map(Cell::Figure));
        row.push(Cell::Text(played.ended().into()));
        row
    });
    fitted::write(out, &columns, rows, width)?;
    let note = "Worth counts any bets still up. One run of dice shows luck, not which is better.";
    writeln!(out, "\n{}", wrapped(note, width))
}
