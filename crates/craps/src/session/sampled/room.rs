//! Playing a batch of sessions in step with each other.
//!
//! Each step of a roll is one short loop down all the seats, so that many look-ups are under way
//! at once. The seats that need more, because they are short of cash or about to leave, are listed
//! without a branch and dealt with afterwards: whether a seat is one of them is a coin toss.

use std::ops::Range;

use dice_core::dice::random::Seed;

use super::part::{Effect, Part, QUITS, Setting};
use super::parts::{Limits, Parts};
use super::seats::{Purse, Seats};
use crate::session::{Ending, Progress, Reason};
use crate::strategy::{Fact, News};
use crate::table::Dollars;

const ROLLS_PER_TICK: u64 = 1 << 12;

/// One thread's tables and lists.
pub(crate) struct Room<'a> {
    setting: &'a Setting<'a>,
    parts: Parts<'a>,
    counts_needed: bool,
    /// The topic of each of the strategy's questions about money.
    mark_topics: Vec<u32>,
    listed: Vec<usize>,
    /// Seats that are short, with their cash.
    short: Vec<(usize, Dollars)>,
    news: Vec<u32>,
    stages: Vec<u32>,
}

impl<'a> Room<'a> {
    pub fn new(setting: &'a Setting<'a>, counts_needed: bool, limits: Limits) -> Self {
        let marks = 0..setting.scenario.strategy.marks.len();
        let topic = |mark| setting.topics.encode(News::from_iter([Fact::Mark(mark)]));
        Self {
            setting,
            parts: Parts::new(setting, limits),
            counts_needed,
            mark_topics: marks.map(topic).collect(),
            listed: Vec::new(),
            short: Vec::new(),
            news: Vec::new(),
            stages: Vec::new(),
        }
    }

    /// The endings of these sessions, in any order. `None` if their amounts are too large.
    pub fn play(
        &mut self,
        seed: Seed,
        sessions: Range<u64>,
        progress: Progress,
    ) -> Option<Vec<Ending>> {
        let visit = self.setting.scenario.visit;
        let starts: Vec<_> = self.parts.all.iter_mut().map(Part::start).collect();
        let needs = self.parts.all.iter().zip(&starts).map(|(part, &node)| part.needs(node)).sum();
        let mut seats = Seats::new(seed, sessions, visit.bankroll, &starts);
        seats.sums.iter_mut().for_each(|sum| sum.needs = needs);
        self.listed.resize(seats.playing, 0);
        self.short.resize(seats.playing, (0, 0));
        let mut endings = Vec::with_capacity(seats.playing);
        let (per_tick, mut unreported) = (ROLLS_PER_TICK as f64 / visit.rolls as f64, 1.0);
        for rolls in 0.. {
            if self.parts.all.iter().any(|part| part.overflowed) {
                return None;
            }
            self.attend(&mut seats, rolls, &mut endings);
            if seats.guests.is_empty() {
                break;
            }
            self.parts.tidy(&mut seats.nodes);
            self.roll(&mut seats, rolls);
            if (rolls + 1) % ROLLS_PER_TICK == 0 && per_tick < unreported {
                progress(per_tick);
                unreported -= per_tick;
            }
        }
        progress(unreported);
        Some(endings)
    }

    /// Leaves the roll's gain and what the next bets need in each seat's sum.
    fn roll(&mut self, seats: &mut Seats, rolls: u64) {
        let turn = seats.draw(&self.setting.columns, rolls);
        let Seats { playing, nodes, columns, sums, purses, guests } = seats;
        let (columns, listening) = (&columns[turn], if self.parts.listen { *playing } else { 0 });
        sums.fill(Effect::default());
        for (part, nodes) in self.parts.all.iter_mut().zip(nodes.iter_mut()) {
            part.roll::<true>(&mut nodes[..listening], columns, sums);
            part.roll::<false>(
                &mut nodes[listening..],
                &columns[listening..],
                &mut sums[listening..],
            );
        }
        let scenario = self.setting.scenario;
        if scenario.strategy.follows_shooter() {
            let mut goes_on = [0; 1 << u8::BITS];
            for (goes_on, column) in goes_on.iter_mut().zip(&self.setting.columns.all) {
                *goes_on = Dollars::from(!column.is_seven_out());
            }
            for ((guest, sum), &column) in guests.iter_mut().zip(&*sums).zip(columns) {
                guest.shooter_gain =
                    (guest.shooter_gain + Dollars::from(sum.gain)) * goes_on[usize::from(column)];
            }
        }
        if listening == 0 {
            return;
        }
        self.news.clear();
        self.news
            .extend(sums[..listening].iter_mut().map(|sum| std::mem::take(&mut sum.needs) as u32));
        for (mark, &topic) in scenario.strategy.marks.iter().zip(&self.mark_topics) {
            for (news, ((purse, guest), sum)) in
                self.news.iter_mut().zip(purses.iter().zip(&*guests).zip(&*sums))
            {
                let gains =
                    scenario.gains(purse.worth + Dollars::from(sum.gain), guest.shooter_gain);
                *news |= topic * u32::from(mark.holds(gains));
            }
        }
        self.stages.resize(listening, 0);
        for (part, nodes) in self.parts.all.iter_mut().zip(nodes) {
            part.hear(nodes, &self.news, &mut self.stages, sums);
        }
    }

    /// Books the last roll, lets players leave, and cuts the bets that the cash does not cover.
    fn attend(&mut self, seats: &mut Seats, rolls: u64, endings: &mut Vec<Ending>) {
        let scenario = self.setting.scenario;
        let [stop_loss, cheapest_bet, win_goal] = scenario.leaving_thresholds();
        let least = stop_loss.max(cheapest_bet);
        let playing = seats.playing;
        let (purses, sums) = (&mut seats.purses, &seats.sums);
        book(&mut purses[playing..], &sums[playing..], &mut self.listed, |_, _, _| false);
        let may_leave = |worth, needs| (worth < least) | (worth >= win_goal) | (needs >= QUITS);
        let is_time = rolls == scenario.visit.rolls;
        let spendable = |seat: usize, worth| {
            worth - scenario.strategy.reserve(worth, seats.guests[seat].shooter_gain)
        };
        let (purses, listed) = (&mut purses[..playing], &mut self.listed);
        let count = if is_time || scenario.strategy.follows_shooter() {
            book(purses, sums, listed, |seat, worth, needs| {
                is_time | may_leave(worth, needs) | (spendable(seat, worth) < needs.into())
            })
        } else {
            book(purses, sums, listed, |_, worth, needs| {
                may_leave(worth, needs) | (worth < needs.into())
            })
        };

        // Those who may leave stay in the list, and all who are short go on a list of their own.
        let (mut leaving, mut short) = (0, 0);
        for i in 0..count {
            let seat = self.listed[i];
            let (worth, needs) = (purses[seat].worth, sums[seat].needs);
            let cash = spendable(seat, worth);
            (self.listed[leaving], self.short[short]) = (seat, (seat, cash));
            leaving += usize::from(is_time | may_leave(worth, needs));
            short += usize::from(cash < needs.into());
        }
        let mut kept = 0;
        for i in 0..leaving {
            let seat = self.listed[i];
            if let Some(reason) =
                self.reason_to_leave(seats, seat).or(is_time.then_some(Reason::LastRoll))
            {
                self.leave(seats, seat, (reason, rolls));
                self.listed[kept] = seat;
                kept += 1;
            }
        }
        self.cut(seats, short);
        if self.counts_needed {
            for ((guest, purse), sum) in
                seats.guests[..playing].iter_mut().zip(&seats.purses).zip(&seats.sums)
            {
                guest.needed = guest
                    .needed
                    .max(scenario.visit.bankroll - purse.worth + Dollars::from(sum.needs));
            }
        }
        // From the last seat to the first, so that a move never disturbs one that is still listed.
        self.listed[..kept].iter().rev().for_each(|&seat| seats.stop_playing(seat));
        for seat in (seats.playing..seats.guests.len()).rev() {
            if seats.sums[seat].needs == 0 {
                endings.push(seats.remove(seat));
            }
        }
    }

    fn reason_to_leave(&self, seats: &Seats, seat: usize) -> Option<Reason> {
        let mut facts =
            self.parts.all.iter().zip(&seats.nodes).map(|(part, nodes)| part.facts(nodes[seat]));
        let wants_to_leave = seats.sums[seat].needs >= QUITS;
        self.setting.scenario.reason_to_leave(
            seats.purses[seat].worth,
            facts.all(|facts| facts.is_bare),
            wants_to_leave,
        )
    }

    fn leave(&mut self, seats: &mut Seats, seat: usize, left: (Reason, u64)) {
        seats.guests[seat].left = left;
        seats.sums[seat].needs = 0;
        for (part, nodes) in self.parts.all.iter_mut().zip(&mut seats.nodes) {
            nodes[seat] = part.leave(nodes[seat]);
            seats.sums[seat].needs += part.needs(nodes[seat]);
        }
    }

    /// The bets that stay up are paid for first, and then the parts take what is left in turn.
    fn cut(&mut self, seats: &mut Seats, count: usize) {
        let short = &mut self.short[..count];
        short.iter().for_each(|&(seat, cash)| seats.sums[seat].needs = cash as i32);
        for (part, nodes) in self.parts.all.iter().zip(&seats.nodes) {
            short
                .iter_mut()
                .for_each(|(seat, cash)| *cash -= Dollars::from(part.facts(nodes[*seat]).kept));
        }
        for (part, nodes) in self.parts.all.iter_mut().zip(&mut seats.nodes) {
            short.iter_mut().for_each(|(seat, cash)| nodes[*seat] = part.cut(nodes[*seat], cash));
        }
        short.iter().for_each(|&(seat, cash)| seats.sums[seat].needs -= cash as i32);
    }
}

/// Adds each seat's sum to its purse, and lists the seats that are `picked` by their number, their
/// worth and their needs. Returns how many that is.
#[inline(never)]
fn book(
    purses: &mut [Purse],
    sums: &[Effect],
    listed: &mut [usize],
    picked: impl Fn(usize, Dollars, i32) -> bool,
) -> usize {
    let mut count = 0;
    for (seat, (purse, sum)) in purses.iter_mut().zip(sums).enumerate() {
        purse.worth += Dollars::from(sum.gain);
        purse.wagered += Dollars::from(sum.wagered);
        listed[count] = seat;
        count += usize::from(picked(seat, purse.worth, sum.needs));
    }
    count
}
