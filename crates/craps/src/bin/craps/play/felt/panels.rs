//! The middle of the felt: the line bets, the centre bets and the dice, side by side.

use console::style;
use craps::table::{Bet, OneRoll, Spot, Standing};
use dice_core::terminal::console::pips;

use super::{INSIDE, Scene, chips, flowed, left};
use crate::play::state::Game;

const ROWS: usize = 5;
const LABEL: usize = 11;
const LINE_BETS: usize = 29;
const DICE: usize = 19;
const CENTRE: usize = INSIDE - LINE_BETS - DICE - 2;
const FIELD: Bet = Bet::OneRoll(OneRoll::Field);

pub fn rows(game: &Game, scene: &Scene) -> Vec<String> {
    let panels = [(line_bets(game), LINE_BETS), (centre(game), CENTRE), (dice(game, scene), DICE)];
    let row = |row: usize| {
        let cell = |(lines, width): &(Vec<String>, _)| {
            left(lines.get(row).map_or("", String::as_str), *width)
        };
        panels.each_ref().map(cell).join(" ")
    };
    (0..ROWS).map(row).collect()
}

fn line_bets(game: &Game) -> Vec<String> {
    const STACK: usize = 6;
    let layout = &game.table.layout;
    let line = |(label, bet): (&str, Bet)| {
        let spot = Spot::from(bet);
        let [flat, odds] = [spot, spot.odds()].map(|spot| chips::stack(layout, spot, STACK));
        let label = if flat.is_empty() { style(label).dim() } else { style(label).bold() };
        let odds = if odds.is_empty() { odds } else { format!(" odds {odds}") };
        format!("{label:LABEL$} {flat}{odds}")
    };
    let bets = [
        ("PASS LINE", Bet::PASS),
        ("DON'T PASS", Bet::DONT_PASS),
        ("COME", Bet::COME),
        ("DON'T COME", Bet::DONT_COME),
        ("FIELD", FIELD),
    ];
    bets.into_iter().filter(|&(_, bet)| game.table.house.offers(bet).is_ok()).map(line).collect()
}

/// Hardways, big 6 and 8, and the one-roll bets. Those that do not fit are counted.
fn centre(game: &Game) -> Vec<String> {
    let layout = &game.table.layout;
    let is_here = |spot: &Spot| {
        let is_standing = matches!(spot.bet, Bet::Standing(Standing::Hard(_) | Standing::Big(_)));
        let is_prop = matches!(spot.bet, Bet::OneRoll(_)) && spot.bet != FIELD;
        is_standing || is_prop
    };
    let bets: Vec<_> =
        layout.spots().filter(is_here).map(|spot| chips::named(layout, spot)).collect();
    let heading = style("HARDWAYS AND PROPS");
    let heading = if bets.is_empty() { heading.dim() } else { heading.bold() }.to_string();
    let showing = |count: usize| {
        let more = (count < bets.len()).then(|| format!("+{} more", bets.len() - count));
        flowed(&bets[..count].iter().cloned().chain(more).collect::<Vec<_>>(), "  ", CENTRE)
    };
    let lines = (0..=bets.len()).rev().map(showing).find(|lines| lines.len() < ROWS);
    [heading].into_iter().chain(lines.into_iter().flatten()).collect()
}

fn dice(game: &Game, scene: &Scene) -> Vec<String> {
    let plaque = |text: &str| {
        let line = "─".repeat(DICE - 2);
        let blank = " ".repeat(DICE - 2);
        format!("╭{line}╮\n│{blank}│\n│{text:^0$}│\n│{blank}│\n╰{line}╯", DICE - 2)
    };
    let drawing = match scene.roll {
        None => plaque("C R A P S"),
        Some((roll, _)) if game.has_faces => pips(roll),
        Some((roll, _)) => plaque(&roll.total().to_string()),
    };
    drawing.lines().map(|line| style(line).bold().to_string()).collect()
}
