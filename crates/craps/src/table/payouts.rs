//! What the bets pay.

use dice_core::dice::{Roll, Total};

use super::{Bet, Dollars, Side, Table};
use crate::rules::{Decision, Game, Point, win_or_loss};

/// `Pays(7, 6)` is 7 to 6.
#[derive(Clone, Copy)]
pub struct Pays(Dollars, Dollars);

impl Pays {
    pub const EVEN: Self = Self(1, 1);

    /// The odds against the number coming before a 7, or for the don'ts, the reverse.
    pub fn true_odds(side: Side, number: Point) -> Self {
        let [sevens, ways] = [Total::SEVEN, number.total()].map(|t| Dollars::from(t.ways()));
        let common = num_integer::gcd(sevens, ways);
        match side {
            Side::Do => Self(sevens / common, ways / common),
            Side::Dont => Self(ways / common, sevens / common),
        }
    }

    /// The winnings, rounded down.
    pub fn on(self, stake: Dollars) -> Dollars {
        stake * self.0 / self.1
    }

    /// Multiples of this pay whole dollars.
    pub fn step(self) -> Dollars {
        self.1
    }

    /// The smallest stake that wins anything.
    pub fn smallest_winner(self) -> Dollars {
        (self.1 + self.0 - 1) / self.0
    }
}

impl Bet {
    /// The price of a bet that waits for its number or a 7. Others count as even money here.
    pub(super) fn pays(self) -> Pays {
        match self {
            Self::Place(number) => match number.total().get() {
                4 | 10 => Pays(9, 5),
                5 | 9 => Pays(7, 5),
                _ => Pays(7, 6),
            },
            Self::Buy(number) => Pays::true_odds(Side::Do, number),
            Self::Lay(number) => Pays::true_odds(Side::Dont, number),
            Self::Hard(number) if matches!(number.total().get(), 4 | 10) => Pays(7, 1),
            Self::Hard(_) => Pays(9, 1),
            _ => Pays::EVEN,
        }
    }

    /// The one-roll bets over which this one is split evenly; none for any other.
    fn parts(self) -> &'static [Self] {
        const fn single(total: u8) -> Bet {
            Bet::Single(Total::new(total).unwrap())
        }
        const WORLD: &[Bet] = &[single(2), single(3), single(11), single(12), Bet::AnySeven];
        const C_AND_E: &[Bet] = &[Bet::AnyCraps, single(11)];
        match self {
            Self::Horn => &WORLD[..4],
            Self::World => WORLD,
            Self::CAndE => C_AND_E,
            _ => &[],
        }
    }

    /// Multiples of this pay whole dollars.
    pub(super) fn step(self) -> Dollars {
        self.pays().step().max(self.parts().len() as Dollars)
    }
}

impl Table {
    /// What a one-roll bet pays on this roll, or `None` if it loses.
    pub(super) fn one_roll_pays(&self, bet: Bet, roll: Roll) -> Option<Pays> {
        let total = roll.total();
        let hop = if roll.is_double() { 30 } else { 15 };
        let to_one = match bet {
            Bet::Field => match total.get() {
                12 if self.field_triple => 3,
                2 | 12 => 2,
                3 | 4 | 9 | 10 | 11 => 1,
                _ => return None,
            },
            Bet::AnySeven if total == Total::SEVEN => 4,
            Bet::AnyCraps if win_or_loss(total) == Game::Over(Decision::Loss) => 7,
            Bet::Single(wanted) if total == wanted => hop,
            Bet::Hop(wanted) if roll.sorted() == wanted => hop,
            _ => {
                // One part wins, and the others are lost out of its winnings.
                let parts = bet.parts().len() as Dollars;
                let won = bet.parts().iter().find_map(|&part| self.one_roll_pays(part, roll))?;
                return Some(Pays(won.on(1) - (parts - 1), parts));
            }
        };
        Some(Pays(to_one, 1))
    }
}
