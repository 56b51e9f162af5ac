//! The look-up tables for one part of a strategy. They hold no rule of craps: what they do not
//! know yet, they ask of the part's [`Positions`].
//!
//! The main table has a row for each position with its bets up, and a column for each kind of roll.
//! An entry says what the roll does to the money, and which row comes next *if the cash covers
//! every bet*. Where it does not, the session is moved to another row before it rolls (`cuts`).

use multiversion::multiversion;
use rustc_hash::FxHashMap;

use super::columns::RollKind;
use super::cost;
use super::cues::{Answers, Cues};
use super::cuts::Cuts;
use super::state::{State, Sums};
use crate::rules::Point;
use crate::session::Player;
use crate::session::positions::{BeforeBets, BeforeRoll, Positions};
use crate::strategy::{News, Piece, Strategy};
use crate::table::Dollars;
use crate::table::edge::Edges;

/// An entry of the main table.
#[derive(Clone, Copy)]
struct Transition {
    next: State,
    /// A place in [`Part::effects`]. Many entries have the same effect, so this keeps the table
    /// small enough for the processor's cache.
    effect: u32,
}

impl Transition {
    /// Its effect is past the end of the list.
    const UNKNOWN: Self = Self {
        next: State { position: Positions::START, with_bets: BeforeRoll(0) },
        effect: u32::MAX,
    };
}

/// What a roll does to the money, and what it gives the other parts to hear.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Effect {
    sums: Sums,
    answers: Answers,
}

/// What the rest of the strategy can do to a part between two rolls.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Change {
    /// It hears the news of all the parts and of the money.
    Hear(Answers),
    /// The switches, which are in another part, have picked this stage.
    Stage(u32),
}

/// Where a [`Change`] leads.
#[derive(Clone, Copy)]
struct Changed {
    next: State,
    added_outlay: Dollars,
}

/// The lists that one part works on in a roll. Each has an item for every lane.
pub struct RollingLanes<'a, R> {
    pub states: &'a mut [State],
    pub sums: &'a mut [Sums],
    /// What each lane rolled, in any form from which its column can be found.
    pub rolls: &'a [R],
}

/// What a part consults to work out the effect of a roll that it has not met before.
pub struct References<'a> {
    pub cues: &'a Cues,
    pub edges: &'a mut Edges,
}

pub struct Part {
    pub pieces: Vec<Piece>,
    pub positions: Positions,
    columns: Vec<RollKind>,
    /// Whether its positions tell one point from another. They must if a bet depends on the point,
    /// or if the columns do not say which rolls end it.
    sees_point: bool,
    /// The cues that it asks about, if it needs news from outside itself or other parts need its
    /// news. Such a part hears the news once all the parts have rolled. Any other hears its own as
    /// it rolls.
    pub shares_news: Option<Answers>,
    transitions: Vec<Transition>,
    effects: Vec<Effect>,
    effect_numbers: FxHashMap<Effect, u32>,
    /// The largest amount wagered or cost in any effect.
    pub largest_sum: i64,
    changes: FxHashMap<(BeforeBets, Change), Changed>,
    pub cuts: Cuts,
}

impl Part {
    /// Empty tables for these pieces of the `whole` strategy, with these columns.
    pub fn new(whole: &Strategy, pieces: &[Piece], columns: &[RollKind], cues: &Cues) -> Self {
        let mut other_pieces = whole.pieces();
        other_pieces.retain(|piece| !pieces.contains(piece));
        let own = whole.part(pieces);
        let rest = whole.part(&other_pieces);
        let shares_news = own.asks_about(rest.bets()) || rest.asks_about(own.bets());
        let columns_follow_point = columns.iter().any(|kind| kind.ends_point);
        Self {
            pieces: pieces.to_vec(),
            columns: columns.to_vec(),
            sees_point: own.depends_on_point() || !columns_follow_point,
            shares_news: shares_news.then(|| cues.asked_by(&own)),
            positions: Positions::new(own),
            transitions: Vec::new(),
            effects: Vec::new(),
            effect_numbers: FxHashMap::default(),
            largest_sum: 0,
            changes: FxHashMap::default(),
            cuts: Cuts::default(),
        }
    }

    pub fn bytes(&self) -> usize {
        // Each effect is in the list, and in a hash table that may be half empty.
        let effects = 3 * self.effects.len() * size_of::<Effect>();
        let changes = self.changes.capacity() * size_of::<(BeforeBets, Change, Changed)>();
        let transitions = size_of_val(&self.transitions[..]);
        self.positions.bytes() + self.cuts.bytes() + transitions + effects + changes
    }

    /// The state before the first roll. Adds its outlay to the sums.
    pub fn start(&mut self, sums: &mut Sums) -> State {
        let state = self.with_full_bets(Positions::START);
        sums.outlay += self.positions.outlay(state.with_bets);
        state
    }

    /// Moves each lane's state by its roll, and adds the effect to the lane's sums.
    ///
    /// `column_of` finds the column of a lane's roll, and `tell` is given each lane's answers.
    #[inline]
    pub fn roll<R: Copy>(
        &mut self,
        lanes: RollingLanes<R>,
        column_of: impl Fn(R) -> u8 + Copy,
        mut tell: impl FnMut(usize, Answers),
        references: &mut References,
    ) {
        let RollingLanes { states, sums, rolls } = lanes;
        let mut lane = 0;
        loop {
            lane = roll_while_known(self, lane, states, sums, rolls, column_of, &mut tell);
            let Some(state) = states.get(lane) else { return };
            let column = usize::from(column_of(rolls[lane]));
            self.learn_roll(state.with_bets, column, references);
        }
    }

    /// Fills one entry of the main table.
    #[cold]
    fn learn_roll(&mut self, from: BeforeRoll, column: usize, references: &mut References) {
        let (position, mut effect) = self.roll_plainly(from, self.columns[column], references);
        let next = self.with_full_bets(position);
        effect.sums.outlay = self.added_outlay(from, next.with_bets);
        let effect = self.number_of(effect);

        let width = self.columns.len();
        self.transitions.resize(self.positions.count_before_roll() * width, Transition::UNKNOWN);
        self.transitions[from.index() * width + column] = Transition { next, effect };
    }

    /// Asks the plain rules where a roll leads, and what its effect is apart from the outlay.
    fn roll_plainly(
        &mut self,
        from: BeforeRoll,
        kind: RollKind,
        references: &mut References,
    ) -> (BeforeBets, Effect) {
        // The player is given no cash, so the outlay is all that they are worth.
        let worth_before = self.positions.outlay(from);
        // A part that does not see the point files every point as 4. To learn the column "a 6 that
        // makes the point", it supposes that the point is 6, rolls, and files the result as 4 again.
        let suppose_point = |player: &mut Player, supposed: Point| {
            let point = &mut player.table.layout.point;
            if point.is_some() && !self.sees_point {
                *point = Some(supposed);
            }
        };
        self.positions.after_roll(from, |strategy, player| {
            suppose_point(player, kind.some_point());
            let point = player.table.layout.point;
            let mut sums = Sums::default();
            let mut news = News::NONE;
            player.roll(strategy, kind.roll, &mut news, |note| {
                sums.wagered += note.wagered();
                sums.cost = sums.cost.saturating_add(cost::charge(references.edges, note, point));
            });
            sums.gain = player.table.worth() - worth_before;
            suppose_point(player, Point::Four);

            if self.shares_news.is_some() {
                Effect { sums, answers: references.cues.answers(&news) }
            } else {
                player.hear(strategy, &news, |_| {});
                Effect { sums, answers: Answers::default() }
            }
        })
    }

    /// The effect's place in [`Self::effects`], to which it is added if it is new.
    fn number_of(&mut self, effect: Effect) -> u32 {
        let Sums { wagered, cost, .. } = effect.sums;
        self.largest_sum = self.largest_sum.max(wagered).max(cost.saturating_abs());
        *self.effect_numbers.entry(effect).or_insert_with(|| {
            self.effects.push(effect);
            self.effects.len() as u32 - 1
        })
    }

    /// Changes one lane, whose bets must not have been cut yet.
    #[inline(always)]
    pub fn change(&mut self, state: &mut State, sums: &mut Sums, change: Change, cues: &Cues) {
        let changed = match self.changes.get(&(state.position, change)) {
            Some(&known) => known,
            None => self.learn_change(*state, change, cues),
        };
        *state = changed.next;
        sums.outlay += changed.added_outlay;
    }

    #[cold]
    fn learn_change(&mut self, from: State, change: Change, cues: &Cues) -> Changed {
        let asked = self.shares_news.unwrap_or_default();
        let apply = |strategy: &Strategy, player: &mut Player| match change {
            Change::Hear(answers) => player.hear(strategy, &cues.news(asked, answers), |_| {}),
            Change::Stage(stage) => player.memory.stage = stage as usize,
        };
        let position = self.positions.after_change(from.position, apply);
        let next = self.with_full_bets(position);
        let added_outlay = self.added_outlay(from.with_bets, next.with_bets);
        let changed = Changed { next, added_outlay };
        self.changes.insert((from.position, change), changed);
        changed
    }

    /// One lane's player leaves the table.
    #[inline]
    pub fn leave(&mut self, state: &mut State, sums: &mut Sums) {
        let left = self.positions.leave(state.position);
        sums.outlay += self.added_outlay(state.with_bets, left);
        state.with_bets = left;
    }

    #[inline]
    fn added_outlay(&self, from: BeforeRoll, to: BeforeRoll) -> Dollars {
        self.positions.outlay(to) - self.positions.outlay(from)
    }

    fn with_full_bets(&mut self, position: BeforeBets) -> State {
        State { position, with_bets: self.positions.bet_in_full(position) }
    }
}

/// Most of a sample's time is spent here. It is a function of its own so that all it needs stays in
/// registers, and the lists are separate arguments so that the compiler knows that they do not
/// overlap. Returns the first lane whose entry is not yet known.
#[multiversion(targets("x86_64+avx2+bmi2"))]
fn roll_while_known<R: Copy, ColumnOf: Fn(R) -> u8, Tell: FnMut(usize, Answers)>(
    part: &Part,
    first: usize,
    states: &mut [State],
    sums: &mut [Sums],
    rolls: &[R],
    column_of: ColumnOf,
    tell: &mut Tell,
) -> usize {
    let count = states.len();
    // With all three lists of one length, the loop needs no bounds checks on them.
    let sums = &mut sums[..count];
    let rolls = &rolls[..count];
    let width = part.columns.len();
    let transitions = &part.transitions[..];
    let effects = &part.effects[..];
    for lane in first..count {
        let row_start = states[lane].with_bets.index() * width;
        let column = usize::from(column_of(rolls[lane]));
        let Some(entry) = transitions.get(row_start + column) else { return lane };
        let Some(&effect) = effects.get(entry.effect as usize) else { return lane };
        states[lane] = entry.next;
        sums[lane] += effect.sums;
        tell(lane, effect.answers);
    }
    count
}
