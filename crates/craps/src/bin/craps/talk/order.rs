//! An order for the dealer, and the plainest way to type it.

use std::fmt;

use craps::table::{Dollars, OddsLimit, usd};

use super::Target;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Order {
    pub verb: Verb,
    /// With none, `down` and a call are about every bet that they can be, and `press` is about
    /// those that have just won.
    pub targets: Vec<Target>,
    pub amount: Option<Amount>,
    pub share: Option<Share>,
    /// A call on or off. It may follow a new bet, as in `6 12 on`.
    pub works: Option<bool>,
    pub is_for_come_out: bool,
    pub wording: Wording,
    /// A group's total covers the point too, as in `64 across including the point`.
    pub includes_point: bool,
    /// How many come bets a strategy keeps up.
    pub at_once: Option<u8>,
    /// A reading that is too bold to act on, such as `place 6 8` taken as a unit on each of two
    /// bets, or `5 all` as all the cash on the 5.
    pub is_guess: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verb {
    #[default]
    Set,
    Press,
    Parlay,
    Down,
    Call,
    Same,
    Again,
    /// From the first bet named to the second.
    Move,
}

/// What the words say about a bet that is already up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wording {
    /// `6 18`: the bet becomes that, whatever it was.
    #[default]
    Plain,
    /// `raise the 8 to 18`.
    Up,
    /// `lower the 8 to 18`.
    Down,
    /// `give me the 8 for 18` or `double odds`, which ask for chips to go up and for none back.
    Request,
    /// `18 on the 8`, which may add to the bet or replace it.
    AmountFirst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    Exactly(Dollars),
    Units(Dollars),
    /// Odds, as a multiple of their bet.
    Times(OddsLimit),
    /// The most that the table takes.
    Full,
    AllCash,
    /// The odds that would win this much.
    ToWin(Dollars),
    /// A press by half of the bet.
    Half,
    /// A press by what the bet has just won.
    Winnings,
}

/// How one amount goes on several bets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Share {
    Each,
    Total,
}

impl Order {
    /// The amount, if it was said in dollars.
    pub fn dollars(&self) -> Option<Dollars> {
        match self.amount {
            Some(Amount::Exactly(dollars)) => Some(dollars),
            _ => None,
        }
    }

    /// The amount, if it is to be split among the bets.
    pub fn total(&self) -> Option<Dollars> {
        if self.share == Some(Share::Total) { self.dollars() } else { None }
    }

    /// The bets, each named once.
    pub fn bets(&self) -> String {
        // Bare numbers go first, since the 8 of `hard-6 and 8` would be hard too.
        let mut targets: Vec<_> = self.targets.iter().collect();
        targets.sort_by_key(|target| !matches!(target, Target::Number(_)));
        let mut names = Vec::new();
        for name in targets.iter().map(ToString::to_string) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        if names.is_empty() { "everything".into() } else { names.join(" and ") }
    }

    fn amount_words(&self) -> String {
        let join = if self.verb == Verb::Press { "by" } else { "for" };
        match self.amount {
            Some(Amount::Exactly(dollars)) if self.verb == Verb::Press => format!(" by {dollars}"),
            Some(Amount::Exactly(dollars)) => format!(" {}", usd(dollars)),
            Some(Amount::Units(1)) => format!(" {join} 1 unit"),
            Some(Amount::Units(count)) => format!(" {join} {count} units"),
            Some(Amount::Times(multiple)) => format!(" {multiple}"),
            Some(Amount::Full) => " full".into(),
            Some(Amount::ToWin(dollars)) => format!(" to win {}", usd(dollars)),
            Some(Amount::AllCash | Amount::Half | Amount::Winnings) | None => String::new(),
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let verb = match (self.verb, &self.targets[..], self.amount) {
            (Verb::Set, _, Some(Amount::AllCash)) => "all on ",
            (Verb::Set, [Target::It], _) => "make ",
            (Verb::Set | Verb::Call, ..) => "",
            (Verb::Press, _, Some(Amount::Half)) => "half press ",
            (Verb::Press, _, Some(Amount::Winnings)) => "full press ",
            (Verb::Press, ..) => "press ",
            (Verb::Parlay, ..) => "parlay ",
            (Verb::Down, ..) => "down ",
            (Verb::Move, [from, to], _) => return write!(f, "move {from} to the {to}"),
            (Verb::Move, ..) => "move ",
            (Verb::Same, [], _) => return f.write_str("same bet"),
            (Verb::Same, ..) => "same bet on ",
            (Verb::Again, ..) => return f.write_str("again"),
        };
        if self.verb == Verb::Press && self.targets.is_empty() {
            return f.write_str(verb.trim_end());
        }
        let bets = match self.at_once {
            Some(count) => format!("{count} {} bets for", self.bets()),
            None => self.bets(),
        };
        let share = match self.share {
            Some(Share::Each) => " each",
            Some(Share::Total) => " total",
            None => "",
        };
        let call = self.works.map_or("", |works| if works { " on" } else { " off" });
        let when = if self.is_for_come_out { " for the come-out" } else { "" };
        write!(f, "{verb}{bets}{}{share}{call}{when}", self.amount_words())
    }
}
