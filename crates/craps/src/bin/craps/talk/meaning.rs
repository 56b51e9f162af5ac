//! The grammar's {meanings}: what each adds to the order that is being read.

use craps::table::{Bet, HouseRules, OddsLimit, Side, Standing, names, parse_dollars};

use super::speech::Phrase;
use super::{Amount, Kind, Owner, Share, Target, Wording, lookup};

pub enum Meaning {
    Target(Target),
    Kind(Kind),
    Amount(Amount),
    Share(Share),
    Wording(Wording),
    Works(bool),
    ForComeOut,
    WithPoint,
    Guess,
    /// A unit on each of two different bets.
    TwoBets,
    /// The figure just read counts units.
    Units,
    /// The figure just read is the win, and not the stake.
    ToWin,
    /// The amount came before the bet.
    First,
    /// The next number is a plain one, as the 8 of `the hard 6 and the 8` may be.
    NotHard,
    /// The odds behind the bet just named.
    ItsOdds,
    /// The hop on the faces of the hardway just named.
    ItsHop,
    AllOfKind,
}

impl Meaning {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "it" => Self::Target(Target::It),
            "odds" => Self::Target(Target::Odds(Owner::Any, None)),
            "lay-odds" => Self::Target(Target::Odds(Owner::Donts, None)),
            "crap-check" => Self::Target(Target::CrapCheck),
            "place-" => Self::Kind(Kind::Place),
            "buy-" => Self::Kind(Kind::Buy),
            "lay-" => Self::Kind(Kind::Lay),
            "hard-" => Self::Kind(Kind::Hard),
            "big-" => Self::Kind(Kind::Big),
            "put-" => Self::Kind(Kind::Put),
            "come-" => Self::Kind(Kind::Come(Side::Do)),
            "dont-come-" => Self::Kind(Kind::Come(Side::Dont)),
            "odds-" => Self::Kind(Kind::Odds),
            "full" => Self::Amount(Amount::Full),
            "cash" => Self::Amount(Amount::AllCash),
            "half" => Self::Amount(Amount::Half),
            "winnings" => Self::Amount(Amount::Winnings),
            "1x" | "2x" | "3x" => Self::Amount(Amount::Times(OddsLimit::parse(name).ok()?)),
            "each" => Self::Share(Share::Each),
            "total" => Self::Share(Share::Total),
            "up" => Self::Wording(Wording::Up),
            "down" => Self::Wording(Wording::Down),
            "request" => Self::Wording(Wording::Request),
            "on" => Self::Works(true),
            "off" => Self::Works(false),
            "come-out" => Self::ForComeOut,
            "with-point" => Self::WithPoint,
            "guess" => Self::Guess,
            "two-bets" => Self::TwoBets,
            "units" => Self::Units,
            "to-win" => Self::ToWin,
            "first" => Self::First,
            "not-hard" => Self::NotHard,
            "its-odds" => Self::ItsOdds,
            "its-hop" => Self::ItsHop,
            "all-of-kind" => Self::AllOfKind,
            _ if name.starts_with('$') => Self::Amount(Amount::Exactly(parse_dollars(name).ok()?)),
            _ => Self::Target(Target::Spot(names::bet(name)?.into())),
        })
    }

    /// `None` if the meaning does not fit what has been said.
    pub fn add_to(&self, mut phrase: Phrase, house: &HouseRules) -> Option<Phrase> {
        let Phrase { order, kind, .. } = &mut phrase;
        match *self {
            Self::Target(ref target) => return phrase.with_target(target.clone()),
            Self::Kind(named) => *kind = Some(named),
            Self::Amount(amount) => order.amount = Some(amount),
            Self::Share(share) => order.share = Some(share),
            Self::Wording(wording) => order.wording = wording,
            Self::Works(works) => order.works = Some(works),
            Self::ForComeOut => order.is_for_come_out = true,
            Self::WithPoint => order.includes_point = true,
            Self::Guess => order.is_guess = true,
            Self::TwoBets if order.targets.first() == order.targets.last() => return None,
            Self::TwoBets => order.amount = Some(Amount::Units(1)),
            Self::Units => order.amount = Some(Amount::Units(order.dollars()?)),
            Self::ToWin => order.amount = Some(Amount::ToWin(order.dollars()?)),
            Self::First => {
                // Nobody who says `double odds` means to add that much.
                let may_add = matches!(order.amount?, Amount::Exactly(_) | Amount::Units(_));
                order.wording = if may_add { Wording::AmountFirst } else { Wording::Request };
            }
            Self::NotHard if matches!(kind, Some(Kind::Hard | Kind::Big)) => *kind = None,
            Self::NotHard => return None,
            Self::ItsOdds => {
                let odds = order.targets.pop()?.odds()?;
                return phrase.with_target(odds);
            }
            Self::ItsHop => {
                let Target::Spot(spot) = order.targets.pop()? else { return None };
                let Bet::Standing(Standing::Hard(hardway)) = spot.bet else { return None };
                let face = hardway.point().total().get() / 2;
                return phrase.with_target(lookup::hop(face, face)?);
            }
            Self::AllOfKind => {
                let kind = (*kind)?;
                let is_of_kind = |&bet: &Bet| Kind::of(&Target::Spot(bet.into())) == Some(kind);
                let bets: Vec<_> = house.bets().filter(is_of_kind).collect();
                if bets.is_empty() {
                    return None;
                }
                return phrase.with_target(Target::Group(format!("{} bets", kind.word()), bets));
            }
        }
        Some(phrase)
    }
}
