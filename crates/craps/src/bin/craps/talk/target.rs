//! What an order is about: its name as typed, and the chips that the name means just now.

use std::fmt;

use craps::rules::Point;
use craps::table::{Bet, Layout, OneRoll, Side, Spot, Standing};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Spot(Spot),
    /// A name such as `inside`, and its bets.
    Group(String, Vec<Bet>),
    /// A bare number: its place bet, or its buy bet if only that is up.
    Number(Point),
    /// The odds behind whichever bets fit what was said.
    Odds(Owner, Option<Point>),
    /// Any craps, as cover for a line bet. A strategy bets it on come-out rolls only.
    CrapCheck,
    /// What has just won, which only the dealer knows.
    It,
}

/// The bets whose odds are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Any,
    Donts,
    Bet(Bet),
}

impl Owner {
    pub fn has(self, bet: Bet) -> bool {
        match self {
            Self::Any => bet.side().is_some(),
            Self::Donts => bet.side() == Some(Side::Dont),
            Self::Bet(owner) => owner == bet,
        }
    }
}

impl Target {
    /// The odds behind this bet, if it takes any.
    pub fn odds(self) -> Option<Self> {
        match self {
            Self::Number(number) => Some(Self::Odds(Owner::Any, Some(number))),
            Self::Spot(spot) if let Bet::Standing(Standing::Lay(number)) = spot.bet => {
                Some(Self::Odds(Owner::Donts, Some(number)))
            }
            Self::Spot(spot) => {
                spot.bet.side().map(|_| Self::Odds(Owner::Bet(spot.bet), spot.travelled_to))
            }
            Self::Odds(..) => Some(self),
            Self::Group(..) | Self::CrapCheck | Self::It => None,
        }
    }

    pub fn is_against_shooter(&self) -> bool {
        let bet = match *self {
            Self::Odds(Owner::Donts, _) => return true,
            Self::Odds(Owner::Bet(bet), _) => bet,
            Self::Spot(spot) => spot.bet,
            _ => return false,
        };
        Owner::Donts.has(bet) || matches!(bet, Bet::Standing(Standing::Lay(_)))
    }

    /// The spots that are meant, with or without chips on them. Odds need a bet with a number.
    pub fn spots(&self, layout: &Layout) -> Vec<Spot> {
        let is_up = |spot: Spot| layout.stake(spot) > 0;
        match *self {
            Self::Spot(spot) => vec![spot],
            Self::Group(_, ref bets) => bets.iter().map(|&bet| bet.into()).collect(),
            Self::Number(number) => {
                let [place, buy] = [Standing::Place(number), Standing::Buy(number)]
                    .map(|bet| Spot::from(Bet::Standing(bet)));
                vec![if is_up(buy) && !is_up(place) { buy } else { place }]
            }
            Self::Odds(owner, number) => {
                let is_on = |on| number.is_none_or(|number| number == on);
                let fits =
                    |&spot: &Spot| owner.has(spot.bet) && layout.number(spot).is_some_and(is_on);
                layout.spots().filter(fits).map(Spot::odds).collect()
            }
            Self::CrapCheck => vec![Bet::OneRoll(OneRoll::AnyCraps).into()],
            Self::It => Vec::new(),
        }
    }

    /// The spots that are meant and have chips. A come bet is followed to its numbers.
    pub fn stacks(&self, layout: &Layout) -> Result<Vec<Spot>, String> {
        let mut up = self.spots(layout);
        up.retain(|&spot| layout.stake(spot) > 0);
        if let (&Self::Spot(spot), []) = (self, &up[..])
            && spot == spot.bet.into()
        {
            up.extend(layout.spots_of(spot));
        }
        if up.is_empty() { Err(format!("you have nothing on {self}")) } else { Ok(up) }
    }
}

/// As it could be typed.
impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Spot(spot) => spot.fmt(f),
            Self::Group(name, _) => f.write_str(name),
            Self::Number(number) => number.fmt(f),
            Self::Odds(owner, number) => {
                match owner {
                    Owner::Any => f.write_str("odds"),
                    Owner::Donts => f.write_str("lay odds"),
                    Owner::Bet(bet) => write!(f, "{bet} odds"),
                }?;
                number.map_or(Ok(()), |number| write!(f, " on {number}"))
            }
            Self::CrapCheck => f.write_str("crap check"),
            Self::It => f.write_str("it"),
        }
    }
}
