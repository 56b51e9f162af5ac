//! A tally, whichever way it lies on the page: its outcomes, and sets of counts beside them.

use dice_core::dice::log::entry::{self, Entry};
use dice_core::dice::log::heading::{Heading, Role};
use dice_core::dice::log::written::Written;
use dice_core::dice::log::{Refusal, lines};
use dice_core::numbers;
use dice_core::terminal::text::quoted;

use super::log;
use crate::fairness::{Kind, Record};

/// The exact tests of a larger tally would keep the user waiting.
const MOST_ROLLS: u64 = 1_000_000_000;

pub struct Tally<'a> {
    /// The text of the whole file.
    pub file: &'a str,
    /// `None` where something else stands among the outcomes, such as `Total`.
    pub outcomes: Vec<Option<Entry>>,
    /// What the outcomes' heading says that they are.
    pub role: Role,
    pub sets: Vec<Set<'a>>,
}

/// A column or a row that may hold counts. It has a cell for each outcome.
pub struct Set<'a> {
    pub heading: Heading,
    pub cells: Vec<Cell<'a>>,
    /// Whether it runs 1, 2, 3 as row numbers do.
    pub is_numbering: bool,
    /// Whether it does that, or is headed as a label such as `Group`.
    pub is_label: bool,
}

impl Set<'_> {
    pub fn has_name(&self, name: &Heading) -> bool {
        self.heading.name == name.name
    }
}

#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub text: &'a str,
    /// The byte at which its row starts.
    pub row: usize,
}

impl Cell<'_> {
    /// Whether it is a number of any kind, and not a word, a date or a time.
    pub fn is_figure(self) -> bool {
        let text = entry::content(self.text).unwrap_or_default();
        let in_figure = |c: char| c.is_numeric() || c.is_whitespace() || ",.".contains(c);
        self.count().is_some() || (text.contains(char::is_numeric) && text.chars().all(in_figure))
    }

    pub fn count(self) -> Option<u64> {
        // `13.0` is 13, but `1.000` may be a thousand.
        let text = entry::content(self.text)?;
        let text = text.strip_suffix(".0").or(text.strip_suffix(".00")).unwrap_or(text);
        numbers::count(text, 0..=u64::MAX).ok()
    }
}

/// Reads `4`, `5-2` or `52`, and also `four`, `fours` or `4s`.
pub fn outcome(cell: &str) -> Option<Entry> {
    let text = entry::content(cell)?;
    if let Ok(entry) = Entry::parse(text) {
        return Some(entry);
    }
    let singulars = [Some(text), text.strip_suffix('s'), text.strip_suffix("es")];
    singulars
        .into_iter()
        .flatten()
        .find_map(|word| entry::spelled_number(word).map(Entry::Lone).or(Entry::parse(word).ok()))
}

/// Whether these are all six faces, all eleven totals, or all the pairs.
pub fn is_complete(outcomes: &[u8]) -> bool {
    let has = |number| outcomes.contains(&number);
    let is_within = |most| outcomes.iter().all(|&number| number <= most);
    let has_pair = |first: u8, second: u8| has(10 * first + second) || has(10 * second + first);
    (is_within(6) && (1..=6).all(has))
        || (is_within(12) && (2..=12).all(has))
        || (1..=6).all(|first| (1..=6).all(|second| has_pair(first, second)))
}

struct Counted {
    outcome: Entry,
    times: u64,
    row: usize,
}

impl Tally<'_> {
    /// The [number](Entry::number) of each outcome.
    pub fn listed_outcomes(&self) -> Vec<u8> {
        self.outcomes.iter().flatten().map(|outcome| outcome.number()).collect()
    }

    pub fn lists_each_once(&self) -> bool {
        let outcomes = self.listed_outcomes();
        (0..outcomes.len()).all(|at| !outcomes[..at].contains(&outcomes[at]))
    }

    /// The cells of a set that stand beside an outcome.
    pub fn cells_of<'s>(&self, set: &Set<'s>) -> impl Iterator<Item = Cell<'s>> {
        let beside = set.cells.iter().zip(&self.outcomes);
        beside.filter(|(_, outcome)| outcome.is_some()).map(|(cell, _)| *cell)
    }

    /// The rolls that these sets count between them.
    pub fn add_up(&self, sets: &[&Set]) -> Result<Record, Refusal> {
        let mut counted = Vec::new();
        let mut all_rolls = 0;
        for (at, outcome) in self.outcomes.iter().enumerate() {
            let row = sets[0].cells[at].row;
            let is_blank = sets.iter().all(|set| set.cells[at].text.is_empty());
            let times = self.times(sets, at);
            match outcome {
                Some(outcome) => {
                    let times = times?;
                    counted.push(Counted { outcome: *outcome, times, row });
                    all_rolls = times.saturating_add(all_rolls);
                }
                None if is_blank || times.is_ok_and(|times| times == 0 || times == all_rolls) => {}
                None => {
                    let cause = "has a figure that belongs to no outcome, and is not the sum of \
                                 the counts; correct it or remove it";
                    return Err(Refusal::row(row, cause));
                }
            }
        }
        match all_rolls {
            0 => Err(Refusal::Contents("it counts no rolls".into())),
            1..=MOST_ROLLS => self.record(counted),
            _ => Err(Refusal::Contents("it counts more than the limit of a billion rolls".into())),
        }
    }

    fn times(&self, sets: &[&Set], at: usize) -> Result<u64, Refusal> {
        let mut sum = 0_u64;
        for set in sets {
            let cell = set.cells[at];
            let Some(times) = cell.count() else {
                let line = &lines::named(self.file, &[cell.row])[0];
                let fault = match cell.text {
                    "" => "an empty cell; write 0 for an outcome that never came".into(),
                    text => format!("{} for a count; write a whole number", quoted(text)),
                };
                return Err(Refusal::Contents(format!("{line} has {fault}")));
            };
            sum = sum.saturating_add(times);
        }
        Ok(sum)
    }

    fn record(&self, mut counted: Vec<Counted>) -> Result<Record, Refusal> {
        // A tally of totals may start with a row for the 1 that never came.
        if self.role == Role::Total || counted.iter().any(|count| count.outcome.number() > 6) {
            counted.retain(|count| count.outcome != Entry::Lone(1) || count.times > 0);
        }
        let mut written = Written::default();
        for count in &counted {
            written.push(count.outcome, count.row);
        }
        let (kind, rolls) = log::rolls(&written, self.role)?;
        let missing = (1..=6).find(|face| !written.numbers.contains(face));
        if let (Kind::OneDie, Some(face)) = (kind, missing) {
            return Err(Refusal::Contents(format!(
                "it has no count for the face {face}; a tally of a six-sided die lists all six, \
                 with 0 for one that never came"
            )));
        }
        let times = counted.iter().map(|count| count.times);
        Ok(Record::of_tally(kind, rolls.into_iter().zip(times)))
    }
}
