//! Dividing a strategy into smaller ones that can be played apart.
//!
//! A bet depends on the rest of its strategy in three ways only: by the cash that earlier bets
//! leave it, by the stage, and by the news. So a strategy with some of its bets left out plays
//! the others just as the whole would, provided that it is given the same cash, stage and news.
//! Only the sampler does this; the plain rules need nothing in this file.

use std::collections::BTreeMap;

use super::plan::Only;
use super::{Fact, News, Slot, Strategy};
use crate::rules::Point;
use crate::table::{Bet, BetSet, Side, Spot};

/// Something that cannot be divided further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    /// All the switches, which pick the stage.
    Switches,
    /// Usually one bet.
    Bets(BetSet),
}

impl Strategy {
    /// The strategy's pieces: the switches first, and then the bets in the order in which they take
    /// cash. Bets stay together if stages disagree on their order, or if a `first` chooses among
    /// them.
    pub(crate) fn pieces(&self) -> Vec<Piece> {
        let mut earlier = self.bets_that_go_first();
        // If A goes before B in one stage and B before C in another, then A goes before C.
        for middle in self.bets().iter() {
            let before_middle = earlier[&middle];
            for set in earlier.values_mut().filter(|set| set.contains(middle)) {
                *set = *set | before_middle;
            }
        }
        // Bets that go before each other now have the same set, and a later bet a larger one.
        let mut pieces = BTreeMap::<_, BetSet>::new();
        for (bet, set) in earlier {
            pieces.entry((set.len(), set)).or_default().set(bet, true);
        }
        let switches = self.has_switches().then_some(Piece::Switches);
        switches.into_iter().chain(pieces.into_values().map(Piece::Bets)).collect()
    }

    /// For each bet: itself, the bets that are written before it in a stage that they share, and
    /// those among which its `first` chooses.
    fn bets_that_go_first(&self) -> BTreeMap<Bet, BetSet> {
        let mut earlier = BTreeMap::<Bet, BetSet>::new();
        for stage in 0..self.stages.len() {
            let mut so_far = BetSet::EMPTY;
            for Slot { plan, spot, .. } in self.slots_in(stage) {
                so_far.set(*spot, true);
                if plan.plays_only_the_first() {
                    so_far = so_far | plan.bets.iter().copied().collect();
                }
                let set = earlier.entry(spot.bet).or_default();
                *set = *set | so_far;
            }
        }
        earlier
    }

    /// The strategy with only these pieces.
    pub(crate) fn part(&self, pieces: &[Piece]) -> Self {
        let is_in = |slot: &&Slot| {
            pieces.iter().any(|piece| matches!(piece, Piece::Bets(set) if set.contains(slot.spot)))
        };
        let mut part = self.clone();
        if !pieces.contains(&Piece::Switches) {
            part.switches.clear();
        }
        part.with_slots(self.slots.iter().filter(is_in).cloned().collect())
    }

    /// The questions that the strategy asks of the news. Each is "did any of these happen?".
    pub(crate) fn cues(&self) -> impl Iterator<Item = News> {
        let of_switches = self.switches.iter().flat_map(|switch| [switch.after, switch.broken_by]);
        self.slots.iter().flat_map(Slot::cues).chain(of_switches)
    }

    /// Whether the strategy asks about the money, or about one of these bets.
    pub(crate) fn asks_about(&self, bets: BetSet) -> bool {
        let mut facts: News = (0..self.marks.len()).map(Fact::Mark).collect();
        for bet in bets.iter() {
            let spot = Spot::from(bet);
            facts.add(Fact::Won(spot));
            facts.add(Fact::Lost(spot));
            facts.add(Fact::Travelled(spot));
            if bet.side() == Some(Side::Do) {
                for number in Point::EVERY {
                    facts.add(Fact::Covered(number));
                }
            }
        }
        self.cues().any(|cue| cue.has_any_of(facts))
    }

    /// Whether it matters which number is the point, and not just that one is on.
    pub(crate) fn depends_on_point(&self) -> bool {
        self.slots.iter().any(|slot| {
            slot.spot.bet.depends_on_point()
                || matches!(slot.plan.only, Some(Only::Point | Only::NotPoint))
        })
    }
}
