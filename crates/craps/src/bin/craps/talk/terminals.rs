//! The parts of the grammar that are code: its words in CAPITALS, and its {meanings}.

use craps::rules::Point;
use craps::table::{Bet, Dollars, OddsLimit, Standing, names, parse_dollars};

use super::grammar::{Phrase, Speech};
use super::target::{self, Owner, Target};
use super::words::{digits, spelled};
use super::{Amount, Share};

/// Words that part two orders.
pub const SEPARATORS: [&str; 5] = [",", "and", "with", "then", "please"];
/// As in `horn high ace deuce`.
const LONGEST_NAME: usize = 4;
const LONGEST_LIST: usize = 12;

impl Speech<'_> {
    pub fn terminal(self, terminal: &str, start: &Phrase) -> Vec<Phrase> {
        let [before, word] = [start.at.wrapping_sub(1), start.at].map(|at| self.word(at));
        let is_pause = |word: &str| word.is_empty() || SEPARATORS.contains(&word);
        let only_if = |holds: bool| holds.then(|| start.clone());
        let found = match terminal {
            "NAME" | "GROUP" => {
                let read = |length| self.name(terminal == "GROUP", length, start);
                return (1..=LONGEST_NAME).filter_map(read).collect();
            }
            "MONEY" => return self.money(start),
            // A bare `down` must stand alone, or `down 6 18` would take everything down.
            "START" => only_if(is_pause(before)),
            "END" => only_if(is_pause(word) && !self.is_inside_list(start.at)),
            "BREAK" => only_if(!self.is_inside_list(start.at)),
            "NUMBER" => self.number(before, word, start),
            // An amount that cannot be one more number in a list: `press 6 8` is two bets.
            "FIGURE" => match self.number(before, word, start) {
                Some(longer) if longer.order.targets.last() != start.order.targets.last() => None,
                _ => return self.money(start),
            },
            "MULTIPLE" => (OddsLimit::parse(word).ok().filter(|_| word.ends_with(['x', '×'])))
                .map(|multiple| start.with_amount(Amount::Times(multiple)).after(1)),
            "SHORT" => self.number(before, word, start).filter(|_| self.is_short(word, start)),
            _ => unreachable!("the grammar has no {terminal}"),
        };
        found.into_iter().collect()
    }

    /// `None` if the meaning does not fit what has been said.
    pub fn mean(self, meaning: &str, mut phrase: Phrase) -> Option<Phrase> {
        let Phrase { order, kind, .. } = &mut phrase;
        match meaning {
            "each" => order.share = Some(Share::Each),
            "total" => order.share = Some(Share::Total),
            "on" | "off" => order.works = Some(meaning == "on"),
            "come-out" => order.is_for_come_out = true,
            "up" | "down" => order.goes_up = Some(meaning == "up"),
            "two-bets" if order.targets.first() == order.targets.last() => return None,
            "two-bets" => order.amount = Some(Amount::Units(1)),
            "guess" => order.is_guess = true,
            "full" => order.amount = Some(Amount::Full),
            "cash" => order.amount = Some(Amount::AllCash),
            "1x" | "2x" | "3x" => order.amount = OddsLimit::parse(meaning).ok().map(Amount::Times),
            "units" => {
                let Amount::Exactly(count) = order.amount? else { return None };
                order.amount = Some(Amount::Units(count));
            }
            // The 8 of `the hard 6 and the 8` may be either bet.
            "not-hard" if kind == "hard-" || kind == "big-" => kind.clear(),
            "not-hard" => return None,
            "its-odds" => {
                let odds = order.targets.pop()?.odds()?;
                return phrase.with_target(odds);
            }
            "all-of-kind" => {
                let bets = self.house.bets().filter(|bet| bet.to_string().starts_with(&**kind));
                let bets = Some(bets.collect::<Vec<_>>()).filter(|bets| !bets.is_empty())?;
                let group = Target::Group(kind.replace('-', " bets"), bets);
                return phrase.with_target(group);
            }
            _ if meaning.ends_with('-') => *kind = meaning.into(),
            _ if meaning.starts_with('$') => {
                order.amount = parse_dollars(meaning).ok().map(Amount::Exactly);
            }
            _ => return phrase.with_target(Target::named(meaning)?),
        }
        Some(phrase)
    }

    fn word(&self, at: usize) -> &str {
        self.words.get(at).copied().unwrap_or_default()
    }

    fn on_felt(self, word: &str) -> Option<Point> {
        target::number(word).filter(|&number| self.house.variant.has(number))
    }

    /// A list of numbers is never cut short to start another order.
    fn is_inside_list(self, at: usize) -> bool {
        let next = self.words[at..].iter().find(|word| !["and", "the", "my"].contains(word));
        self.on_felt(self.word(at.wrapping_sub(1)))
            .and(next.and_then(|it| self.on_felt(it)))
            .is_some()
    }

    fn number(self, before: &str, word: &str, start: &Phrase) -> Option<Phrase> {
        let target = match (self.on_felt(word), start.kind.as_str()) {
            (Some(number), "") => Target::Number(number),
            (Some(number), "odds-") => Target::Odds(Owner::Any, Some(number)),
            (Some(number), kind) => Target::Spot(target::spot(&format!("{kind}{number}"))?),
            (None, "") if before == "the" => Target::Spot(target::one_roll(word)?.into()),
            (None, _) => return None,
        };
        start.clone().after(1).with_target(target)
    }

    fn name(self, is_group: bool, length: usize, start: &Phrase) -> Option<Phrase> {
        let words = self.words.get(start.at..start.at + length)?;
        let is_figure = |word: &&str| digits(word).parse::<u8>().is_ok();
        let name = match words {
            [word] => word.to_string(),
            ["hop", rest @ ..] => {
                let faces = rest.strip_prefix(&["the"]).unwrap_or(rest);
                format!("hop{}", faces.iter().map(|word| digits(word)).collect::<String>())
            }
            ["horn", "high", rest @ ..] => {
                let bet = names::bet(&rest.concat()).map(|bet| bet.to_string());
                format!("horn-high{}", digits(&bet.unwrap_or(rest.concat())))
            }
            // A space never joins two numbers.
            _ if words.windows(2).any(|pair| pair.iter().all(is_figure)) => return None,
            _ => words.iter().map(|word| digits(word)).collect(),
        };
        let target = match is_group {
            true => Target::Group(names::plain(&name), names::group(&name)?),
            false => Target::Spot(target::spot(&name)?),
        };
        start.clone().after(length).with_target(target)
    }

    /// `25`, `twenty-five` or `twenty five`.
    fn money(self, start: &Phrase) -> Vec<Phrase> {
        let [before, word, next] = [-1, 0, 1].map(|by| self.word(start.at.wrapping_add_signed(by)));
        // `twelve` is a bet, unless a word beside it may make it an amount.
        let is_bet = names::bet(word).is_some()
            && self.on_felt(before).is_none()
            && !["for", "to", "by", "like"].contains(&before)
            && !["dollar", "buck", "unit", "each", "on"].contains(&next.trim_end_matches('s'));
        let one_word = parse_dollars(word).ok().or(spelled(word)).filter(|_| !is_bet);
        let amounts = [(1, one_word), (2, spelled(&format!("{word}-{next}")))];
        let read = |(length, dollars): (usize, Option<Dollars>)| {
            Some(start.with_amount(Amount::Exactly(dollars?)).after(length))
        };
        amounts.into_iter().filter_map(read).collect()
    }

    /// Whether this number, as an amount, would be paid short: the 8 of `place 6 8`.
    fn is_short(self, word: &str, start: &Phrase) -> bool {
        let bet = match start.order.targets[..] {
            [Target::Number(number)] => Bet::Standing(Standing::Place(number)),
            [Target::Spot(spot)] if matches!(spot.bet, Bet::Standing(_)) => spot.bet,
            _ => return false,
        };
        self.on_felt(word).is_some_and(|it| Dollars::from(it.total().get()) % bet.step() != 0)
    }
}

impl Phrase {
    fn with_amount(&self, amount: Amount) -> Self {
        let mut phrase = self.clone();
        phrase.order.amount = Some(amount);
        phrase
    }

    /// Numbers that follow are of the target's kind, as in `buy the 4 and 10`.
    fn with_target(mut self, target: Target) -> Option<Self> {
        self.kind = target.kind();
        self.order.targets.push(target);
        (self.order.targets.len() <= LONGEST_LIST).then_some(self)
    }
}
