//! Playing a part of a strategy by itself.
//!
//! A bet depends on the rest of its strategy in three ways only: by the cash that earlier bets
//! leave it, by the stage, and by the news. Given those, any run of bets can be played alone, at a
//! table of its own. This module says where a strategy may be divided, and what each part must
//! be told.

use std::collections::BTreeMap;

use super::plan::{Move, Only};
use super::{Fact, Memory, News, Slot, Strategy};
use crate::rules::Point;
use crate::table::{Bet, BetSet, Contract, HouseRules, Side, Spot, Totals};

/// A part of a strategy: some of its bets, and perhaps the switches that pick the stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scope {
    pub bets: BetSet,
    pub switches: bool,
    /// Set where the part is one come or don't come bet, and holds only some of its chips.
    pub share: Option<Share>,
}

/// Some of the spots of a come or don't come bet.
///
/// The part that has the box makes the bets and keeps the ladder. It must know which numbers have
/// a bet, but not how large, so it keeps a $1 stand-in on those of other parts. Another part needs
/// only to be told of each bet that travels to one of its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Share {
    pub numbers: Totals,
    pub has_box: bool,
}

impl Scope {
    pub fn new(bets: BetSet, switches: bool) -> Self {
        Self { bets, switches, share: None }
    }

    /// Whether the chips on a spot of one of its bets are this part's own.
    #[inline]
    pub fn holds(self, spot: Spot) -> bool {
        self.share.is_none_or(|share| match spot.travelled_to {
            Some(number) => share.numbers.contains(number.total()),
            None => share.has_box,
        })
    }

    /// The bet whose box is in another part, if this one has some of its numbers.
    pub fn fed_bet(self) -> Option<Bet> {
        self.share.filter(|share| !share.has_box).and(self.bets.iter().next())
    }

    pub fn joining(scopes: &[Self]) -> Self {
        let bets = scopes.iter().fold(BetSet::EMPTY, |bets, scope| bets | scope.bets);
        let shares = scopes.iter().filter_map(|scope| scope.share);
        let share = shares.reduce(|a, b| Share {
            numbers: Totals(a.numbers.0 | b.numbers.0),
            has_box: a.has_box || b.has_box,
        });
        Self { bets, switches: scopes.iter().any(|scope| scope.switches), share }
    }
}

impl Strategy {
    pub fn bets(&self) -> BetSet {
        self.slots.iter().map(|slot| slot.bet).collect()
    }

    pub(crate) fn whole(&self) -> Scope {
        Scope::new(self.bets(), !self.switches.is_empty())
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
        let switches = Scope::new(BetSet::EMPTY, true);
        let bets = parts.into_values().map(|bets| Scope::new(bets, false));
        self.whole().switches.then_some(switches).into_iter().chain(bets).collect()
    }

    /// A come or don't come bet, as a part for each number and then one for the box: the order in
    /// which they take cash. Any other part stays whole, as does this one where its ladder depends
    /// on the amounts on the numbers, or their odds on the ladder.
    pub(crate) fn by_number(&self, scope: Scope, house: &HouseRules) -> Vec<Scope> {
        let divides = |slot: Slot| {
            let plan = &self.plans[slot.plan];
            let mut moves = plan.reactions.iter().flat_map(|reaction| &reaction.moves);
            matches!(slot.bet, Bet::Contract(Contract::Come(_)))
                && plan.series_goal.is_none()
                && !moves.any(|how| matches!(how, Move::AddWin | Move::AddHalfWin))
                && plan.ladder.iter().all(|rung| rung.odds == plan.ladder[0].odds)
        };
        if scope.bets.len() != 1 || scope.share.is_some() || !self.slots_of(scope).all(divides) {
            return vec![scope];
        }
        let numbers = house
            .variant
            .points()
            .map(|number| Share { numbers: Totals(1 << number.total().get()), has_box: false });
        let shares = numbers.chain([Share { numbers: Totals::default(), has_box: true }]);
        shares.map(|share| Scope { share: Some(share), ..scope }).collect()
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

    /// The bets of which a switch or another bet may hear.
    pub(super) fn watched_bets(&self) -> BetSet {
        let is_heard = |&bet: &Bet| self.hears_of(self.whole(), news_of(bet));
        self.bets().iter().filter(is_heard).collect()
    }

    /// Whether this part needs news from outside it, or another part needs news of its bets.
    pub(crate) fn shares_news(&self, scope: Scope) -> bool {
        let others = self.bets().iter().filter(|&bet| !scope.bets.contains(bet));
        let rest = Scope::new(others.collect(), !scope.switches);
        let [own, theirs] =
            [scope, rest].map(|it| it.bets.iter().map(news_of).fold(News::NONE, |a, b| a | b));
        let money = (0..self.marks.len()).map(Fact::Mark).collect();
        scope.fed_bet().is_none()
            && (self.hears_of(scope, theirs | money) || self.hears_of(rest, own))
    }

    fn hears_of(&self, scope: Scope, facts: News) -> bool {
        self.cues(scope).any(|cue| cue.has_any_of(facts))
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
        memory.climbs.keep_only(|slot| self.slots_of(scope).any(|own| own.number as usize == slot));
        memory.seen.keep_only(|_| scope.switches);
        memory.wants_to_leave &= scope.switches;
    }

    /// The slots whose ladders this part keeps.
    #[inline]
    pub(super) fn slots_of(&self, scope: Scope) -> impl Iterator<Item = Slot> {
        let is_own =
            move |slot: &Slot| scope.bets.contains(slot.bet) && scope.holds(slot.bet.into());
        self.slots.iter().copied().filter(is_own)
    }

    #[inline]
    pub(super) fn slots_in(&self, scope: Scope, stage: usize) -> impl Iterator<Item = Slot> {
        self.slots_of(scope).filter(move |slot| self.plans[slot.plan].stages.include(stage))
    }
}

/// The facts that a bet can make true.
fn news_of(bet: Bet) -> News {
    let covered =
        Point::EVERY.into_iter().filter(|_| bet.side() == Some(Side::Do)).map(Fact::Covered);
    [Fact::Won(bet), Fact::Lost(bet), Fact::Travelled(bet)].into_iter().chain(covered).collect()
}
