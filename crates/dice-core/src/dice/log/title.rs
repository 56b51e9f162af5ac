//! Telling a title from a mistyped first roll. Titles are named to the user as they are skipped;
//! what is caught here is too like a roll to skip at all.

use super::entry::{self, Entry};
use super::heading;
use super::written::Written;

/// Whether the line is a row of numbers, starts like a roll, or has two faces side by side.
pub fn is_like_a_roll(content: &str) -> bool {
    // A date such as `3/4/2026` stays one word.
    let words = split(content, |c| is_break(c) && !"/.".contains(c));
    let cells = split(content, entry::is_gap);
    let is_pair = |word| matches!(Entry::parse(word), Ok(Entry::Pair(_) | Entry::Lone(11..)));
    let starts_like_a_roll = match (&words[..], &cells[..]) {
        ([], _) => return false,
        ([first, ..], _) if is_digit(first) => true,
        (_, [first, second, ..]) => is_pair(first) && is_pair(second),
        _ => false,
    };
    let is_number = |word: &&str| word.parse::<f64>().is_ok();
    let has_two_digits_at_most = |word: &&str| entry::whole(word).is_some_and(|whole| whole < 100);
    starts_like_a_roll
        || cells.iter().all(is_number)
        || split(content, is_break).iter().all(has_two_digits_at_most)
        || words.windows(2).any(|pair| pair.iter().all(|word| is_face(word)))
}

/// Whether the line is a label and a roll of the same kind as `rolls`, as in `Al: 52` or `Al,7`.
/// `Table: 4` is not, since it says what it counts.
pub fn labels_a_roll(content: &str, rolls: &Written) -> bool {
    let mut label = "";
    for cell in content.split(": ").flat_map(|part| part.split([',', ';', '\t'])) {
        let says_what_it_counts = heading::has_label(label) && !label.contains(char::is_numeric);
        let roll = entry::content(cell).and_then(|cell| Entry::parse(cell).ok());
        if !says_what_it_counts && roll.is_some_and(|roll| rolls.would_fit(roll)) {
            return true;
        }
        label = cell;
    }
    false
}

/// Whether the line has digits such as `526133`, which in a file of such runs may be rolls.
pub fn has_run(content: &str) -> bool {
    split(content, is_break).into_iter().any(entry::is_run)
}

fn split(content: &str, is_break: impl Fn(char) -> bool) -> Vec<&str> {
    // A line may be as long as the whole file.
    const MOST_WORDS: usize = 50;
    content.split(is_break).filter(|word| !word.is_empty()).take(MOST_WORDS).collect()
}

fn is_break(c: char) -> bool {
    entry::is_gap(c) || c.is_ascii_punctuation() || matches!(c, '–' | '—')
}

fn is_digit(word: &str) -> bool {
    matches!(word.as_bytes(), [b'0'..=b'9'])
}

fn is_face(word: &str) -> bool {
    is_digit(word) || entry::spelled_number(word).is_some_and(|number| number <= 6)
}
