//! The true odds of a betting game, found by running its own rule over the 36 rolls.

use crate::dice::{Roll, Total};
use crate::money::wallet::Outcome;
use crate::numbers::fraction::{Fraction, to_f64};
use crate::terminal::rows::{Cell, Column};

/// A game's rule: what a roll does to a bet on a guess.
pub type Rule = fn(Total, Roll) -> Outcome;

/// The columns that both betting games show in their odds.
pub const COLUMNS: [Column; 7] = [
    Column::new("guess", "Guess"),
    Column::new("ways", "Ways"),
    Column::new("chance", "Chance"),
    Column::new("pays", "Pays"),
    Column::new("expected", "Gain per $1"),
    Column::new("expected_exact", "Exactly"),
    Column::new("best", " "),
];

/// What a bet on one total is worth.
pub struct GuessOdds {
    /// The total that is guessed.
    pub guess: Total,
    /// The multiplier of each roll that wins.
    pub wins: Vec<u8>,
    /// The mean gain on a bet of $1.
    pub expected: Fraction,
    /// Whether no other guess gains more.
    pub best: bool,
}

/// The odds of each guess, 2 to 12.
pub fn of_every_guess(rule: Rule) -> Vec<GuessOdds> {
    let mut all: Vec<_> = Total::all().map(|guess| GuessOdds::new(rule, guess)).collect();
    let best = all.iter().map(|odds| odds.expected).max();
    for odds in &mut all {
        odds.best = Some(odds.expected) == best;
    }
    all
}

impl GuessOdds {
    fn new(rule: Rule, guess: Total) -> Self {
        let mut wins = Vec::new();
        let mut gain = 0;
        for roll in Roll::all() {
            match rule(guess, roll) {
                Outcome::Win(multiplier) => {
                    wins.push(multiplier);
                    gain += i128::from(multiplier);
                }
                Outcome::Lose => gain -= 1,
            }
        }
        wins.sort_unstable();
        Self { guess, wins, expected: Fraction::new(gain, Roll::COUNT as i128), best: false }
    }

    /// One cell for each of [`COLUMNS`].
    pub fn cells(&self) -> Vec<Cell> {
        let pays: Vec<_> = self.wins.chunk_by(u8::eq).map(|run| format!("{}:1", run[0])).collect();
        vec![
            Cell::Whole(self.guess.get().into()),
            Cell::Whole(self.wins.len() as u64),
            Cell::Share(self.wins.len() as f64 / Roll::COUNT as f64),
            Cell::Text(pays.join(" or ")),
            Cell::Real(to_f64(self.expected)),
            Cell::Exact(self.expected),
            Cell::Mark("best", self.best),
        ]
    }
}
