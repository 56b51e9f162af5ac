//! What a strategy is told after a roll: a set of facts, each true or false.

use std::ops::BitOr;

use dice_core::dice::Total;

use super::Trigger;
use crate::rules::Point;
use crate::table::{Bet, BetSet, Dollars, Event, Spot, Verdict};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Fact {
    Won(Spot),
    Lost(Spot),
    Travelled(Spot),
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
            Trigger::Win => Self::Won(bet.into()),
            Trigger::Loss => Self::Lost(bet.into()),
            Trigger::Travel => Self::Travelled(bet.into()),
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
            Event::Decided { spot, verdict: Verdict::Won(_), .. } => Some(Self::Won(spot)),
            Event::Decided { spot, verdict: Verdict::Lost, .. } => Some(Self::Lost(spot)),
            Event::Travelled { bet, .. } => Some(Self::Travelled(bet.into())),
            Event::PointSet(_) => Some(Self::PointSet),
            Event::PointMade => Some(Self::PointMade),
            Event::SevenOut => Some(Self::SevenOut),
            _ => None,
        }
    }
}

/// A set of facts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct News {
    won: BetSet,
    lost: BetSet,
    travelled: BetSet,
    /// A bit for each fact that is not about a bet.
    others: u64,
}

impl News {
    pub const NONE: Self =
        Self { won: BetSet::EMPTY, lost: BetSet::EMPTY, travelled: BetSet::EMPTY, others: 0 };

    /// One of these is true after every roll.
    pub fn any_roll() -> Self {
        Total::all().map(Fact::Rolled).collect()
    }

    #[inline]
    pub fn add(&mut self, fact: Fact) {
        // The totals have the bits up to 12.
        const COVERED: usize = 16;
        const MARKS: usize = COVERED + Point::EVERY.len();
        let bit = match fact {
            Fact::Won(bet) => return self.won.set(bet, true),
            Fact::Lost(bet) => return self.lost.set(bet, true),
            Fact::Travelled(bet) => return self.travelled.set(bet, true),
            Fact::Rolled(total) => total.get().into(),
            Fact::PointSet => 13,
            Fact::PointMade => 14,
            Fact::SevenOut => 15,
            Fact::Covered(number) => COVERED + number as usize,
            Fact::Mark(mark) => MARKS + mark,
        };
        self.others |= 1 << bit;
    }

    #[inline]
    pub fn has(&self, fact: Fact) -> bool {
        self.has_any_of(fact.into())
    }

    #[inline]
    pub fn has_any_of(&self, facts: Self) -> bool {
        let bets = self.won & facts.won | self.lost & facts.lost | self.travelled & facts.travelled;
        !bets.is_empty() | (self.others & facts.others != 0)
    }

    pub fn without(self, facts: Self) -> Self {
        Self {
            won: self.won.without(facts.won),
            lost: self.lost.without(facts.lost),
            travelled: self.travelled.without(facts.travelled),
            others: self.others & !facts.others,
        }
    }
}

impl From<Fact> for News {
    #[inline]
    fn from(fact: Fact) -> Self {
        Self::from_iter([fact])
    }
}

impl FromIterator<Fact> for News {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Fact>>(facts: I) -> Self {
        let mut news = Self::NONE;
        for fact in facts {
            news.add(fact);
        }
        news
    }
}

impl BitOr for News {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self {
            won: self.won | other.won,
            lost: self.lost | other.lost,
            travelled: self.travelled | other.travelled,
            others: self.others | other.others,
        }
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
