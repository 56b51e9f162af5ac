//! The state of a game by hand, and its steps. Nothing here reads or prints.

use std::collections::{BTreeMap, VecDeque};
use std::{iter, mem};

use craps::table::{Bet, Dollars, Event, HouseRules, Spot, Table, Verdict};
use dice_core::dice::Roll;

use super::advice;
use super::dealer::Dealer;
use super::edges::Edges;
use super::grammar::Order;
use super::reckoning::Reckoning;
use crate::report::words;

const ROLLS_KEPT: usize = 40;
const UNDOS_KEPT: usize = 100;

/// A roll, and what it did.
pub struct Throw {
    pub roll: Roll,
    pub events: Vec<Event>,
    pub gain: Dollars,
}

pub struct Game {
    pub table: Table,
    pub bankroll: Dollars,
    /// False for a log of totals, whose faces are stand-ins.
    pub has_faces: bool,
    pub rolls: u64,
    /// The latest first.
    pub throws: VecDeque<Throw>,
    /// For `again`: the bets at each roll since the last that took one away, that one included.
    pub last_bets: BTreeMap<Bet, Dollars>,
    pub reckoning: Reckoning,
    after_last_roll: Table,
    /// The table before each change since the last roll, the latest first.
    undos: VecDeque<Table>,
    edges: Edges,
}

impl Game {
    pub fn new(house: HouseRules, bankroll: Dollars, has_faces: bool) -> Self {
        let table = Table::new(house, bankroll);
        let (throws, last_bets, reckoning, undos, edges) = Default::default();
        let after_last_roll = table;
        Self {
            table,
            bankroll,
            has_faces,
            rolls: 0,
            throws,
            last_bets,
            reckoning,
            after_last_roll,
            undos,
            edges,
        }
    }

    pub fn gain(&self) -> Dollars {
        self.table.worth() - self.bankroll
    }

    pub fn just_won(&self, spot: Spot) -> bool {
        self.throws.front().is_some_and(|throw| throw.wins().any(|(won, ..)| won == spot))
    }

    /// Carries out all of the orders and tells of them, or none and says why.
    pub fn order(&mut self, orders: &[&Order]) -> Result<Vec<String>, String> {
        let mut dealer = Dealer::new(self);
        orders.iter().try_for_each(|order| dealer.take(order))?;
        let Dealer { table, mut told, .. } = dealer;
        let before = mem::replace(&mut self.table, table);
        let changed = table.layout.stacks().filter(|&(spot, now)| now != before.layout.stake(spot));
        told.extend(
            changed.filter_map(|(spot, _)| advice::paid_short(&table, spot, &mut self.edges)),
        );
        if table.layout != before.layout {
            self.undos.push_front(before);
            self.undos.truncate(UNDOS_KEPT);
        }
        Ok(told)
    }

    pub fn undo(&mut self) -> Result<Vec<String>, String> {
        let earlier =
            self.undos.pop_front().ok_or("there is nothing to undo since the last roll")?;
        let (from, to) = (mem::replace(&mut self.table, earlier).layout, earlier.layout);
        let put_back = to.stacks().filter(|&(spot, _)| from.stake(spot) == 0);
        let moves = from.stacks().chain(put_back).filter_map(|(spot, _)| {
            let (from, to) = (from.stake(spot), to.stake(spot));
            (from != to).then(|| words::event(Event::Staked { spot, from, to }))
        });
        Ok(iter::once("undone".into()).chain(moves).collect())
    }

    pub fn roll(&mut self, roll: Roll) {
        self.close_betting();
        let before = self.table;
        let throw = Throw::at(&mut self.table, roll);
        self.reckoning.roll(&before, &throw.events, &mut self.edges);
        let bets = || before.layout.stacks().filter(|&(spot, _)| spot == spot.bet.into());
        if bets().any(|(spot, _)| self.table.layout.stake(spot) == 0) {
            self.last_bets.clear();
        }
        self.last_bets.extend(bets().map(|(spot, stake)| (spot.bet, stake)));
        self.throws.push_front(throw);
        self.throws.truncate(ROLLS_KEPT);
        self.rolls += 1;
        self.after_last_roll = self.table;
    }

    /// Takes down all that is not played out, and tells of it.
    pub fn leave(&mut self) -> Vec<String> {
        let mut told = Vec::new();
        self.table.take_down(|event| told.push(words::event(event)));
        self.close_betting();
        told
    }

    fn close_betting(&mut self) {
        self.reckoning.orders(&self.after_last_roll, &self.table, &mut self.edges);
        self.after_last_roll = self.table;
        self.undos.clear();
    }
}

impl Throw {
    pub fn at(table: &mut Table, roll: Roll) -> Self {
        let (mut events, before) = (Vec::new(), table.worth());
        table.roll(roll, |event| events.push(event));
        Self { roll, events, gain: table.worth() - before }
    }

    /// Each spot that won, with its stake and its winnings.
    pub fn wins(&self) -> impl Iterator<Item = (Spot, Dollars, Dollars)> {
        self.events.iter().filter_map(|event| match *event {
            Event::Decided { spot, stake, verdict: Verdict::Won(won) } => Some((spot, stake, won)),
            _ => None,
        })
    }
}
