//! A standing order at the table: giving it, and telling what it does.

use std::path::Path;

use craps::session::{Reason, Scenario, StandingOrder, Visit};
use craps::strategy::{Note, Strategy};
use craps::table::{Dollars, Layout, Table};
use dice_core::dice::Roll;
use dice_core::terminal::text::printable;

use super::advice;
use super::state::Game;
use crate::named_strategy;
use crate::report::words;

/// The order that stands, if one does.
#[derive(Default)]
pub struct CurrentOrder(Option<StandingOrder>);

/// The strategy that the words after `always` name.
pub fn strategy(words: &str, game: &Game) -> Result<Strategy, String> {
    let words = words.trim_matches(['"', '\'', '“', '”']);
    if words.is_empty() {
        let min = game.table.house.min;
        return Err(format!("say which bets to keep up, as in \"always pass {min}\""));
    }
    let strategy = named_strategy::load(Path::new(words), &game.table.house)
        .map_err(|why| printable(&format!("{why:#}")))?;
    match strategy.bet_on_faces() {
        Some(bet) if !game.has_faces => Err(advice::needs_faces(bet)),
        _ => Ok(strategy),
    }
}

impl CurrentOrder {
    pub fn name(&self) -> Option<&str> {
        self.0.as_ref().map(|order| &*order.scenario.strategy.name)
    }

    /// Replaces any earlier order, and makes the first bets. The order ends at the `target` worth.
    pub fn start(
        &mut self,
        strategy: Strategy,
        table: &mut Table,
        target: Option<Dollars>,
    ) -> Vec<String> {
        let bankroll = table.worth();
        let win_goal = target.map(|target| target - bankroll).filter(|&needed| needed > 0);
        let mut told = vec![format!("standing order: {}", strategy.name)];
        let scenario = Scenario::new(strategy, Visit { bankroll, win_goal, ..Visit::USUAL });
        let order = StandingOrder::new(scenario, table, self.0.take());
        let mut notes = Vec::new();
        order.explain(table, |note| notes.push(note));
        told.extend(words::holds(&notes));
        self.0 = Some(order);
        told.extend(self.bet(table));
        told
    }

    pub fn stop(&mut self) -> Result<Vec<String>, String> {
        let name =
            self.name().ok_or("no order stands; \"down\" takes bets down, and \"q\" leaves")?;
        let told = format!("the standing order {name} ends, and the chips stay where they are");
        self.0 = None;
        Ok(vec![told])
    }

    /// Follows a roll that has just been settled, and bets for the next.
    pub fn after_roll(&mut self, before: &Table, roll: Roll, table: &mut Table) -> Vec<String> {
        let Some(order) = &mut self.0 else { return Vec::new() };
        let mut notes = Vec::new();
        order.follow(before, roll, table, |note| notes.push(note));
        let told = in_words(notes, order);
        [told, self.bet(table)].concat()
    }

    /// What to add if a line that began with the chips as they were `before` took down some of the
    /// order's bets.
    pub fn after_line(&self, before: &Layout, table: &Table) -> Option<String> {
        let order = self.0.as_ref()?;
        let is_taken_down = |(spot, _)| order.has_put_up(spot) && table.layout.stake(spot) == 0;
        before
            .stacks()
            .any(is_taken_down)
            .then(|| "the standing order leaves that down until the next shooter".into())
    }

    /// Ends the order for a player who leaves.
    pub fn withdraw(&mut self, table: &mut Table) -> Vec<String> {
        let mut told = Vec::new();
        if let Some(order) = self.0.take() {
            order.withdraw(table, |event| told.push(words::event(event)));
        }
        told
    }

    fn bet(&mut self, table: &mut Table) -> Vec<String> {
        let Some(order) = &mut self.0 else { return Vec::new() };
        let mut notes = Vec::new();
        let reason_to_leave = order.bet(table, |note| notes.push(note));
        let mut told = in_words(notes, order);
        if let Some(reason) = reason_to_leave {
            let why = match reason {
                Reason::Strategy => "its strategy would leave the table now",
                other => words::reason(other),
            };
            told.push(format!("the standing order ends: {why}"));
            self.0 = None;
        }
        told
    }
}

fn in_words(notes: Vec<Note>, order: &StandingOrder) -> Vec<String> {
    notes.into_iter().map(|note| words::note(note, &order.scenario.strategy)).collect()
}
