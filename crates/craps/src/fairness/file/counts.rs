//! Which of a tally's columns or rows are its counts.

use dice_core::dice::log::Refusal;
use dice_core::dice::log::heading::{Role, has_word, listed};

use super::tally::{Cell, Set, Tally};
use super::{Counts, DiceFile};

impl<'a> Tally<'a> {
    /// Reads these sets. `place` words where they are, given their headings.
    pub fn read(
        &self,
        sets: &[&Set],
        place: impl Fn(String) -> String,
    ) -> Result<DiceFile, Refusal> {
        let is_read = |set: &Set| sets.iter().any(|read| std::ptr::eq(*read, set));
        // The parts of a total are counted in it.
        let parts =
            if matches!(sets, [total] if self.is_sum(total)) { self.parts() } else { Vec::new() };
        let is_part = |set: &Set| parts.iter().any(|part| std::ptr::eq(*part, set));
        let others =
            self.sets.iter().filter(|set| !is_read(set) && !is_part(set) && !set.is_numbering);
        let others = listed(others.map(|set| &set.heading));
        Ok(DiceFile {
            record: self.add_up(sets)?,
            place: place(listed(sets.iter().map(|set| &set.heading))),
            skipped: Vec::from_iter((!others.is_empty()).then_some(others)),
        })
    }

    /// The sets that `--counts` picks.
    pub fn asked_for(&self, counts: &Counts) -> Result<Vec<&Set<'a>>, Refusal> {
        let sets: Vec<_> = match counts {
            Counts::Named(names) => {
                let is_missing = |name: &&_| !self.sets.iter().any(|set| set.has_name(name));
                if let Some(missing) = names.iter().find(is_missing) {
                    return Err(Refusal::Layout(format!(
                        "it has no counts headed {}",
                        listed([missing])
                    )));
                }
                let is_named = |set: &&Set| names.iter().any(|name| set.has_name(name));
                self.sets.iter().filter(is_named).collect()
            }
            Counts::All => {
                let mut parts = self.parts();
                // A total under another name, such as `Everyone`, would count each roll twice.
                if parts.len() > 2 {
                    parts.retain(|set| !self.is_sum(set));
                }
                parts
            }
            Counts::Grid => return Err(Refusal::Layout("it is no grid of 6 × 6 pairs".into())),
            Counts::None => Vec::new(),
        };
        if let Some(cause) = sets.iter().find_map(|set| self.why_no_counts(set)) {
            return Err(Refusal::Layout(cause));
        } else if sets.is_empty() {
            return Err(self.unsaid());
        }
        Ok(sets)
    }

    /// The set that the headings call the counts, if they call any so.
    pub fn said_to_be_counts(&self) -> Result<Option<&Set<'a>>, Refusal> {
        let mut totals = self.possible().filter(|set| set.heading.says_total());
        if let Some(total) = totals.find(|set| self.is_sum(set) && !self.adds_two_dice(set)) {
            return Ok(Some(total));
        }
        let is_headed_as_counts = |set: &&Set| set.heading.role == Role::Count && !set.is_label;
        let named: Vec<_> = self.possible().filter(is_headed_as_counts).collect();
        let counts = |set| self.cells_of(set).map(|cell| cell.count());
        match named[..] {
            [first, ..] if named.iter().all(|set| counts(set).eq(counts(first))) => Ok(Some(first)),
            [_, ..] => Err(Refusal::Layout("it has more than one set of counts".into())),
            [] => Ok(None),
        }
    }

    /// The refusal of a table that lists outcomes, but does not say where their counts are.
    pub fn unsaid(&self) -> Refusal {
        if self.possible().all(|set| set.is_numbering) {
            let ruled_out = self.sets.iter().find_map(|set| self.why_no_counts(set));
            let named = self.sets.iter().find(|set| set.heading.role == Role::Count);
            let mistake = named.and_then(|set| self.add_up(&[set]).err());
            if let Some(refusal) = ruled_out.map(Refusal::Contents).or(mistake) {
                return refusal;
            }
        }
        Refusal::Layout("it could be a tally, but no heading says which are its counts".into())
    }

    /// The sets that have figures which could be counts.
    pub fn possible(&self) -> impl Iterator<Item = &Set<'a>> {
        let has_figures = |set: &Set| self.cells_of(set).any(Cell::is_figure);
        self.sets.iter().filter(move |set| has_figures(set) && self.why_no_counts(set).is_none())
    }

    /// The sets that a total would add up.
    pub fn parts(&self) -> Vec<&Set<'a>> {
        self.possible().filter(|set| !set.is_label && !set.heading.says_total()).collect()
    }

    fn is_sum(&self, total: &Set) -> bool {
        let mut parts = self.parts();
        parts.retain(|part| !std::ptr::eq(*part, total));
        let is_sum_at = |at: usize| {
            let sum =
                parts.iter().try_fold(0_u64, |sum, part| sum.checked_add(part.cells[at].count()?));
            sum.is_some() && sum == total.cells[at].count()
        };
        let mut places = (0..self.outcomes.len()).filter(|&at| self.outcomes[at].is_some());
        !parts.is_empty() && places.all(is_sum_at)
    }

    /// Under `Roll,Red,White,Total`, six numbered rolls look just like a tally of two groups.
    fn adds_two_dice(&self, total: &Set) -> bool {
        let is_a_die =
            |set: &&Set| self.cells_of(set).all(|cell| matches!(cell.count(), Some(1..=6)));
        let parts = self.parts();
        total.heading.role == Role::Total && parts.len() == 2 && parts.iter().all(is_a_die)
    }

    pub fn why_no_counts(&self, set: &Set) -> Option<String> {
        let name = listed([&set.heading]);
        let has_percent_sign = self.cells_of(set).any(|cell| cell.text.ends_with('%'));
        if set.heading.role == Role::Derived || has_percent_sign {
            Some(format!(
                "{name} holds percentages or other figures that were worked out, and a test needs the counts that were seen"
            ))
        } else if self.is_strokes(set) {
            Some(format!("{name} is in strokes; write each count as a number"))
        } else {
            None
        }
    }

    /// As in `|||`, `III` or `111`. Two strokes look like eleven, so they need the word `tally`.
    fn is_strokes(&self, set: &Set) -> bool {
        let is_marks = |text: &str| text == "0" || text.chars().all(|c| "|/\\Il1卌 ".contains(c));
        let is_a_number = |text: &str| match text {
            "" | "0" | "1" => true,
            "11" => !has_word(&set.heading.text, "tally marks"),
            _ => false,
        };
        self.cells_of(set).all(|cell| is_marks(cell.text))
            && !self.cells_of(set).all(|cell| is_a_number(cell.text))
    }
}
