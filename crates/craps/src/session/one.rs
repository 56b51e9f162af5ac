//! One session, roll by roll, by the plain rules.

use dice_core::dice::Roll;

use super::{Player, Reason, Scenario};
use crate::strategy::{Fact, Note, Notes, Scope};
use crate::table::{Dollars, Event, Table};

pub struct Session<'a> {
    scenario: &'a Scenario,
    scope: Scope,
    player: Player,
    /// What the worth has gained since the last seven-out.
    shooter_gain: Dollars,
    /// With the play-out.
    pub rolls: u64,
    pub wagered: Dollars,
    cost: i128,
    /// The least bankroll that would have covered every bet so far.
    pub needed: Dollars,
    /// Why the player left, and after how many rolls.
    pub left: Option<(Reason, u64)>,
}

/// One roll, and all that went with it.
#[derive(Clone, Debug)]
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
pub struct Ending {
    pub money: Dollars,
    pub wagered: Dollars,
    /// What the bets lose on average, in small parts of a dollar.
    pub(crate) cost: i128,
    pub needed: Dollars,
    pub reason: Reason,
    /// The rolls before leaving, without the play-out.
    pub rolls: u64,
}

impl<'a> Session<'a> {
    pub fn new(scenario: &'a Scenario) -> Self {
        let mut session = Self {
            scenario,
            scope: scenario.strategy.whole(),
            player: scenario.newcomer(),
            shooter_gain: 0,
            rolls: 0,
            wagered: 0,
            cost: 0,
            needed: 0,
            left: None,
        };
        session.leave_if_due();
        session
    }

    pub fn table(&self) -> &Table {
        &self.player.table
    }

    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    /// `None` until the player has left and every bet is decided.
    pub fn ending(&self) -> Option<Ending> {
        let (reason, rolls) = self.left.filter(|_| self.table().layout.is_empty())?;
        let Self { wagered, cost, needed, .. } = *self;
        Some(Ending { money: self.table().cash, wagered, cost, needed, reason, rolls })
    }

    /// Plays the next roll and tells of it. `None` once the session is over, or the dice are.
    pub fn turn(&mut self, dice: &mut impl Iterator<Item = Roll>) -> Option<Turn> {
        let roll = self.next_roll(dice)?;
        let (mut before, mut after) = (Vec::new(), Vec::new());
        self.play(roll, |note| before.push(note), |note| after.push(note));
        let table = *self.table();
        Some(Turn { number: self.rolls, roll, before, after, table, leaving: self.leave_if_due() })
    }

    /// The same with nothing told, but for the worth after the roll.
    pub fn step(&mut self, dice: &mut impl Iterator<Item = Roll>) -> Option<Dollars> {
        let roll = self.next_roll(dice)?;
        let worth = self.play(roll, |_| {}, |_| {});
        self.leave_if_due();
        Some(worth)
    }

    fn next_roll(&self, dice: &mut impl Iterator<Item = Roll>) -> Option<Roll> {
        if self.is_over() { None } else { dice.next() }
    }

    fn play(&mut self, roll: Roll, before: impl Notes, mut after: impl Notes) -> Dollars {
        let Self { scenario, scope, player, .. } = self;
        let (strategy, worth_before) = (&scenario.strategy, player.table.worth());
        scenario.bet(*scope, player, strategy.reserve(worth_before, self.shooter_gain), before);
        self.needed = self.needed.max(scenario.visit.bankroll - player.table.cash);
        let point = player.table.layout.point();
        let news = scenario.roll(*scope, player, roll, |note| {
            if let Note::Table(event) = note {
                self.wagered = self.wagered.saturating_add(event.wagered());
                self.cost += i128::from(scenario.charge(event, point));
            }
            after(note);
        });
        let worth = player.table.worth();
        let shooter_gain = self.shooter_gain + worth - worth_before;
        self.shooter_gain = if news.has(Fact::SevenOut) { 0 } else { shooter_gain };
        let money = scenario.money_news(worth, shooter_gain, news);
        scenario.hear(*scope, player, news | money, after);
        self.rolls += 1;
        worth
    }

    fn leave_if_due(&mut self) -> Option<(Reason, Vec<Event>)> {
        if self.left.is_some() {
            return None;
        }
        let last_roll = (self.rolls == self.scenario.visit.rolls).then_some(Reason::LastRoll);
        let reason =
            self.player.reason_to_leave(self.scenario, self.table().worth()).or(last_roll)?;
        let mut events = Vec::new();
        self.player.leave(|event| events.push(event));
        self.left = Some((reason, self.rolls));
        Some((reason, events))
    }
}
