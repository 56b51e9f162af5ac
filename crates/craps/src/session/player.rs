//! A player, and the steps that take them through one roll. A replay runs these steps directly;
//! the fast paths only remember their results.

use dice_core::dice::Roll;

use crate::strategy::{Fact, Gains, Memory, News, Note, Notes, Strategy};
use crate::table::{Dollars, Log, Table};

#[derive(Clone, Debug)]
pub(crate) struct Player {
    pub table: Table,
    pub memory: Memory,
    /// What the worth has gained since the last seven-out. It stays 0 if the strategy does not ask.
    pub shooter_gain: Dollars,
    /// The player has left, and the last bets are being played out.
    pub has_left: bool,
}

/// All that the rules for leaving ask about a player, besides the worth.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Status {
    pub has_bets_up: bool,
    pub stage: usize,
    /// See [`Strategy::cheapest_bet`]. It is not worked out while bets are up.
    pub cheapest_bet: Option<Dollars>,
    pub wants_to_leave: bool,
    pub saw_every_shooter: bool,
}

impl Player {
    pub fn new(strategy: &Strategy, cash: Dollars) -> Self {
        Self {
            table: Table::new(*strategy.house(), cash),
            memory: Memory::new(strategy),
            shooter_gain: 0,
            has_left: false,
        }
    }

    /// Before a roll, the bets go up, with all the cash but the `reserve`.
    #[inline]
    pub fn bet(&mut self, strategy: &Strategy, reserve: Dollars, notes: impl Notes) {
        if !self.has_left {
            strategy.bet(&self.memory, &mut self.table, reserve, |_| false, notes);
        }
    }

    /// The dice roll, the bets settle and the point moves. What happened is added to the `news`.
    #[inline]
    pub fn roll(
        &mut self,
        strategy: &Strategy,
        roll: Roll,
        news: &mut News,
        mut notes: impl Notes,
    ) {
        if self.has_left {
            self.table.roll(roll, |event| notes(Note::Table(event)));
        } else {
            strategy.roll(&mut self.memory, &mut self.table, roll, news, notes);
        }
    }

    /// Adds to a roll's news what the strategy asks about money, given what the session has now
    /// gained, and what that roll did.
    #[inline]
    pub fn count_money(
        &mut self,
        strategy: &Strategy,
        news: &mut News,
        session_gain: Dollars,
        roll_gain: Dollars,
    ) {
        let gains = Gains {
            session: session_gain,
            shooter: self.shooter_gain + roll_gain,
            is_seven_out: news.has(Fact::SevenOut),
        };
        strategy.add_money_news(news, gains);
        if strategy.follows_shooter() && !self.has_left {
            self.shooter_gain = if gains.is_seven_out { 0 } else { gains.shooter };
        }
    }

    /// After the roll, the strategy takes in the news.
    #[inline]
    pub fn hear(&mut self, strategy: &Strategy, news: &News, notes: impl Notes) {
        if !self.has_left {
            strategy.hear(&mut self.memory, news, notes);
        }
    }

    /// All that can come down does, and the strategy is forgotten.
    pub fn leave(&mut self, log: impl Log) {
        self.table.take_down(log);
        self.memory.clear();
        self.shooter_gain = 0;
        self.has_left = true;
    }

    pub fn status(&self, strategy: &Strategy) -> Status {
        let Memory { stage, wants_to_leave, saw_every_shooter, .. } = self.memory;
        let has_bets_up = !self.table.layout.is_empty();
        let cheapest_bet = if has_bets_up { None } else { strategy.cheapest_bet(&self.memory) };
        Status { has_bets_up, stage, cheapest_bet, wants_to_leave, saw_every_shooter }
    }
}
