//! Side bets that collect totals over a shooter's hand.

use std::fmt;

use dice_core::dice::Total;

use crate::rules::Decision;
use crate::table::{Dollars, HouseRules, Verdict};

/// A side bet that collects totals. It goes up before a come-out roll, and stays until it is decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Bonus {
    /// Every total from 2 to 6 rolls before any 7.
    Small,
    /// Every total from 8 to 12 rolls before any 7.
    Tall,
    /// Every total but 7 rolls before any 7.
    All,
    /// The shooter makes four or more different points before the seven-out.
    Fire,
}

/// A set of totals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub struct Totals(pub(crate) u16);

impl Totals {
    /// The set as a number, with a bit for each total.
    pub(crate) fn bits(self) -> u16 {
        self.0
    }

    pub fn contains(self, total: Total) -> bool {
        self.0 >> total.get() & 1 == 1
    }

    pub fn insert(&mut self, total: Total) {
        self.0 |= 1 << total.get();
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }
}

impl Bonus {
    /// The four side bets.
    pub const ALL: [Self; 4] = [Self::Small, Self::Tall, Self::All, Self::Fire];

    /// Whether the bet collects this total. The fire bet does so only when it makes the point.
    pub fn collects(self, total: Total) -> bool {
        match self {
            Self::Small => total < Total::SEVEN,
            Self::Tall => total > Total::SEVEN,
            Self::All | Self::Fire => total != Total::SEVEN,
        }
    }

    /// Adds a roll to what has been `collected`. `point` is what the roll did to a point that was
    /// on. `None` if the bet goes on.
    pub(in crate::table) fn verdict(
        self,
        house: &HouseRules,
        stake: Dollars,
        collected: &mut Totals,
        total: Total,
        point: Option<Decision>,
    ) -> Option<Verdict> {
        let won = |to_one: Dollars| Verdict::Won(stake * to_one);
        let [small_or_tall, all] = house.all_tall_small_pays;
        let to_one = match self {
            Self::Small | Self::Tall => small_or_tall,
            Self::All => all,
            Self::Fire => {
                let decision = point?;
                if decision == Decision::Win {
                    collected.insert(total);
                }
                let [four, five, six] = house.fire_pays;
                return match (collected.count(), decision) {
                    (6.., _) => Some(won(six)),
                    (_, Decision::Win) => None,
                    (5, Decision::Loss) => Some(won(five)),
                    (4, Decision::Loss) => Some(won(four)),
                    (..4, Decision::Loss) => Some(Verdict::Lost),
                };
            }
        };
        if total == Total::SEVEN {
            return Some(Verdict::Lost);
        }
        if self.collects(total) {
            collected.insert(total);
        }
        let is_complete =
            Total::all().all(|total| collected.contains(total) || !self.collects(total));
        is_complete.then(|| won(to_one))
    }
}

impl fmt::Display for Bonus {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Small => "small",
            Self::Tall => "tall",
            Self::All => "all",
            Self::Fire => "fire",
        })
    }
}
