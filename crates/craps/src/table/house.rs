//! A table's house rules: the game that it deals, its limits and its pay tables.

use num_integer::Integer;

use super::{Bet, Contract, Dollars, LARGEST, OddsLimit, OneRoll, Pays, Refusal, Side, Standing};
use crate::rules::{Point, Variant};

/// What differs from one table to another. Start from [`Self::USUAL`], and see [`Self::check`] for
/// the values that make sense.
#[derive(Clone, Copy, Debug)]
pub struct HouseRules {
    /// The game that is dealt.
    pub variant: Variant,
    /// The table minimum, at least $1. Hardways, side bets and one-roll bets other than the field
    /// take $1 at any table.
    pub min: Dollars,
    /// The table maximum. It does not bind odds, and one over $1,000,000,000 counts as that much.
    pub max: Dollars,
    /// How many times a bet its odds may be.
    pub odds: OddsLimit,
    /// The field pays triple on 12.
    pub field_triple: bool,
    /// Buy and lay bets pay their commission on a win, and not in advance.
    pub commission_on_win: bool,
    /// Larger place bets on the 4 and 10 are paid as buy bets.
    pub auto_buy: bool,
    /// What the small or the tall pays to one, and then what the all pays: from 1 to 100,000.
    pub all_tall_small_pays: [Dollars; 2],
    /// What the fire bet pays to one for four, five and six points: from 1 to 100,000.
    pub fire_pays: [Dollars; 3],
}

/// The amounts that one spot takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sizes {
    /// The smallest stake.
    pub least: Dollars,
    /// The largest stake.
    pub most: Dollars,
    /// Multiples of this pay whole dollars. Other amounts are taken too, and paid short.
    pub step: Dollars,
}

impl Sizes {
    /// The amount, rounded down until it pays whole dollars.
    pub fn proper(self, stake: Dollars) -> Dollars {
        stake - stake % self.step
    }

    /// The smallest stake that pays whole dollars.
    pub fn least_proper(self) -> Dollars {
        self.proper(self.least + self.step - 1)
    }
}

impl HouseRules {
    /// The standard game from $10 to $5,000, with 3-4-5x odds.
    pub const USUAL: Self = Self {
        variant: Variant::Standard,
        min: 10,
        max: 5000,
        odds: OddsLimit::THREE_FOUR_FIVE,
        field_triple: false,
        commission_on_win: false,
        auto_buy: false,
        all_tall_small_pays: [30, 150],
        fire_pays: [24, 249, 999],
    };

    /// Whether this table has the bet at all.
    #[inline]
    pub fn offers(&self, bet: Bet) -> Result<(), Refusal> {
        let is_against_shooter = match bet {
            Bet::Contract(bet) => bet.side() == Side::Dont,
            Bet::Standing(bet) => matches!(bet, Standing::Lay(_)),
            Bet::OneRoll(_) | Bet::Bonus(_) => false,
        };
        if is_against_shooter && self.variant == Variant::Crapless {
            return Err(Refusal::NoDonts(bet));
        }
        let number = match bet {
            Bet::Contract(Contract::Put(number)) => Some(number),
            Bet::Standing(bet) => Some(bet.number()),
            Bet::Contract(_) | Bet::OneRoll(_) | Bet::Bonus(_) => None,
        };
        match number {
            Some(number) if !self.variant.has(number) => Err(Refusal::NotAPoint(bet, number)),
            _ => Ok(()),
        }
    }

    /// The bets that this table has.
    pub fn bets(&self) -> impl Iterator<Item = Bet> {
        Bet::all().filter(|&bet| self.offers(bet).is_ok())
    }

    /// The table minimum, rounded up to a size that pays whole dollars.
    #[inline]
    #[doc(hidden)]
    pub fn unit(&self, bet: Bet) -> Dollars {
        Integer::next_multiple_of(&self.min, &bet.step())
    }

    /// The amounts that this bet takes.
    #[inline]
    #[doc(hidden)]
    pub fn sizes(&self, bet: Bet) -> Sizes {
        let least = match bet {
            Bet::Standing(lay @ Standing::Lay(_)) => self.min.max(lay.pays().smallest_winner()),
            Bet::Contract(_)
            | Bet::Standing(Standing::Place(_) | Standing::Buy(_) | Standing::Big(_))
            | Bet::OneRoll(OneRoll::Field) => self.min,
            Bet::Standing(Standing::Hard(_)) | Bet::OneRoll(_) | Bet::Bonus(_) => 1,
        };
        Sizes { least, most: self.max.min(LARGEST), step: bet.step() }
    }

    /// The odds that may go behind this stake. Odds too small to win $1 are not taken.
    #[inline]
    pub(crate) fn odds_sizes(&self, stake: Dollars, side: Side, number: Point) -> Sizes {
        let pays = Pays::true_odds(side, number);
        let most = self.odds.behind(stake, side, number);
        Sizes { least: pays.smallest_winner(), most, step: pays.stake }
    }

    /// The cash that it takes to put this stake up: the stake, and any commission in advance.
    #[inline]
    #[doc(hidden)]
    pub fn outlay(&self, bet: Bet, stake: Dollars) -> Dollars {
        match bet {
            Bet::Standing(bet) if !self.commission_on_win => stake + bet.commission(stake),
            _ => stake,
        }
    }

    /// The largest stake whose outlay is within the budget.
    #[inline]
    #[doc(hidden)]
    pub fn affordable(&self, bet: Bet, budget: Dollars) -> Dollars {
        // A budget less its own commission leaves enough for the commission on what remains.
        let commission = self.outlay(bet, budget) - budget;
        let mut fits = (budget - commission).max(0);
        let mut most = budget;
        while fits < most {
            let middle = most - (most - fits) / 2;
            if self.outlay(bet, middle) <= budget {
                fits = middle;
            } else {
                most = middle - 1;
            }
        }
        fits
    }
}
