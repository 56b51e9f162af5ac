//! What an order is about: its name as typed, and the chips that the name means just now.

use std::fmt;

use craps::rules::Point;
use craps::table::{Bet, Contract, Layout, Side, Spot, Standing, names};
use dice_core::dice::Total;

use super::words::{digits, spelled};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Spot(Spot),
    /// A name such as `inside`, and its bets.
    Group(String, Vec<Bet>),
    /// A bare number: its place bet, or its buy bet if only that is up.
    Number(Point),
    /// The odds behind whichever bets fit what was said.
    Odds(Owner, Option<Point>),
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
    /// By the name that the grammar gives it.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "it" => Self::It,
            "odds" => Self::Odds(Owner::Any, None),
            "lay-odds" => Self::Odds(Owner::Donts, None),
            "sevens" => {
                let hops = ["hop-1-6", "hop-2-5", "hop-3-4"].into_iter().filter_map(names::bet);
                Self::Group("hop the sevens".into(), hops.collect())
            }
            _ => Self::Spot(spot(name)?),
        })
    }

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
            Self::Group(..) | Self::It => None,
        }
    }

    /// Its name without its number, as in `hard-`. Empty if it is not named by a number.
    pub fn kind(&self) -> String {
        match self {
            Self::Odds(_, Some(_)) => "odds-".into(),
            Self::Spot(spot) if !matches!(spot.bet, Bet::OneRoll(_)) => {
                let name = spot.to_string();
                let kind = name.trim_end_matches(|c: char| c.is_ascii_digit());
                if kind.ends_with('-') { kind.into() } else { String::new() }
            }
            _ => String::new(),
        }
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
                let fits = |it: &Spot| owner.has(it.bet) && layout.number(*it).is_some_and(is_on);
                layout.spots().filter(fits).map(Spot::odds).collect()
            }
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
        match up.is_empty() {
            true => Err(format!("you have nothing on \"{self}\"; say bets to hear what is up")),
            false => Ok(up),
        }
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
            Self::It => f.write_str("it"),
        }
    }
}

/// A total that can be a point. Spelled out, `two` and the like are bets of their own.
pub fn number(word: &str) -> Option<Point> {
    let is_number = |word: &&str| !word.starts_with('+') && names::bet(word).is_none();
    let total = digits(Some(word).filter(is_number)?).parse().ok()?;
    Total::new(total).and_then(Point::of)
}

/// The one-roll bet on a total, such as `twelve` for `12`.
pub fn one_roll(total: &str) -> Option<Bet> {
    let is_it = |name: &&str| spelled(name).is_some_and(|it| it.to_string() == total);
    let name = ["two", "three", "eleven", "twelve"].into_iter().find(is_it);
    names::bet(name.or((digits(total) == "7").then_some("any-7"))?)
}

/// A bet by its name, or a come bet on its number, as in `come-6`.
pub fn spot(name: &str) -> Option<Spot> {
    names::bet(name).map(Spot::from).or_else(|| {
        let (bet, to) = name.rsplit_once('-')?;
        let bet = names::bet(bet).filter(|bet| matches!(bet, Bet::Contract(Contract::Come(_))))?;
        Some(Spot::from(bet).on(number(to)?))
    })
}
