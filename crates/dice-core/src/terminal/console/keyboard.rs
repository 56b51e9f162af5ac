//! Questions on a full terminal, through dialoguer.

use std::fmt;
use std::io::{self, ErrorKind};

use anyhow::{Context, Result};
use console::{Term, measure_text_width};
use dialoguer::{Input, theme::Theme};

use super::columns;
use crate::terminal::text::printable;

/// How a control key breaks off dialoguer's reading.
const END_OF_INPUT: ErrorKind = ErrorKind::UnexpectedEof;
const START_AGAIN: ErrorKind = ErrorKind::ConnectionReset;
const RESUMED: ErrorKind = ErrorKind::WouldBlock;

/// `None` is Ctrl-D.
pub fn read(question: &str) -> Result<Option<String>> {
    let term = terminal();
    loop {
        // `Confirm` acts on one key and `validate_with` erases the refusal, so all is plain text.
        let input = Input::<String>::with_theme(&AsWritten).with_prompt(question);
        match input.allow_empty(true).report(false).interact_on(&term).map_err(io::Error::from) {
            Ok(answer) => {
                // Control keys get this far only on Windows.
                let answer = answer.replace(|key: char| key.is_ascii_control(), "");
                erase_rows_above(&format!("{question} {answer}"))?;
                term.write_line(&format!("{question} {}", printable(&answer)))?;
                return Ok(Some(answer));
            }
            Err(error) if error.kind() == END_OF_INPUT => return Ok(None),
            Err(error) if error.kind() == START_AGAIN => {
                term.clear_line().and_then(|()| erase_rows_above(&format!("{question} ")))?;
            }
            Err(error) if error.kind() == RESUMED => {}
            Err(error) => return Err(error).context("the terminal"),
        }
    }
}

/// Dialoguer erases only the last row of a line that is wider than the terminal.
fn erase_rows_above(line: &str) -> io::Result<()> {
    let term = Term::stdout();
    term.clear_last_lines(columns(&term).map_or(0, |width| (measure_text_width(line) - 1) / width))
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
}

#[cfg(not(unix))]
fn terminal() -> Term {
    Term::stdout()
}

/// Dialoguer takes a control key for a character and echoes it, so the echo is where to catch it.
#[cfg(unix)]
fn terminal() -> Term {
    use std::io::Write;
    use std::os::fd::{AsRawFd, RawFd};

    use rustix::process::{Signal, kill_current_process_group};

    const CTRL_D: u8 = 4;
    const CTRL_Z: u8 = 26;

    #[derive(Debug)]
    struct ControlKeys(io::Stdout);

    impl Write for ControlKeys {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            match *bytes {
                [CTRL_D] => Err(END_OF_INPUT.into()),
                [CTRL_Z] => {
                    Term::stdout().write_line("")?;
                    kill_current_process_group(Signal::TSTP)?;
                    Err(RESUMED.into())
                }
                // Left in the answer, it would swallow the next Backspace unseen.
                [key] if key.is_ascii_control() && key != b'\n' => Err(START_AGAIN.into()),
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

    Term::read_write_pair(io::stdin(), ControlKeys(io::stdout()))
}
