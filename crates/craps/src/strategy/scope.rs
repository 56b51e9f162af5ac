//! Playing a part of a strategy by itself.
//!
//! A bet depends on the rest of its strategy in three ways only: by the cash that earlier bets
//! leave it, by the stage, and by the news. Given those, any run of bets can be played alone, at a
//! table of its own. This module says where a strategy may be divided, and what each part must
//! be told.

use std::collections::BTreeMap;

use super::plan::Only;
use super::{Fact, Memory, News, Slot, Strategy};
use crate::table::{Bet, BetSet};

/// A part of a strategy: some of its bets, and perhaps the switches that pick the stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scope {
    pub bets: BetSet,
    pub switches: bool,
}

impl Scope {
    pub fn joining(scopes: &[Self]) -> Self {
        let bets = scopes.iter().fold(BetSet::EMPTY, |bets, scope| bets | scope.bets);
        Self { bets, switches: scopes.iter().any(|scope| scope.switches) }
    }
}

impl Strategy {
    pub fn bets(&self) -> BetSet {
        self.slots.iter().map(|slot| slot.bet).collect()
    }

    pub(crate) fn whole(&self) -> Scope {
        Scope { bets: self.bets(), switches: !self.switches.is_empty() }
    }

    /// The smallest parts into which the strategy divides: the switches first, and then the bets
    /// in the order in which they take cash. Bets stay together if stages disagree on their order,
    /// or if a `first` chooses among them.
    pub(crate) fn smallest_parts(&self) -> Vec<Scope> {
        let mut up_to = self.bets_that_go_first();
        // Whatever goes before an earlier bet goes before this one too.
        for between in self.bets().iter() {
            let earlier = up_to[&between];
            up_to.values_mut().filter(|set| set.contains(between)).for_each(|s| *s = *s | earlier);
        }
        // Bets that go before each other now have the same set, and a later bet a larger one.
        let mut parts = BTreeMap::<_, BetSet>::new();
        for (bet, set) in up_to {
            parts.entry((set.len(), set)).or_default().set(bet, true);
        }
        let switches = Scope { bets: BetSet::EMPTY, switches: true };
        let bets = parts.into_values().map(|bets| Scope { bets, switches: false });
        self.whole().switches.then_some(switches).into_iter().chain(bets).collect()
    }

    /// For each bet: itself, and the bets that are written before it in a stage that they share.
    fn bets_that_go_first(&self) -> BTreeMap<Bet, BetSet> {
        let mut up_to = BTreeMap::<Bet, BetSet>::new();
        let (mut in_all, mut in_any) = (BetSet::EMPTY, BetSet::EMPTY);
        let mut in_stage = vec![BetSet::EMPTY; self.stages.len()];
        for &Slot { plan, bet, .. } in &self.slots {
            let plan = &self.plans[plan];
            let is_chosen_among = |other: &Bet| *other == bet || plan.first < plan.bets.len();
            let own: BetSet = plan.bets.iter().copied().filter(is_chosen_among).collect();
            let mut earlier = if plan.stages.are_all() { in_any } else { in_all };
            for &stage in &plan.stages.0 {
                earlier = earlier | in_stage[stage];
                in_stage[stage].set(bet, true);
            }
            in_any.set(bet, true);
            if plan.stages.are_all() {
                in_all.set(bet, true);
            }
            let set = up_to.entry(bet).or_default();
            *set = *set | earlier | own;
        }
        up_to
    }

    /// The sets of facts about which this part asks whether any is true.
    pub(crate) fn cues(&self, scope: Scope) -> impl Iterator<Item = News> {
        let of_bets = self.slots_of(scope).flat_map(|slot| {
            let plan = &self.plans[slot.plan];
            let covered = match (plan.only, slot.bet) {
                (Some(Only::Uncovered), Bet::Standing(bet)) => Some(Fact::Covered(bet.number())),
                _ => None,
            };
            plan.reactions
                .iter()
                .filter_map(|reaction| reaction.cue)
                .chain([News::from_iter(covered)])
        });
        let switches = self.switches.iter().filter(move |_| scope.switches);
        of_bets.chain(switches.flat_map(|switch| [switch.after, switch.broken_by]))
    }

    /// The bets whose wins, losses, travels or numbers another bet or a switch may hear of.
    pub(crate) fn watched_bets(&self) -> BetSet {
        let heard = self.cues(self.whole()).fold(News::NONE, |heard, cue| heard | cue);
        let minds_cover = self.plans.iter().any(|plan| plan.only == Some(Only::Uncovered));
        let is_watched = |&bet: &Bet| {
            let facts = [Fact::Won(bet), Fact::Lost(bet), Fact::Travelled(bet)];
            heard.has_any_of(News::from_iter(facts)) || (minds_cover && bet.side().is_some())
        };
        self.bets().iter().filter(is_watched).collect()
    }

    /// Whether it matters to this part which number is the point, and not just that one is on.
    pub(crate) fn depends_on_point(&self, scope: Scope) -> bool {
        self.slots_of(scope).any(|slot| {
            let only = self.plans[slot.plan].only;
            slot.bet.depends_on_point() || matches!(only, Some(Only::Point | Only::NotPoint))
        })
    }

    /// Forgets what only other parts need.
    pub(crate) fn narrow(&self, memory: &mut Memory, scope: Scope) {
        memory.climbs.keep_only(|slot| scope.bets.contains(self.slots[slot].bet));
        memory.seen.keep_only(|_| scope.switches);
        memory.wants_to_leave &= scope.switches;
    }

    #[inline]
    pub(super) fn slots_of(&self, scope: Scope) -> impl Iterator<Item = Slot> {
        self.slots.iter().copied().filter(move |slot| scope.bets.contains(slot.bet))
    }

    #[inline]
    pub(super) fn slots_in(&self, scope: Scope, stage: usize) -> impl Iterator<Item = Slot> {
        self.slots_of(scope).filter(move |slot| self.plans[slot.plan].stages.include(stage))
    }
}
