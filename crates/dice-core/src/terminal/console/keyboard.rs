//! Questions on a full terminal, through dialoguer.

use std::fmt;
use std::io::{self, ErrorKind};

use anyhow::{Context, Result};
use dialoguer::{Input, theme::Theme};

use super::within_limit;
use crate::terminal::text::printable;

/// How a control key breaks off dialoguer's reading.
const END_OF_INPUT: ErrorKind = ErrorKind::UnexpectedEof;
const START_AGAIN: ErrorKind = ErrorKind::ConnectionReset;

/// `None` is Ctrl-D.
pub fn read(question: &str) -> Result<Option<String>> {
    loop {
        // `Confirm` acts on one key and `validate_with` erases the refusal, so all is plain text.
        let input = Input::<String>::with_theme(&AsWritten).with_prompt(question).allow_empty(true);
        return match input.interact_on(&terminal()).map_err(io::Error::from) {
            Ok(answer) => within_limit(answer.as_bytes()).map(|()| Some(visible(&answer))),
            Err(error) if error.kind() == END_OF_INPUT => Ok(None),
            Err(error) if error.kind() == START_AGAIN => continue,
            Err(error) => Err(error).context("the terminal"),
        };
    }
}

/// The answer without the control keys that were pressed, which were never shown.
fn visible(answer: &str) -> String {
    answer.replace(|key: char| key.is_ascii_control(), "")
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
        write!(f, "{prompt} {}", printable(&visible(answer)))
    }
}

#[cfg(not(unix))]
fn terminal() -> console::Term {
    console::Term::stdout()
}

/// Dialoguer takes a control key for a character and echoes it, so the echo is where to catch it.
#[cfg(unix)]
fn terminal() -> console::Term {
    use std::io::Write;
    use std::os::fd::{AsRawFd, RawFd};

    use rustix::process::{Signal, kill_current_process_group};

    const CTRL_D: u8 = 4;
    const CTRL_U: u8 = 21;
    const CTRL_W: u8 = 23;
    const CTRL_Z: u8 = 26;

    #[derive(Debug)]
    struct ControlKeys(io::Stdout);

    impl Write for ControlKeys {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            match *bytes {
                [CTRL_D] => Err(END_OF_INPUT.into()),
                [CTRL_U | CTRL_W] => {
                    console::Term::stdout().clear_line()?;
                    Err(START_AGAIN.into())
                }
                [CTRL_Z] => {
                    console::Term::stdout().write_line("")?;
                    kill_current_process_group(Signal::TSTP)?;
                    Err(START_AGAIN.into())
                }
                [key] if key.is_ascii_control() && !b"\n\r".contains(&key) => Ok(1),
                _ => self.0.write(bytes),
            }
        }

        fn flush(&mut self) -> io::Result<()> {
            self.0.flush()
        }
    }

    impl AsRawFd for ControlKeys {
        fn as_raw_fd(&self) -> RawFd {
            self.0.as_raw_fd()
        }
    }

    console::Term::read_write_pair(io::stdin(), ControlKeys(io::stdout()))
}
