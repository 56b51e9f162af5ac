//! The point, and one player's chips on the table.

use std::sync::LazyLock;

use super::sets::SpotSet;
use super::spot::{SPOTS, SPOTS_WITH_ODDS};
use super::{Bet, BetSet, Bonus, Dollars, Spot, Totals};
use crate::rules::Point;

/// The point, and one player's chips. Anyone may read a layout; only a [`Table`](super::Table)
/// moves its chips.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    pub(crate) point: Option<Point>,
    stakes: [u32; SPOTS],
    odds: [Dollars; SPOTS_WITH_ODDS],
    /// The spots that have a stake, and the sum of all chips. Both follow from the two lists above,
    /// and are kept up to date so that the empty spots cost no time.
    occupied: SpotSet,
    face_value: Dollars,
    /// The bets that are called on where they would be off, or the reverse.
    pub(crate) called: BetSet,
    /// The spots whose chips are turned off for every roll. Only a player by hand does that, so it
    /// is not packed.
    turned_off: SpotSet,
    pub(super) collected: [Totals; Bonus::ALL.len()],
}

impl Layout {
    /// No chips, before a come-out roll.
    pub const EMPTY: Self = Self {
        point: None,
        stakes: [0; SPOTS],
        odds: [0; SPOTS_WITH_ODDS],
        occupied: SpotSet::EMPTY,
        face_value: 0,
        called: BetSet::EMPTY,
        turned_off: SpotSet::EMPTY,
        collected: [Totals(0); Bonus::ALL.len()],
    };

    /// The table's point, or `None` before a come-out roll.
    pub fn point(&self) -> Option<Point> {
        self.point
    }

    /// Whether no bet is up.
    pub fn is_empty(&self) -> bool {
        self.occupied == SpotSet::EMPTY
    }

    /// The amount on this spot, which is 0 if it is empty.
    #[inline]
    pub fn stake(&self, spot: Spot) -> Dollars {
        if spot.odds {
            self.odds.get(spot.index).copied().unwrap_or(0)
        } else {
            self.stakes[spot.index].into()
        }
    }

    /// The spots that hold a bet, odds aside. Changing the layout does not disturb the list.
    #[inline]
    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        self.occupied.iter()
    }

    #[inline]
    pub(super) fn spots_among(&self, spots: SpotSet) -> impl Iterator<Item = Spot> + use<> {
        self.occupied.among(spots).iter()
    }

    /// The spots that hold this bet: one at most, but for come bets. The lowest number is first.
    #[inline]
    pub fn spots_of<B: Into<Spot>>(&self, bet: B) -> impl Iterator<Item = Spot> + use<B> {
        self.spots_among(SpotSet { bits: bet.into().all_bits })
    }

    /// The spots whose bets come down when the player leaves, but for the bets that are `kept`.
    #[inline]
    pub(crate) fn removable(&self, kept: BetSet) -> impl Iterator<Item = Spot> + use<> {
        static REMOVABLE: LazyLock<SpotSet> =
            LazyLock::new(|| SpotSet::such_that(|spot| !spot.bet.is_played_out()));
        self.spots_among(REMOVABLE.without(kept.spots))
    }

    /// Every stack of chips with its amount: each bet, and then its odds.
    pub fn stacks(&self) -> impl Iterator<Item = (Spot, Dollars)> {
        let stacks = self.spots().flat_map(|spot| [spot, spot.odds()]);
        stacks.map(|spot| (spot, self.stake(spot))).filter(|&(_, stake)| stake > 0)
    }

    /// The sum of all the chips, without their commissions.
    pub fn face_value(&self) -> Dollars {
        self.face_value
    }

    /// The point of the line, come or put bet on this spot, once it has one.
    #[inline]
    pub fn number(&self, spot: Spot) -> Option<Point> {
        spot.number(self.point)
    }

    /// Whether the bet, or a come or put bet's odds, works on a come-out roll.
    #[inline]
    pub fn works_on_come_out(&self, bet: impl Into<Spot>) -> bool {
        let spot = bet.into();
        spot.works_by_default.is_none_or(|works| works != self.called.contains(spot))
    }

    /// Whether these chips are off until they are turned on again, point or no point.
    #[inline]
    pub fn is_turned_off(&self, spot: Spot) -> bool {
        self.turned_off != SpotSet::EMPTY && spot.can_be_off() && self.turned_off.has(spot)
    }

    /// Whether the coming roll can neither win nor lose these chips.
    #[inline]
    pub fn is_off(&self, spot: Spot) -> bool {
        let is_off_for_come_out =
            || self.point.is_none() && spot.can_be_off() && !self.works_on_come_out(spot);
        self.is_turned_off(spot) || is_off_for_come_out()
    }

    pub(super) fn turn(&mut self, spot: Spot, works: bool) {
        self.turned_off.set(spot, !works);
    }

    /// The totals that a side bet has to its credit.
    #[doc(hidden)]
    pub fn collected(&self, bonus: Bonus) -> Totals {
        self.collected[bonus as usize]
    }

    #[inline]
    pub(super) fn put(&mut self, spot: Spot, stake: Dollars) {
        self.face_value += stake - self.stake(spot);
        if spot.odds {
            self.odds[spot.index] = stake;
        } else {
            self.stakes[spot.index] = stake.try_into().expect("no table takes so large a bet");
            self.occupied.set(spot, stake > 0);
        }
    }

    /// Takes a bet away, with its odds and what it has collected.
    #[inline]
    pub(super) fn remove(&mut self, spot: Spot) {
        self.put(spot, 0);
        match spot.bet {
            Bet::Contract(_) => self.put(spot.odds(), 0),
            Bet::Bonus(bonus) => self.collected[bonus as usize] = Totals::default(),
            Bet::Standing(_) | Bet::OneRoll(_) => {}
        }
    }

    /// Appends the layout in a few words, for the catalogs that keep thousands.
    pub(crate) fn pack(&self, words: &mut Vec<u32>) {
        let point = self.point.map_or(u8::MAX, |point| point as u8);
        let spots = self.occupied.len() as u8;
        let calls = self.called.len() as u8;
        words.push(u32::from_le_bytes([point, spots, calls, 0]));
        for spot in self.spots() {
            // Odds pass 32 bits at the largest tables; their upper bits go where a side bet's
            // totals do.
            let odds = self.odds.get(spot.index).copied();
            let upper = match spot.bet {
                Bet::Bonus(bonus) => self.collected(bonus).bits().into(),
                _ => (odds.unwrap_or(0) >> u32::BITS) as u32,
            };
            let head = spot.index as u32 | upper << u8::BITS;
            words.extend([head, self.stakes[spot.index]]);
            words.extend(odds.map(|odds| odds as u32));
        }
        words.extend(self.called.spots.iter().map(|spot| spot.index as u32));
    }

    /// Becomes the layout that [`Self::pack`] wrote.
    pub(crate) fn unpack(&mut self, next_word: &mut impl FnMut() -> u32) {
        *self = Self::EMPTY;
        let [point, spots, calls, _] = next_word().to_le_bytes();
        self.point = Point::EVERY.get(usize::from(point)).copied();
        for _ in 0..spots {
            let head = next_word();
            let spot = Spot::at(usize::from(head as u8));
            let upper = head >> u8::BITS;
            self.put(spot, next_word().into());
            match spot.bet {
                Bet::Contract(_) => {
                    let odds = Dollars::from(upper) << u32::BITS | Dollars::from(next_word());
                    self.put(spot.odds(), odds);
                }
                Bet::Bonus(bonus) => self.collected[bonus as usize] = Totals(upper as u16),
                Bet::Standing(_) | Bet::OneRoll(_) => {}
            }
        }
        for _ in 0..calls {
            self.called.spots.set(Spot::at(next_word() as usize), true);
        }
    }
}
