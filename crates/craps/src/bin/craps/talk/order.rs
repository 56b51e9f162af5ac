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
    /// Which way the bet is said to move, as in `raise the 8 to 18`.
    pub goes_up: Option<bool>,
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
}

/// How one amount goes on several bets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Share {
    Each,
    Total,
}

impl Order {
    /// The amount, if it is to be split among the bets.
    pub fn total(&self) -> Option<Dollars> {
        match (self.amount, self.share) {
            (Some(Amount::Exactly(total)), Some(Share::Total)) => Some(total),
            _ => None,
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Bare numbers go first, since the 8 of `hard-6 and 8` would be hard too.
        let mut targets: Vec<_> = self.targets.iter().collect();
        targets.sort_by_key(|target| !matches!(target, Target::Number(_)));
        let mut names: Vec<_> = targets.iter().map(ToString::to_string).collect();
        names.dedup();
        let bets = if names.is_empty() { "everything".into() } else { names.join(" and ") };
        let join = if self.verb == Verb::Press { "by" } else { "for" };
        let amount = match self.amount {
            Some(Amount::Exactly(dollars)) if self.verb == Verb::Press => format!(" by {dollars}"),
            Some(Amount::Exactly(dollars)) => format!(" {}", usd(dollars)),
            Some(Amount::Units(1)) => format!(" {join} 1 unit"),
            Some(Amount::Units(count)) => format!(" {join} {count} units"),
            Some(Amount::Times(multiple)) => format!(" {multiple}"),
            Some(Amount::Full) => " full".into(),
            Some(Amount::AllCash) | None => String::new(),
        };
        let verb = match self.verb {
            Verb::Set if self.amount == Some(Amount::AllCash) => "all on ",
            Verb::Set if self.targets == [Target::It] => "make ",
            Verb::Set | Verb::Call => "",
            Verb::Press if self.targets.is_empty() => return f.write_str("press"),
            Verb::Press => "press ",
            Verb::Parlay => "parlay ",
            Verb::Down => "down ",
            Verb::Same => return f.write_str("same bet"),
            Verb::Again => return f.write_str("again"),
        };
        let share = self.share.map_or("", |it| if it == Share::Each { " each" } else { " total" });
        let call = self.works.map_or("", |works| if works { " on" } else { " off" });
        let when = if self.is_for_come_out { " for the come-out" } else { "" };
        write!(f, "{verb}{bets}{amount}{share}{call}{when}")
    }
}
