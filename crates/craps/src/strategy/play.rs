//! A strategy's three steps in each roll: it bets, the dice settle, and it hears the news.

use std::mem;

use dice_core::dice::Roll;

use super::ladder::Climb;
use super::plan::{Reaction, Trigger};
use super::wishes::Wishes;
use super::{Fact, Gains, HandsOff, Memory, News, Note, Notes, Shortfall, Slot, Strategy, policy};
use crate::table::{Dollars, Event, Side, Spot, Table, Totals};

impl Strategy {
    /// Says which bets will stay down on purpose before the coming roll, and why.
    pub(crate) fn explain(&self, memory: &Memory, table: &Table, mut notes: impl Notes) {
        policy::explain(table, &Wishes::new(self, memory, table.layout.point()), &mut notes);
    }

    /// Takes down what is no longer wanted, and then puts the bets up with all the cash but the
    /// `reserve`.
    #[inline]
    pub(crate) fn bet(
        &self,
        memory: &Memory,
        table: &mut Table,
        reserve: Dollars,
        hands_off: impl HandsOff,
        mut notes: impl Notes,
    ) {
        let wishes = &Wishes::new(self, memory, table.layout.point());
        policy::trim(table, wishes, hands_off, &mut notes);
        let reserve = reserve.min(table.cash);
        let lack = if reserve > 0 { Shortfall::ShooterBudget } else { Shortfall::Cash };
        table.cash -= reserve;
        policy::raise(table, wishes, hands_off, lack, &mut notes);
        table.cash += reserve;
    }

    /// Rolls, and moves the ladders that follow their own bets. Adds what happened to the `news`;
    /// the answers about money come later.
    #[inline]
    pub(crate) fn roll(
        &self,
        memory: &mut Memory,
        table: &mut Table,
        roll: Roll,
        news: &mut News,
        mut notes: impl Notes,
    ) {
        news.add(Fact::Rolled(roll.total()));
        table.roll(
            roll,
            #[inline(always)]
            |event| {
                notes(Note::Table(event));
                let Some(fact) = Fact::told_by(event) else { return };
                news.add(fact);
                let (trigger, spot) = match fact {
                    Fact::Won(spot) => (Trigger::Win, spot),
                    Fact::Lost(spot) => (Trigger::Loss, spot),
                    Fact::Travelled(spot) => (Trigger::Travel, spot),
                    _ => return,
                };
                let gain = match event {
                    Event::Decided { stake, verdict, .. } => verdict.gain(stake),
                    _ => 0,
                };
                self.follow_own(spot, memory, trigger, gain, &mut notes);
            },
        );
        // A lay bet that stayed up would count against the next shooter's budget.
        if self.shooter_budget.is_some() && news.has(Fact::SevenOut) {
            table.take_down(|event| notes(Note::Table(event)));
        }
        if self.asks_what_is_covered {
            let with_shooter = table.layout.spots().filter(|spot| spot.side == Some(Side::Do));
            for number in with_shooter.filter_map(|spot| table.layout.number(spot)) {
                news.add(Fact::Covered(number));
            }
        }
    }

    /// Adds the answers to the strategy's questions about money.
    #[inline]
    pub(crate) fn add_money_news(&self, news: &mut News, gains: Gains) {
        for (number, mark) in self.marks.iter().enumerate() {
            if mark.holds(gains) {
                news.add(Fact::Mark(number));
            }
        }
    }

    /// Moves the ladders that follow other bets or the point, and then the stage.
    #[inline]
    pub(crate) fn hear(&self, memory: &mut Memory, news: &News, mut notes: impl Notes) {
        memory.covered = Totals::default();
        if news.has_any_of(self.cues_of_bets) {
            for number in 0..self.slots.len() {
                self.follow_news(number, memory, news, &mut notes);
            }
        }
        if self.has_switches() {
            self.switch(memory, news, &mut notes);
        }
    }

    fn follow_news(&self, number: usize, memory: &mut Memory, news: &News, notes: &mut impl Notes) {
        let slot = &self.slots[number];
        let is_played = slot.plan.stages.include(memory.stage);
        for reaction in &slot.plan.reactions {
            let is_cued = reaction.cue.is_some_and(|cue| news.has_any_of(cue));
            // What happens to the whole table moves a ladder even while its stage is not played.
            let is_listening = is_played || !reaction.trigger.is_of_a_bet();
            if is_cued && is_listening {
                let climb = slot.react(memory.climbs[number], reaction, 0);
                self.climb(number, memory, reaction.trigger, climb, notes);
            }
        }
        if let Some(covered) = slot.uncovered()
            && news.has(Fact::Covered(covered))
        {
            memory.covered.insert(covered.total());
        }
    }

    /// Moves the ladder of the bet on this spot, which has just won, lost or travelled.
    fn follow_own(
        &self,
        spot: Spot,
        memory: &mut Memory,
        trigger: Trigger,
        gain: Dollars,
        notes: &mut impl Notes,
    ) {
        let is_this_bet = |slot: &&Slot| slot.spot.bet_index == spot.bet_index;
        let Some(slot) = self.slots_in(memory.stage).find(is_this_bet) else { return };
        let before = memory.climbs[slot.number];
        let is_set_off =
            |reaction: &&Reaction| reaction.trigger == trigger && reaction.cue.is_none();
        let moved = match slot.plan.reactions.iter().find(is_set_off) {
            Some(reaction) => slot.react(before, reaction, gain),
            None => before,
        };
        let climb = slot.book(moved, gain).unwrap_or_else(|| {
            notes(Note::SeriesOver { bet: spot.bet });
            Climb::default()
        });
        self.climb(slot.number, memory, trigger, climb, notes);
    }

    /// Remembers where a bet now stands, and tells of it if the bet is in the current stage.
    #[inline]
    fn climb(
        &self,
        number: usize,
        memory: &mut Memory,
        after: Trigger,
        now: Climb,
        notes: &mut impl Notes,
    ) {
        let slot = &self.slots[number];
        let before = mem::replace(&mut memory.climbs[number], now);
        if slot.plan.stages.include(memory.stage) {
            let bet = slot.spot.bet;
            let scale = self.stages[memory.stage].scale;
            let from = slot.amount(before) * scale;
            let to = slot.amount(now) * scale;
            if from != to {
                notes(Note::Moved { bet, after, from, to });
            }
            if slot.odds(before) != slot.odds(now) {
                notes(Note::OddsMoved { bet, after, to: slot.odds(now) });
            }
        }
    }
}
