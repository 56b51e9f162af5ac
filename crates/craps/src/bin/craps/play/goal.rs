//! `--win-goal`: the play that `craps best` finds for the player's cash, step by step.

use craps::exact::best::{self, Best, Play, Unsolvable};
use craps::rules::Point;
use craps::table::{Dollars, Spot, Table, usd};
use dice_core::dice::{Roll, Total};
use dice_core::terminal::progress::Progress;

use super::hint;
use super::throw::Throw;
use crate::report::percent;

pub struct Goal {
    bankroll: Dollars,
    /// The worth at which the goal is reached.
    pub target: Dollars,
    /// Whether the worth was at the target after the last roll.
    is_reached: bool,
    /// Found when it is first asked for, since a large goal takes seconds.
    best: Option<Result<Best, Unsolvable>>,
}

impl Goal {
    pub fn new(bankroll: Dollars, win_goal: Dollars) -> Self {
        Self { bankroll, target: bankroll + win_goal, is_reached: false, best: None }
    }

    /// What to say after a roll, if it has reached the goal.
    pub fn news(&mut self, table: &Table) -> Option<String> {
        let was_reached = self.is_reached;
        self.is_reached = table.worth() >= self.target;
        (self.is_reached && !was_reached)
            .then(|| format!("you have reached your goal of {}: q leaves", usd(self.target)))
    }

    pub fn hint(&mut self, table: &Table) -> String {
        if table.worth() >= self.target {
            return format!("Say \"q\". You have reached your goal of {}.", usd(self.target));
        }
        let best = self.best.get_or_insert_with(|| {
            let bar = Progress::uneven(1.0);
            let win_goal = self.target - self.bankroll;
            best::solve(table.house, self.bankroll, win_goal, &|done| bar.advance(done))
        });
        let step = match best {
            Ok(best) => best_step(best, table),
            Err(why) => Err(why.to_string()),
        };
        step.unwrap_or_else(|why| {
            let instead = hint::cheapest_step(table);
            format!("The best play for your goal does not apply: {why}. {instead}")
        })
    }
}

/// The next step of the best play, or why the table is in no state that it covers.
fn best_step(best: &Best, table: &Table) -> Result<String, String> {
    let layout = &table.layout;
    // Only a roll changes the worth, so it is still the cash with which this round began.
    let cash = table.worth();
    let play = best.play(cash).ok_or("you have less than the table minimum")?;
    let Play { bet, stake, .. } = play;
    let spot = Spot::from(bet);
    let order = format!("{bet} {stake}");
    let goal = usd(best.target);
    let chance = format!("your chance of reaching {goal} is {}", percent(best.chance(cash)));
    if layout.spots().any(|up| up != spot) {
        return Err("other bets are up, and it makes one line bet at a time".into());
    }
    match layout.point() {
        None if layout.stake(spot) == stake => Ok(format!("Press Enter. With this bet, {chance}.")),
        None => Ok(format!("Say \"{order}\". With the best play, {chance}.{}", odds(best, play))),
        Some(_) if layout.is_empty() => Ok(format!(
            "Press Enter until the next come-out, and then say \"{order}\". With the best play, {chance}."
        )),
        Some(point) if layout.stake(spot) == stake => Ok(odds_step(best, table, play, point)),
        Some(_) => Err(format!("it would have bet {} on {bet}", usd(stake))),
    }
}

/// As in ` Then add odds: $30 on 4 or 10, ...`. Points as far above 7 as below it take the same.
fn odds(best: &Best, play: Play) -> String {
    let low_points = best.house.variant.points().filter(|point| point.total() < Total::SEVEN);
    let each: Vec<_> = low_points
        .filter(|&point| play.odds(point) > 0)
        .map(|point| {
            format!("{} on {point} or {}", usd(play.odds(point)), 14 - point.total().get())
        })
        .collect();
    if each.is_empty() {
        " Add no odds.".into()
    } else {
        format!(" Then add odds: {}.", each.join(", "))
    }
}

fn odds_step(best: &Best, table: &Table, play: Play, point: Point) -> String {
    let odds = Spot::from(play.bet).odds();
    let wanted = play.odds(point);
    let mut backed = *table;
    backed
        .set(odds, wanted, |_| {})
        .expect("the best play keeps to the table's rules and the cash");

    // The round ends on one of the rolls that make the point or a 7, and each is as likely.
    let last_rolls =
        Roll::all().filter(|roll| [point.total(), Total::SEVEN].contains(&roll.total()));
    let chance_after = |roll| best.chance(backed.worth() + Throw::at(&mut { backed }, roll).gain);
    let chances: Vec<_> = last_rolls.map(chance_after).collect();
    let chance = percent(chances.iter().sum::<f64>() / chances.len() as f64);

    let step = if table.layout.stake(odds) == wanted {
        "Press Enter".into()
    } else {
        format!("Say \"{odds} {wanted}\"")
    };
    format!(
        "{step}. With the best play, your chance of reaching {} is now {chance}.",
        usd(best.target)
    )
}
