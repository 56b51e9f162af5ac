//! What the player sees: lines of words, or on a full terminal, the felt with the words under it.

use std::io::{self, IsTerminal, Write};
use std::mem;

use anyhow::Result;
use console::Term;
use craps::table::{Dollars, Event, usd};
use dice_core::dice::Roll;
use dice_core::terminal::console::Console;

use super::editor::Editor;
use super::felt::{self, Hand, Scene, Seat};
use super::next_roll::{self, NextRoll};
use super::quiz::Quiz;
use super::state::Game;
use super::throw::Throw;
use crate::report::{self, change, counted, words};

const CLEAR: &str = "\x1b[H\x1b[J";

pub struct Screen<'a> {
    pub console: &'a mut Console,
    pub seat: Seat,
    /// False where each thing is told as it happens, and nothing is drawn.
    draws: bool,
    frames: u64,
    is_stale: bool,
    scene: Scene,
    /// The present shooter's rolls so far.
    hand: Hand,
    /// Where nothing is drawn, what is at stake is told only when it changes.
    stakes_told: String,
}

impl<'a> Screen<'a> {
    pub fn new(console: &'a mut Console, has_quiz: bool, goal: Option<Dollars>) -> Result<Self> {
        // Piped answers would wipe each frame before it could be read.
        let draws = console.draws() && io::stdin().is_terminal();
        console::set_colors_enabled(console.colours());
        if draws {
            let mut editor = Editor::new()?;
            console.set_keyboard(move |question| editor.read(question));
        }
        Ok(Self {
            console,
            seat: Seat { quiz: has_quiz.then(Quiz::default), goal, standing_order: None },
            draws,
            frames: 0,
            is_stale: true,
            scene: Scene::default(),
            hand: Hand::default(),
            stakes_told: String::new(),
        })
    }

    pub fn welcome(&mut self, game: &Game, has_standing_order: bool) -> Result<()> {
        if self.draws {
            return Ok(());
        }
        let table = report::table(&game.table.house);
        let hint = felt::first_hint(game, has_standing_order, self.seat.goal);
        // The hint has just said what to bet.
        self.stakes_told = self.stakes(game);
        self.console.say(format_args!("You have {} at {table}.\n{hint}", usd(game.bankroll)))
    }

    /// Brings the screen up to date, and gives the prompt.
    pub fn prompt(&mut self, game: &Game) -> Result<String> {
        self.draw(game)?;
        if !self.draws {
            let stakes = self.stakes(game);
            if stakes != self.stakes_told {
                self.console.say(&stakes)?;
            }
            self.stakes_told = stakes;
        }
        let point = game.table.layout.point();
        let phase = point.map_or("Come-out".into(), |point| format!("Point {point}"));
        Ok(format!("{phase}, {}>", usd(game.table.cash)))
    }

    /// Tells what the dealer did.
    pub fn tell(&mut self, told: Vec<String>) -> Result<()> {
        self.write(&told)?;
        self.scene.dealer = told;
        self.is_stale = true;
        Ok(())
    }

    /// Draws first what the line did get done, or that would wipe the reason.
    pub fn refuse(&mut self, game: &Game, why: String) -> Result<()> {
        self.draw(game)?;
        self.console.remark(why)
    }

    /// Shows a roll that is not settled yet.
    pub fn dice_land(&mut self, game: &Game, roll: Roll) -> Result<()> {
        let heading = words::roll(game.rolls + 1, roll, game.has_faces);
        if !self.draws {
            self.console.say(&heading)?;
        }
        self.scene = Scene { roll: Some((roll, heading)), ..Scene::default() };
        self.is_stale = true;
        Ok(())
    }

    /// The quiz, if there is one. False if the player leaves; the bets are paid all the same.
    pub fn ask_payouts(&mut self, game: &Game, roll: Roll) -> Result<bool> {
        let Some(mut quiz) = self.seat.quiz else { return Ok(true) };
        for win in Throw::at(&mut { game.table }, roll).wins() {
            self.draw(game)?;
            let Some(verdict) = quiz.ask(self.console, &game.table, win)? else { return Ok(false) };
            self.seat.quiz = Some(quiz);
            self.tell(vec![verdict])?;
        }
        Ok(true)
    }

    /// Tells what the last roll did.
    pub fn settle(&mut self, game: &Game) -> Result<()> {
        let Some(Throw { events, passed_over, gain, .. }) = game.throws.front() else {
            return Ok(());
        };
        let mut told: Vec<_> = events.iter().copied().map(words::event).collect();
        if let Some(&spot) = passed_over.first() {
            let was = if passed_over.len() == 1 { "was" } else { "were" };
            let is_called = game.table.layout.is_turned_off(spot);
            let why = if is_called { ", as you called" } else { " for the come-out" };
            told.insert(0, format!("{} {was} off{why}", super::listed(passed_over)));
        }
        self.hand.rolls += 1;
        self.hand.gain += gain;
        if events.contains(&Event::SevenOut) {
            let hand = mem::take(&mut self.hand);
            told.push(format!(
                "this shooter: {} in {}",
                change(hand.gain),
                counted(hand.rolls, "roll")
            ));
            self.scene.ended_hand = Some(hand);
        }
        let has_decision = events.iter().any(|event| event.wagered() > 0);
        let worth = has_decision.then(|| words::worth(&game.table));
        self.write(told.iter().chain(&worth))?;
        self.scene.outcome = told;
        self.scene.is_settled = true;
        self.is_stale = true;
        Ok(())
    }

    /// Tells in full what the felt shows, or has no room for.
    pub fn look(&mut self, game: &Game) -> Result<()> {
        let Scene { roll, outcome, .. } = &self.scene;
        let last_roll = roll.iter().map(|(_, heading)| heading).chain(outcome).cloned();
        let order = self.seat.standing_order.iter().map(|name| format!("standing order: {name}"));
        let lines = [
            last_roll.collect(),
            felt::every_bet(game),
            vec![words::worth(&game.table)],
            order.collect(),
        ];
        for parts in lines.iter().filter(|parts| !parts.is_empty()) {
            self.console.say(super::sentence(&parts.join("; ")))?;
        }
        self.console.say(self.stakes(game))
    }

    fn draw(&mut self, game: &Game) -> Result<()> {
        if !self.draws || !mem::take(&mut self.is_stale) {
            return Ok(());
        }
        let (rows, _columns) = Term::stdout().size();
        let rows = usize::from(rows);
        let width = self.console.width();
        // The first frame goes under what the terminal shows. The second scrolls all that away to
        // where it can be found again, and only from then on is the screen wiped.
        match self.frames {
            0 => {}
            1 => write!(self.console, "{}{CLEAR}", "\n".repeat(rows))?,
            _ => write!(self.console, "{CLEAR}")?,
        }
        self.frames += 1;
        let lines = felt::frame(game, &self.scene, &self.seat, width, rows.saturating_sub(1));
        Ok(lines.iter().try_for_each(|line| writeln!(self.console, "{line}"))?)
    }

    /// Draws for the last time. What follows is told in lines, which stay on the screen.
    pub fn finish(&mut self, game: &Game) -> Result<()> {
        self.scene.is_last = true;
        self.draw(game)?;
        self.draws = false;
        Ok(())
    }

    fn write<'t>(&mut self, told: impl IntoIterator<Item = &'t String>) -> Result<()> {
        if self.draws {
            return Ok(());
        }
        told.into_iter().try_for_each(|line| self.console.say(format_args!("    {line}")))
    }

    /// What the next roll would win or lose, as a sentence.
    fn stakes(&self, game: &Game) -> String {
        let outcomes = NextRoll::at(&game.table, &self.seat).in_words();
        super::sentence(&format!("{} {}", next_roll::LABEL, outcomes.join("; ")))
    }
}
