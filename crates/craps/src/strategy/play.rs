//! A strategy's three steps in each roll: it bets, the dice settle, and it hears the news.

use dice_core::dice::Roll;

use super::ladder::{Climb, Ladder};
use super::plan::{Only, Trigger};
use super::wishes::View;
use super::{Fact, Gains, Memory, News, Note, Notes, Scope, Shortfall, Slot, Strategy, policy};
use crate::table::{Bet, Dollars, Event, HouseRules, Side, Table, Totals};

impl Strategy {
    /// Takes down what is no longer wanted, and then puts the bets up with all the cash but the
    /// `reserve`. Returns the cash that the second step took.
    pub(crate) fn bet(
        &self,
        scope: Scope,
        memory: &Memory,
        table: &mut Table,
        reserve: Dollars,
        mut notes: impl Notes,
    ) -> Dollars {
        let wishes = self.wishes(scope, memory, View::of(table));
        policy::trim(table, &wishes, &mut notes);
        let (cash, reserve) = (table.cash, reserve.min(table.cash));
        let lack = if reserve > 0 { Shortfall::ShooterBudget } else { Shortfall::Cash };
        table.cash -= reserve;
        policy::raise(table, scope, &wishes, lack, &mut notes);
        table.cash += reserve;
        cash - table.cash
    }

    /// Rolls, and moves the ladders that follow their own bets. Returns the news but for money.
    pub(crate) fn roll(
        &self,
        scope: Scope,
        memory: &mut Memory,
        table: &mut Table,
        roll: Roll,
        mut notes: impl Notes,
    ) -> News {
        let (house, mut news) = (table.house, News::from_iter([Fact::Rolled(roll.total())]));
        table.roll(roll, |event| {
            notes(Note::Table(event));
            let Some(fact) = Fact::told_by(event) else { return };
            news.add(fact);
            let (trigger, bet) = match fact {
                Fact::Won(bet) => (Trigger::Win, bet),
                Fact::Lost(bet) => (Trigger::Loss, bet),
                Fact::Travelled(bet) => (Trigger::Travel, bet),
                _ => return,
            };
            let gain = match event {
                Event::Decided { stake, verdict, .. } => verdict.gain(stake),
                _ => 0,
            };
            if let Some(slot) = self.slots_in(scope, memory.stage).find(|slot| slot.bet == bet) {
                self.follow_own(slot, &house, memory, trigger, gain, &mut notes);
            }
        });
        // A lay bet that stayed up would count against the next shooter's budget.
        if self.shooter_budget.is_some() && news.has(Fact::SevenOut) {
            table.take_down(|event| notes(Note::Table(event)));
        }
        let with_shooter = table.layout.spots().filter(|spot| spot.bet.side() == Some(Side::Do));
        let covered = with_shooter.filter_map(|spot| table.layout.number(spot));
        news | covered.map(Fact::Covered).collect()
    }

    /// The answers to the strategy's questions about money.
    pub(crate) fn money_news(&self, gains: Gains) -> News {
        (0..self.marks.len())
            .filter(|&mark| self.marks[mark].holds(gains))
            .map(Fact::Mark)
            .collect()
    }

    /// Moves the ladders that follow other bets or the point, and then the stage.
    pub(crate) fn hear(
        &self,
        scope: Scope,
        house: &HouseRules,
        memory: &mut Memory,
        news: News,
        mut notes: impl Notes,
    ) {
        memory.covered = Totals::default();
        for slot in self.slots_of(scope) {
            let ladder = self.ladder(slot, house);
            let is_played = ladder.plan.stages.include(memory.stage);
            for reaction in &ladder.plan.reactions {
                let is_cued = reaction.cue.is_some_and(|cue| news.has_any_of(cue));
                if is_cued && (is_played || !reaction.trigger.is_of_a_bet()) {
                    let climb = ladder.react(memory.climbs.get(slot.number), reaction, 0);
                    self.climb(slot, house, memory, reaction.trigger, climb, &mut notes);
                }
            }
            if let (Some(Only::Uncovered), Bet::Standing(bet)) = (ladder.plan.only, slot.bet)
                && news.has(Fact::Covered(bet.number()))
            {
                memory.covered.insert(bet.number().total());
            }
        }
        if scope.switches {
            self.switch(memory, news, &mut notes);
        }
    }

    fn follow_own(
        &self,
        slot: Slot,
        house: &HouseRules,
        memory: &mut Memory,
        trigger: Trigger,
        gain: Dollars,
        notes: &mut impl Notes,
    ) {
        let (ladder, before) = (self.ladder(slot, house), memory.climbs.get(slot.number));
        let mut reactions = ladder.plan.reactions.iter();
        let reaction = reactions.find(|r| r.trigger == trigger && r.cue.is_none());
        let moved = reaction.map_or(before, |reaction| ladder.react(before, reaction, gain));
        let climb = ladder.book(moved, gain).unwrap_or_else(|| {
            notes(Note::SeriesOver { bet: slot.bet });
            Climb::default()
        });
        self.climb(slot, house, memory, trigger, climb, notes);
    }

    /// Remembers where a bet now stands, and tells of it if the bet is in the current stage.
    fn climb(
        &self,
        slot: Slot,
        house: &HouseRules,
        memory: &mut Memory,
        after: Trigger,
        now: Climb,
        notes: &mut impl Notes,
    ) {
        let (ladder, before) = (self.ladder(slot, house), memory.climbs.get(slot.number));
        if now == before {
            return;
        }
        memory.climbs.set(slot.number, now);
        if ladder.plan.stages.include(memory.stage) {
            let scale = self.stages[memory.stage].scale;
            let [from, to] = [before, now].map(|climb| ladder.amount(climb) * scale);
            if from != to {
                notes(Note::Moved { bet: slot.bet, after, from, to });
            }
            if ladder.odds(before) != ladder.odds(now) {
                notes(Note::OddsMoved { bet: slot.bet, after, to: ladder.odds(now) });
            }
        }
    }

    #[inline]
    pub(super) fn ladder<'a>(&'a self, slot: Slot, house: &'a HouseRules) -> Ladder<'a> {
        Ladder { plan: &self.plans[slot.plan], bet: slot.bet, house }
    }
}
