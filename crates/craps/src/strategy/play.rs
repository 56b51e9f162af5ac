//! A strategy at the table: what it asks for, and how a roll moves its ladders and stages.

use dice_core::dice::Roll;
use rustc_hash::FxHashSet;

use super::{Memory, Move, Plan, Strategy, Switch, Trigger};
use crate::table::{Bet, Dealer, Event, Layout, Log, PLENTY, Table, Verdict};

impl Strategy {
    pub fn stage_name(&self, memory: &Memory) -> Option<&str> {
        self.stages.get(memory.stage).map(String::as_str)
    }

    /// Takes down what is no longer wanted, then asks for the bets in the order written.
    pub fn ask(&self, memory: &Memory, dealer: &mut Dealer<impl Log>) {
        let table = dealer.table;
        let wanted = |(index, plan, bet): (u32, &Plan, Bet)| {
            plan.dollars(plan.ladder[memory.steps.get((index, bet))], bet, table)
        };
        dealer
            .lower(|up| self.bets_in(memory.stage).find(|&(.., bet)| bet == up).map_or(0, wanted));
        for (index, plan, bet) in self.bets_in(memory.stage) {
            if let Some(odds) = plan.odds {
                dealer.back(bet, odds);
            }
            let is_time = plan.point_on.is_none_or(|on| on == dealer.layout.point().is_some());
            let has_room = bet.side().is_none() || dealer.layout.count(bet) < plan.at_once;
            if is_time && has_room {
                dealer.raise(bet, wanted((index, plan, bet)));
            }
        }
    }

    /// Takes in one roll and the events that it caused.
    pub fn observe(&self, memory: &mut Memory, roll: Roll, events: &[Event]) {
        for (bet, won) in decisions(events) {
            if let Some((index, plan, _)) = self.bets_in(memory.stage).find(|found| found.2 == bet)
            {
                plan.climb(memory, index, bet, if won { plan.after_win } else { plan.after_loss });
            }
        }
        if events.contains(&Event::SevenOut) {
            for (index, plan, bet) in self.bets() {
                plan.climb(memory, index, bet, plan.after_seven_out);
            }
        }
        let mut next_stage = None;
        for (index, switch) in (0..).zip(&self.switches) {
            if switch.from.include(memory.stage) && switch.fires(memory, index, roll, events) {
                next_stage = next_stage.or(switch.to);
                memory.wants_to_leave |= switch.to.is_none();
            }
        }
        if let Some(stage) = next_stage {
            memory.stage = stage;
            memory.seen.keep_only(|index| self.switches[index as usize].from.are_all());
        }
    }

    /// Whether some run of rolls gets a bet up, given cash enough.
    pub(super) fn can_bet(&self, table: &Table) -> bool {
        // Only counts that multiply past all reason get this far; those get the benefit of doubt.
        let most_states = 1_000_000 / (1 + self.switches.len() + self.plans.len());
        let mut seen = FxHashSet::default();
        let mut to_try = vec![(Layout::default(), Memory::default())];
        while let Some((mut layout, memory)) = to_try.pop() {
            if memory.wants_to_leave || !seen.insert((layout.point(), memory.clone())) {
                continue;
            }
            let mut plenty = PLENTY;
            let cash = &mut plenty;
            self.ask(&memory, &mut Dealer { table, layout: &mut layout, cash, log: |_| {} });
            if !layout.is_empty() || seen.len() > most_states {
                return true;
            }
            to_try.extend(Roll::distinct().map(|roll| {
                let (mut layout, mut memory) = (layout.clone(), memory.clone());
                let events = layout.settle(table, cash, roll);
                self.observe(&mut memory, roll, &events);
                (layout, memory)
            }));
        }
        false
    }

    fn bets(&self) -> impl Iterator<Item = (u32, &Plan, Bet)> {
        let plans = (0..).zip(&self.plans);
        plans.flat_map(|(index, plan)| plan.bets.iter().map(move |&bet| (index, plan, bet)))
    }

    fn bets_in(&self, stage: usize) -> impl Iterator<Item = (u32, &Plan, Bet)> {
        self.bets().filter(move |(_, plan, _)| plan.stages.include(stage))
    }
}

/// Each bet that won or lost, and whether it won. Odds and pushes move nothing.
fn decisions(events: &[Event]) -> impl Iterator<Item = (Bet, bool)> {
    events.iter().filter_map(|event| match *event {
        Event::Decided { spot, verdict, .. } if !spot.odds && verdict != Verdict::Pushed => {
            Some((spot.bet, verdict != Verdict::Lost))
        }
        _ => None,
    })
}

impl Plan {
    fn climb(&self, memory: &mut Memory, index: u32, bet: Bet, how: Move) {
        let last = self.ladder.len() - 1;
        let step = match how {
            Move::Steps(steps) => memory.steps.get((index, bet)).saturating_add_signed(steps),
            Move::Reset => 0,
        };
        let step = if step > last && self.resets_after_last { 0 } else { step.min(last) };
        memory.steps.set((index, bet), step);
    }
}

impl Switch {
    /// Counts this roll. True if that completes the count, which then starts again.
    fn fires(&self, memory: &mut Memory, index: u32, roll: Roll, events: &[Event]) -> bool {
        let seen = self.after.iter().filter_map(|&trigger| self.saw(trigger, roll, events)).max();
        let before = memory.seen.get(index);
        let count = match seen {
            Some(true) => before + 1,
            Some(false) if self.in_a_row => 0,
            _ => before,
        };
        memory.seen.set(index, count % self.times);
        count == self.times
    }

    /// True if the event happened, false if its opposite did, and `None` for neither.
    fn saw(&self, trigger: Trigger, roll: Roll, events: &[Event]) -> Option<bool> {
        match trigger {
            Trigger::Win | Trigger::Loss => decisions(events)
                .filter(|(bet, _)| self.of.is_empty() || self.of.contains(bet))
                .map(|(_, won)| won == (trigger == Trigger::Win))
                .max(),
            Trigger::PointMade | Trigger::SevenOut => events.iter().find_map(|event| match event {
                Event::PointMade => Some(trigger == Trigger::PointMade),
                Event::SevenOut => Some(trigger == Trigger::SevenOut),
                _ => None,
            }),
            Trigger::PointSet => {
                events.iter().any(|e| matches!(e, Event::PointSet(_))).then_some(true)
            }
            Trigger::AnyRoll => Some(true),
            Trigger::Total(total) => Some(roll.total() == total),
        }
    }
}
