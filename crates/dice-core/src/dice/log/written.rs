//! A file's rolls as they are written, and what they must mean.
//!
//! Only the whole file settles what a number alone is: `12` is a total among totals, and a 1 and
//! a 2 among pairs such as `52`.

use super::entry::Entry;
use super::heading::Role;
use super::{Cause, Refusal};
use crate::dice::Roll;

const NO_ROLLS: &str = "no rolls found; write one a line, as in \"5 2\"";
const ONE_DIE: &str = "it holds the rolls of one die, and a game needs two; craps dice can test it";
const ELEVEN_OR_TWELVE: Cause = "could be a total or two faces; write the faces apart, as in \
    \"1 2\", or put \"total\" above a file of totals";

/// Rolls in the order in which they came.
#[derive(Debug, PartialEq, Eq)]
pub struct Rolls {
    pub in_order: Vec<Roll>,
    /// False for totals, each of which is held as some roll that makes it.
    pub has_faces: bool,
}

#[derive(Default)]
pub struct Written {
    /// The [number](Entry::number) of each roll.
    pub numbers: Vec<u8>,
    /// The rows that were passed over, such as a last one of averages.
    pub skipped: Vec<usize>,
    // Where the first row that has each form of roll starts.
    first_faces: Option<usize>,
    first_pair: Option<usize>,
    first_one: Option<usize>,
    first_two_to_ten: Option<usize>,
    first_eleven_or_twelve: Option<usize>,
}

impl Written {
    #[inline]
    pub fn push(&mut self, entry: Entry, row_start: usize) {
        self.numbers.push(entry.number());
        let first = match entry {
            Entry::Faces(_) => &mut self.first_faces,
            Entry::Pair(_) => &mut self.first_pair,
            Entry::Lone(1) => &mut self.first_one,
            Entry::Lone(..=10) => &mut self.first_two_to_ten,
            Entry::Lone(_) => &mut self.first_eleven_or_twelve,
        };
        first.get_or_insert(row_start);
    }

    /// Where the first row that surely gives two faces starts.
    fn first_two_faces(&self) -> Option<usize> {
        self.first_faces.into_iter().chain(self.first_pair).min()
    }

    /// Where the first row that cannot be two faces starts.
    pub(super) fn first_single(&self) -> Option<usize> {
        self.first_one.into_iter().chain(self.first_two_to_ten).min()
    }

    pub fn gives_faces(&self) -> bool {
        self.first_two_faces().is_some()
    }

    /// Whether there are rolls, and each is a number from 1 to 6.
    pub fn fits_one_die(&self) -> bool {
        !self.numbers.is_empty() && self.numbers.iter().all(|&number| number <= 6)
    }

    /// Whether the heading, or a 1, which is no total, says that these are the rolls of one die.
    pub fn is_one_die(&self, role: Role) -> bool {
        let has_a_one = self.first_one.is_some() && role != Role::Total;
        (role == Role::OneDie || has_a_one) && self.fits_one_die()
    }

    /// Whether this could be one more roll of the same kind.
    pub(super) fn would_fit(&self, entry: Entry) -> bool {
        match entry {
            Entry::Faces(_) | Entry::Pair(_) => self.gives_faces(),
            Entry::Lone(1) => self.first_one.is_some(),
            Entry::Lone(..=10) => !self.gives_faces(),
            Entry::Lone(_) => true,
        }
    }

    /// The rolls of two dice. `role` is that of their heading.
    pub fn rolls(&self, role: Role) -> Result<Rolls, Refusal> {
        if self.numbers.is_empty() {
            return Err(Refusal::Contents(NO_ROLLS.into()));
        } else if self.is_one_die(role) {
            return Err(Refusal::Contents(ONE_DIE.into()));
        }
        let has_faces = self.has_faces(role)?;
        let roll = |&number: &u8| {
            let roll = if has_faces {
                Roll::from_faces(number / 10, number % 10)
            } else {
                Roll::from_faces(number / 2, number - number / 2)
            };
            roll.expect("each entry was checked")
        };
        Ok(Rolls { in_order: self.numbers.iter().map(roll).collect(), has_faces })
    }

    fn has_faces(&self, role: Role) -> Result<bool, Refusal> {
        let refuse = |row, cause| Err(Refusal::row(row, cause));
        match (self.first_two_faces(), self.first_single()) {
            (Some(faces), Some(single)) if faces < single => {
                refuse(single, "is one number, in a file that gives both faces")
            }
            (Some(faces), Some(_)) => refuse(faces, "is no total, in a file of single numbers"),
            (None, Some(_)) => match self.first_one {
                Some(one) => refuse(one, "has a 1, which two dice cannot total"),
                None => Ok(false),
            },
            (faces, None) => match (self.first_eleven_or_twelve, role) {
                (None, _) | (_, Role::Dice) => Ok(true),
                (_, Role::Total | Role::SaysTotal) if faces.is_none() => Ok(false),
                // Rolls such as `5 2` settle nothing: beside them, `11` may be a hasty total.
                _ if self.first_pair.is_some() => Ok(true),
                (Some(doubt), _) => refuse(doubt, ELEVEN_OR_TWELVE),
            },
        }
    }

    /// Where the first row that rules out totals starts.
    pub(super) fn first_non_total(&self) -> Option<usize> {
        self.first_two_faces().into_iter().chain(self.first_one).min()
    }
}
