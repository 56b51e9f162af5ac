//! Runs the examples in a manual.

use std::process::{Command, Stdio};
use std::{env, fs};

use super::{Finished, Game};

impl Game {
    /// Runs each `$ command` for this game in the manual's `console` blocks, and expects the lines
    /// under it on standard output; `...` stands for any lines.
    pub fn check_manual(&self, path: &str) {
        self.save_files_in(path);
        let manual = fs::read_to_string(path).unwrap();
        let name = self.binary.file_name().unwrap().to_str().unwrap();
        let examples: Vec<_> = blocks(&manual, "console\n$ ")
            .flat_map(|block| block.split("\n$ "))
            .map(|example| example.split_once('\n').unwrap_or((example, "")))
            .filter(|(command, _)| command.split(' ').any(|word| word == name))
            .collect();
        assert!(!examples.is_empty(), "{path} shows nothing of {name}");
        for (command, expected) in examples {
            let out = self.shell(&command.replace(&format!("cargo run -p {name} --"), name));
            let out_lines: Vec<_> = out.lines().collect();
            let expected: Vec<_> = expected.lines().collect();
            assert!(matches(&expected, &out_lines), "{path}: `{command}` printed\n{out}");
        }
    }

    /// Saves each of the manual's `toml` blocks that starts with `# NAME` under that name.
    pub fn save_files_in(&self, path: &str) {
        for block in blocks(&fs::read_to_string(path).unwrap(), "toml\n# ") {
            let (name, content) = block.split_once('\n').unwrap();
            fs::write(self.path(name), content).unwrap();
        }
    }

    fn shell(&self, command: &str) -> String {
        let path =
            format!("{}:{}", self.binary.parent().unwrap().display(), env::var("PATH").unwrap());
        let mut shell = Command::new("sh");
        shell.args(["-c", command]).env("PATH", path).current_dir(&self.folder);
        Finished::of(shell.stdin(Stdio::null())).success()
    }
}

fn blocks<'a>(manual: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    manual.split("```").filter_map(move |block| block.strip_prefix(start))
}

fn matches(expected: &[&str], lines: &[&str]) -> bool {
    match expected {
        [] => lines.is_empty(),
        ["...", rest @ ..] => (0..=lines.len()).any(|skipped| matches(rest, &lines[skipped..])),
        [line, rest @ ..] => lines.first() == Some(line) && matches(rest, &lines[1..]),
    }
}
