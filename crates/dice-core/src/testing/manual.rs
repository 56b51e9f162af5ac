//! Runs the examples in a manual.

use std::process::{Command, Stdio};
use std::{env, fs};

use super::{Finished, Game};

impl Game {
    /// Runs each `$ command` for this game in the manual's `console` blocks, and expects the lines
    /// under it on standard output; `...` stands for any lines. A `toml` block that starts with
    /// `# NAME` is saved under that name first.
    pub fn check_manual(&self, path: &str) {
        let manual = fs::read_to_string(path).unwrap();
        let blocks = |kind| manual.split("```").filter_map(move |block| block.strip_prefix(kind));
        for block in blocks("toml\n# ") {
            let (name, content) = block.split_once('\n').unwrap();
            fs::write(self.path(name), content).unwrap();
        }
        let name = self.binary.file_name().unwrap().to_str().unwrap();
        let examples: Vec<_> = blocks("console\n$ ")
            .flat_map(|block| block.split("\n$ "))
            .map(|example| example.split_once('\n').unwrap_or((example, "")))
            .filter(|(command, _)| command.split(' ').any(|word| word == name))
            .collect();
        assert!(!examples.is_empty(), "{path} shows nothing of {name}");
        for (command, expected) in examples {
            let out = self.shell(&command.replace(&format!("cargo run -p {name} --"), name));
            let [out_lines, expected] = [&out, expected].map(|t| t.lines().collect::<Vec<_>>());
            assert!(matches(&expected, &out_lines), "{path}: `{command}` printed\n{out}");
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

fn matches(expected: &[&str], lines: &[&str]) -> bool {
    match expected {
        [] => lines.is_empty(),
        ["...", rest @ ..] => (0..=lines.len()).any(|skipped| matches(rest, &lines[skipped..])),
        [line, rest @ ..] => lines.first() == Some(line) && matches(rest, &lines[1..]),
    }
}
