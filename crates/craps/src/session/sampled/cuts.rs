//! Cutting one part's bets to fit, for a player who is short of cash.
//!
//! In any position, some of the outlay is *kept*: chips that are up already and stay up whatever
//! the cash. The rest is *wanted*: new bets and raises, which take cash. With $10 on the pass line
//! and the point just set at 6, `pass-odds` keeps $10 and wants $50 for the odds. With $37 to
//! spare, it spends $35, as that is the most that pays whole dollars.
//!
//! Earlier bets get their cash first, so a player's bets are cut in two passes over the parts. The
//! first withdraws what every part wants, which leaves only what is kept. The second offers each
//! part in turn the cash that is then to spare.

use super::state::State;
use crate::session::positions::{BeforeBets, BeforeRoll, Positions};
use crate::table::Dollars;

/// A position that wants up to this much gets an entry for each dollar to spare, which is quicker to
/// find than by a hash. Beyond it, most entries would never be used.
const MOST_LISTED: Dollars = 200;

/// A lane whose full bets cost more than it may put on the table.
#[derive(Clone, Copy)]
pub struct Short {
    pub lane: usize,
    pub funds: Dollars,
    /// The cash to spare, which is negative until the wants are withdrawn.
    pub spare: Dollars,
}

/// The cash that a position's new bets and raises would take.
#[derive(Clone, Copy)]
struct Wants {
    dollars: Dollars,
    /// Where the position's entry for $0 to spare is in [`Cuts::entries`].
    first_entry: usize,
}

impl Wants {
    const UNKNOWN: Self = Self { dollars: -1, first_entry: 0 };
    /// It is past the end of any list.
    const NO_ENTRIES: usize = usize::MAX / 2;

    #[inline(always)]
    fn is_known(&self) -> bool {
        self.dollars >= 0
    }
}

/// The bets as they are cut, and the cash that they take.
struct Cut {
    with_bets: BeforeRoll,
    spent: Dollars,
}

/// A [`Cut`] in half the room, which will do because it spends no more than [`MOST_LISTED`].
#[derive(Clone, Copy)]
struct Entry {
    with_bets: BeforeRoll,
    spent: i32,
}

impl Entry {
    const UNKNOWN: Self = Self { with_bets: BeforeRoll(0), spent: -1 };

    #[inline(always)]
    fn is_known(&self) -> bool {
        self.spent >= 0
    }
}

#[derive(Default)]
pub struct Cuts {
    /// For each position.
    wants: Vec<Wants>,
    entries: Vec<Entry>,
}

impl Cuts {
    pub fn bytes(&self) -> usize {
        size_of_val(&self.wants[..]) + size_of_val(&self.entries[..])
    }

    /// The first pass: gives each short lane back the cash that this part wants.
    #[inline(never)]
    pub fn withdraw(&mut self, positions: &mut Positions, short: &mut [Short], states: &[State]) {
        for Short { lane, spare, .. } in short {
            let at = states[*lane].position;
            *spare += match self.wants.get(at.index()) {
                Some(wants) if wants.is_known() => wants.dollars,
                _ => self.learn_wants(positions, at),
            };
        }
    }

    /// The second pass: puts this part's bets up as far as each short lane's cash goes.
    #[inline(never)]
    pub fn offer(&mut self, positions: &mut Positions, short: &mut [Short], states: &mut [State]) {
        for Short { lane, spare, .. } in short {
            let state = &mut states[*lane];
            let wants = self.wants[state.position.index()];
            let offered = wants.dollars.min(*spare);
            let cut = match self.entries.get(wants.first_entry + offered as usize) {
                Some(entry) if entry.is_known() => {
                    Cut { with_bets: entry.with_bets, spent: entry.spent.into() }
                }
                _ => self.learn_cut(positions, *state, offered),
            };
            state.with_bets = cut.with_bets;
            *spare -= cut.spent;
        }
    }

    #[cold]
    fn learn_wants(&mut self, positions: &mut Positions, at: BeforeBets) -> Dollars {
        let full = positions.bet_in_full(at);
        let kept = positions.bet(at, 0);
        let dollars = positions.outlay(full) - positions.outlay(kept);
        let mut first_entry = Wants::NO_ENTRIES;
        if dollars <= MOST_LISTED {
            first_entry = self.entries.len();
            self.entries.resize(first_entry + dollars as usize + 1, Entry::UNKNOWN);
        }
        if self.wants.len() <= at.index() {
            self.wants.resize(at.index() + 1, Wants::UNKNOWN);
        }
        self.wants[at.index()] = Wants { dollars, first_entry };
        dollars
    }

    #[cold]
    fn learn_cut(&mut self, positions: &mut Positions, state: State, offered: Dollars) -> Cut {
        let wants = self.wants[state.position.index()];
        let kept = positions.outlay(state.with_bets) - wants.dollars;
        let with_bets = positions.bet(state.position, kept + offered);
        let spent = positions.outlay(with_bets) - kept;
        // Cash that was left over made no difference: if $37 buys $35 of odds, so do $35 and $36.
        if let Some(entries) = self.entries.get_mut(wants.first_entry..) {
            let entry = Entry { with_bets, spent: spent as i32 };
            entries[spent as usize..=offered as usize].fill(entry);
        }
        Cut { with_bets, spent }
    }
}
