//! The state of a game by hand, and its steps. Nothing here reads or prints.

use std::collections::{BTreeMap, VecDeque};
use std::{iter, mem};

use craps::srr::Srr;
use craps::table::edge::Edges;
use craps::table::{Bet, Dollars, Event, HouseRules, LARGEST, Layout, OddsLimit, Spot, Table};
use dice_core::dice::Roll;

use super::advice;
use super::dealer::Dealer;
use super::reckoning::Reckoning;
use super::throw::Throw;
use crate::report::words;
use crate::talk::{Objection, Order, Verb, choose};

const ROLLS_KEPT: usize = 40;

/// What one reading of a line would do. Readings that would do the same are no rivals.
#[derive(PartialEq)]
enum Effect {
    Leaves(Box<Layout>),
    /// The dealer would ask which of these lines was meant.
    Asks(Vec<String>),
}

pub struct Game {
    pub table: Table,
    pub bankroll: Dollars,
    /// False for a log of totals, whose faces are stand-ins.
    pub has_faces: bool,
    pub rolls: u64,
    /// The latest first.
    pub throws: VecDeque<Throw>,
    /// For `again`: the bets that were up for the last roll that took one away, or for any since.
    pub last_bets: BTreeMap<Bet, Dollars>,
    pub reckoning: Reckoning,
    /// Hints that have been followed are not given again.
    pub has_taken_odds: bool,
    pub has_said_again: bool,
    pub has_read_rules: bool,
    /// The table before each change since the last roll.
    undos: Vec<Table>,
    edges: Edges,
}

impl Game {
    pub fn new(house: HouseRules, bankroll: Dollars, has_faces: bool) -> Self {
        Self {
            table: Table::new(house, bankroll),
            bankroll,
            has_faces,
            rolls: 0,
            throws: VecDeque::new(),
            last_bets: BTreeMap::new(),
            reckoning: Reckoning::default(),
            has_taken_odds: false,
            has_said_again: false,
            has_read_rules: false,
            undos: Vec::new(),
            edges: Edges::new(house, Srr::FAIR),
        }
    }

    pub fn gain(&self) -> Dollars {
        self.table.worth() - self.bankroll
    }

    /// Carries out all of the orders and tells of them, or none and says why.
    pub fn order(&mut self, readings: &[Vec<Order>]) -> Result<Vec<String>, String> {
        let (orders, Dealer { table, mut told, .. }) =
            self.rehearse(readings).map_err(|objection| self.answer(objection))?;
        self.has_taken_odds |= table.layout.stacks().any(|(spot, _)| spot.odds);
        self.has_said_again |= orders.iter().any(|order| order.verb == Verb::Again);
        let before = mem::replace(&mut self.table, table);
        let changed = table.layout.stacks().filter(|&(spot, now)| now != before.layout.stake(spot));
        told.extend(changed.filter_map(|(spot, _)| advice::paid_short(&table, spot, &self.edges)));
        if table.layout != before.layout {
            self.undos.push(before);
        }
        Ok(told)
    }

    /// The reading that is meant, and the dealer who has carried it out on a copy of the table.
    pub(super) fn rehearse<'a>(
        &self,
        readings: &'a [Vec<Order>],
    ) -> Result<(&'a [Order], Dealer<'_>), Objection> {
        // A reading that only the cash or a limit forbids may still be the one that was meant.
        let house = HouseRules { max: LARGEST, odds: OddsLimit::times(100), ..self.table.house };
        let no_limits = Table { house, cash: self.table.cash + LARGEST, ..self.table };
        let orders = choose(readings, |orders| {
            let effect = |table| match self.dealer(table).take_all(orders) {
                Ok(dealer) => Some(Effect::Leaves(Box::new(dealer.table.layout))),
                // So may one that the dealer would have to ask about.
                Err(objection) => objection.is_question.then_some(Effect::Asks(objection.offers)),
            };
            effect(self.table).or_else(|| effect(no_limits))
        })?;
        let dealer = self.dealer(self.table).take_all(orders)?;
        if !self.has_faces
            && let Some(spot) = dealer.table.layout.spots().find(|spot| spot.bet.depends_on_faces())
        {
            return Err(advice::needs_faces(spot.bet).into());
        }
        Ok((orders, dealer))
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    fn dealer(&self, table: Table) -> Dealer<'_> {
        let last_throw = self.throws.front();
        let after_roll = &self.undos.first().unwrap_or(&self.table).layout;
        Dealer { table, told: Vec::new(), after_roll, last_throw, last_bets: &self.last_bets }
    }

    pub fn undo(&mut self) -> Result<Vec<String>, String> {
        let Some(earlier) = self.undos.pop() else {
            return Err(self.answer("there is nothing to undo since the last roll".into()));
        };
        let later = mem::replace(&mut self.table, earlier);
        let put_back = earlier.layout.stacks().filter(|&(spot, _)| later.layout.stake(spot) == 0);
        let moves = later.layout.stacks().chain(put_back).filter_map(|(spot, _)| {
            let from = later.layout.stake(spot);
            let to = earlier.layout.stake(spot);
            (from != to).then(|| words::event(Event::Staked { spot, from, to }))
        });
        Ok(iter::once("undone".into()).chain(moves).collect())
    }

    pub fn roll(&mut self, roll: Roll) {
        self.close_betting();
        let before = self.table;
        let throw = Throw::at(&mut self.table, roll);
        self.reckoning.roll(&before, &throw.events, &mut self.edges);
        let is_gone = |spot: Spot| self.table.layout.stake(spot) == 0;
        if before.layout.spots().any(is_gone) {
            self.last_bets.clear();
        }
        // A come bet on its number is not one to repeat until it has been decided.
        let bets =
            before.layout.spots().filter(|&spot| spot.travelled_to.is_none() || is_gone(spot));
        self.last_bets.extend(bets.map(|spot| (spot.bet, before.layout.stake(spot))));
        self.throws.push_front(throw);
        self.throws.truncate(ROLLS_KEPT);
        self.rolls += 1;
    }

    /// Takes down all that is not played out, and tells of it.
    pub fn leave(&mut self) -> Vec<String> {
        let mut told = Vec::new();
        self.undos.push(self.table);
        self.table.take_down(|event| told.push(words::event(event)));
        self.close_betting();
        told
    }

    pub fn close_betting(&mut self) {
        if let Some(after_last_roll) = mem::take(&mut self.undos).first() {
            self.reckoning.orders(after_last_roll, &self.table, &mut self.edges);
        }
    }
}
