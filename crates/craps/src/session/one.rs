//! One session, roll by roll, by the plain rules.

use std::ops::RangeInclusive;

use dice_core::dice::Roll;

use super::{Player, Reason, Scenario};
use crate::strategy::{News, Note, Notes};
use crate::table::{Dollars, Event, Log, Table};

/// One player's stay at the table, played a roll at a time.
#[doc(hidden)]
pub struct Session<'a> {
    scenario: &'a Scenario,
    player: Player,
    /// The player's worth, kept here because each step of a roll asks for it.
    worth: Dollars,
    safe_worths: RangeInclusive<Dollars>,
    /// Nothing happened on the last roll, so betting again would change nothing.
    bets_stand: bool,
    /// The rolls so far, those of the play-out included.
    pub rolls: u64,
    pub wagered: Dollars,
    /// The least bankroll that would have covered every bet so far.
    pub bankroll_needed: Dollars,
    /// Why the player left, and after how many rolls.
    pub left: Option<(Reason, u64)>,
    saw_every_shooter: bool,
}

/// One roll, and all that went with it.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Turn {
    pub number: u64,
    pub roll: Roll,
    pub before: Vec<Note>,
    pub after: Vec<Note>,
    /// The table after the roll, before the player leaves it.
    pub table: Table,
    /// Why the player left after this roll, and what came down then.
    pub leaving: Option<(Reason, Vec<Event>)>,
}

/// How a session ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Ending {
    pub money: Dollars,
    pub wagered: Dollars,
    pub bankroll_needed: Dollars,
    pub reason: Reason,
    /// A player who is broke at the last seven-out leaves for that reason, but has lasted.
    pub saw_every_shooter: bool,
    /// The rolls before leaving, without the play-out.
    pub rolls: u64,
}

impl<'a> Session<'a> {
    pub fn new(scenario: &'a Scenario) -> Self {
        let player = Player::new(&scenario.strategy, scenario.visit.bankroll);
        let mut session = Self {
            scenario,
            player,
            worth: scenario.visit.bankroll,
            safe_worths: scenario.safe_worths(),
            bets_stand: false,
            rolls: 0,
            wagered: 0,
            bankroll_needed: 0,
            left: None,
            saw_every_shooter: false,
        };
        session.leave_if_due(|_| {});
        session
    }

    pub fn table(&self) -> &Table {
        &self.player.table
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    /// `None` until the player has left and every bet is decided.
    #[inline]
    pub fn ending(&self) -> Option<Ending> {
        let (reason, rolls) = self.left?;
        if !self.table().layout.is_empty() {
            return None;
        }
        let Self { wagered, bankroll_needed, saw_every_shooter, .. } = *self;
        Some(Ending {
            money: self.table().cash,
            wagered,
            bankroll_needed,
            reason,
            saw_every_shooter,
            rolls,
        })
    }

    /// Plays the next roll and tells of it. `None` once the session is over, or the dice are.
    pub fn turn(&mut self, dice: &mut impl Iterator<Item = Roll>) -> Option<Turn> {
        let roll = self.next_roll(dice)?;

        let mut before = Vec::new();
        if self.left.is_none() {
            let Player { memory, table, .. } = &self.player;
            self.scenario.strategy.explain(memory, table, |note| before.push(note));
        }
        self.bet(|note| before.push(note));

        let mut after = Vec::new();
        self.roll(roll, |note| after.push(note));
        let table = *self.table();

        let mut taken_down = Vec::new();
        let reason = self.leave_if_due(|event| taken_down.push(event));
        let leaving = reason.map(|reason| (reason, taken_down));
        Some(Turn { number: self.rolls, roll, before, after, table, leaving })
    }

    /// The same with nothing told, but for the worth after the roll.
    pub fn step(&mut self, dice: &mut impl Iterator<Item = Roll>) -> Option<Dollars> {
        let roll = self.next_roll(dice)?;
        self.play_quietly(roll, |_| {});
        Some(self.worth)
    }

    /// Plays one roll, and tells only what that roll did.
    #[inline]
    pub(super) fn play_quietly(&mut self, roll: Roll, after: impl Notes) {
        if !self.bets_stand {
            self.bet(|_| {});
        }
        self.roll(roll, after);
        self.leave_if_due(|_| {});
    }

    fn next_roll(&self, dice: &mut impl Iterator<Item = Roll>) -> Option<Roll> {
        if self.is_over() { None } else { dice.next() }
    }

    #[inline]
    fn bet(&mut self, notes: impl Notes) {
        let Scenario { strategy, visit } = self.scenario;
        let player = &mut self.player;
        let reserve = self.worth - strategy.funds(self.worth, player.shooter_gain);
        player.bet(strategy, reserve, notes);
        self.bankroll_needed = self.bankroll_needed.max(visit.bankroll - player.table.cash);
    }

    #[inline]
    fn roll(&mut self, roll: Roll, mut notes: impl Notes) {
        let Scenario { strategy, visit } = self.scenario;
        let player = &mut self.player;
        // A new put bet covers its number from the next roll on, and no note tells of that.
        self.bets_stand = !strategy.asks_what_is_covered;
        let mut news = News::NONE;
        player.roll(strategy, roll, &mut news, |note| {
            self.bets_stand = false;
            self.wagered = self.wagered.saturating_add(note.wagered());
            notes(note);
        });
        self.rolls += 1;
        let has_nothing_to_hear = self.bets_stand && !strategy.has_switches();
        if has_nothing_to_hear {
            return;
        }
        let roll_gain = player.table.worth() - self.worth;
        self.worth += roll_gain;
        player.count_money(strategy, &mut news, self.worth - visit.bankroll, roll_gain);
        player.hear(strategy, &news, |note| {
            self.bets_stand = false;
            notes(note);
        });
    }

    #[inline]
    fn leave_if_due(&mut self, log: impl Log) -> Option<Reason> {
        let is_time = self.rolls == self.scenario.visit.rolls;
        let is_safe = self.safe_worths.contains(&self.worth);
        let surely_stays = is_safe && !self.player.memory.wants_to_leave && !is_time;
        if surely_stays || self.left.is_some() {
            return None;
        }
        let status = self.player.status(&self.scenario.strategy);
        let reason = self.scenario.reason_to_leave(self.worth, status, is_time)?;
        self.player.leave(log);
        self.left = Some((reason, self.rolls));
        self.saw_every_shooter = status.saw_every_shooter;
        Some(reason)
    }
}
