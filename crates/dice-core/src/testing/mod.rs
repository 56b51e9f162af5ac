//! Helpers for the games' tests, which drive the real binaries as a user would.

mod manual;
#[cfg(unix)]
mod terminal;

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use tempfile::TempDir;
#[cfg(unix)]
pub use terminal::Terminal;

/// Property tests try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(36), failure_persistence: None, ..Config::default() }
}

/// A binary, and an empty folder for it to run in.
pub struct Game {
    binary: PathBuf,
    folder: TempDir,
}

#[derive(Debug)]
pub struct Finished {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Game {
    pub fn new(binary: &str) -> Self {
        Self { binary: binary.into(), folder: TempDir::new().unwrap() }
    }

    pub fn with_file(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `args` is split at spaces.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(&self.binary);
        command.args(args.split_whitespace()).current_dir(&self.folder).stdin(Stdio::null());
        command
    }

    pub fn run(&self, args: &str, answers: impl AsRef<[u8]>) -> Finished {
        fs::write(self.path("answers"), answers).unwrap();
        Finished::of(self.command(args).stdin(File::open(self.path("answers")).unwrap()))
    }

    /// Standard output of a run that must succeed.
    pub fn output(&self, args: &str) -> String {
        self.run(args, "").success()
    }

    pub fn json(&self, args: &str) -> Vec<Value> {
        serde_json::from_str(&self.output(&format!("{args} --format json"))).unwrap()
    }

    /// Plays `tests/transcripts/NAME.dice` and `.answers`, and expects `.out` to the letter.
    pub fn replay_transcript(self, name: &str) -> Self {
        let read =
            |ending| fs::read_to_string(format!("tests/transcripts/{name}.{ending}")).unwrap();
        let game = self.with_file("dice", read("dice"));
        assert_eq!(game.run("--dice dice", read("answers")).success(), read("out"));
        game
    }
}

impl Finished {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.code, Some(0), "{self:?}");
        self.out
    }

    /// Expects this exit code, and one line on standard error that holds `cause`.
    #[track_caller]
    pub fn fails(&self, code: i32, cause: &str) {
        assert_eq!((self.code, self.err.lines().count()), (Some(code), 1), "{self:?}");
        assert!(self.err.contains(cause), "{cause:?} is not in {:?}", self.err);
    }
}
