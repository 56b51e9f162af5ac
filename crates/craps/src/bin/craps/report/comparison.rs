//! Strategies side by side, for people.

use std::io::{self, Write};

use craps::session::Summary;
use craps::table::usd;

use super::comparison_rows::cost_per_hour;
use super::figures::{self, Figures};
use super::{Answer, histogram, percent, setting, stakes, stay, time, trip, wrapped};

/// A screen of 24 lines, less one for the next prompt.
const LINES: usize = 23;
const MOST_BAR_LINES: usize = 3;

pub fn heading(answers: &[Answer<Summary>]) -> String {
    let scenario = &answers[0].scenario;
    let first = format!("{}, {}.{}", setting(scenario), stay(&scenario.visit), stakes(answers));
    super::heading(first, scenario.visit.srr, answers.iter().filter_map(|answer| answer.sample))
}

/// The histograms are as tall as the screen has room for. If it has none, they go first, so that
/// the heading and the tables are what stays in view.
pub fn tell(out: &mut impl Write, answers: &[Answer<Summary>], width: usize) -> io::Result<()> {
    let mut tables = format!("{}\n", wrapped(&heading(answers), width)).into_bytes();
    figures::write(&mut tables, answers, &of_money(answers), true, width)?;
    writeln!(tables)?;
    // A second set of margins would push the heading of four sampled strategies off the screen.
    figures::write(&mut tables, answers, &of_time(answers), answers.len() < 4, width)?;
    let visit = &answers[0].scenario.visit;
    let every = if visit.shooters.is_some() { "to the end" } else { "every roll" };
    let notes = format!(
        "Broke: you end below the minimum bet. Lasts: you play {every}. Edge: cost over money \
         wagered. 1 visit in 20 ends at Bad or below, and 1 in 20 above Good.{}",
        figures::sample_note(answers)
    );
    let notes = wrapped(&notes, width) + &trip::table(answers, width)?;
    let tables = String::from_utf8_lossy(&tables);
    let used = tables.lines().count() + notes.lines().count();
    // The pictures are of one day, so they must not follow the trip's table.
    let room = if answers[0].trip.is_some() { 0 } else { LINES.saturating_sub(used) };
    let mut pictures =
        (1..=MOST_BAR_LINES).rev().map(|lines| histogram::draw(answers, lines, width));
    match pictures.find(|picture| picture.lines().count() <= room) {
        Some(picture) => {
            let gap = if picture.lines().count() < room { "\n" } else { "" };
            writeln!(out, "{tables}{notes}\n{gap}{picture}")
        }
        None => writeln!(out, "{}\n\n{tables}{notes}", histogram::draw(answers, 2, width)),
    }
}

fn of_money(answers: &[Answer<Summary>]) -> Vec<Figures> {
    let left = |heading, chance| {
        let percentile = |answer: &Answer<Summary>| answer.found.money.percentile(chance);
        Figures::new(heading, answers, percentile, |money| usd(money as i64))
    };
    vec![
        Figures::new("Broke", answers, |answer| answer.found.broke, percent),
        Figures::new("Ahead", answers, |answer| answer.found.ahead, percent),
        left("Bad", 0.05),
        left("Typical", 0.5),
        left("Good", 0.95),
        Figures::new("Avg cost", answers, |answer| answer.found.cost, super::cents),
        Figures::method(answers),
    ]
}

fn of_time(answers: &[Answer<Summary>]) -> Vec<Figures> {
    let visit = answers[0].scenario.visit;
    let mut columns = vec![
        Figures::new("Lasts", answers, |answer| answer.found.lasted, percent),
        Figures::new(
            "Typical time",
            answers,
            |answer| answer.found.rolls.percentile(0.5),
            |rolls| time(&visit, rolls),
        ),
        Figures::new("Cost an hour", answers, cost_per_hour, super::cents),
        Figures::new(
            "Edge",
            answers,
            |answer| answer.found.edge(),
            |edge| format!("{:.3}%", 100.0 * edge),
        ),
    ];
    if visit.win_goal.is_some() {
        columns.push(Figures::new("Goal", answers, |answer| answer.found.goal, percent));
    }
    if visit.stop_loss.is_some() {
        columns.push(Figures::new("Stopped", answers, |answer| answer.found.stopped, percent));
    }
    columns
}
