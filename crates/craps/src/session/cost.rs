//! A session's cost without its luck.
//!
//! Each bet that is decided is charged what such a bet loses on average, whatever it did this
//! time. Over many sessions the charges have the same mean as the losses, and far less noise.

use std::sync::Mutex;

use rustc_hash::FxHashMap;

use crate::rules::Point;
use crate::table::{Bet, Contract, Dollars, Event, HouseRules, Pays, Spot, edge};

/// Charges are whole numbers of so small a part of a dollar, so that their sum does not depend on
/// the order of adding.
pub const PARTS_OF_A_DOLLAR: f64 = (1 << 24) as f64;
const MOST_REMEMBERED: usize = 100_000;

/// A bet or, with its number, the odds on it; and the stake.
type Wager = (Bet, Option<Point>, Dollars);

/// The mean losses that have been worked out so far, in dollars.
#[derive(Debug, Default)]
pub struct Charges(Mutex<FxHashMap<Wager, f64>>);

impl Charges {
    /// `point` is the one before the roll.
    #[inline]
    pub fn for_event(&self, house: &HouseRules, event: Event, point: Option<Point>) -> i64 {
        let Event::Decided { spot, stake, .. } = event else { return 0 };
        let dollars = match (spot.bet, spot.odds) {
            (Bet::Contract(bet), true) => self.for_odds(house, bet, spot, stake, point),
            _ => self.for_bet(house, spot.bet, stake),
        };
        (dollars * PARTS_OF_A_DOLLAR).round() as i64
    }

    /// In dollars.
    pub fn for_bet(&self, house: &HouseRules, bet: Bet, stake: Dollars) -> f64 {
        match bet {
            // Nothing is rounded on these, so one stake serves for all.
            Bet::Contract(_) | Bet::Bonus(_) => {
                stake as f64 * self.mean_loss(house, (bet, None, 1))
            }
            Bet::Standing(_) | Bet::OneRoll(_) => self.mean_loss(house, (bet, None, stake)),
        }
    }

    /// Odds lose only what is rounded off their winnings.
    fn for_odds(
        &self,
        house: &HouseRules,
        bet: Contract,
        spot: Spot,
        stake: Dollars,
        point: Option<Point>,
    ) -> f64 {
        let number = bet.number(spot.travelled_to, point).expect("odds stand behind a point");
        match stake % Pays::true_odds(bet.side(), number).stake {
            0 => 0.0,
            _ => self.mean_loss(house, (spot.bet, Some(number), stake)),
        }
    }

    fn mean_loss(&self, house: &HouseRules, wager @ (bet, odds_on, stake): Wager) -> f64 {
        let mut known = self.0.lock().expect("working out an edge does not panic");
        if known.len() == MOST_REMEMBERED {
            known.clear();
        }
        *known.entry(wager).or_insert_with(|| {
            let prospects = match odds_on {
                Some(number) => edge::of_odds(house, bet, number, stake),
                None => edge::of_bet(house, bet, stake),
            };
            prospects.mean_loss.to_f64().value()
        })
    }
}
