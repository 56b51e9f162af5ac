//! Sampled sessions of each strategy: their speed beside the plain loop's, and their memory.

use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result};

use crate::{Bench, ONE_CORE, run, seconds};

/// The bankrolls, in table minimums.
const BANKROLLS: [u32; 4] = [300, 30, 10, 5];
const OWN: &str = "benches/speed/strategies";
const RECIPES: &str = "../crates/craps/recipes";

/// Where each strategy is, its name, how many bets it has up at most, and the table minimum.
const STRATEGIES: &[(&str, &str, u32, u32)] = &[
    ("", "pass-odds", 1, 10),
    ("", "martingale", 1, 10),
    ("", "oscars-grind", 1, 10),
    ("", "press-6-8", 2, 10),
    ("", "three-point-molly", 3, 10),
    ("", "three-point-dolly", 3, 10),
    ("", "iron-cross", 4, 10),
    ("", "inside-regress", 4, 10),
    ("", "hammerlock", 6, 10),
    ("", "pass-across", 7, 10),
    ("", "across-press", 6, 10),
    (OWN, "own", 4, 10),
    (OWN, "side-bets", 5, 10),
    (OWN, "across", 6, 10),
    (OWN, "ladders", 6, 10),
    (OWN, "six-come", 7, 10),
    (OWN, "full-table", 9, 10),
    (OWN, "twenty", 20, 10),
    (RECIPES, "lock-up", 4, 10),
    (RECIPES, "shooter-budget", 5, 10),
    (RECIPES, "growing-come", 7, 10),
    (OWN, "growing-wins", 7, 10),
    (OWN, "dozen", 12, 10),
    ("", "three-point-dolly", 3, 250),
    (OWN, "across", 6, 250),
];

fn path(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.into() } else { format!("{folder}/{name}.toml") }
}

impl Bench {
    /// The slowest of all the strategies, when the command chooses the method and the sample's size.
    pub fn longest_waits(&self) -> Result<()> {
        println!("\n{:<44}{:>10}  (target: 2)", "The slowest strategy, on all cores", "seconds");
        for command in [
            "compare",
            "compare --hours 200 --bankroll 50000",
            "compare --days 14",
            "compare --shooters 20",
            "compare --hours 4 --pace 60",
            "bankroll",
            "bankroll --hours 200",
            "bankroll --shooters 20",
        ] {
            let mut slowest = (0.0, "");
            for &(folder, name, ..) in STRATEGIES.iter().filter(|&&(.., min)| min == 10) {
                let start = Instant::now();
                run(&mut self.game("craps", &format!("{command} {}", path(folder, name))))?;
                let time = start.elapsed().as_secs_f64();
                slowest = if time > slowest.0 { (time, name) } else { slowest };
            }
            println!("{command:<44}{:>10.2}  {}", slowest.0, slowest.1);
        }
        Ok(())
    }

    pub fn sampling(&self, plain: f64) -> Result<()> {
        println!(
            "\nSampling, one core: rolls a second, x the plain loop's {:.0} million",
            plain / 1e6
        );
        let bankrolls = BANKROLLS.map(|minimums| format!("{minimums:>7}")).concat();
        println!("{:<32}{bankrolls}{:>13}{:>9}", "Bankroll, in minimums:", "target", "most MB");
        for &(folder, name, bets, min) in STRATEGIES {
            let path = path(folder, name);
            print!("{:<32}", format!("{name} ({bets}), ${min} table"));
            let mut most_memory = None;
            for minimums in BANKROLLS {
                let table =
                    format!("--min {min} --max {} --bankroll {}", 500 * min, minimums * min);
                let args = format!("compare {path} {table} --format json {ONE_CORE}");
                let (rolls, memory) = self.rolls_and_megabytes(&args)?;
                most_memory = most_memory.max(memory);
                let time = seconds(|| Ok(self.game("craps", &args).output()?))?;
                print!("{:>7.2}", rolls / time / plain);
            }
            let target = (4.0 / f64::from(bets)).min(1.0);
            let memory = most_memory.map_or("?".into(), |megabytes| megabytes.to_string());
            println!("{:>13}{memory:>9}", format!("{target:.2}, {:.2}", 0.75 * target));
        }
        Ok(())
    }

    /// The rolls that a run is credited with and, where Linux tells it, its peak memory.
    fn rolls_and_megabytes(&self, args: &str) -> Result<(f64, Option<u64>)> {
        let mut child =
            self.game("craps", args).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let mut peak = None;
        while child.try_wait()?.is_none() {
            let status =
                fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
            let kilobytes = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
            peak = peak.max(kilobytes.and_then(|kilobytes| kilobytes.parse::<u64>().ok()));
            thread::sleep(Duration::from_millis(2));
        }
        let rows: serde_json::Value = serde_json::from_slice(&child.wait_with_output()?.stdout)?;
        let [each, sessions] = ["rolls", "sessions"].map(|key| rows[0][key].as_f64());
        let rolls = each.zip(sessions).map(|(each, count)| each * count).context("no row")?;
        Ok((rolls, peak.map(|kilobytes| kilobytes.div_ceil(1024))))
    }
}
