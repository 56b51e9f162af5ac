//! A strategy's positions, numbered as they are met, and what the plain rules do in them. The
//! sampler and the exact engine both get all their knowledge of craps from here.
//!
//! A position is all there is to a player but the cash: the chips, the point, the strategy's
//! memory, and whether they have left. Play alternates between two kinds. With `pass-odds`, "$10 on
//! pass, the point is 6" is [`BeforeBets`]. Betting leads from there to "$10 on pass with $50 odds",
//! which is [`BeforeRoll`], or to "with $35 odds" for a player who is worth only $47. A roll then
//! leads to a position of the first kind again.

use rustc_hash::FxHashMap;

use super::catalog::Catalog;
use super::player::{Player, Status};
use crate::strategy::Strategy;
use crate::table::{Dollars, PLENTY};

/// A position in which the bets for the next roll are still to be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BeforeBets(pub u32);

impl BeforeBets {
    /// Its place in a list that has an item for each such position.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A position in which the bets are up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BeforeRoll(pub u32);

impl BeforeRoll {
    /// Its place in a list that has an item for each such position.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What is known about a [`BeforeBets`] without unpacking it.
struct Details {
    status: Status,
    shooter_gain: Dollars,
    /// Where betting with cash enough leads, and where leaving does, once they have been asked for.
    with_full_bets: Option<BeforeRoll>,
    on_leaving: Option<BeforeRoll>,
}

pub struct Positions {
    strategy: Strategy,
    /// Is put into one position after another, to ask the plain rules.
    player: Player,
    before_bets: Catalog,
    details: Vec<Details>,
    before_roll: Catalog,
    outlays: Vec<Dollars>,
    /// Where betting leads with funds that do not cover the full bets.
    cut_bets: FxHashMap<(BeforeBets, Dollars), BeforeRoll>,
    /// How often the plain rules have been asked.
    pub rule_calls: u64,
}

impl Positions {
    pub const START: BeforeBets = BeforeBets(0);

    pub fn new(strategy: Strategy) -> Self {
        let mut positions = Self {
            player: Player::new(&strategy, 0),
            strategy,
            before_bets: Catalog::default(),
            details: Vec::new(),
            before_roll: Catalog::default(),
            outlays: Vec::new(),
            cut_bets: FxHashMap::default(),
            rule_calls: 0,
        };
        positions.add_before_bets();
        positions
    }

    /// How many positions with their bets up have been met.
    pub fn count_before_roll(&self) -> usize {
        self.before_roll.len()
    }

    pub fn bytes(&self) -> usize {
        let lists = size_of_val(&self.details[..]) + size_of_val(&self.outlays[..]);
        let cut_bets = self.cut_bets.capacity() * size_of::<((BeforeBets, Dollars), BeforeRoll)>();
        self.before_bets.bytes() + self.before_roll.bytes() + lists + cut_bets
    }

    #[inline]
    pub fn status(&self, at: BeforeBets) -> Status {
        self.details[at.index()].status
    }

    pub fn shooter_gain(&self, at: BeforeBets) -> Dollars {
        self.details[at.index()].shooter_gain
    }

    /// What the bets that are up have cost.
    #[inline]
    pub fn outlay(&self, at: BeforeRoll) -> Dollars {
        self.outlays[at.index()]
    }

    /// Makes the bets with cash enough for all of them.
    pub fn bet_in_full(&mut self, at: BeforeBets) -> BeforeRoll {
        if let Some(known) = self.details[at.index()].with_full_bets {
            return known;
        }
        let full = self.work_out_bets(at, PLENTY);
        self.details[at.index()].with_full_bets = Some(full);
        full
    }

    /// Makes the bets as far as the `funds` go, which count the chips that are already up.
    pub fn bet(&mut self, at: BeforeBets, funds: Dollars) -> BeforeRoll {
        let full = self.bet_in_full(at);
        if funds >= self.outlay(full) {
            return full;
        }
        if let Some(&known) = self.cut_bets.get(&(at, funds)) {
            return known;
        }
        let cut = self.work_out_bets(at, funds);
        self.cut_bets.insert((at, funds), cut);
        cut
    }

    /// Leaves the table. The bets that cannot come down are still up.
    #[inline]
    pub fn leave(&mut self, at: BeforeBets) -> BeforeRoll {
        match self.details[at.index()].on_leaving {
            Some(known) => known,
            None => self.work_out_leaving(at),
        }
    }

    /// Puts a player in this position, with no cash, and lets `roll` play one roll. Returns the
    /// position in which that leaves the player, along with the result of `roll`.
    pub fn after_roll<T>(
        &mut self,
        from: BeforeRoll,
        roll: impl FnOnce(&Strategy, &mut Player) -> T,
    ) -> (BeforeBets, T) {
        self.before_roll.load(from.index(), &mut self.player);
        let result = roll(&self.strategy, &mut self.player);
        (self.add_before_bets(), result)
    }

    /// Where `change` takes a player who has yet to bet.
    pub fn after_change(
        &mut self,
        from: BeforeBets,
        change: impl FnOnce(&Strategy, &mut Player),
    ) -> BeforeBets {
        self.before_bets.load(from.index(), &mut self.player);
        change(&self.strategy, &mut self.player);
        self.add_before_bets()
    }

    fn work_out_bets(&mut self, at: BeforeBets, funds: Dollars) -> BeforeRoll {
        self.before_bets.load(at.index(), &mut self.player);
        self.player.table.cash = PLENTY;
        let reserve = (self.player.table.worth() - funds).max(0);
        self.player.bet(&self.strategy, reserve, |_| {});
        self.add_before_roll()
    }

    fn work_out_leaving(&mut self, at: BeforeBets) -> BeforeRoll {
        self.before_bets.load(at.index(), &mut self.player);
        self.player.leave(|_| {});
        let left = self.add_before_roll();
        self.details[at.index()].on_leaving = Some(left);
        left
    }

    fn add_before_bets(&mut self) -> BeforeBets {
        self.rule_calls += 1;
        let (number, is_new) = self.before_bets.add(&self.player);
        if is_new {
            self.details.push(Details {
                status: self.player.status(&self.strategy),
                shooter_gain: self.player.shooter_gain,
                with_full_bets: None,
                on_leaving: None,
            });
        }
        BeforeBets(number)
    }

    fn add_before_roll(&mut self) -> BeforeRoll {
        self.rule_calls += 1;
        let (number, is_new) = self.before_roll.add(&self.player);
        if is_new {
            self.outlays.push(self.player.table.outlay());
        }
        BeforeRoll(number)
    }
}
