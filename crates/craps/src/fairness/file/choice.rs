//! What the user has said about a file's layout.

use dice_core::dice::log::ColumnNames;
use dice_core::dice::log::heading::{Heading, Role};

#[derive(Clone, Debug, Default)]
pub struct Choice {
    pub columns: Option<ColumnNames>,
    pub counts: Option<Counts>,
}

/// What `--counts` takes.
#[derive(Clone, Debug)]
pub enum Counts {
    /// The columns or rows to add up.
    Named(Vec<Heading>),
    /// All of them but totals.
    All,
    /// A table of 6 × 6 pairs.
    Grid,
    /// Each row is one roll, whatever the headings say.
    None,
}

impl Counts {
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let names: Vec<_> = text.split(',').map(Heading::new).collect();
        match text.trim().to_lowercase().as_str() {
            "all" => Ok(Self::All),
            "grid" => Ok(Self::Grid),
            "none" => Ok(Self::None),
            _ if names.iter().all(|heading| !heading.name.is_empty()) => Ok(Self::Named(names)),
            _ => Err("name the columns or rows to add up, as in Al,Bo; or say all, grid or none"),
        }
    }
}

impl Choice {
    /// `--columns Face,Count` names a tally and not two dice, so it is `--columns Face --counts Count`.
    pub(super) fn with_counts_apart(&self) -> Self {
        let Some(ColumnNames(names)) = &self.columns else { return self.clone() };
        let (counts, dice): (Vec<_>, Vec<_>) =
            names.iter().cloned().partition(|heading| heading.role == Role::Count);
        if counts.is_empty() || dice.is_empty() {
            return self.clone();
        }
        Self {
            columns: Some(ColumnNames(dice)),
            counts: self.counts.clone().or(Some(Counts::Named(counts))),
        }
    }

    pub(super) fn names_as_counts(&self, heading: &Heading) -> bool {
        let Some(Counts::Named(names)) = &self.counts else { return false };
        names.iter().any(|asked| asked.name == heading.name)
    }
}
