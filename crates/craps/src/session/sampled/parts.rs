//! Dividing a strategy into parts whose tables stay small.
//!
//! One table for a whole strategy is the fastest, since a roll is then one look-up. But its rows
//! multiply: six place bets that can each be pressed to 10 sizes have 10^6 positions together. As
//! three parts of two bets each they have 3 × 10^2, for three look-ups a roll. So play starts with
//! one part, and a part that gets too large is split in two. No result depends on the division.

use super::columns::Columns;
use super::cues::Cues;
use super::part::Part;
use super::state::State;
use crate::session::Scenario;
use crate::session::player::Status;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// An undivided strategy is split when it has more rows than this. At about 140 bytes a row,
    /// the usual limit fills the 1 MB of cache that one core has to itself. Parts share that cache,
    /// so each may have a quarter as many.
    pub rows: usize,
    /// The most memory for all the tables. Lists grow by doubling, so the peak is higher.
    pub bytes: usize,
}

impl Limits {
    pub const USUAL: Self = Self { rows: 8000, bytes: 20 << 20 };
}

/// Asking the plain rules and filing the answer takes about as long as this many plain rolls.
const ROLLS_PER_RULE_CALL: u64 = 4;

pub struct Parts<'a> {
    scenario: &'a Scenario,
    limits: Limits,
    pub columns: Columns,
    pub cues: Cues,
    /// In the order in which they take cash. The switches, if there are any, are in the first.
    pub all: Vec<Part>,
    /// The strategy is in one part that follows the point, and asks nothing about money. Then a
    /// roll is one look-up and nothing more.
    pub is_simple: bool,
    /// The rolls of the sessions that were finished since the tables were last started afresh.
    pub rolls_played: u64,
}

impl<'a> Parts<'a> {
    /// `None` for a strategy that asks too many questions of the news.
    pub fn new(scenario: &'a Scenario, limits: Limits) -> Option<Self> {
        let strategy = &scenario.strategy;
        let columns = Columns::new(strategy);
        let cues = Cues::new(strategy)?;
        let is_simple = !strategy.follows_shooter() && strategy.marks.is_empty();
        let kinds = if is_simple { columns.without_point() } else { &columns.all };
        let all = vec![Part::new(strategy, &strategy.pieces(), kinds, &cues)];
        Some(Self { scenario, limits, columns, cues, all, is_simple, rolls_played: 0 })
    }

    /// The status of a lane's player, from their state in each part.
    #[inline]
    pub fn status(&self, states: &[Vec<State>], lane: usize) -> Status {
        let parts = self.all.iter().zip(states);
        let statuses = parts.map(|(part, states)| part.positions.status(states[lane].position));
        let joined = statuses.reduce(|first, later| Status {
            has_bets_up: first.has_bets_up || later.has_bets_up,
            cheapest_bet: first.cheapest_bet.into_iter().chain(later.cheapest_bet).min(),
            ..first
        });
        joined.expect("a strategy has a part")
    }

    pub fn are_too_large(&self) -> bool {
        let bytes: usize = self.all.iter().map(Part::bytes).sum();
        self.part_to_split().is_some() || bytes > self.limits.bytes
    }

    /// Whether a session's sums are sure to fit their 64 bits, even if every roll has the largest
    /// effect that is known. Only bets of millions, or a stay of millions of rolls, come near that.
    pub fn sums_fit(&self) -> bool {
        // The play-out decides each of the fewer than 128 spots once.
        let rolls = i128::from(self.scenario.visit.longest_stay()) + 128;
        let per_roll: i128 = self.all.iter().map(|part| i128::from(part.largest_sum)).sum();
        per_roll.saturating_mul(rolls) < i64::MAX.into()
    }

    /// Splits a part that has too many rows. If none can be split, memory is full, and the tables
    /// start afresh. Returns false if they filled so quickly that the plain rules would be faster.
    pub fn make_room(&mut self) -> bool {
        if let Some(index) = self.part_to_split() {
            self.split(index);
            return true;
        }
        let rule_calls: u64 = self.all.iter().map(|part| part.positions.rule_calls).sum();
        let tables_paid_off = self.rolls_played > ROLLS_PER_RULE_CALL * rule_calls;
        self.start_afresh();
        tables_paid_off
    }

    fn split(&mut self, index: usize) {
        let strategy = &self.scenario.strategy;
        let pieces = &self.all[index].pieces;
        let (earlier, later) = pieces.split_at(pieces.len() / 2);
        let halves =
            [earlier, later].map(|half| Part::new(strategy, half, &self.columns.all, &self.cues));
        self.all.splice(index..=index, halves);
        self.is_simple = false;
    }

    fn start_afresh(&mut self) {
        let kinds = if self.is_simple { self.columns.without_point() } else { &self.columns.all };
        for part in &mut self.all {
            *part = Part::new(&self.scenario.strategy, &part.pieces, kinds, &self.cues);
        }
        self.rolls_played = 0;
    }

    fn part_to_split(&self) -> Option<usize> {
        let most_rows = if self.all.len() == 1 { self.limits.rows } else { self.limits.rows / 4 };
        self.all.iter().position(|part| {
            let can_be_split = part.pieces.len() > 1;
            can_be_split && part.positions.count_before_roll() > most_rows
        })
    }
}
