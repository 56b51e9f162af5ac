//! Playing a batch of sessions in step with each other.
//!
//! Each step of a roll is one short loop down all the seats, so that many look-ups are under way
//! at once. The seats that are short of cash or about to leave are attended to afterwards.

use std::ops::Range;

use dice_core::dice::random::Seed;

use super::learn::{Change, QUITS, Setting};
use super::parts::{Limits, Parts};
use super::pick::{Bounds, Picked};
use super::seats::{Money, Seats};
use super::settle::Settler;
use crate::session::{Ending, Progress, Reason};
use crate::table::Dollars;

const ROLLS_PER_TICK: u64 = 1 << 12;

/// One thread's tables and lists.
pub(crate) struct Room<'a> {
    setting: &'a Setting<'a>,
    parts: Parts<'a>,
    counts_needed: bool,
    picked: Picked,
    leavers: Vec<(usize, Reason)>,
    settler: Settler,
}

impl<'a> Room<'a> {
    pub fn new(setting: &'a Setting<'a>, counts_needed: bool, limits: Limits) -> Self {
        let (parts, (picked, leavers, settler)) = (Parts::new(setting, limits), Default::default());
        Self { setting, parts, counts_needed, picked, leavers, settler }
    }

    /// The endings of these sessions, in any order. `None` if their amounts are too large.
    pub fn play(
        &mut self,
        seed: Seed,
        sessions: Range<u64>,
        progress: Progress,
    ) -> Option<Vec<Ending>> {
        let visit = self.setting.scenario.visit;
        let starts: Vec<_> = self.parts.all.iter_mut().map(|part| part.nodes.start()).collect();
        let needs = self
            .parts
            .all
            .iter()
            .zip(&starts)
            .map(|(part, &node)| part.nodes.facts[node as usize].needs());
        let mut seats = Seats::new(seed, sessions, &starts, needs.sum());
        let mut endings = Vec::with_capacity(seats.playing);
        let (per_tick, mut unreported) = (ROLLS_PER_TICK as f64 / visit.rolls as f64, 1.0);
        for rolls in 0.. {
            self.parts.are_sound().then_some(())?;
            self.attend(&mut seats, rolls)?;
            for seat in (seats.playing..seats.needs.len()).rev() {
                if seats.needs[seat] == 0 {
                    endings.push(seats.remove(seat, visit.bankroll));
                }
            }
            if seats.needs.is_empty() {
                break;
            }
            self.parts.tidy(&mut seats);
            seats.roll(&self.setting.columns, rolls);
            self.settler.settle(self.setting, &mut self.parts.all, &mut seats);
            if (rolls + 1) % ROLLS_PER_TICK == 0 && per_tick < unreported {
                progress(per_tick);
                unreported -= per_tick;
            }
        }
        progress(unreported);
        Some(endings)
    }

    /// Lets players leave, and cuts the bets that the cash does not cover.
    fn attend(&mut self, seats: &mut Seats, rolls: u64) -> Option<()> {
        let scenario = self.setting.scenario;
        let is_time = rolls == scenario.visit.rolls;
        // With more than this, no seat that the tables can hold is ever short.
        let bankroll = scenario.visit.bankroll.min(Money::MOST_GAIN + Money::MOST_IN_A_ROLL) as i32;
        let bounds = Bounds::new(scenario, is_time);
        if scenario.strategy.has_budget() {
            let reserve =
                |worth: i32, shooter: i32| scenario.strategy.reserve(worth.into(), shooter.into());
            self.picked.pick(seats, bounds, |gain, shooter| {
                bankroll + gain - reserve(bankroll + gain, shooter) as i32
            });
        } else {
            self.picked.pick(seats, bounds, move |gain, _| bankroll + gain);
        }
        self.leavers.clear();
        for &picked in &self.picked.may_leave {
            let seat = picked.seat as usize;
            let gain = Some(Dollars::from(seats.money[seat].gain()))
                .filter(|gain| gain.abs() <= Money::MOST_GAIN)?;
            let mut parts = self.parts.all.iter().zip(&seats.nodes);
            let is_bare = parts.all(|(part, nodes)| part.nodes.facts[nodes[seat] as usize].is_bare);
            let reason = scenario.reason_to_leave(
                scenario.visit.bankroll + gain,
                is_bare,
                seats.needs[seat] >= QUITS,
            );
            match reason.or(is_time.then_some(Reason::LastRoll)) {
                Some(reason) => self.leavers.push((seat, reason)),
                None => self.picked.short.push(picked),
            }
        }
        self.cut(seats);
        // From the last seat to the first, so that a move never disturbs one that is still listed.
        for &(seat, reason) in self.leavers.iter().rev() {
            for (part, nodes) in self.parts.all.iter_mut().zip(&mut seats.nodes) {
                part.change(&mut nodes[seat], &mut seats.needs[seat], Change::Leave);
            }
            seats.stop_playing(seat, (reason, rolls));
        }
        if self.counts_needed {
            for ((needed, money), needs) in
                seats.needed[..seats.playing].iter_mut().zip(&seats.money).zip(&seats.needs)
            {
                *needed = (needs - money.gain()).max(*needed);
            }
        }
        Some(())
    }

    /// The bets that stay up are paid for first, and then the parts take what is left in turn.
    fn cut(&mut self, seats: &mut Seats) {
        let short = &mut self.picked.short[..];
        // The funds, less the cash that will be left of them, are the outlay on the cut bets.
        if self.counts_needed {
            short.iter().for_each(|it| seats.needs[it.seat as usize] = it.cash);
        }
        self.parts
            .all
            .iter()
            .zip(&seats.nodes)
            .skip(1)
            .for_each(|(part, nodes)| part.set_aside(nodes, short));
        self.parts
            .all
            .iter_mut()
            .zip(&mut seats.nodes)
            .for_each(|(part, nodes)| part.cut(nodes, short));
        if self.counts_needed {
            short.iter().for_each(|it| seats.needs[it.seat as usize] -= it.cash);
        }
    }
}
