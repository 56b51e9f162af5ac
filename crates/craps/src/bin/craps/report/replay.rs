//! One session, told roll by roll.

use std::io::{self, Write};
use std::iter;

use craps::session::{Scenario, Session, Turn};
use craps::strategy::Note;
use craps::table::usd;
use dice_core::terminal::rows::{Cell, Column};

use super::{change, counted, heading, setting_of_one, words, wrapped};

const INDENT: &str = "    ";

pub struct Narrator<'a> {
    scenario: &'a Scenario,
    /// False for a log of totals, whose faces are not known.
    has_faces: bool,
    width: usize,
    /// The bets that were down before the last roll. Why is only told when it is news.
    held: Vec<Note>,
}

impl<'a> Narrator<'a> {
    pub fn new(scenario: &'a Scenario, has_faces: bool, width: usize) -> Self {
        Self { scenario, has_faces, width, held: Vec::new() }
    }

    pub fn columns(&self) -> Vec<Column<'static>> {
        let dice: &[&str] = if self.has_faces { &["die1", "die2"] } else { &["total"] };
        let names = [&["roll"], dice, &["point", "cash", "on_table", "worth", "events"]].concat();
        names.into_iter().map(Column::named).collect()
    }

    pub fn row(&mut self, turn: &Turn) -> Vec<Cell> {
        let Turn { roll, table, .. } = turn;
        let mut row = vec![Cell::Whole(turn.number)];
        if self.has_faces {
            row.extend(roll.dice().map(|die| Cell::Whole(die.get().into())));
        } else {
            row.push(Cell::Whole(roll.total().get().into()));
        }
        row.push(match table.layout.point() {
            Some(point) => Cell::Whole(point.total().get().into()),
            None => Cell::Empty,
        });
        let amounts = [table.cash, table.layout.face_value(), table.worth()];
        row.extend(amounts.map(|amount| Cell::Whole(amount as u64)));
        let mut events = self.before(turn);
        events.extend(self.after(turn).chain(leaving(turn)));
        row.push(Cell::Text(events.join("; ")));
        row
    }

    pub fn opening(&self, out: &mut impl Write) -> io::Result<()> {
        let opening =
            format!("{}: {}.", self.scenario.strategy.name, setting_of_one(self.scenario));
        let opening = heading(opening, self.scenario.visit.srr, iter::empty());
        writeln!(out, "{}\n", wrapped(&opening, self.width))
    }

    pub fn tell(&mut self, out: &mut impl Write, turn: &Turn) -> io::Result<()> {
        for line in self.before(turn) {
            self.indented(out, &line)?;
        }
        writeln!(out, "{}", words::roll(turn.number, turn.roll, self.has_faces))?;
        let decided_a_bet = turn.after.iter().any(|note| note.wagered() > 0);
        let worth = decided_a_bet.then(|| words::worth(&turn.table));
        for line in self.after(turn).chain(worth).chain(leaving(turn)) {
            self.indented(out, &line)?;
        }
        Ok(())
    }

    pub fn closing(&self, out: &mut impl Write, session: &Session) -> io::Result<()> {
        let table = session.table();
        let rolls = counted(session.rolls, "roll");
        let worth = table.worth();
        let least = self.scenario.broke_below();
        let money = usd(worth);
        let change = change(worth - self.scenario.visit.bankroll);
        let words = if !session.is_over() {
            format!(
                "you are worth {money}, {change}, with {} still up",
                usd(table.layout.face_value())
            )
        } else if worth < least {
            format!("you leave broke, with {money}: it takes {} to play", usd(least))
        } else {
            format!("you leave with {money}, {change}")
        };
        let closing = format!("After {rolls} {words}. You wagered {}.", usd(session.wagered));
        writeln!(out, "\n{}", wrapped(&closing, self.width))
    }

    fn before(&mut self, turn: &Turn) -> Vec<String> {
        let (held, done): (Vec<_>, Vec<_>) =
            turn.before.iter().partition(|note| matches!(note, Note::Held { .. }));
        let news: Vec<_> = held.iter().copied().filter(|hold| !self.held.contains(hold)).collect();
        let mut lines = words::holds(&news);
        lines.extend(done.into_iter().map(|note| words::note(note, &self.scenario.strategy)));
        self.held = held;
        lines
    }

    fn after(&self, turn: &Turn) -> impl Iterator<Item = String> {
        turn.after.iter().map(|&note| words::note(note, &self.scenario.strategy))
    }

    fn indented(&self, out: &mut impl Write, line: &str) -> io::Result<()> {
        let room = self.width.saturating_sub(INDENT.len());
        if line.len() <= room {
            return writeln!(out, "{INDENT}{line}");
        }
        writeln!(out, "{}", textwrap::indent(&wrapped(line, room), INDENT))
    }
}

fn leaving(turn: &Turn) -> impl Iterator<Item = String> {
    turn.leaving.iter().flat_map(|(reason, taken_down)| {
        iter::once(format!("leave: {}", words::reason(*reason)))
            .chain(taken_down.iter().copied().map(words::event))
    })
}
