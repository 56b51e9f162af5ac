//! The rolls that are examined.

use dice_core::dice::Roll;
use dice_core::numbers::grouped;

use super::hand::Hands;

/// What was written down of each roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Faces,
    Totals,
    OneDie,
}

/// A total is held as some roll that makes it, and the face of a single die as a double.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub kind: Kind,
    /// How often each roll came, in the order of [`Roll::all`].
    pub seen: [u64; Roll::COUNT],
    /// `None` for one die, and for a tally, whose rolls have no order.
    pub hands: Option<Hands>,
}

impl Record {
    pub fn of_log(kind: Kind, rolls: impl Iterator<Item = Roll>) -> Self {
        let mut seen = [0; Roll::COUNT];
        let totals = rolls.inspect(|roll| seen[roll.index()] += 1).map(Roll::total);
        let hands = Hands::of(totals);
        Self { kind, seen, hands: (kind != Kind::OneDie).then_some(hands) }
    }

    /// Each roll comes with how often it was seen.
    pub fn of_tally(kind: Kind, counts: impl Iterator<Item = (Roll, u64)>) -> Self {
        let mut seen = [0; Roll::COUNT];
        for (roll, times) in counts {
            seen[roll.index()] += times;
        }
        Self { kind, seen, hands: None }
    }

    pub fn rolls(&self) -> u64 {
        self.seen.iter().sum()
    }

    /// As in `60 rolls of one die`.
    pub fn describe(&self) -> String {
        let rolls = if self.rolls() == 1 { "roll" } else { "rolls" };
        let dice = match self.kind {
            Kind::Faces => "two dice",
            Kind::Totals => "two dice, as totals",
            Kind::OneDie => "one die",
        };
        format!("{} {rolls} of {dice}", grouped(self.rolls()))
    }
}
