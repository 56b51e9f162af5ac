//! The words under the felt: the last roll, what the dealer has done since, and a hint.

use console::style;
use craps::table::{Bet, Dollars, Spot};

use super::{Scene, Seat, flowed};
use crate::play::hint::plainest_bet;
use crate::play::sentence;
use crate::play::state::Game;
use crate::report::wrapped;

const INDENT: &str = "  ";

/// At most `room` lines. What is cut is told by the command `bets`.
pub fn lines(game: &Game, scene: &Scene, seat: &Seat, width: usize, room: usize) -> Vec<String> {
    let heading = scene.roll.iter().map(|(_, heading)| style(heading).bold().to_string());
    let outcome = scene.outcome.iter().map(|told| coloured(told));
    let mut roll = paragraph(heading.chain(outcome).collect(), width);
    let mut dealer = paragraph(scene.dealer.iter().map(|told| coloured(told)).collect(), width);
    // The roll was read before the dealer spoke, so it gives way first.
    let for_dealer = room - usize::from(room > 1 && !roll.is_empty());
    // The dealer's warnings come last, and the bets before them can be seen on the felt.
    dealer.drain(..dealer.len().saturating_sub(for_dealer));
    cut(&mut roll, room - dealer.len(), width);
    let mut lines = [roll, dealer].concat();
    let hint = hint(game, scene, seat).map_or(String::new(), |hint| wrapped(&hint, width));
    if lines.len() + hint.lines().count() <= room {
        lines.extend(hint.lines().map(|line| style(line).dim().to_string()));
    }
    lines
}

fn coloured(told: &str) -> String {
    match told.split([' ', ':']).next() {
        Some("win" | "right") => style(told).green().bold(),
        Some("lose" | "seven-out" | "no,") => style(told).red(),
        _ if told.contains("reached your goal") => style(told).green().bold(),
        _ if told.contains("paid short") => style(told).yellow(),
        _ => style(told),
    }
    .to_string()
}

fn paragraph(parts: Vec<String>, width: usize) -> Vec<String> {
    let room = width.saturating_sub(INDENT.len());
    let lines = flowed(&parts, " · ", room);
    let lines = lines.iter().map(|line| wrapped(line, room)).collect::<Vec<_>>().join("\n");
    let indented = |(row, line)| format!("{}{line}", if row == 0 { "" } else { INDENT });
    lines.lines().enumerate().map(indented).collect()
}

pub fn cut(lines: &mut Vec<String>, room: usize, width: usize) {
    const MORE: &str = " … (say bets)";
    if lines.len() > room {
        lines.truncate(room);
        if let Some(last) = lines.last_mut() {
            let kept = width.saturating_sub(MORE.chars().count());
            *last = format!("{}{MORE}", console::truncate_str(last, kept, ""));
        }
    }
}

/// What to say to a player who has not yet bet by hand.
pub fn first_hint(game: &Game, has_standing_order: bool, goal: Option<Dollars>) -> String {
    if has_standing_order {
        return "Enter rolls, and stop ends the standing order. ? helps, and q leaves.".into();
    } else if goal.is_some() {
        return "Say hint for the best play, then Enter to roll. ? helps, and q leaves.".into();
    }
    let bet = plainest_bet(&game.table).unwrap_or_else(|| "hint".into());
    let rules = if game.has_read_rules { "" } else { "New here? Say rules. " };
    sentence(&format!("try {bet}, then Enter to roll. {rules}? helps, and q leaves"))
}

/// A likely next step, where one stands out and the player has not taken it before.
fn hint(game: &Game, scene: &Scene, seat: &Seat) -> Option<String> {
    const ROLLS_AS_A_NEWCOMER: u64 = 20;
    let table = &game.table;
    let layout = &table.layout;
    let lacks_odds = |spot: Spot| {
        let most = table.sizes(spot.odds()).map_or(0, |sizes| sizes.most);
        layout.stake(spot.odds()) == 0 && (1..=table.cash).contains(&most)
    };
    // A forgotten line bet is pointed out even when other bets are up.
    let is_missed = |&bet: &Bet| {
        let is_down = layout.stake(bet.into()) == 0 && table.may_raise(bet.into()).is_ok();
        is_down && (layout.is_empty() || matches!(bet, Bet::PASS | Bet::DONT_PASS))
    };
    let is_waiting_for_quiz = scene.roll.is_some() && !scene.is_settled;
    let has_standing_order = seat.standing_order.is_some();
    let is_new_to_odds = !game.has_taken_odds && game.rolls < ROLLS_AS_A_NEWCOMER;
    let hint = if scene.is_last || is_waiting_for_quiz {
        return None;
    } else if layout.is_empty() && table.cash < table.house.min {
        "You are under the table minimum. Hardways and props take $1; q leaves."
    } else if has_standing_order || seat.goal.is_some() {
        // The order, or the best play, chooses the bets.
        return (game.rolls == 0).then(|| first_hint(game, has_standing_order, seat.goal));
    } else if layout.is_empty() && game.last_bets.is_empty() {
        return Some(first_hint(game, false, None));
    } else if game.last_bets.keys().any(is_missed) && !game.has_said_again {
        return Some(format!(
            "Say again to put your last bets back. always pass {} would keep that bet up.",
            table.house.min
        ));
    } else if game.last_bets.is_empty() {
        "Enter rolls. hint gives advice, and ? helps."
    } else if layout.spots().any(lacks_odds) && is_new_to_odds {
        "Say odds full for the one bet with no house edge, or Enter to roll."
    } else {
        return None;
    };
    Some(hint.into())
}
