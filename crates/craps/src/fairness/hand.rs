//! Hands: a shooter's rolls, up to and including the seven-out.

use dice_core::dice::{Roll, Total};

use crate::rules::{Decision, Game, Point, after_roll};

/// The point after this roll, if the shooter keeps the dice.
fn going_on(point: Option<Point>, total: Total) -> Option<Option<Point>> {
    match after_roll(point, total) {
        Game::Over(Decision::Loss) if point.is_some() => None,
        Game::Over(_) => Some(None),
        Game::Point(point) => Some(Some(point)),
    }
}

/// The hands of a log that starts on a come-out roll. The last counts even if it is unfinished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hands {
    pub count: u64,
    pub longest: u64,
}

impl Hands {
    pub fn of(totals: impl Iterator<Item = Total>) -> Self {
        let mut hands = Self { count: 0, longest: 0 };
        let mut rolls_in_hand = 0;
        let mut point = None;
        for total in totals {
            hands.count += u64::from(rolls_in_hand == 0);
            rolls_in_hand += 1;
            hands.longest = hands.longest.max(rolls_in_hand);
            match going_on(point, total) {
                Some(next) => point = next,
                None => {
                    point = None;
                    rolls_in_hand = 0;
                }
            }
        }
        hands
    }

    /// The chance that one hand lasts as long as the longest here.
    pub fn chance_of_one(&self) -> f64 {
        chance_of_lasting(self.longest)
    }

    /// The chance that the longest of this many hands does: 1 - (1 - p)^count, in a form that
    /// keeps the digits of a tiny p.
    pub fn chance_of_any(&self) -> f64 {
        -(self.count as f64 * (-self.chance_of_one()).ln_1p()).exp_m1()
    }
}

/// The chance that a hand has this many rolls or more; 0 if it is too small for a float.
pub fn chance_of_lasting(rolls: u64) -> f64 {
    let points: Vec<_> = [None].into_iter().chain(Point::all().map(Some)).collect();
    // For each point, the chance of keeping the dice through the rolls counted so far.
    let mut keeps = vec![1.0; points.len()];
    for _ in 1..rolls {
        let from = |point| points.iter().position(|&known| known == point).map(|at| keeps[at]);
        let through_one_more = |&point| {
            let next = Roll::all().filter_map(|roll| going_on(point, roll.total()));
            next.filter_map(from).sum::<f64>() / Roll::COUNT as f64
        };
        keeps = points.iter().map(through_one_more).collect();
        if keeps[0] < f64::MIN_POSITIVE {
            return 0.0;
        }
    }
    keeps[0]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Ethier and Hoppe give the odds against the record hand of 154 rolls.
    #[test]
    fn long_hands_have_the_published_chances() {
        assert_eq!((1.0 / chance_of_lasting(154)).round(), 5_590_264_072.0);
        assert_eq!(chance_of_lasting(2), 1.0);
        // All but a point (2/3) and then a seven (1/6).
        assert!((chance_of_lasting(3) - 8.0 / 9.0).abs() < 1e-15);
        assert_eq!(chance_of_lasting(u64::MAX), 0.0);
    }

    #[test]
    fn only_a_seven_out_ends_a_hand() {
        let totals = [7, 2, 6, 6, 7, 4, 7, 5, 7, 8].map(|total| Total::new(total).unwrap());
        let hands = Hands::of(totals.into_iter());
        assert_eq!((hands.count, hands.longest), (3, 7));
    }
}
