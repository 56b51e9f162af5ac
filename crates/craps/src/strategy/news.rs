//! What a strategy is told after a roll: a set of facts, each true or false.

use std::ops::{BitAnd, BitOr, Sub};

use dice_core::dice::Total;

use super::Trigger;
use crate::rules::Point;
use crate::table::{Bet, Dollars, Event, Verdict};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Fact {
    Won(Bet),
    Lost(Bet),
    Travelled(Bet),
    Rolled(Total),
    PointSet,
    PointMade,
    SevenOut,
    /// The number is that of one of the player's pass, come or put bets.
    Covered(Point),
    /// The strategy's [`MoneyMark`] with this index holds.
    Mark(usize),
}

impl Fact {
    /// The fact that an event of this kind, on this bet, makes.
    pub(super) fn of(trigger: Trigger, bet: Bet) -> Self {
        match trigger {
            Trigger::Win => Self::Won(bet),
            Trigger::Loss => Self::Lost(bet),
            Trigger::Travel => Self::Travelled(bet),
            Trigger::PointSet => Self::PointSet,
            Trigger::PointMade => Self::PointMade,
            Trigger::SevenOut => Self::SevenOut,
        }
    }

    /// Odds and pushes are no news.
    #[inline]
    pub(super) fn told_by(event: Event) -> Option<Self> {
        match event {
            Event::Decided { spot, .. } if spot.odds => None,
            Event::Decided { spot, verdict: Verdict::Won(_), .. } => Some(Self::Won(spot.bet)),
            Event::Decided { spot, verdict: Verdict::Lost, .. } => Some(Self::Lost(spot.bet)),
            Event::Travelled { bet, .. } => Some(Self::Travelled(bet)),
            Event::PointSet(_) => Some(Self::PointSet),
            Event::PointMade => Some(Self::PointMade),
            Event::SevenOut => Some(Self::SevenOut),
            _ => None,
        }
    }
}

/// A set of facts, as bits: a word each for wins, losses and travels, and one for the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct News([u128; 4]);

impl News {
    pub const NONE: Self = Self([0; 4]);

    /// One of these is true after every roll.
    pub fn any_roll() -> Self {
        Total::all().map(Fact::Rolled).collect()
    }

    #[inline]
    pub fn add(&mut self, fact: Fact) {
        // The totals have the bits up to 12.
        const COVERED: usize = 16;
        const MARKS: usize = COVERED + Point::EVERY.len();
        let (word, bit) = match fact {
            Fact::Won(bet) => (0, bet.index()),
            Fact::Lost(bet) => (1, bet.index()),
            Fact::Travelled(bet) => (2, bet.index()),
            Fact::Rolled(total) => (3, total.get().into()),
            Fact::PointSet => (3, 13),
            Fact::PointMade => (3, 14),
            Fact::SevenOut => (3, 15),
            Fact::Covered(number) => (3, COVERED + number as usize),
            Fact::Mark(mark) => (3, MARKS + mark),
        };
        self.0[word] |= 1 << bit;
    }

    #[inline]
    pub fn has(self, fact: Fact) -> bool {
        self.has_any_of(Self::from_iter([fact]))
    }

    #[inline]
    pub fn has_any_of(self, facts: Self) -> bool {
        self & facts != Self::NONE
    }

    #[inline]
    fn combine(self, other: Self, how: impl Fn(u128, u128) -> u128) -> Self {
        Self(std::array::from_fn(|word| how(self.0[word], other.0[word])))
    }
}

impl FromIterator<Fact> for News {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Fact>>(facts: I) -> Self {
        let mut news = Self::NONE;
        facts.into_iter().for_each(|fact| news.add(fact));
        news
    }
}

impl BitOr for News {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl BitAnd for News {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl Sub for News {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

/// What the player's worth has gained since the session began, and since the last seven-out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gains {
    pub session: Dollars,
    /// On a seven-out, this is still the gain of the shooter who has just lost the dice.
    pub shooter: Dollars,
    pub is_seven_out: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Over {
    Session,
    Shooter,
}

/// A question about money, such as "is the session up $100 or more?". The answer is all that a
/// strategy learns of the money.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoneyMark {
    pub over: Over,
    /// The gain at which the answer changes from what it is for a dollar less.
    pub threshold: Dollars,
    /// Whether the answer is yes from the threshold up, and not below it.
    pub is_up: bool,
}

impl MoneyMark {
    /// A strategy may ask this many different questions.
    pub const MOST: usize = 16;

    #[inline]
    pub fn holds(self, gains: Gains) -> bool {
        let gain = if self.over == Over::Session { gains.session } else { gains.shooter };
        // A seven-out is where a shooter's losses come, but it also ends their being up.
        let has_ended = (self.over == Over::Shooter) & self.is_up & gains.is_seven_out;
        ((gain >= self.threshold) == self.is_up) & !has_ended
    }
}
