//! Sets of pass-line games, with running totals, as words or rows.

use std::io::Write;

use anyhow::Result;
use dice_core::dice::random::Seed;
use dice_core::numbers::fraction::{Fraction, decimal};
use dice_core::terminal::console::Console;
use dice_core::terminal::rows::{Cell, Column, Format, Rows};

use super::seed_cell;
use craps::estimate::Estimate;
use craps::pass_line::{Tally, odds, win_probability};
use craps::rules::Variant;
use craps::srr::Srr;

const COLUMNS: [Column; 9] = [
    Column::named("set"),
    Column::named("wins"),
    Column::named("losses"),
    Column::named("total_wins"),
    Column::named("total_losses"),
    Column::named("probability"),
    Column::named("seed"),
    Column::named("low"),
    Column::named("high"),
];

pub struct Scoreboard {
    /// `None` when the results are told in words.
    rows: Option<Rows<'static>>,
    seed: Cell,
    exact: Fraction,
    sets: u64,
    total: Tally,
}

/// A set that has just been played, and the running total with it.
struct Score {
    number: u64,
    set: Tally,
    total: Tally,
}

impl Scoreboard {
    pub fn in_words() -> Self {
        Self {
            rows: None,
            seed: Cell::Empty,
            exact: odds::win_chance(Variant::Standard, Srr::FAIR, None),
            sets: 0,
            total: Tally::default(),
        }
    }

    pub fn in_rows(format: Format, seed: Option<Seed>) -> Self {
        Self { rows: Some(Rows::new(format, &COLUMNS)), seed: seed_cell(seed), ..Self::in_words() }
    }

    /// Flushes, so that Ctrl-C loses none of these sets.
    pub fn report(&mut self, out: &mut Console, sets: &[Tally]) -> Result<()> {
        let mut scores = sets.iter().map(|&set| {
            self.sets += 1;
            self.total = self.total + set;
            Score { number: self.sets, set, total: self.total }
        });
        match &mut self.rows {
            Some(rows) => rows.write(out, scores.map(|score| row(score, &self.seed)))?,
            None => scores.try_for_each(|score| tell(out, score, self.exact))?,
        }
        Ok(out.flush()?)
    }

    pub fn finish(self, out: &mut Console) -> Result<()> {
        Ok(self.rows.map_or(Ok(()), |rows| rows.finish(out))?)
    }
}

fn row(score: Score, seed: &Cell) -> Vec<Cell> {
    let Score { number, set, total } = score;
    let estimate = total.estimate();
    let counts = [number, set.wins, set.losses, total.wins, total.losses].map(Cell::Whole);
    let [probability, low, high] = [estimate.value, estimate.low, estimate.high].map(Cell::Share);
    counts.into_iter().chain([probability, seed.clone(), low, high]).collect()
}

fn tell(out: &mut Console, score: Score, exact: Fraction) -> Result<()> {
    let Score { set, total, .. } = score;
    let Tally { wins, losses } = total;
    let chance = probability(total);
    let counts = format!("In the simulation we won {wins} times, lost {losses} times,");
    let result = format!("for a probability of {chance}");
    // Where a terminal must break the line, the figure keeps the words that say what it is.
    let breaks = out.draws() && counts.len() + 1 + result.len() > out.width();
    out.say(format_args!("{counts}{}{result}", if breaks { '\n' } else { ' ' }))?;
    if set != total {
        let Tally { wins, losses } = set;
        let chance = probability(set);
        out.say(format_args!("(this set alone: won {wins}, lost {losses}, {chance})"))?;
    }
    let Estimate { low, high, .. } = total.estimate();
    let places = places(total);
    let near = decimal(exact, places);
    out.say(format_args!(
        "95% interval: {low:.places$} to {high:.places$}. Exact value: {exact} = {near}"
    ))
}

fn probability(tally: Tally) -> String {
    decimal(win_probability(tally.wins, tally.losses), places(tally))
}

fn places(tally: Tally) -> usize {
    if tally.games() >= 100_000_000 { 6 } else { 4 }
}
