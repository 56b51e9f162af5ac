//! What the bets cost on average, and so how much of the result was luck.
//!
//! A stake costs its edge each time it is decided. One that comes down undecided costs nothing,
//! with one exception. A don't bet on its number has survived the come-out, where all its risk
//! lies, and is now the favourite. Taking it down costs its edge and also the advantage that is
//! given up: that is a choice, and must not pass for bad luck.

use craps::table::edge::Edges;
use craps::table::{Bet, Contract, Dollars, Event, Side, Table, usd};

use crate::report::cents;

#[derive(Default)]
pub struct Reckoning {
    wagered: Dollars,
    cost: f64,
    /// The part of the cost that comes from taking don't bets down.
    given_up: f64,
}

impl Reckoning {
    /// Counts what a roll did to the table as it was `before`.
    pub fn roll(&mut self, before: &Table, events: &[Event], edges: &mut Edges) {
        for &event in events {
            if let Event::Decided { spot, stake, .. } = event {
                self.wagered = self.wagered.saturating_add(stake);
                self.cost += edges.mean_loss(spot, before.layout.point(), stake);
            }
        }
    }

    /// Counts what the player did between two rolls, once it can no longer be undone.
    pub fn orders(&mut self, before: &Table, after: &Table, edges: &mut Edges) {
        for spot in before.layout.spots().filter(|spot| spot.bet.side() == Some(Side::Dont)) {
            let taken_down = before.layout.stake(spot) - after.layout.stake(spot);
            if let (Some(number), 1..) = (before.layout.number(spot), taken_down) {
                // On its number, a don't bet wins just what a put bet loses.
                let put = Bet::Contract(Contract::Put(number));
                let advantage = edges.mean_loss(put.into(), None, taken_down);
                self.given_up += advantage;
                self.cost += advantage + edges.mean_loss(spot, before.layout.point(), taken_down);
            }
        }
    }

    /// `None` if nothing was ever at risk.
    pub fn words(&self, gain: Dollars) -> Option<String> {
        if self.wagered == 0 && self.given_up == 0.0 {
            return None;
        }
        // Rounded first, so that the figures shown add up.
        let cost = (self.cost * 100.0).round() / 100.0;
        let verb = if cost < 0.0 { "gain" } else { "cost" };
        let given_up = if self.given_up > 0.0 {
            format!(", {} of it for taking down don't bets", cents(self.given_up))
        } else {
            String::new()
        };
        let luck = gain as f64 + cost;
        let kind = if luck < 0.0 { "bad" } else { "good" };
        Some(format!(
            "You wagered {}. Your bets {verb} {} on average{given_up}.\n\
             The rest was {} of {kind} luck.",
            usd(self.wagered),
            cents(cost.abs()),
            cents(luck.abs()),
        ))
    }
}
