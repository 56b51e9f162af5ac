//! One session, roll by roll, on the plain engine.

use dice_core::dice::Roll;

use super::engine::{Engine, Position, Reason};
use crate::rules::Point;
use crate::table::{Dollars, Event};

pub struct Session<'a> {
    engine: &'a Engine,
    position: Position,
    pub cash: Dollars,
    /// With the play-out.
    pub rolls: u64,
    pub wagered: Dollars,
}

/// One roll, and all that went with it.
pub struct Turn<'a> {
    pub number: u64,
    pub roll: Roll,
    pub before: Vec<Event>,
    pub after: Vec<Event>,
    /// The strategy's stage, if the roll changed it.
    pub new_stage: Option<&'a str>,
    pub point: Option<Point>,
    pub cash: Dollars,
    pub on_table: Dollars,
    /// Why the player left after this roll, and what came down then.
    pub leaving: Option<(Reason, Vec<Event>)>,
}

impl<'a> Session<'a> {
    pub fn new(engine: &'a Engine) -> Self {
        let (position, cash) = (Position::default(), engine.visit.bankroll);
        let mut session = Self { engine, position, cash, rolls: 0, wagered: 0 };
        session.leave_if_due();
        session
    }

    pub fn is_over(&self) -> bool {
        self.position.is_over()
    }

    pub fn on_table(&self) -> Dollars {
        self.position.layout.face_value()
    }

    /// Plays the next roll. `None` once the session is over, or the dice are.
    pub fn turn(&mut self, dice: &mut impl Iterator<Item = Roll>) -> Option<Turn<'a>> {
        if self.is_over() {
            return None;
        }
        let roll = dice.next()?;
        let Self { engine, position, cash, .. } = self;
        let stage = engine.strategy.stage_name(&position.memory);
        let mut before = Vec::new();
        engine.bet(position, cash, |event| before.push(event));
        let after = engine.roll(position, cash, roll);
        self.rolls += 1;
        self.wagered = self.wagered.saturating_add(after.iter().map(Event::wagered).sum());
        Some(Turn {
            number: self.rolls,
            roll,
            before,
            after,
            new_stage: engine
                .strategy
                .stage_name(&position.memory)
                .filter(|&now| Some(now) != stage),
            point: position.layout.point(),
            cash: *cash,
            on_table: self.on_table(),
            leaving: self.leave_if_due(),
        })
    }

    fn leave_if_due(&mut self) -> Option<(Reason, Vec<Event>)> {
        if self.position.left {
            return None;
        }
        let rules = self.engine.stop_rules(&self.position).into_iter();
        let mut broken = rules.filter(|(_, stays)| !stays.contains(&self.cash)).map(|rule| rule.0);
        let last_roll = (self.rolls == self.engine.visit.rolls).then_some(Reason::LastRoll);
        let reason = broken.next().or(last_roll)?;
        let mut events = Vec::new();
        self.engine.leave(&mut self.position, &mut self.cash, |event| events.push(event));
        Some((reason, events))
    }
}
