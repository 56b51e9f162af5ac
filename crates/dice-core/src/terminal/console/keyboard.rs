//! Questions on a full terminal, through dialoguer.

use std::fmt;
use std::io::ErrorKind;

use anyhow::{Context, Result};
use dialoguer::{Input, theme::Theme};

use super::within_limit;
use crate::terminal::text::printable;

/// `None` is Ctrl-D.
pub fn read(question: &str) -> Result<Option<String>> {
    // `Confirm` acts on one key and `validate_with` erases the refusal, so all is plain text here.
    let input = Input::<String>::with_theme(&AsWritten).with_prompt(question).allow_empty(true);
    match input.interact_on(&terminal()) {
        Ok(answer) => within_limit(answer.as_bytes()).map(|()| Some(answer)),
        Err(dialoguer::Error::IO(error)) if error.kind() == ErrorKind::UnexpectedEof => Ok(None),
        Err(dialoguer::Error::IO(error)) => Err(error).context("the terminal"),
    }
}

/// The default theme would add a colon to the games' wording.
struct AsWritten;

impl Theme for AsWritten {
    fn format_input_prompt(
        &self,
        f: &mut dyn fmt::Write,
        prompt: &str,
        _default: Option<&str>,
    ) -> fmt::Result {
        write!(f, "{prompt} ")
    }

    fn format_input_prompt_selection(
        &self,
        f: &mut dyn fmt::Write,
        prompt: &str,
        answer: &str,
    ) -> fmt::Result {
        write!(f, "{prompt} {}", printable(answer))
    }
}

#[cfg(not(unix))]
fn terminal() -> console::Term {
    console::Term::stdout()
}

/// Dialoguer takes Ctrl-D for a character and echoes it, so the echo is where it can be caught.
#[cfg(unix)]
fn terminal() -> console::Term {
    use std::io::{self, Write};
    use std::os::fd::{AsRawFd, RawFd};

    const CTRL_D: u8 = 4;

    #[derive(Debug)]
    struct EndOnCtrlD(io::Stdout);

    impl Write for EndOnCtrlD {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            if bytes == [CTRL_D] {
                Err(ErrorKind::UnexpectedEof.into())
            } else {
                self.0.write(bytes)
            }
        }

        fn flush(&mut self) -> io::Result<()> {
            self.0.flush()
        }
    }

    impl AsRawFd for EndOnCtrlD {
        fn as_raw_fd(&self) -> RawFd {
            self.0.as_raw_fd()
        }
    }

    console::Term::read_write_pair(io::stdin(), EndOnCtrlD(io::stdout()))
}
