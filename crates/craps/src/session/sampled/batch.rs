//! Playing a batch of sessions in step with each other, by the same steps as the plain session.
//!
//! The tables put up the full bets for the next roll as soon as the last one is settled. So before
//! each roll, the few lanes for which that was wrong are put right: those whose players leave, and
//! those that are short of cash.

use std::hint::select_unpredictable;

use dice_core::dice::Roll;
use dice_core::dice::random::Throws;

use super::columns::{Columns, LastRoll};
use super::cues::{Answers, MoneyCue};
use super::cuts::Short;
use super::endings::Measure;
use super::lanes::{Departure, Lanes};
use super::part::{Change, References, RollingLanes};
use super::parts::Parts;
use super::watch::Watch;
use super::{LONG_STAY, MayGoOn};
use crate::session::Scenario;
use crate::srr::Shooter;
use crate::strategy::Gains;
use crate::table::edge::Edges;

/// Why a batch was not finished.
pub enum Outgrown {
    /// The tables have too many rows, or take too much memory.
    Tables,
    /// A session's sums might not fit their 64 bits.
    Sums,
    /// The sessions are too long to wait for.
    Patience,
}

/// A lane whose player leaves before the coming roll.
struct Leaver {
    lane: usize,
    departure: Departure,
}

pub struct Batch<'b, 'a> {
    scenario: &'a Scenario,
    parts: &'b mut Parts<'a>,
    lanes: &'b mut Lanes,
    /// How many rolls every lane has played.
    rolls: u64,
    /// The lanes to put right before the coming roll.
    picked: Vec<usize>,
    short: Vec<Short>,
    leavers: Vec<Leaver>,
    /// Each lane's news of the latest roll, if any part shares news.
    answers: Vec<Answers>,
}

impl<'b, 'a> Batch<'b, 'a> {
    pub fn new(scenario: &'a Scenario, parts: &'b mut Parts<'a>, lanes: &'b mut Lanes) -> Self {
        Self {
            scenario,
            parts,
            lanes,
            rolls: 0,
            picked: Vec::new(),
            short: Vec::new(),
            leavers: Vec::new(),
            answers: Vec::new(),
        }
    }

    /// Plays every lane to its end.
    pub fn play(
        mut self,
        measure: Measure,
        shooter: &Shooter,
        edges: &mut Edges,
        may_go_on: MayGoOn,
    ) -> Result<(), Outgrown> {
        loop {
            self.find_leavers_and_short();
            self.cut_bets();
            self.leave();
            if measure == Measure::BankrollNeeded {
                self.lanes.note_bankrolls_needed();
            }
            self.lanes.remove_finished(self.scenario.visit.bankroll);
            if !self.parts.sums_fit() {
                return Err(Outgrown::Sums);
            }
            if self.lanes.are_all_finished() {
                self.parts.rolls_played += self.lanes.rolls_of_finished();
                return Ok(());
            }
            if self.parts.are_too_large() {
                return Err(Outgrown::Tables);
            }

            self.roll(shooter, edges);
            if !self.parts.is_simple {
                self.count_money();
                self.hear();
                self.follow_stage();
            }
            self.rolls += 1;
            if self.rolls.is_multiple_of(LONG_STAY)
                && !may_go_on(self.rolls as f64 / self.scenario.visit.longest_stay() as f64)
            {
                return Err(Outgrown::Patience);
            }
        }
    }

    #[inline(never)]
    fn find_leavers_and_short(&mut self) {
        let Self { scenario, parts, lanes, picked, short, leavers, .. } = self;
        let is_time = self.rolls == scenario.visit.rolls;
        let watch = Watch::new(scenario, is_time);
        let sums = &lanes.sums[..lanes.playing];
        let gains_before_shooter = &lanes.gains_before_shooter[..];
        watch.pick(sums, gains_before_shooter, picked);

        leavers.clear();
        short.clear();
        for &lane in picked.iter() {
            let gain = sums[lane].gain;
            let outlay = sums[lane].outlay;
            let funds = watch.funds(gain, gains_before_shooter[lane]);
            if watch.may_leave(gain) {
                let status = parts.status(&lanes.states, lane);
                if let Some(reason) = scenario.reason_to_leave(watch.worth(gain), status, is_time) {
                    let saw_every_shooter = status.saw_every_shooter;
                    let departure = Departure { reason, saw_every_shooter, rolls: self.rolls };
                    leavers.push(Leaver { lane, departure });
                    continue;
                }
            }
            if outlay > funds {
                short.push(Short { lane, funds, spare: funds - outlay });
            }
        }
    }

    fn cut_bets(&mut self) {
        let Lanes { states, sums, .. } = self.lanes;
        for (part, states) in self.parts.all.iter_mut().zip(states.iter()) {
            part.cuts.withdraw(&mut part.positions, &mut self.short, states);
        }
        for (part, states) in self.parts.all.iter_mut().zip(states) {
            part.cuts.offer(&mut part.positions, &mut self.short, states);
        }
        // What the cut bets cost is the funds, minus the cash that is still to spare.
        for short in &self.short {
            sums[short.lane].outlay = short.funds - short.spare;
        }
    }

    fn leave(&mut self) {
        // Going from the last lane to the first, a swap never moves one that is still listed.
        for &Leaver { lane, departure } in self.leavers.iter().rev() {
            for (part, states) in self.parts.all.iter_mut().zip(&mut self.lanes.states) {
                part.leave(&mut states[lane], &mut self.lanes.sums[lane]);
            }
            self.lanes.stop_playing(lane, departure);
        }
    }

    /// Each part settles its own bets.
    fn roll(&mut self, shooter: &Shooter, edges: &mut Edges) {
        let Lanes { generators, throws, last_rolls, sums, states, .. } = self.lanes;
        let rolls_taken = (self.rolls % Throws::ROLLS) as u32;
        if rolls_taken == 0 {
            for (throws, generator) in throws.iter_mut().zip(generators) {
                *throws = shooter.throw(generator);
            }
        }
        let roll_of = Throws::roll_after(rolls_taken);
        let columns = &self.parts.columns;
        let mut references = References { cues: &self.parts.cues, edges };
        let tell_nobody = |_lane, _answers| {};

        if self.parts.is_simple {
            // The only part follows the point by itself, so every roll has its come-out column.
            let column_of =
                move |throws| columns.after(LastRoll::default(), roll_of(throws)).column;
            let lanes = RollingLanes { states: &mut states[0], sums, rolls: throws };
            self.parts.all[0].roll(lanes, column_of, tell_nobody, &mut references);
            return;
        }

        follow_point(last_rolls, throws, columns, roll_of);
        let column_of = |last: LastRoll| last.column;
        self.answers.clear();
        for (part, states) in self.parts.all.iter_mut().zip(states) {
            let lanes = RollingLanes { states, sums, rolls: last_rolls };
            if part.shares_news.is_some() {
                self.answers.resize(lanes.sums.len(), Answers::default());
                let answers = &mut self.answers[..];
                let tell_others = |lane: usize, own| answers[lane] |= own;
                part.roll(lanes, column_of, tell_others, &mut references);
            } else {
                part.roll(lanes, column_of, tell_nobody, &mut references);
            }
        }
    }

    /// Answers the strategy's questions about money, and notes where each new shooter starts.
    fn count_money(&mut self) {
        let Lanes { sums, last_rolls, gains_before_shooter, .. } = self.lanes;
        for &MoneyCue { mark, if_reached } in &self.parts.cues.money {
            let lanes = sums.iter().zip(last_rolls.iter()).zip(gains_before_shooter.iter());
            for (answers, ((sums, last), before_shooter)) in self.answers.iter_mut().zip(lanes) {
                let gains = Gains {
                    session: sums.gain,
                    shooter: sums.gain - before_shooter,
                    is_seven_out: last.is_seven_out,
                };
                *answers |= select_unpredictable(mark.holds(gains), if_reached, Answers::default());
            }
        }
        if self.scenario.strategy.follows_shooter() {
            let lanes = gains_before_shooter.iter_mut().zip(sums).zip(last_rolls);
            for ((before_shooter, sums), last) in lanes {
                *before_shooter =
                    select_unpredictable(last.is_seven_out, sums.gain, *before_shooter);
            }
        }
    }

    /// The parts that share news hear it.
    fn hear(&mut self) {
        let Lanes { playing, sums, states, .. } = self.lanes;
        for (part, states) in self.parts.all.iter_mut().zip(states) {
            let Some(asked) = part.shares_news else { continue };
            let lanes = states[..*playing].iter_mut().zip(sums.iter_mut()).zip(&self.answers);
            for ((state, sums), answers) in lanes {
                part.change(state, sums, Change::Hear(answers.among(asked)), &self.parts.cues);
            }
        }
    }

    /// Where the first part, which has the switches, is in a new stage, the others follow it.
    fn follow_stage(&mut self) {
        let Lanes { playing, sums, states, .. } = self.lanes;
        let Parts { all: parts, cues, .. } = &mut *self.parts;
        if parts.len() == 1 || !self.scenario.strategy.has_switches() {
            return;
        }
        for lane in 0..*playing {
            let stage_of =
                |part: usize| parts[part].positions.status(states[part][lane].position).stage;
            let stage = stage_of(0);
            // The later parts always change stage together, so the second speaks for them all.
            if stage_of(1) == stage {
                continue;
            }
            let change = Change::Stage(stage as u32);
            for (part, states) in parts.iter_mut().zip(states.iter_mut()).skip(1) {
                part.change(&mut states[lane], &mut sums[lane], change, cues);
            }
        }
    }
}

/// Finds each lane's column. It is a function of its own so that all it needs stays in registers.
#[inline(never)]
fn follow_point(
    last_rolls: &mut [LastRoll],
    throws: &[Throws],
    columns: &Columns,
    roll_of: impl Fn(Throws) -> Roll,
) {
    for (last, &throws) in last_rolls.iter_mut().zip(throws) {
        *last = columns.after(*last, roll_of(throws));
    }
}
