//! Every command of `craps`, on all cores: at its defaults, and at ten times the size.

use std::fs::File;

use anyhow::Result;

use crate::{Bench, run, seconds};

/// A command at its usual size, and at ten times that. `LOG` holds 1,000 rolls, `LONG` 10,000.
const COMMANDS: [(&str, &str); 14] = [
    ("--sets 1", "--sets 10"),
    ("odds", "odds --crapless"),
    ("compare", "compare --rolls 2000"),
    ("compare three-point-molly", "compare three-point-molly --rolls 2000"),
    ("compare across-press", "compare across-press --rolls 2000"),
    ("compare --dice LOG", "compare --dice LONG"),
    ("compare --srr 7", "compare --srr 7 --rolls 2000"),
    ("compare --days 3", "compare --days 3 --rolls 2000"),
    ("compare --shooters 10", "compare --shooters 100"),
    ("bankroll", "bankroll --rolls 2000"),
    ("best", "best --bankroll 3000"),
    ("replay", "replay --rolls 2000"),
    ("dice LOG", "dice LONG"),
    ("dice --roll 100", "dice --roll 1000"),
];

impl Bench {
    pub fn commands(&self) -> Result<()> {
        let scratch = self.sh.create_temp_dir()?;
        let file = |name: &str| scratch.path().join(name);
        for (name, rolls) in [("LOG", 1000), ("LONG", 10_000)] {
            let args = format!("replay --seed 1 --bankroll 100000 --rolls {rolls} --format csv");
            self.game("craps", &args).stdout(File::create(file(name))?).status()?;
        }
        let headings = ["text", "csv", "json", "cargo run", "10x size"]
            .map(|heading| format!("{heading:>10}"));
        println!("\n{:<28}{}", "Seconds, on all cores", headings.concat());
        for (usual, larger) in COMMANDS {
            let time =
                |args: &str| seconds(|| run(self.game("craps", args).current_dir(scratch.path())));
            let [text, csv, json] =
                ["text", "csv", "json"].map(|format| time(&format!("{usual} --format {format}")));
            let words =
                usual.split(' ').map(|word| if word == "LOG" { file(word) } else { word.into() });
            let cargo =
                || self.sh.cmd("cargo").args(["run", "-p", "craps", "--"]).args(words.clone());
            let times = [text?, csv?, json?, seconds(|| run(&mut cargo().into()))?, time(larger)?];
            println!("{usual:<28}{}", times.map(|time| format!("{time:>10.3}")).concat());
        }
        Ok(())
    }
}
