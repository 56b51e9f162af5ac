//! The conversation with the player: results on standard output, remarks on standard error, and
//! one retry loop for every question.

mod keyboard;
mod lines;
mod look;
pub(super) mod output;

use std::env;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};

use anyhow::{Result, ensure};
use console::{Term, style};

use crate::dice::Roll;
use crate::money::wallet::Outcome;
use lines::Lines;
pub use look::pips;
use output::{Output, Stdout};

const ANSWER_LIMIT: usize = 4096;
const USUAL_WIDTH: usize = 80;

/// Asks a question on a full terminal, and reads the answer. `None` is the end of input.
type Keyboard = dyn FnMut(&str) -> Result<Option<String>>;

/// A game's questions, answers and output, at a terminal or through pipes.
pub struct Console {
    out: Output,
    /// `None` on a full terminal, where the `keyboard` is read.
    lines: Option<Lines>,
    keyboard: Box<Keyboard>,
    is_terminal: bool,
    draws: bool,
    colours: bool,
}

/// Whether the stream is a terminal that understands escape codes.
pub(crate) fn is_full_terminal(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

impl Console {
    pub(crate) fn new() -> Self {
        // A Windows console prints escape codes as text, until this question switches them on.
        let has_codes = || !cfg!(windows) || Term::stdout().features().colors_supported();
        let draws = is_full_terminal(&io::stdout()) && has_codes();
        Self {
            out: BufWriter::with_capacity(1 << 16, Stdout::new()),
            lines: (!draws || !io::stdin().is_terminal()).then(Lines::new),
            keyboard: Box::new(keyboard::read),
            is_terminal: io::stdout().is_terminal(),
            draws,
            colours: draws && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
        }
    }

    /// Has another line editor than dialoguer's ask the questions on a full terminal.
    pub fn set_keyboard(&mut self, keyboard: impl FnMut(&str) -> Result<Option<String>> + 'static) {
        self.keyboard = Box::new(keyboard);
    }

    /// Whether standard output is a terminal that can show more than plain text.
    pub fn draws(&self) -> bool {
        self.draws
    }

    /// Whether the output may have colours.
    pub fn colours(&self) -> bool {
        self.colours
    }

    /// The terminal's columns, or 80 when standard output is not a terminal.
    pub fn width(&self) -> usize {
        columns(&Term::stdout()).unwrap_or(USUAL_WIDTH)
    }

    /// On a terminal, lines that are too long break at a word.
    pub fn say(&mut self, line: impl Display) -> Result<()> {
        if self.is_terminal {
            let lines = look::wrapped(&line.to_string(), self.width());
            Ok(writeln!(self, "{lines}")?)
        } else {
            Ok(writeln!(self, "{line}")?)
        }
    }

    /// Says what the player could do next, on a terminal only.
    pub fn hint(&mut self, line: impl Display) -> Result<()> {
        if self.is_terminal {
            self.say(style(line).dim().force_styling(self.colours))
        } else {
            Ok(())
        }
    }

    /// For a run that has a file to write: if the reader of standard output leaves, as `| head`
    /// does, the work goes on unseen, and questions meet the end of input.
    pub fn outlast_the_reader(&mut self) {
        self.out.get_mut().outlast_the_reader();
    }

    /// Says a line in the colour of a win or a loss.
    pub fn announce(&mut self, outcome: Outcome, line: impl Display) -> Result<()> {
        self.say(look::coloured(outcome, line).force_styling(self.colours))
    }

    /// Draws the dice, on a terminal only.
    pub fn draw(&mut self, roll: Roll) -> Result<()> {
        if self.draws { self.say(look::pips(roll)) } else { Ok(()) }
    }

    /// Says something on standard error, apart from the results.
    pub fn remark(&mut self, line: impl Display) -> Result<()> {
        self.flush()?;
        let mut line = line.to_string();
        if let Some(width) = columns(&Term::stderr()) {
            line = look::wrapped(&line, width);
        }
        // A remark that cannot be shown is no reason to end the game.
        let _ = io::stderr().write_all((line + "\n").as_bytes());
        Ok(())
    }

    /// Asks until `parse` takes the answer. `None` is the end of input.
    pub fn ask<T>(
        &mut self,
        question: &str,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>> {
        while let Some(answer) = self.read(question)? {
            match parse(answer.trim()) {
                Ok(value) => return Ok(Some(value)),
                Err(refusal) => self.remark(refusal)?,
            }
        }
        Ok(None)
    }

    /// Asks as [`Self::ask`] does, but `?` shows help, such as the odds, and `q` gives `None`.
    pub fn ask_in_round<T>(
        &mut self,
        question: &str,
        show_help: fn(&mut Self) -> Result<()>,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>> {
        enum Reply<T> {
            Value(T),
            Help,
            Quit,
        }
        let parse_reply = |answer: &str| match answer.to_ascii_lowercase().as_str() {
            "?" => Ok(Reply::Help),
            "q" | "quit" => Ok(Reply::Quit),
            _ => parse(answer).map(Reply::Value),
        };
        loop {
            match self.ask(question, parse_reply)? {
                Some(Reply::Value(value)) => return Ok(Some(value)),
                Some(Reply::Help) => show_help(self)?,
                Some(Reply::Quit) | None => return Ok(None),
            }
        }
    }

    fn read(&mut self, question: &str) -> Result<Option<String>> {
        let answer = match &mut self.lines {
            _ if self.out.get_ref().reader_left() => None,
            Some(lines) => lines.read(question, &mut self.out)?,
            None => {
                self.out.flush()?;
                let answer = (self.keyboard)(question)?;
                within_limit(answer.as_deref().unwrap_or_default().as_bytes())?;
                answer
            }
        };
        if answer.is_none() {
            self.say("")?;
        }
        Ok(answer)
    }
}

fn columns(terminal: &Term) -> Option<usize> {
    terminal.size_checked().map(|(_rows, columns)| columns.into())
}

fn within_limit(answer: &[u8]) -> Result<()> {
    ensure!(answer.len() <= ANSWER_LIMIT, "standard input: a line is over the limit of 4 KiB");
    Ok(())
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
