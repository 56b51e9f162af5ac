//! The play most likely to reach a goal, among all ways of making one line bet at a time.
//!
//! Between two bets nothing matters but the cash, so a way of playing is a [`Play`] for each
//! amount. The best is found by policy iteration: `value` finds the chance of the goal from every
//! amount under the present plays, `search` picks for each amount the play that does best by those
//! chances, and the two take turns until nothing is gained. Every play stakes at least the table
//! minimum and may lose it, so every way of playing comes to an end.

mod line;
mod odds;
mod plain;
mod search;
mod value;

use line::Line;

use crate::rules::Point;
use crate::session::Progress;
use crate::table::{BadRules, Bet, Dollars, HouseRules, usd};

/// The most that the bankroll and the win goal may add up to. Time grows with its square.
pub const LARGEST_TARGET: Dollars = 20_000;

/// Plays whose chances differ by less than this share are equally good.
const TIE: f64 = 1e-12;
/// The search ends when no chance can be raised by this share. It is well above [`TIE`], so that
/// trading one equally good play for another never counts as a gain.
const SETTLED: f64 = 1e-10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolvable {
    #[error("a bankroll of {} does not cover the table minimum of {}", usd(*.bankroll), usd(*.min))]
    UnderMinimum { bankroll: Dollars, min: Dollars },
    #[error("the win goal must be at least $1")]
    NoGoal,
    #[error("the bankroll and the win goal may add up to {} at most", usd(LARGEST_TARGET))]
    TooLarge,
    #[error(transparent)]
    BadRules(#[from] BadRules),
}

/// One line bet, and the odds to put behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub bet: Bet,
    pub stake: Dollars,
    odds: [Dollars; Point::EVERY.len()],
}

impl Play {
    pub fn odds(&self, point: Point) -> Dollars {
        self.odds[point as usize]
    }
}

/// A play to remember: stake one part of the cash or of what is still needed, whichever is less,
/// within the table's limits. Then add all the odds allowed, up to those that reach the goal.
#[derive(Clone, Copy, Debug)]
pub struct RuleOfThumb {
    pub bet: Bet,
    pub parts: Dollars,
}

/// The chances that other ways of playing give the same bankroll.
#[derive(Clone, Copy, Debug)]
pub struct Rivals {
    pub rule_of_thumb: f64,
    pub pass_odds: f64,
    pub flat_pass: f64,
    /// No play can beat a game without an edge.
    pub fair_game: f64,
}

#[derive(Clone, Debug)]
pub struct Best {
    pub house: HouseRules,
    pub bankroll: Dollars,
    /// The cash at which the player leaves: the bankroll and the win goal.
    pub target: Dollars,
    pub mean_loss: f64,
    pub rule_of_thumb: RuleOfThumb,
    pub rivals: Rivals,
    plays: Plays,
    chances: Vec<f64>,
}

impl Best {
    /// `None` under the table minimum, and from the target up.
    pub fn play(&self, cash: Dollars) -> Option<Play> {
        let index = usize::try_from(cash).ok()?;
        self.plays.get(index).copied().flatten()
    }

    /// The chance of reaching the target from this cash.
    pub fn chance(&self, cash: Dollars) -> f64 {
        self.chances[cash.clamp(0, self.target) as usize]
    }
}

/// A play for each amount of cash under the target, but for those under the table minimum.
type Plays = Vec<Option<Play>>;

struct Problem {
    house: HouseRules,
    target: Dollars,
    /// The pass line, and then the don't pass if the table has it.
    lines: Vec<Line>,
}

impl Problem {
    fn plays(&self, play: impl Fn(Dollars) -> Play) -> Plays {
        (0..self.target).map(|cash| (cash >= self.house.min).then(|| play(cash))).collect()
    }
}

pub fn solve(
    house: HouseRules,
    bankroll: Dollars,
    win_goal: Dollars,
    progress: Progress,
) -> Result<Best, Unsolvable> {
    house.check()?;
    let target = bankroll.saturating_add(win_goal);
    if bankroll < house.min {
        return Err(Unsolvable::UnderMinimum { bankroll, min: house.min });
    }
    if win_goal < 1 {
        return Err(Unsolvable::NoGoal);
    }
    if target > LARGEST_TARGET {
        return Err(Unsolvable::TooLarge);
    }
    let problem = Problem { house, target, lines: Line::all(&house) };
    let start = bankroll as usize;
    let rule_of_thumb = RuleOfThumb::of(&problem);
    let first_chances = value::chances(&problem, &rule_of_thumb.plays(&problem), &[]);
    let chance_of_built_in = |name| {
        let plays = plain::built_in(&problem, name);
        value::chances(&problem, &plays, &[])[start]
    };
    let rivals = Rivals {
        rule_of_thumb: first_chances[start],
        pass_odds: chance_of_built_in("pass-odds"),
        flat_pass: chance_of_built_in("pass"),
        fair_game: bankroll as f64 / target as f64,
    };
    let (plays, chances) = improve(&problem, first_chances, progress);
    let mean_loss = bankroll as f64 - value::mean_endings(&problem, &plays)[start];
    Ok(Best { house, bankroll, target, mean_loss, rule_of_thumb, rivals, plays, chances })
}

/// The best plays and their chances, starting from the `chances` of any plays.
fn improve(problem: &Problem, mut chances: Vec<f64>, progress: Progress) -> (Plays, Vec<f64>) {
    // The number of turns is not known, so each reports a share of what is left.
    const SHARE_PER_TURN: f64 = 0.2;
    let mut left = 1.0;
    loop {
        let plays = search::best_plays(problem, &chances);
        let improved = value::chances(problem, &plays, &chances);
        let gains = |(new, old): (&f64, &f64)| *new > old * (1.0 + SETTLED) + f64::MIN_POSITIVE;
        if !improved.iter().zip(&chances).any(gains) {
            progress(left);
            return (plays, improved);
        }
        progress(left * SHARE_PER_TURN);
        left *= 1.0 - SHARE_PER_TURN;
        chances = improved;
    }
}
