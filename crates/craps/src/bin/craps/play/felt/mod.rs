//! The drawn table: lines of text that fit the terminal, with the latest words under them.

mod chips;
mod numbers;
mod panels;
mod story;

use console::{Alignment, StyledObject, measure_text_width, pad_str, style, truncate_str};
use craps::table::Event::{PointMade, PointSet, SevenOut};
use craps::table::{Dollars, usd};
use dice_core::dice::Roll;

use super::next_roll::{self, NextRoll};
use super::quiz::Quiz;
use super::sentence;
use super::state::Game;
use crate::report::{self, change, counted, wrapped};
pub use chips::every_bet;
pub use story::first_hint;

const WIDTH: usize = 80;
/// Within the rail and its margins.
const INSIDE: usize = WIDTH - 4;

/// What has just happened.
#[derive(Default)]
pub struct Scene {
    /// The last roll, and its heading.
    pub roll: Option<(Roll, String)>,
    /// False while the quiz holds up the payouts.
    pub is_settled: bool,
    pub outcome: Vec<String>,
    /// What the dealer has said since.
    pub dealer: Vec<String>,
    /// The shooter's hand, if the roll was their seven-out.
    pub ended_hand: Option<Hand>,
    /// The player is leaving, and needs no hint.
    pub is_last: bool,
}

/// One shooter's rolls, and what they did to the player's worth.
#[derive(Clone, Copy, Default)]
pub struct Hand {
    pub rolls: u64,
    pub gain: Dollars,
}

/// What is shown from roll to roll besides the table.
pub struct Seat {
    pub quiz: Option<Quiz>,
    /// The worth that the player means to reach.
    pub goal: Option<Dollars>,
    pub standing_order: Option<String>,
}

pub fn frame(game: &Game, scene: &Scene, seat: &Seat, width: usize, rows: usize) -> Vec<String> {
    const LEAST_FOR_WORDS: usize = 2;
    let mut lines = whole_table(game, scene, seat);
    if width < WIDTH || lines.len() + LEAST_FOR_WORDS > rows {
        lines = small_table(game, seat, width, rows);
    }
    let room = rows.saturating_sub(lines.len()).max(1);
    lines.extend(story::lines(game, scene, seat, width.min(WIDTH), room));
    lines
}

fn whole_table(game: &Game, scene: &Scene, seat: &Seat) -> Vec<String> {
    let railed = |line: String| format!("{0} {1} {0}", rail("│"), left(&line, INSIDE));
    let side_bets = flowed(&chips::side_bets(game), "   ", INSIDE);
    let mut lines = numbers::boxes(game);
    lines.extend(panels::rows(game, scene).into_iter().chain(side_bets).map(railed));
    let score = seat.quiz.map(Quiz::score);
    lines.push(edge(['├', '┤'], score.into_iter().chain(result(game, scene))));
    lines.push(railed(last_rolls(game, INSIDE)));
    lines.extend(flowed(&money(game, seat), "    ", INSIDE).into_iter().map(railed));
    lines.extend(stakes(game, seat, INSIDE).into_iter().map(railed));

    let setting = sentence(&report::table(&game.table.house)).replace('.', "");
    // The corners, and the rail and spaces around both labels, take ten columns.
    let order = standing_order(seat, (WIDTH - 10).saturating_sub(setting.len()));
    lines.push(edge(['╰', '╯'], order.into_iter().chain([setting])));
    lines
}

/// What the last roll did to the worth or, at a seven-out, what the whole hand did.
fn result(game: &Game, scene: &Scene) -> Option<String> {
    if let Some(Hand { rolls, gain }) = scene.ended_hand {
        return Some(format!(
            "This shooter: {} in {}",
            coloured_change(gain),
            counted(rolls, "roll")
        ));
    }
    let gain = game.throws.front()?.gain;
    (gain != 0 && scene.is_settled).then(|| format!("This roll: {}", coloured_change(gain)))
}

fn standing_order(seat: &Seat, width: usize) -> Option<String> {
    let label = format!("Always {}", seat.standing_order.as_ref()?);
    Some(style(truncate_str(&label, width, "…")).bold().to_string())
}

/// What the next roll would win or lose, in the fullest form that fits one line. Only figures too
/// long for any form go on to another.
fn stakes(game: &Game, seat: &Seat, width: usize) -> Vec<String> {
    let next_roll = NextRoll::at(&game.table, seat);
    let label = style(next_roll::LABEL).dim().to_string();
    let words = next_roll.in_words();
    let figures = next_roll.in_figures();
    let forms = [
        format!("{label} {}", words.join(" · ")),
        format!("{label} {}", figures.join("  ")),
        format!("{} {}", style("Next:").dim(), figures.join(" ")),
    ];
    if figures.is_empty() {
        return wrapped(&forms[0], width).lines().map(String::from).collect();
    }
    match forms.into_iter().find(|form| measure_text_width(form) <= width) {
        Some(line) => vec![line],
        None => flowed(&[vec![label], figures].concat(), " ", width),
    }
}

/// For a terminal that is too narrow or too short for the boxes.
fn small_table(game: &Game, seat: &Seat, width: usize, rows: usize) -> Vec<String> {
    let point = game.table.layout.point();
    let puck = numbers::puck(point) + &point.map_or(String::new(), |point| format!(" {point}"));
    let mut top = [vec![puck], money(game, seat)].concat();
    top.extend(seat.quiz.map(Quiz::score));
    top.extend(standing_order(seat, width));
    let mut lines = flowed(&top, "  ", width);
    let mut bets = flowed(&every_bet(game), "   ", width);
    story::cut(&mut bets, rows / 2, width);
    lines.extend(bets);
    lines.push(last_rolls(game, width));
    lines.extend(stakes(game, seat, width));
    lines.push(rail(&"─".repeat(width.min(WIDTH))));
    lines
}

fn coloured_change(gain: Dollars) -> StyledObject<String> {
    match gain {
        1.. => style(change(gain)).green().bold(),
        0 => style(change(gain)),
        ..0 => style(change(gain)).red(),
    }
}

fn money(game: &Game, seat: &Seat) -> Vec<String> {
    let gain = coloured_change(game.gain());
    let labelled = |label, amount| format!("{} {}", style(label).dim(), style(usd(amount)).bold());
    let Game { table, .. } = game;
    let worth = format!("{}, {gain}", labelled("Worth", table.worth()));
    let mut money =
        vec![labelled("Cash", table.cash), labelled("On the table", table.outlay()), worth];
    money.extend(seat.goal.map(|goal| labelled("Goal", goal)));
    money
}

/// As many as fit, the latest last. A bar ends each shooter's hand, and a star marks a point made.
fn last_rolls(game: &Game, width: usize) -> String {
    let label = style("Rolls").dim();
    let mut rolls = String::new();
    for throw in &game.throws {
        let total = throw.roll.total();
        let shown = match throw.events.last() {
            Some(SevenOut) => style(format!("{total} |")).red(),
            Some(PointMade) => style(format!("{total}*")).green().bold(),
            Some(PointSet(_)) => style(total.to_string()).bold(),
            _ => style(total.to_string()),
        };
        if measure_text_width(&format!("{label} {shown}{rolls}")) > width {
            break;
        }
        rolls = format!(" {shown}{rolls}");
    }
    format!("{label}{rolls}")
}

/// A line across the table, with labels near its right end.
fn edge([start, end]: [char; 2], labels: impl IntoIterator<Item = String>) -> String {
    let labels: Vec<_> = labels.into_iter().map(|label| format!(" {label} ")).collect();
    let label = labels.join(&rail("──"));
    let line = "─".repeat((WIDTH - 3).saturating_sub(measure_text_width(&label)));
    format!("{}{label}{}", rail(&format!("{start}{line}")), rail(&format!("─{end}")))
}

fn rail(line: &str) -> String {
    style(line).green().to_string()
}

/// Padded or cut to the width.
fn left(text: &str, width: usize) -> String {
    let cut = (measure_text_width(text) > width).then_some("…");
    pad_str(text, width, Alignment::Left, cut).into_owned()
}

/// Fills lines with items, and breaks none.
fn flowed(items: &[String], gap: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if measure_text_width(&format!("{line}{gap}{item}")) <= width => {
                *line += &format!("{gap}{item}");
            }
            _ => lines.push(item.clone()),
        }
    }
    lines
}
