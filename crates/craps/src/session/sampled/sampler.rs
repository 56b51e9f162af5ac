//! One thread's way of playing sessions: on look-up tables while they serve, and else plainly.

use std::ops::Range;

use dice_core::dice::random::Seed;

use super::batch::{Batch, Outgrown};
use super::endings::{Measure, Outcome};
use super::lanes::Lanes;
use super::parts::{Limits, Parts};
use super::{LONG_STAY, MayGoOn, TooLong, cost};
use crate::session::{Scenario, Session};
use crate::srr::Shooter;
use crate::table::edge::Edges;

pub(crate) struct Sampler<'a> {
    scenario: &'a Scenario,
    seed: Seed,
    measure: Measure,
    shooter: Shooter,
    edges: Edges,
    /// Kept from batch to batch, since fresh memory would cost short sessions a tenth of their time.
    lanes: Lanes,
    /// `None` once the tables have been given up.
    pub parts: Option<Parts<'a>>,
}

impl<'a> Sampler<'a> {
    pub fn new(scenario: &'a Scenario, seed: Seed, measure: Measure, limits: Limits) -> Self {
        let srr = scenario.visit.srr;
        Self {
            scenario,
            seed,
            measure,
            shooter: srr.shooter(),
            edges: Edges::new(*scenario.house(), srr),
            lanes: Lanes::default(),
            parts: Parts::new(scenario, limits),
        }
    }

    /// How each of these sessions ends, and its cost, in any order.
    ///
    /// When the tables get too large they are rearranged, and the sessions start again from their
    /// first roll. That wastes a few batches, and spares moving sessions from table to table.
    pub fn play(
        &mut self,
        sessions: Range<u64>,
        may_go_on: MayGoOn,
    ) -> Result<&[Outcome], TooLong> {
        while let Some(parts) = &mut self.parts {
            self.lanes.start(self.seed, sessions.clone(), &mut parts.all);
            let batch = Batch::new(self.scenario, parts, &mut self.lanes);
            match batch.play(self.measure, &self.shooter, &mut self.edges, may_go_on) {
                Ok(()) => return Ok(&self.lanes.outcomes),
                Err(Outgrown::Patience) => return Err(TooLong),
                Err(Outgrown::Tables) => {
                    let tables_still_serve = parts.make_room();
                    if !tables_still_serve {
                        self.parts = None;
                    }
                }
                Err(Outgrown::Sums) => self.parts = None,
            }
        }
        self.lanes.outcomes.clear();
        let count = (sessions.end - sessions.start) as f64;
        for (done, number) in sessions.enumerate() {
            let outcome =
                self.play_plainly(number, &|share| may_go_on((done as f64 + share) / count))?;
            self.lanes.outcomes.push(outcome);
        }
        Ok(&self.lanes.outcomes)
    }

    fn play_plainly(&mut self, number: u64, may_go_on: MayGoOn) -> Result<Outcome, TooLong> {
        let mut session = Session::new(self.scenario);
        let mut cost = 0;
        let mut rolls = self.shooter.rolls(self.seed, number);
        loop {
            if let Some(ending) = session.ending() {
                return Ok(Outcome { ending, cost });
            }
            let roll = rolls.next().expect("random dice never end");
            let point = session.table().layout.point();
            session.play_quietly(roll, |note| {
                cost += i128::from(cost::charge(&mut self.edges, note, point));
            });
            if session.rolls.is_multiple_of(LONG_STAY)
                && !may_go_on(session.rolls as f64 / self.scenario.visit.longest_stay() as f64)
            {
                return Err(TooLong);
            }
        }
    }
}
