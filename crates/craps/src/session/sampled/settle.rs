//! One roll for every seat: each part takes it by itself, and then they tell each other what they
//! must. Most strategies need only the first step.

use std::ops::Range;

use multiversion::multiversion;

use super::columns::Step;
use super::learn::{Change, Setting};
use super::part::Part;
use super::seats::{Money, Seats};
use crate::rules::Point;
use crate::strategy::{Gains, MoneyMark};

/// The lists that a roll needs for a moment.
#[derive(Default)]
pub struct Settler {
    /// Each seat's news, as bits.
    topics: Vec<i32>,
    /// For each come bet that is divided: its parts but for the box, and each seat's new bet.
    boxes: Vec<(Range<usize>, Vec<i32>)>,
    restaged: Vec<usize>,
}

impl Settler {
    /// Leaves each seat at its next nodes, with its money and its needs up to date.
    pub fn settle(&mut self, setting: &Setting, parts: &mut [Part], seats: &mut Seats) {
        self.note_boxes(parts, seats);
        self.roll(parts, seats);
        let Seats { playing, steps, money, shooter_start, nodes, needs, .. } = seats;
        if setting.follows_shooter {
            follow_shooter(shooter_start, money, steps);
        }
        for &(mark, topic) in &setting.marks {
            answer(mark, topic as i32, &mut self.topics, money, shooter_start);
        }
        for (part, nodes) in parts.iter_mut().zip(nodes).filter(|(part, _)| part.nodes.listens) {
            part.hear(&mut nodes[..*playing], &self.topics, needs);
        }
        self.pass_on_stages(parts, seats);
        self.pass_on_come_bets(setting, parts, seats);
    }

    fn roll(&mut self, parts: &mut [Part], seats: &mut Seats) {
        let Seats { playing, steps, money, nodes, needs, .. } = seats;
        self.topics.clear();
        if parts.iter().any(|part| part.nodes.listens) {
            self.topics.resize(*playing, 0);
        }
        for (index, (part, nodes)) in parts.iter_mut().zip(nodes).enumerate() {
            // A player who has left hears no news.
            let listening = if part.nodes.listens { *playing } else { 0 };
            part.roll(&mut nodes[..listening], steps, money, &mut self.topics, |all, more| {
                all | more
            });
            let (nodes, steps, money) =
                (&mut nodes[listening..], &steps[listening..], &mut money[listening..]);
            if index == 0 {
                needs[..listening].fill(0);
                part.roll(nodes, steps, money, &mut needs[listening..], |_, first| first);
            } else {
                part.roll(nodes, steps, money, &mut needs[listening..], |sum, more| sum + more);
            }
        }
    }

    fn pass_on_stages(&mut self, parts: &mut [Part], seats: &mut Seats) {
        let [first, others @ ..] = parts else { return };
        if !first.nodes.scope.switches || others.is_empty() {
            return;
        }
        self.restaged.clear();
        for (seat, (&node, stage)) in
            seats.nodes[0][..seats.playing].iter().zip(&mut seats.stages).enumerate()
        {
            let now = first.nodes.facts[node as usize].stage;
            if now != std::mem::replace(stage, now) {
                self.restaged.push(seat);
            }
        }
        for (part, nodes) in others.iter_mut().zip(&mut seats.nodes[1..]) {
            for &seat in &self.restaged {
                part.change(
                    &mut nodes[seat],
                    &mut seats.needs[seat],
                    Change::Stage(seats.stages[seat]),
                );
            }
        }
    }

    fn note_boxes(&mut self, parts: &[Part], seats: &Seats) {
        self.boxes.clear();
        let is_fed = |part: &Part| part.nodes.scope.fed_bet().is_some();
        // A come bet's box follows its numbers.
        for index in (1..parts.len()).filter(|&i| is_fed(&parts[i - 1]) && !is_fed(&parts[i])) {
            let fed = parts[..index].iter().rev().take_while(|part| is_fed(part)).count();
            let facts = &parts[index].nodes.facts;
            let stakes =
                seats.nodes[index][..seats.playing].iter().map(|&node| facts[node as usize].in_box);
            self.boxes.push((index - fed..index, stakes.collect()));
        }
    }

    fn pass_on_come_bets(&self, setting: &Setting, parts: &mut [Part], seats: &mut Seats) {
        for (fed, stakes) in &self.boxes {
            let has = |part: &Part, total| {
                part.nodes.scope.share.is_some_and(|it| it.numbers.contains(total))
            };
            let owner =
                |total| Point::of(total).zip(fed.clone().find(|&index| has(&parts[index], total)));
            let owners: Vec<_> =
                setting.columns.all.iter().map(|column| owner(column.roll.total())).collect();
            for (seat, &stake) in stakes.iter().enumerate() {
                if let (Some((to, index)), 1..) =
                    (owners[usize::from(seats.steps[seat].column)], stake)
                {
                    let (node, needs) = (&mut seats.nodes[index][seat], &mut seats.needs[seat]);
                    parts[index].change(node, needs, Change::Arrival { to, stake });
                }
            }
        }
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn follow_shooter(starts: &mut [i32], money: &[Money], steps: &[Step]) {
    let (money, steps) = (&money[..starts.len()], &steps[..starts.len()]);
    for seat in 0..starts.len() {
        let (gain, start) = (money[seat].gain(), starts[seat]);
        starts[seat] = start + (gain - start) * i32::from(steps[seat].is_seven_out);
    }
}

/// Adds the mark's `topic` to the news of each seat for which it holds.
#[multiversion(targets("x86_64+avx2"))]
fn answer(mark: MoneyMark, topic: i32, topics: &mut [i32], money: &[Money], starts: &[i32]) {
    let (money, starts) = (&money[..topics.len()], &starts[..topics.len()]);
    for seat in 0..topics.len() {
        let gain = money[seat].gain();
        let gains = Gains { session: gain.into(), shooter: (gain - starts[seat]).into() };
        topics[seat] |= topic * i32::from(mark.holds(gains));
    }
}
