//! What can become of a line bet and its odds, found by asking the table.

use dice_core::dice::Roll;

use super::Play;
use crate::rules::Point;
use crate::srr::Srr;
use crate::table::edge::{self, Edges};
use crate::table::{Bet, Dollars, HouseRules, Pays, Side, Table};

/// A push only repeats the come-out roll, so the chances here are those of the other rolls.
pub struct Line {
    pub bet: Bet,
    /// The chances that the come-out roll wins the stake, and that it loses it.
    pub wins: f64,
    pub loses: f64,
    pub points: Vec<Points>,
}

/// Points that are alike to the bet, such as the 4 and the 10.
pub struct Points {
    numbers: Vec<Point>,
    side: Side,
    /// The chance that one of them is set.
    pub chance: f64,
    /// The chance that the bet then wins.
    pub wins: f64,
    /// The smallest odds that pay whole dollars, and what they win. All odds are lots of this.
    pub lot: Pays,
}

/// What one come-out roll does to a line bet.
#[derive(Clone, Copy, PartialEq)]
struct ComeOut {
    point: Option<Point>,
    gain: Dollars,
}

impl ComeOut {
    const PUSH: Self = Self { point: None, gain: 0 };

    /// What each roll does to the table minimum on this bet, but for the rolls that push.
    fn all(house: &HouseRules, bet: Bet) -> Vec<Self> {
        let mut with_bet = Table::new(*house, house.min);
        with_bet.set(bet, house.min, |_| {}).expect("the table takes its minimum");
        let come_outs = Roll::all().map(|roll| {
            let mut table = with_bet;
            table.roll(roll, |_| {});
            Self { point: table.layout.point(), gain: table.worth() - house.min }
        });
        come_outs.filter(|&come_out| come_out != Self::PUSH).collect()
    }
}

impl Line {
    pub fn all(house: &HouseRules) -> Vec<Self> {
        let bets = [Bet::PASS, Bet::DONT_PASS];
        let offered = bets.into_iter().filter(|&bet| house.offers(bet).is_ok());
        offered.map(|bet| Self::new(house, bet)).collect()
    }

    fn new(house: &HouseRules, bet: Bet) -> Self {
        let come_outs = ComeOut::all(house, bet);
        let chance = |wanted: ComeOut| {
            let ways = come_outs.iter().filter(|&&come_out| come_out == wanted).count();
            ways as f64 / come_outs.len() as f64
        };
        let mut points = Vec::<Points>::new();
        for number in house.variant.points() {
            let is_set = chance(ComeOut { point: Some(number), gain: 0 });
            let new = Points::new(house, bet, number, is_set);
            match points.iter_mut().find(|known| known.is_like(&new, house)) {
                Some(alike) => {
                    alike.numbers.push(number);
                    alike.chance += new.chance;
                }
                None => points.push(new),
            }
        }
        let wins = chance(ComeOut { point: None, gain: house.min });
        let loses = chance(ComeOut { point: None, gain: -house.min });
        let all = wins + loses + points.iter().map(|points| points.chance).sum::<f64>();
        debug_assert!((all - 1.0).abs() < 1e-12, "a line bet pays even money");
        Self { bet, wins, loses, points }
    }

    /// This stake, with so many lots of odds on each point.
    pub fn play(&self, stake: Dollars, lots: impl Fn(&Points) -> Dollars) -> Play {
        let mut play = Play { bet: self.bet, stake, odds: Default::default() };
        for points in &self.points {
            let odds = lots(points) * points.lot.stake;
            for &number in &points.numbers {
                play.odds[number as usize] = odds;
            }
        }
        play
    }

    /// Each gain that the play can end in, and its chance.
    pub fn outcomes(&self, play: Play) -> impl Iterator<Item = (Dollars, f64)> {
        let after_point = self.points.iter().flat_map(move |points| {
            let odds = play.odds(points.numbers[0]);
            [
                (play.stake + points.lot.on(odds), points.chance * points.wins),
                (-play.stake - odds, points.chance * (1.0 - points.wins)),
            ]
        });
        [(play.stake, self.wins), (-play.stake, self.loses)].into_iter().chain(after_point)
    }
}

impl Points {
    fn new(house: &HouseRules, bet: Bet, number: Point, chance: f64) -> Self {
        let odds = Edges::new(*house, Srr::FAIR).of_odds(bet, number, edge::UNROUNDED);
        let side = bet.side().expect("a line bet has a side");
        let wins = edge::rounded(&odds.win_chance);
        Self { numbers: vec![number], side, chance, wins, lot: odds.pays[0] }
    }

    /// Whether the odds pay the same on both, and have the same limit.
    fn is_like(&self, other: &Self, house: &HouseRules) -> bool {
        let limit = |points: &Self| house.odds.multiple(points.numbers[0]);
        self.lot == other.lot && limit(self) == limit(other)
    }

    /// The most lots that the table takes behind this stake.
    pub fn allowed(&self, house: &HouseRules, stake: Dollars) -> Dollars {
        house.odds_sizes(stake, self.side, self.numbers[0]).most / self.lot.stake
    }

    /// The most lots that the cash covers and the goal calls for, with this stake already up.
    pub fn useful(&self, cash: Dollars, stake: Dollars, target: Dollars) -> Dollars {
        let lacking = (target - cash - stake).max(0);
        let called_for = (lacking + self.lot.win - 1) / self.lot.win;
        let covered = (cash - stake) / self.lot.stake;
        covered.min(called_for)
    }
}
