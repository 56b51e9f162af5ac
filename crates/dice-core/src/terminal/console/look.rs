//! Pips, colours and line breaks.

use console::{StyledObject, style};
use textwrap::{Options, WordSplitter};

use crate::dice::{Die, Roll};
use crate::money::wallet::Outcome;

pub fn coloured<T>(outcome: Outcome, line: T) -> StyledObject<T> {
    match outcome {
        Outcome::Win(_) => style(line).green().bold(),
        Outcome::Lose => style(line).red(),
    }
}

pub fn wrapped(text: &str, width: usize) -> String {
    textwrap::fill(text, Options::new(width).word_splitter(WordSplitter::NoHyphenation))
}

/// The two dice, side by side.
pub fn pips(roll: Roll) -> String {
    let [left, right] = roll.dice().map(face);
    let middle: String = (0..3).map(|i| format!("│ {} │ │ {} │\n", left[i], right[i])).collect();
    format!("╭───────╮ ╭───────╮\n{middle}╰───────╯ ╰───────╯")
}

fn face(die: Die) -> [&'static str; 3] {
    match die.get() {
        1 => ["     ", "  ●  ", "     "],
        2 => ["●    ", "     ", "    ●"],
        3 => ["●    ", "  ●  ", "    ●"],
        4 => ["●   ●", "     ", "●   ●"],
        5 => ["●   ●", "  ●  ", "●   ●"],
        _ => ["●   ●", "●   ●", "●   ●"],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_roll_shows_as_many_pips_as_its_total() {
        for roll in Roll::all() {
            assert_eq!(pips(roll).matches('●').count(), usize::from(roll.total().get()));
        }
    }
}
