//! A refused bet, or a line that cannot be read, is answered with a line that would work now. That
//! line is first rehearsed at the table.

use craps::table::Side;

use super::sentence;
use super::state::Game;
use crate::talk::line::{self, Command};
use crate::talk::{Objection, guess};

impl Game {
    /// The commands of an answer, or sentences on why it has none and what to type. Pasted lines are
    /// one answer, so that a mistake in one stops the rolls after it. An empty one among them rolls
    /// nothing, since a terminal may have made it of a line ending.
    pub fn read(&self, text: &str) -> Result<Vec<Command>, String> {
        if !text.contains('\n') {
            return self.read_line(text);
        }
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let commands: Result<Vec<_>, _> = lines.map(|line| self.read_line(line)).collect();
        Ok(commands.map_err(|why| why + " None of those lines was done.")?.concat())
    }

    fn read_line(&self, text: &str) -> Result<Vec<Command>, String> {
        line::read(text, &self.table.house).map_err(|why| {
            let offer = self.first_that_works(guess::for_line(text, &self.table));
            format!("{} Try \"{offer}\".", sentence(&why))
        })
    }

    /// The objection in words. A question keeps all its answers, even one that the cash forbids.
    pub(super) fn answer(&self, mut objection: Objection) -> String {
        if !objection.offers.iter().any(|offer| self.would_work(offer)) {
            objection.offers = vec![self.first_that_works(objection.guesses.clone())];
            objection.is_question = false;
        } else if !objection.is_question {
            objection.offers.retain(|offer| self.would_work(offer));
        }
        objection.to_string()
    }

    fn first_that_works(&self, guesses: Vec<String>) -> String {
        let mut lines = guesses.into_iter().chain(guess::plainest(Side::Do, None, &self.table));
        lines.find(|line| self.would_work(line)).unwrap_or("roll".into())
    }

    /// What follows a roll cannot be known, so only the first command is tried.
    fn would_work(&self, text: &str) -> bool {
        match line::read(text, &self.table.house).as_deref() {
            Ok([Command::Orders(readings), ..]) => self.rehearse(readings).is_ok(),
            Ok([Command::Undo, ..]) => self.can_undo(),
            other => other.is_ok(),
        }
    }
}
