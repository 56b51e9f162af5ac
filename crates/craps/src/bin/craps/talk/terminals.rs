//! The grammar's words in CAPITALS, which are read by code.

use craps::rules::Point;
use craps::table::{Bet, Dollars, OddsLimit, Standing, names, parse_dollars};

use super::speech::{Phrase, Speech};
use super::words::{self, SEPARATORS, digits, spelled};
use super::{Amount, Target, lookup};

/// As in `horn high ace deuce`.
const LONGEST_NAME: usize = 4;

#[derive(Clone, Copy)]
pub enum Terminal {
    /// A bet by its name or nickname.
    Name,
    Group,
    /// A number on the felt.
    Number,
    /// A number that, as an amount, would be paid short: the 8 of `place 6 8`.
    Short,
    /// A hop, as in `5-4`.
    Faces,
    /// Every hop of a total, as in `sixes` or `9s`.
    Totals,
    Money,
    /// An amount that cannot be one more number in a list: `press 6 8` is two bets.
    Figure,
    /// As in `3x`.
    Multiple,
    /// How many bets are to be up at once.
    Count,
    /// A pause. A bare `down` must stand between two, or `down 6 18` would take everything down.
    Start,
    End,
    /// Anywhere but inside a list of numbers.
    Break,
}

impl Terminal {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "NAME" => Self::Name,
            "GROUP" => Self::Group,
            "NUMBER" => Self::Number,
            "SHORT" => Self::Short,
            "FACES" => Self::Faces,
            "TOTALS" => Self::Totals,
            "MONEY" => Self::Money,
            "FIGURE" => Self::Figure,
            "MULTIPLE" => Self::Multiple,
            "COUNT" => Self::Count,
            "START" => Self::Start,
            "END" => Self::End,
            "BREAK" => Self::Break,
            _ => return None,
        })
    }
}

impl Speech<'_> {
    pub fn terminal(self, terminal: Terminal, start: &Phrase) -> Vec<Phrase> {
        let word = self.word(start.at);
        let is_pause = |word: &str| word.is_empty() || SEPARATORS.contains(&word);
        let only_if = |holds: bool| holds.then(|| start.clone());
        let one_word_for = |target| start.after(1).with_target(target);
        let found = match terminal {
            Terminal::Name => return self.names(start, lookup::bet),
            Terminal::Group => return self.names(start, lookup::group),
            Terminal::Short if !self.is_short(start) => None,
            Terminal::Number | Terminal::Short => self.number(start).and_then(one_word_for),
            Terminal::Faces => lookup::faces(word).and_then(one_word_for),
            Terminal::Totals => lookup::hops(word).and_then(one_word_for),
            Terminal::Figure if self.is_new_number(start) => None,
            Terminal::Money | Terminal::Figure => return self.money(start),
            Terminal::Multiple if !word.ends_with(['x', '×']) => None,
            Terminal::Multiple => {
                let multiple = OddsLimit::parse(word).ok();
                multiple.map(|multiple| start.after(1).with_amount(Amount::Times(multiple)))
            }
            Terminal::Count => digits(word).parse().ok().map(|count| {
                let mut phrase = start.after(1);
                phrase.order.at_once = Some(count);
                phrase
            }),
            Terminal::Start => only_if(is_pause(self.word_before(start.at))),
            Terminal::End => only_if(is_pause(word) && !self.is_inside_list(start.at)),
            Terminal::Break => only_if(!self.is_inside_list(start.at)),
        };
        Vec::from_iter(found)
    }

    fn on_felt(self, word: &str) -> Option<Point> {
        lookup::number(word).filter(|&number| self.house.variant.has(number))
    }

    /// A list of numbers is never cut short to start another order.
    fn is_inside_list(self, at: usize) -> bool {
        let next = self.words[at..].iter().find(|word| !["and", "the", "my"].contains(word));
        let follows_number = self.on_felt(self.word_before(at)).is_some();
        follows_number && next.is_some_and(|word| self.on_felt(word).is_some())
    }

    fn number(self, start: &Phrase) -> Option<Target> {
        let word = self.word(start.at);
        match (self.on_felt(word), start.kind) {
            (Some(number), None) => Some(Target::Number(number)),
            (Some(number), Some(kind)) => kind.on(number),
            (None, None) if self.word_before(start.at) == "the" => {
                Some(Target::Spot(lookup::one_roll(word)?.into()))
            }
            (None, _) => None,
        }
    }

    fn is_new_number(self, start: &Phrase) -> bool {
        self.number(start).is_some_and(|number| !start.order.targets.contains(&number))
    }

    fn names(self, start: &Phrase, look_up: fn(&str) -> Option<Target>) -> Vec<Phrase> {
        // Looking names up is most of the time that a line takes, and lists have few of them.
        let word = self.word(start.at);
        if !word.starts_with(char::is_alphabetic) || ["and", "the"].contains(&word) {
            return Vec::new();
        }
        let read = |length| {
            let name = words::name(self.words.get(start.at..start.at + length)?)?;
            let target = look_up(&name)?;
            start.after(length).with_target(target)
        };
        (1..=LONGEST_NAME).filter_map(read).collect()
    }

    /// `25`, `twenty-five` or `twenty five`.
    fn money(self, start: &Phrase) -> Vec<Phrase> {
        let before = self.word_before(start.at);
        let word = self.word(start.at);
        let next = self.word(start.at + 1);
        // `twelve` is a bet, unless a word beside it may make it an amount.
        let is_beside_cue = self.on_felt(before).is_some()
            || ["for", "to", "by", "like"].contains(&before)
            || ["dollar", "buck", "unit", "each", "on"].contains(&next.trim_end_matches('s'));
        let mut found = Vec::new();
        if let Some(dollars) = parse_dollars(word).ok().or(spelled(word))
            && (is_beside_cue || names::bet(word).is_none())
        {
            found.push(start.after(1).with_amount(Amount::Exactly(dollars)));
        }
        if let Some(dollars) = spelled(&format!("{word}-{next}")) {
            found.push(start.after(2).with_amount(Amount::Exactly(dollars)));
        }
        found
    }

    fn is_short(self, start: &Phrase) -> bool {
        let bet = match start.order.targets[..] {
            [Target::Number(number)] => Bet::Standing(Standing::Place(number)),
            [Target::Spot(spot)] if matches!(spot.bet, Bet::Standing(_)) => spot.bet,
            _ => return false,
        };
        let number = self.on_felt(self.word(start.at));
        number.is_some_and(|number| Dollars::from(number.total().get()) % bet.step() != 0)
    }
}
