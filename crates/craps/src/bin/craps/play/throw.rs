//! A roll, and what it did.

use craps::table::{Bet, Dollars, Event, Spot, Table, Verdict};
use dice_core::dice::{Roll, Total};

pub struct Throw {
    pub roll: Roll,
    pub events: Vec<Event>,
    pub gain: Dollars,
    /// The bets that the roll would have decided, had they not been off.
    pub passed_over: Vec<Spot>,
}

impl Throw {
    pub fn at(table: &mut Table, roll: Roll) -> Self {
        let is_hit = |spot: &Spot| {
            let hits = |total| total == roll.total() || roll.total() == Total::SEVEN;
            matches!(spot.bet, Bet::Standing(bet) if hits(bet.number().total()))
        };
        let layout = table.layout;
        let passed_over =
            layout.spots().filter(is_hit).filter(|&spot| layout.is_off(spot)).collect();
        let before = table.worth();
        let mut events = Vec::new();
        table.roll(roll, |event| events.push(event));
        Self { roll, events, gain: table.worth() - before, passed_over }
    }

    /// Each spot that won, with its stake and its winnings.
    pub fn wins(&self) -> impl Iterator<Item = (Spot, Dollars, Dollars)> {
        self.events.iter().filter_map(|event| match *event {
            Event::Decided { spot, stake, verdict: Verdict::Won(won) } => Some((spot, stake, won)),
            _ => None,
        })
    }
}
