//! What a roll does to each bet, and to the point.

use std::sync::LazyLock;

use dice_core::dice::{Roll, Total};

use super::{Bet, Contract, Dollars, Event, Log, Pays, Spot, SpotSet, Standing, Table, Verdict};
use crate::rules::{Decision, Game, Point, against_point};

/// The spots on which this total can make a difference. Most bets wait for one number or a 7, and
/// need no thought on any other roll.
#[inline]
fn spots_in_play(point: Option<Point>, total: Total) -> SpotSet {
    static BY_POINT_AND_TOTAL: LazyLock<Vec<SpotSet>> = LazyLock::new(|| {
        let in_play = |point, total| {
            SpotSet::such_that(|spot| {
                let awaited = match spot.bet {
                    Bet::Standing(bet) => Some(bet.number()),
                    _ => spot.number(point),
                };
                awaited.is_none_or(|number| against_point(number, total).is_some())
            })
        };
        let points = Point::EVERY.into_iter().map(Some).chain([None]);
        points.flat_map(|point| Total::all().map(move |total| in_play(point, total))).collect()
    });
    let row = point.map_or(Point::EVERY.len(), |point| point as usize);
    let column = usize::from(total.get() - 2);
    BY_POINT_AND_TOTAL[row * Total::all().count() + column]
}

impl Table {
    /// Settles every bet, and then moves the point.
    pub fn roll(&mut self, roll: Roll, mut log: impl Log) {
        let total = roll.total();
        let point = self.layout.point;
        let point_decided = point.and_then(|point| against_point(point, total));
        // A new come bet moves to its number last, once an older one there has been decided.
        let mut arrivals = [None; 2];
        for spot in self.layout.spots_among(spots_in_play(point, total)) {
            let stake = self.layout.stake(spot);
            let verdict = match spot.bet {
                Bet::Contract(bet) => {
                    if let Some(to) = self.settle_contract(bet, spot, total, &mut log) {
                        arrivals[bet.side() as usize] = Some((to, stake));
                    }
                    continue;
                }
                Bet::Standing(bet) => self.settle_standing(bet, spot, stake, roll, &mut log),
                Bet::OneRoll(bet) => Some(bet.verdict(&self.house, stake, roll)),
                Bet::Bonus(bet) => {
                    let collected = &mut self.layout.collected[bet as usize];
                    bet.verdict(&self.house, stake, collected, total, point_decided)
                }
            };
            if let Some(verdict) = verdict {
                self.pay_out(spot, stake, verdict, &mut log);
                self.layout.remove(spot);
            }
        }
        for (spot, stake) in arrivals.into_iter().flatten() {
            self.layout.put(spot, stake);
        }
        self.layout.point = match self.house.variant.after_roll(point, total) {
            Game::Over(_) => None,
            Game::Point(point) => Some(point),
        };
        match (point, self.layout.point, point_decided) {
            (None, Some(set), _) => log(Event::PointSet(set)),
            (_, _, Some(Decision::Win)) => log(Event::PointMade),
            (_, _, Some(Decision::Loss)) => log(Event::SevenOut),
            (_, _, None) => {}
        }
    }

    /// Settles the bet with its odds. Returns the spot to which a new come bet travels.
    fn settle_contract(
        &mut self,
        bet: Contract,
        spot: Spot,
        total: Total,
        log: &mut impl Log,
    ) -> Option<Spot> {
        let number = self.layout.number(spot);
        let decision = match self.house.variant.after_roll(number, total) {
            Game::Over(decision) => decision,
            Game::Point(to) if number.is_none() && matches!(bet, Contract::Come(_)) => {
                self.layout.remove(spot);
                log(Event::Travelled { bet: spot.bet, to });
                return Some(spot.on(to));
            }
            Game::Point(_) => return None,
        };
        let side = bet.side();
        let stake = self.layout.stake(spot);
        let odds = self.layout.stake(spot.odds());
        self.layout.remove(spot);
        self.pay_out(spot, stake, side.verdict(decision, total, Pays::EVEN, stake), log);
        if odds == 0 {
            return None;
        }
        let number = number?;
        if !self.layout.is_off(spot.odds()) {
            let pays = Pays::true_odds(side, number);
            self.pay_out(spot.odds(), odds, side.verdict(decision, total, pays, odds), log);
        } else {
            self.cash += odds;
            self.layout.turn(spot, true);
            log(Event::Returned { spot: spot.odds(), stake: odds });
        }
        None
    }

    /// Pays a win, which leaves the bet up. Returns any other verdict.
    fn settle_standing(
        &mut self,
        bet: Standing,
        spot: Spot,
        stake: Dollars,
        roll: Roll,
        log: &mut impl Log,
    ) -> Option<Verdict> {
        let verdict = bet.verdict(&self.house, stake, roll)?;
        if self.layout.is_off(spot) {
            return None;
        }
        let Verdict::Won(winnings) = verdict else { return Some(verdict) };
        // Either the commission on this win, or the one in advance for the next.
        let commission = bet.commission(stake);
        self.cash += winnings - commission;
        log(Event::Decided { spot, stake, verdict });
        if commission > 0 {
            log(Event::Commission(commission));
        }
        None
    }

    /// Hands over what is left of a decided stake, and its winnings.
    fn pay_out(&mut self, spot: Spot, stake: Dollars, verdict: Verdict, log: &mut impl Log) {
        self.cash += stake + verdict.gain(stake);
        log(Event::Decided { spot, stake, verdict });
    }
}
