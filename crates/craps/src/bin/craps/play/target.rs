//! What an order is about: its name as typed, and the chips that the name means just now.

use craps::rules::Point;
use craps::table::{Bet, Contract, Layout, Refusal, Spot, Standing, names};
use dice_core::dice::Total;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Spot(Spot),
    /// A name such as `inside`, and its bets.
    Group(String, Vec<Bet>),
    /// A bare number: its place bet, or its buy bet if only that is up.
    Number(Point),
    /// The odds behind whichever bets fit what was said.
    Odds {
        bet: Option<Bet>,
        number: Option<Point>,
    },
}

impl Target {
    /// The target that these words name, with none left over.
    pub fn read(words: &[&str]) -> Option<Self> {
        if let Some(at) = words.iter().position(|&word| word == "odds") {
            return Self::odds(&words[..at], &words[at + 1..]);
        }
        if let [word] = words
            && let Some(number) = number(word)
        {
            return Some(Self::Number(number));
        }
        let group = |name: String| names::group(&name).map(|bets| Self::Group(name, bets));
        spot(words).map(Self::Spot).or_else(|| group(names::plain(&words.concat())))
    }

    /// From the words on either side of `odds`.
    fn odds(before: &[&str], after: &[&str]) -> Option<Self> {
        let (bet, number_before) = match before {
            [] | ["lay"] => (None, None),
            [word] if number(word).is_some() => (None, number(word)),
            _ => spot(before)
                .filter(|spot| spot.bet.side().is_some())
                .map(|spot| (Some(spot.bet), spot.travelled_to))?,
        };
        match (number_before, after) {
            (number, []) => Some(Self::Odds { bet, number }),
            (None, [word] | ["on", word]) => Some(Self::Odds { bet, number: Some(number(word)?) }),
            _ => None,
        }
    }

    /// The spots that are meant, with or without chips on them.
    pub fn spots(&self, layout: &Layout) -> Result<Vec<Spot>, String> {
        let is_up = |spot: Spot| layout.stake(spot) > 0;
        Ok(match *self {
            Self::Spot(spot) => vec![spot],
            Self::Group(_, ref bets) => bets.iter().map(|&bet| bet.into()).collect(),
            Self::Number(number) => {
                let [place, buy] = [Standing::Place(number), Standing::Buy(number)]
                    .map(|bet| Spot::from(Bet::Standing(bet)));
                vec![if is_up(buy) && !is_up(place) { buy } else { place }]
            }
            Self::Odds { bet, number } => {
                let fits = |spot: &Spot| {
                    let is_on = |on| number.is_none_or(|number| number == on);
                    bet.is_none_or(|bet| bet == spot.bet) && layout.number(*spot).is_some_and(is_on)
                };
                let odds: Vec<_> = layout.spots().filter(fits).map(Spot::odds).collect();
                if odds.is_empty() {
                    let on = number.map_or(String::new(), |number| format!(" on the {number}"));
                    let which = bet.map_or("such".into(), |bet| format!("such {bet}"));
                    return Err(format!("{}; you have no {which} bet{on}", Refusal::NothingToBack));
                }
                odds
            }
        })
    }

    /// The spots that are meant and have chips. A come bet is followed to its numbers.
    pub fn stacks(&self, layout: &Layout) -> Result<Vec<Spot>, String> {
        let spots = self.spots(layout)?;
        let mut up: Vec<_> = spots.iter().copied().filter(|&it| layout.stake(it) > 0).collect();
        if let (Self::Spot(Spot { bet, travelled_to: None, .. }), []) = (self, &up[..]) {
            up.extend(layout.spots_of(*bet));
        }
        match up.is_empty() {
            true => Err(format!("you have nothing on {}", super::listed(spots))),
            false => Ok(up),
        }
    }
}

/// The digits of a number that is spelled out. `two` and the like are bets of their own.
fn digits(word: &str) -> &str {
    match word {
        "four" => "4",
        "five" => "5",
        "six" => "6",
        "seven" => "7",
        "eight" => "8",
        "nine" => "9",
        "ten" => "10",
        other => other,
    }
}

pub fn number(word: &str) -> Option<Point> {
    let digits = Some(digits(word)).filter(|digits| !digits.starts_with('+'))?;
    digits.parse().ok().and_then(Total::new).and_then(Point::of)
}

/// A come or don't come bet on its number.
pub fn travelled(name: &str, to: &str) -> Option<Spot> {
    let to = number(to)?;
    let bet = names::bet(name).filter(|bet| matches!(bet, Bet::Contract(Contract::Come(_))))?;
    Some(Spot { travelled_to: Some(to), ..bet.into() })
}

/// `come-6` needs its hyphen, since `come 6` is a bet of $6.
fn spot(words: &[&str]) -> Option<Spot> {
    let name: String = words.iter().map(|word| digits(word)).collect();
    let on_number = || name.rsplit_once('-').and_then(|(bet, to)| travelled(bet, to));
    names::bet(&name).map(Spot::from).or_else(on_number)
}
