//! The rolls read so far, which all have faces or are all totals.

use super::Log;
use super::line::{self, Cause, Entry};
use crate::dice::{Roll, Total};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Faces,
    Totals,
}

/// A lone `11` or `12` is a total among totals, and two faces among pairs such as `52`. It is kept
/// as faces until a total turns up. Rolls such as `5 2` settle nothing: beside them, a lone `11`
/// may well be a total that was typed in haste.
#[derive(Default)]
pub struct Rolls {
    rolls: Vec<Roll>,
    pub kind: Option<Kind>,
    has_pairs: bool,
    /// Where the row of the first lone `11` or `12` starts.
    first_doubt: Option<usize>,
    /// What the header says, for a file whose rolls leave a doubt.
    pub headed: Option<Kind>,
}

impl Rolls {
    pub fn is_empty(&self) -> bool {
        self.rolls.is_empty()
    }

    pub fn push(&mut self, entry: Entry, row_start: usize) -> Result<(), Cause> {
        let roll = match (entry, self.kind) {
            (Entry::Faces(_) | Entry::Pair(_), Some(Kind::Totals)) => {
                return Err("has two faces, but the rolls above it are totals");
            }
            (Entry::Total(_), Some(Kind::Faces)) => {
                return Err("is one number, in a file that gives both faces");
            }
            (Entry::Faces(roll) | Entry::Pair(roll), _) => {
                self.kind = Some(Kind::Faces);
                self.has_pairs |= matches!(entry, Entry::Pair(_));
                roll
            }
            (Entry::Total(total), _) => {
                self.settle_on_totals();
                stand_in(total)
            }
            (Entry::PairOrTotal(roll), Some(Kind::Totals)) => digits_as_total(roll),
            (Entry::PairOrTotal(roll), _) => {
                self.first_doubt.get_or_insert(row_start);
                roll
            }
        };
        self.rolls.try_reserve(1).map_err(|_| "is one roll more than memory can hold")?;
        self.rolls.push(roll);
        Ok(())
    }

    fn settle_on_totals(&mut self) {
        if self.kind.replace(Kind::Totals).is_none() {
            self.rolls.iter_mut().for_each(|roll| *roll = digits_as_total(*roll));
        }
    }

    /// Fails with the start of a row that nothing has settled.
    pub fn finish(mut self) -> Result<Log, (usize, Cause)> {
        if self.kind.or(self.headed) == Some(Kind::Totals) {
            self.settle_on_totals();
        } else if let Some(start) = self.first_doubt
            && !self.has_pairs
            && self.headed != Some(Kind::Faces)
        {
            let cause = "could be a total or two faces; write the faces apart, as in \"1 2\", \
                         or put \"total\" above a file of totals";
            return Err((start, cause));
        }
        let has_faces = self.kind != Some(Kind::Totals);
        Ok(Log { rolls: self.rolls, has_faces, skipped: Vec::new() })
    }
}

fn digits_as_total(roll: Roll) -> Roll {
    let [tens, ones] = roll.dice().map(|die| u32::from(die.get()));
    stand_in(line::total(10 * tens + ones).expect("only 11 and 12 are in doubt"))
}

fn stand_in(total: Total) -> Roll {
    let low = total.get() / 2;
    Roll::from_faces(low, total.get() - low).expect("each half of a total is a face")
}
