//! What to do about a file that `craps dice` refuses: a command to copy, or else examples.

use std::path::Path;

use craps::fairness::file::Refused;
use dice_core::terminal::program::Advised;

const EXAMPLES: &str = "\
Save it as CSV, in one of these layouts:
  Two dice   Totals  One die  A tally     A tally across
  die1,die2  total   die      face,count  face,1,2,3,4,5,6
  5,2        7       4        1,8         count,8,11,9,12,7,13";

pub fn advised(path: &Path, Refused { cause, ways }: Refused) -> Advised {
    if ways.is_empty() {
        return Advised { cause, advice: EXAMPLES.lines().map(String::from).collect() };
    }
    let lead = if ways.len() == 1 { "This reads it:" } else { "Choose what you meant:" };
    let mut advice = vec![lead.to_owned()];
    for way in ways {
        advice.push(format!("  craps dice {} {}", in_shell(path), way.options));
        advice.push(format!("      reads {}", way.record.describe()));
    }
    Advised { cause, advice }
}

/// The path as it is typed in a shell.
fn in_shell(path: &Path) -> String {
    let path = path.to_string_lossy();
    let is_plain = |c: char| c.is_alphanumeric() || "-_./:,".contains(c);
    if path.chars().all(is_plain) {
        path.into()
    } else if cfg!(windows) {
        format!("\"{path}\"")
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    }
}
