//! What the three programs' `main` functions share: options in, an exit code out.

use std::fmt;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};
pub use clap_complete::Shell;

use crate::terminal::console::{Console, output};
use crate::terminal::text::printable;

const USAGE_ERROR: u8 = 2;

/// A failure whose line is followed by others, such as commands to copy.
#[derive(Debug)]
pub struct Advised {
    /// What went wrong, on one line.
    pub cause: String,
    /// The lines that follow it, which say what to do.
    pub advice: Vec<String>,
}

impl fmt::Display for Advised {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.cause.fmt(f)
    }
}

impl std::error::Error for Advised {}

/// Runs a program. A failure is one line on standard error; a closed pipe is no failure.
pub fn run<Options: Parser>(program: fn(Options, &mut Console) -> Result<()>) -> ExitCode {
    // `--bankroll -5` should hear that it is negative, not that `-5` is no option.
    let command = negative_numbers_are_values(Options::command());
    let parsed = command.try_get_matches().and_then(|matches| Options::from_arg_matches(&matches));
    let options = match parsed {
        Ok(options) => options,
        Err(help) if is_help(&help) => {
            let printed = help.print().and_then(|()| io::stdout().flush());
            return exit_code(printed.map_err(|error| output::named(error).into()));
        }
        Err(error) => return fail(&one_line(&error), USAGE_ERROR),
    };
    let mut console = Console::new();
    let result = program(options, &mut console);
    exit_code(result.and(console.flush().map_err(Into::into)))
}

/// Ends the program as Ctrl-C does, for a line editor that takes that key for itself.
pub fn interrupt() -> ! {
    const INTERRUPTED: i32 = 130;
    #[cfg(unix)]
    let _ = rustix::process::kill_current_process_group(rustix::process::Signal::INT);
    std::process::exit(INTERRUPTED)
}

fn exit_code(result: Result<()>) -> ExitCode {
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            if let Some(usage) = error.downcast_ref() {
                return fail(&one_line(usage), USAGE_ERROR);
            }
            let code = fail(&format!("error: {error:#}"), 1);
            if let Some(Advised { advice, .. }) = error.downcast_ref() {
                advice.iter().for_each(|line| complain(line));
            }
            code
        }
    }
}

/// Prints a shell's completions for the program with these options.
pub fn write_completions<Options: CommandFactory>(shell: Shell, out: &mut Console) -> Result<()> {
    let mut command = Options::command();
    let name = command.get_name().to_owned();
    // Through a buffer, because the generator panics when a write fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, &name, &mut script);
    let mut script = String::from_utf8(script)?;
    if shell == Shell::Bash {
        // The generator spells a hyphen in the name in two ways, so that its cases never match.
        script = script.replace(&name.replace('-', "__subcmd__"), &name.replace('-', "__"));
    }
    Ok(out.write_all(script.as_bytes())?)
}

fn negative_numbers_are_values(command: clap::Command) -> clap::Command {
    command
        .mut_args(|arg| {
            let takes_values = arg.get_action().takes_values();
            arg.allow_negative_numbers(takes_values)
        })
        .mut_subcommands(negative_numbers_are_values)
}

fn is_help(error: &clap::Error) -> bool {
    !error.use_stderr()
}

/// Clap's message and tips, without the usage block after them.
fn one_line(error: &clap::Error) -> String {
    let message = error.to_string();
    let lines = message.lines().map(str::trim).filter(|line| !line.is_empty());
    let ends_the_message = |line: &str| line.starts_with("Usage:") || line.starts_with("For m");
    let lines = lines.take_while(|line| !ends_the_message(line));
    lines.collect::<Vec<_>>().join(" ").replace(" tip: ", "; ")
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

fn fail(message: &str, code: u8) -> ExitCode {
    complain(message);
    ExitCode::from(code)
}

fn complain(line: &str) {
    // With standard error gone too, the exit code is all that is left.
    let _ = writeln!(io::stderr(), "{}", printable(line));
}
