//! The conversation with the player: results on standard output, remarks on standard error, and
//! one retry loop for every question.

mod keyboard;
mod lines;
mod look;

use std::env;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use anyhow::{Result, ensure};

use crate::dice::Roll;
use crate::money::wallet::Outcome;
use lines::Lines;

const ANSWER_LIMIT: usize = 4096;

pub struct Console {
    out: Output,
    /// `None` on a full terminal, where dialoguer reads the keyboard.
    lines: Option<Lines>,
    draws: bool,
    colours: bool,
}

/// Whether the stream is a terminal that understands escape codes.
pub(crate) fn is_full_terminal(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

impl Console {
    pub(crate) fn new() -> Self {
        let draws = is_full_terminal(&io::stdout());
        Self {
            out: BufWriter::with_capacity(1 << 16, NamedStdout(io::stdout().lock())),
            lines: (!draws || !io::stdin().is_terminal()).then(Lines::new),
            draws,
            colours: draws && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
        }
    }

    /// Whether standard output is a terminal that can show more than plain text.
    pub fn draws(&self) -> bool {
        self.draws
    }

    pub fn say(&mut self, line: impl Display) -> Result<()> {
        Ok(writeln!(self, "{line}")?)
    }

    /// Says a line in the colour of a win or a loss.
    pub fn announce(&mut self, outcome: Outcome, line: impl Display) -> Result<()> {
        self.say(look::coloured(outcome, line).force_styling(self.colours))
    }

    /// Draws the dice, on a terminal only.
    pub fn draw(&mut self, roll: Roll) -> Result<()> {
        if self.draws { self.say(look::pips(roll)) } else { Ok(()) }
    }

    pub fn remark(&mut self, line: impl Display) -> Result<()> {
        self.flush()?;
        // A remark that cannot be shown is no reason to end the game.
        let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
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

    /// Asks for a bet or a guess: `?` also shows the odds, and `q` gives `None`.
    pub fn ask_in_round<T>(
        &mut self,
        question: &str,
        show_odds: fn(&mut Self) -> Result<()>,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>> {
        enum Reply<T> {
            Value(T),
            Odds,
            Quit,
        }
        let parse_reply = |answer: &str| match answer.to_ascii_lowercase().as_str() {
            "?" => Ok(Reply::Odds),
            "q" | "quit" => Ok(Reply::Quit),
            _ => parse(answer).map(Reply::Value),
        };
        loop {
            match self.ask(question, parse_reply)? {
                Some(Reply::Value(value)) => return Ok(Some(value)),
                Some(Reply::Odds) => show_odds(self)?,
                Some(Reply::Quit) | None => return Ok(None),
            }
        }
    }

    fn read(&mut self, question: &str) -> Result<Option<String>> {
        let answer = match &mut self.lines {
            Some(lines) => lines.read(question, &mut self.out)?,
            None => {
                self.out.flush()?;
                keyboard::read(question)?
            }
        };
        if answer.is_none() {
            self.say("")?;
        }
        Ok(answer)
    }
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

type Output = BufWriter<NamedStdout>;

/// Standard output, whose errors say that they are its own.
struct NamedStdout(StdoutLock<'static>);

impl Write for NamedStdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).map_err(named)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().map_err(named)
    }
}

fn named(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("standard output: {error}"))
}
