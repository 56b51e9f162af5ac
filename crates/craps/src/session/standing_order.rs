//! A strategy that plays at the seat of a player by hand.
//!
//! It takes the same steps as a [`Session`](super::Session), but the table is the player's, who may
//! move its chips too. A stack that the player has changed is theirs for as long as it is up, and
//! one that they have taken down stays down until the next shooter.

use dice_core::dice::Roll;

use super::{Player, Reason, Scenario};
use crate::strategy::{Fact, News, Note, Notes};
use crate::table::{BetSet, Event, Layout, Log, Spot, Table};

#[doc(hidden)]
pub struct StandingOrder {
    /// Its bankroll is the player's worth when the order was given.
    pub scenario: Scenario,
    /// Its table is as the order last left it, so that the player's changes show against it.
    player: Player,
    /// The chips before the order's latest bets.
    before_betting: Layout,
    /// The stacks that the player has changed, and those that they have taken down.
    changed: Vec<Spot>,
    taken_down: Vec<Spot>,
    /// The bets that the player has called on or off for come-out rolls.
    called: BetSet,
}

impl StandingOrder {
    /// The order takes over the bets that it names and that are already up, unless it would lower
    /// one that the player made. It is free to lower those of the `earlier` order.
    pub fn new(scenario: Scenario, table: &Table, mut earlier: Option<Self>) -> Self {
        if let Some(earlier) = &mut earlier {
            earlier.notice_changes(table);
        }
        let mut order = Self {
            player: Player { table: *table, ..Player::new(&scenario.strategy, table.cash) },
            scenario,
            before_betting: table.layout,
            changed: Vec::new(),
            taken_down: Vec::new(),
            called: earlier.as_ref().map_or(table.layout.called, |earlier| earlier.called),
        };
        let mut trial = *table;
        order.put_bets_up(&mut trial, |_| {});
        for (spot, stake) in table.layout.stacks() {
            let is_the_players = earlier.as_ref().is_none_or(|earlier| earlier.is_hands_off(spot));
            if is_the_players && trial.layout.stake(spot) < stake {
                order.changed.push(spot);
            }
        }
        order
    }

    /// Says which bets stay down on purpose before the coming roll, and why.
    pub fn explain(&self, table: &Table, notes: impl Notes) {
        self.scenario.strategy.explain(&self.player.memory, table, notes);
    }

    /// Makes the bets for the coming roll. If the strategy would leave the table instead, it takes
    /// its bets down as it would on leaving, and gives the reason. The order is then over.
    pub fn bet(&mut self, table: &mut Table, mut notes: impl Notes) -> Option<Reason> {
        self.player.table = *table;
        let status = self.player.status(&self.scenario.strategy);
        let reason = self.scenario.reason_to_leave(table.worth(), status, false);
        if reason.is_some() {
            for spot in table.layout.removable(BetSet::EMPTY) {
                self.take_down(table, spot, |event| notes(Note::Table(event)));
            }
            return reason;
        }
        self.before_betting = table.layout;
        self.put_bets_up(table, notes);
        self.player.table = *table;
        None
    }

    /// Follows a roll that has turned the table as it was `before` into `table`. The table's own
    /// events are not told again.
    pub fn follow(&mut self, before: &Table, roll: Roll, table: &mut Table, mut notes: impl Notes) {
        self.notice_changes(before);
        let Scenario { strategy, visit } = &self.scenario;
        let mut news = News::NONE;
        let mut to_take_down = Vec::new();
        self.player.table = *before;
        self.player.roll(strategy, roll, &mut news, |note| match note {
            // A shooter's budget takes every bet down at the seven-out.
            Note::Table(Event::Staked { spot, .. }) => to_take_down.push(spot),
            Note::Table(_) => {}
            _ => notes(note),
        });
        let session_gain = table.worth() - visit.bankroll;
        self.player.count_money(strategy, &mut news, session_gain, table.worth() - before.worth());
        for spot in to_take_down {
            self.take_down(table, spot, |event| notes(Note::Table(event)));
        }
        self.player.hear(strategy, &news, notes);

        self.changed.retain(|&spot| table.layout.stake(spot) > 0);
        if news.has(Fact::SevenOut) {
            self.taken_down.clear();
        }
    }

    /// For a player who leaves: takes back the bets that were made for a roll that they will not
    /// stay for, which would otherwise be played out.
    pub fn withdraw(mut self, table: &mut Table, mut log: impl Log) {
        self.notice_changes(table);
        for (spot, stake) in self.player.table.layout.stacks() {
            let before = self.before_betting.stake(spot);
            if stake > before && spot.bet.is_played_out() && !self.is_hands_off(spot) {
                // A put bet has its number at once, so the table keeps it.
                let _ = table.set(spot, before, &mut log);
            }
        }
    }

    /// Whether the order put this stack up, and so would again if the player left it alone.
    pub fn has_put_up(&self, spot: Spot) -> bool {
        self.player.table.layout.stake(spot) > 0 && !self.is_hands_off(spot)
    }

    fn put_bets_up(&self, table: &mut Table, mut notes: impl Notes) {
        let strategy = &self.scenario.strategy;
        let reserve = table.worth() - strategy.funds(table.worth(), self.player.shooter_gain);
        let players_calls = table.layout.called & self.called;
        let hands_off = |spot| self.is_hands_off(spot);
        strategy.bet(&self.player.memory, table, reserve, hands_off, |note| match note {
            Note::Table(Event::Called { bet, .. }) if self.called.contains(bet) => {}
            _ => notes(note),
        });
        table.layout.called = table.layout.called.without(self.called) | players_calls;
    }

    fn take_down(&self, table: &mut Table, spot: Spot, log: impl Log) {
        if !self.is_hands_off(spot) {
            table.set(spot, 0, log).expect("a bet that is not played out may come down");
        }
    }

    fn is_hands_off(&self, spot: Spot) -> bool {
        !self.scenario.strategy.bets().contains(spot)
            || self.changed.contains(&spot)
            || self.taken_down.contains(&spot)
    }

    /// Whatever differs from how the order left the table is the player's doing.
    fn notice_changes(&mut self, table: &Table) {
        let left = self.player.table.layout;
        let now = table.layout;
        for (spot, _) in left.stacks().chain(now.stacks()) {
            if left.stake(spot) != now.stake(spot) {
                self.changed.retain(|&changed| changed != spot);
                self.taken_down.retain(|&taken_down| taken_down != spot);
                let list =
                    if now.stake(spot) > 0 { &mut self.changed } else { &mut self.taken_down };
                list.push(spot);
            }
        }
        let called_anew = left.called.without(now.called) | now.called.without(left.called);
        self.called = self.called | called_anew;
    }
}
