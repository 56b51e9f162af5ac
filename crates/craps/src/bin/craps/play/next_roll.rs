//! What the next roll would win or lose, found by letting a copy of the table settle every roll.

use console::style;
use craps::table::{Dollars, Table, usd};
use dice_core::dice::{Roll, Total};

use super::felt::Seat;
use super::hint;
use super::throw::Throw;

pub const LABEL: &str = "Next roll:";

pub struct NextRoll<'a> {
    table: &'a Table,
    /// The totals that win or lose something, lowest first.
    outcomes: Vec<Outcome>,
    /// In a quiz, the amounts would be its answers. Each gain is then only 1, 0 or -1.
    hides_amounts: bool,
    has_goal: bool,
}

/// Totals that all do the same to the player's worth.
struct Outcome {
    totals: Vec<Total>,
    /// The least and the most gain, which differ where the faces matter, as for a hardway.
    least: Dollars,
    most: Dollars,
}

impl<'a> NextRoll<'a> {
    pub fn at(table: &'a Table, seat: &Seat) -> Self {
        let hides_amounts = seat.quiz.is_some();
        let gain = |roll| {
            let gain = Throw::at(&mut { *table }, roll).gain;
            if hides_amounts { gain.signum() } else { gain }
        };
        let mut outcomes: Vec<Outcome> = Vec::new();
        for total in Total::all() {
            let gains: Vec<_> =
                Roll::distinct().filter(|roll| roll.total() == total).map(gain).collect();
            let least = gains.iter().copied().min().expect("every total can be rolled");
            let most = gains.iter().copied().max().expect("every total can be rolled");
            match outcomes.iter_mut().find(|alike| alike.least == least && alike.most == most) {
                Some(alike) => alike.totals.push(total),
                None if least == 0 && most == 0 => {}
                None => outcomes.push(Outcome { totals: vec![total], least, most }),
            }
        }
        Self { table, outcomes, hides_amounts, has_goal: seat.goal.is_some() }
    }

    /// As in `7, 11 win $10`, for each outcome. With nothing at stake, it says so.
    pub fn in_words(&self) -> Vec<String> {
        if self.table.layout.is_empty() {
            // The plainest bet is seldom the best one for a goal.
            let line =
                if self.has_goal { Some("hint".into()) } else { hint::plainest_bet(self.table) };
            let advice = line.map(|line| format!(" Try {line}."));
            return vec![format!(
                "you have no bet up, so nothing is at stake.{}",
                advice.unwrap_or_default()
            )];
        } else if self.outcomes.is_empty() {
            return vec!["no total wins or loses anything yet".into()];
        }
        self.outcomes.iter().map(|outcome| self.words(outcome)).collect()
    }

    fn words(&self, outcome: &Outcome) -> String {
        let Outcome { least, most, .. } = *outcome;
        let ending = if outcome.totals.len() == 1 { "s" } else { "" };
        let words = |gain: Dollars| {
            let verb = if gain < 0 { "lose" } else { "win" };
            let amount = match gain {
                0 => " nothing".into(),
                _ if self.hides_amounts => String::new(),
                _ => format!(" {}", usd(gain)),
            };
            coloured(format!("{verb}{ending}{amount}"), gain)
        };
        let gains = if least == most {
            words(most)
        } else if least.signum() == most.signum() {
            format!("{} or {}", words(least), coloured(usd(most), most))
        } else {
            format!("{} or {}", words(least), words(most))
        };
        format!("{} {gains}", outcome.totals(", "))
    }

    /// As in `7,11:+10`, for a table with too many outcomes to put in words. Empty if there are no
    /// figures to show.
    pub fn in_figures(&self) -> Vec<String> {
        let figures = |outcome: &Outcome| {
            let mut gains = vec![outcome.least, outcome.most];
            gains.dedup();
            let gains: Vec<_> =
                gains.into_iter().map(|gain| coloured(format!("{gain:+}"), gain)).collect();
            format!("{}:{}", outcome.totals(","), gains.join("/"))
        };
        if self.hides_amounts { Vec::new() } else { self.outcomes.iter().map(figures).collect() }
    }
}

impl Outcome {
    fn totals(&self, between: &str) -> String {
        let totals: Vec<_> = self.totals.iter().map(Total::to_string).collect();
        style(totals.join(between)).bold().to_string()
    }
}

fn coloured(text: String, gain: Dollars) -> String {
    match gain {
        1.. => style(text).green().to_string(),
        0 => text,
        ..0 => style(text).red().to_string(),
    }
}
