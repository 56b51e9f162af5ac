//! The kinds of bet that are named by a number, such as `lay` in `lay 4`.

use craps::rules::Point;
use craps::table::{Bet, Big, Contract, Hardway, Side, Spot, Standing};

use super::{Owner, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Place,
    Buy,
    Lay,
    Hard,
    Big,
    Put,
    /// A come or don't come bet that has travelled.
    Come(Side),
    Odds,
}

impl Kind {
    pub fn of(target: &Target) -> Option<Self> {
        let spot = match target {
            Target::Odds(_, Some(_)) => return Some(Self::Odds),
            Target::Spot(spot) if !spot.odds => spot,
            _ => return None,
        };
        Some(match spot.bet {
            Bet::Standing(Standing::Place(_)) => Self::Place,
            Bet::Standing(Standing::Buy(_)) => Self::Buy,
            Bet::Standing(Standing::Lay(_)) => Self::Lay,
            Bet::Standing(Standing::Hard(_)) => Self::Hard,
            Bet::Standing(Standing::Big(_)) => Self::Big,
            Bet::Contract(Contract::Put(_)) => Self::Put,
            Bet::Contract(Contract::Come(side)) if spot.travelled_to.is_some() => Self::Come(side),
            _ => return None,
        })
    }

    /// `None` if there is no such bet, as there is no hard 5.
    pub fn on(self, number: Point) -> Option<Target> {
        let standing = |bet| Spot::from(Bet::Standing(bet));
        Some(Target::Spot(match (self, number) {
            (Self::Place, _) => standing(Standing::Place(number)),
            (Self::Buy, _) => standing(Standing::Buy(number)),
            (Self::Lay, _) => standing(Standing::Lay(number)),
            (Self::Hard, _) => {
                let hardway = Hardway::ALL.into_iter().find(|hard| hard.point() == number)?;
                standing(Standing::Hard(hardway))
            }
            (Self::Big, Point::Six) => standing(Standing::Big(Big::Six)),
            (Self::Big, Point::Eight) => standing(Standing::Big(Big::Eight)),
            (Self::Big, _) => return None,
            (Self::Put, _) => Bet::Contract(Contract::Put(number)).into(),
            (Self::Come(side), _) => Spot::from(Bet::Contract(Contract::Come(side))).on(number),
            (Self::Odds, _) => return Some(Target::Odds(Owner::Any, Some(number))),
        }))
    }

    /// What a player says before the number.
    pub fn word(self) -> &'static str {
        match self {
            Self::Place => "place",
            Self::Buy => "buy",
            Self::Lay => "lay",
            Self::Hard => "hard",
            Self::Big => "big",
            Self::Put => "put",
            Self::Come(Side::Do) => "come",
            Self::Come(Side::Dont) => "dc",
            Self::Odds => "odds",
        }
    }
}
