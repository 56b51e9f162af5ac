//! What a column's heading says that the column holds.
//!
//! These lists are all that the reader knows about headings. Their words are parted by spaces.

use super::entry;
use crate::terminal::text::quoted;

/// What follows these to number two dice, as in `Die 1` and `Die 2`. The surest come first.
pub(super) const NUMBERED_DICE: [&str; 4] = ["die", "dice", "d", "roll"];
/// What tells two dice apart, as in `Red die` and `White die`.
const WHICH_DIE: &str = "first second 1st 2nd one two a b left right \
    red white blue green black yellow orange purple pink";
const ONE_DIE: &str = "die face faces dieface dieroll";
const OUTCOME: &str = "roll rolled diceroll result outcome number numberrolled value score";
const TOTAL: &str = "total totals sum sums";
/// Words that add nothing to a total, as in `Sum of both dice`.
const BESIDE_TOTAL: &str = "of the two both dice faces pips spots dots roll rolled score";
const COUNT: &str =
    "count counts frequency frequencies freq tally times occurrences observed seen actual";
/// Words that add nothing to a count, as in `Number of times rolled`.
const BESIDE_COUNT: &str = "number no of how many it came up rolled landed total marks f o";
const COUNT_PHRASES: &str = "f howmany howoften numberofrolls";
const DERIVED: &str = "percent percentage percentages pct prozent pourcentage porcentaje relative \
    share proportion fraction probability chance expected expectation theoretical theory \
    predicted prediction erwartet cumulative difference average mean ways";
const MONEY: &str = "bet bets wager wagers wagered stake stakes staked win wins won winnings loss \
    losses lost paid pay payout profit net cash money amount balance bankroll chip chips cost \
    spent dollars usd eur gbp worth ontable";
const LABEL: &str = "group team pupil student name player shooter class table seat session game \
    games round trial attempt day date time id index no point";

/// What a column holds. Where the roles that name rolls compete, the first of them wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Both faces in one cell.
    Dice,
    Total,
    /// A single die.
    OneDie,
    /// Rolls of any kind, or the numbers of the rows.
    Outcome,
    /// A heading that only has the word `total` in it, such as `Total players`.
    SaysTotal,
    /// One of two dice that are told apart by a word.
    NamedDie,
    /// How often each outcome came.
    Count,
    /// Figures worked out from counts or from theory, such as percentages and expected counts.
    Derived,
    Money,
    /// Who rolled, or when.
    Label,
    Unknown,
}

impl Role {
    /// Whether one column with this role can hold the rolls.
    pub fn names_rolls(self) -> bool {
        self <= Self::SaysTotal
    }

    /// The same, but not for a heading such as `Total players`.
    pub fn surely_names_rolls(self) -> bool {
        self <= Self::Outcome
    }

    /// Whether it also says if the rolls are two faces, totals or one die.
    pub fn names_a_kind_of_roll(self) -> bool {
        self <= Self::OneDie
    }

    fn of(text: &str) -> Self {
        let name = name(text);
        let is_one_of = |list| is_in(list, &name);
        let says_only = |list, beside| says_only(text, list, beside);
        let says_total = has_word(text, TOTAL) && !name.contains(char::is_numeric);
        let says_money = has_word(text, MONEY) || text.contains(['$', '€', '£', '¥']);
        if text.contains('%') || has_word(text, DERIVED) {
            Self::Derived
        } else if is_one_of(MONEY) || (says_total && says_money) {
            Self::Money
        } else if name == "dice" {
            Self::Dice
        } else if is_one_of(ONE_DIE) {
            Self::OneDie
        } else if is_one_of(OUTCOME) {
            Self::Outcome
        } else if says_only(COUNT, BESIDE_COUNT) || is_one_of(COUNT_PHRASES) {
            Self::Count
        } else if says_only(TOTAL, BESIDE_TOTAL) {
            Self::Total
        } else if says_total {
            Self::SaysTotal
        } else if says_only("die dice", WHICH_DIE) {
            Self::NamedDie
        } else if says_only(LABEL, "number") {
            Self::Label
        } else {
            Self::Unknown
        }
    }
}

#[derive(Clone, Debug)]
pub struct Heading {
    /// As it is written, but on one line.
    pub text: String,
    /// As it is compared. See [`name`].
    pub name: String,
    pub role: Role,
}

impl Heading {
    pub fn new(text: &str) -> Self {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        Self { name: name(&text), role: Role::of(&text), text }
    }

    pub fn is_blank(&self) -> bool {
        self.text.is_empty()
    }

    pub fn is_number(&self) -> bool {
        entry::whole(&self.text).is_some()
    }

    /// Whether it has the word `total` or `sum`, as `Class total` does.
    pub fn says_total(&self) -> bool {
        has_word(&self.text, TOTAL)
    }

    /// As `Die 3` and `Red die` are.
    pub fn is_one_of_several_dice(&self) -> bool {
        let stem = self.name.trim_end_matches(char::is_numeric);
        self.role == Role::NamedDie || (stem != self.name && NUMBERED_DICE.contains(&stem))
    }

    /// The heading as `--columns` takes it, where a comma would part it in two, and in a shell.
    pub fn as_option(&self) -> String {
        let is_awkward = |c: char| c.is_control() || ",\"$`\\!%\u{fffd}".contains(c);
        if !self.text.contains(is_awkward) && !self.text.starts_with('-') {
            self.text.clone()
        } else {
            self.name.clone()
        }
    }
}

/// `Die 1`, `die_1` and `"Die.1"` are one name, but `Frequency` and `Frequency (%)` are two.
pub fn name(text: &str) -> String {
    text.chars().filter(|&c| c.is_alphanumeric() || c == '%').flat_map(char::to_lowercase).collect()
}

/// Whether the text says who rolled, or when, as `Table 4` does.
pub(super) fn has_label(text: &str) -> bool {
    has_word(text, "rolls games session table day group class period")
}

/// Whether the text has one of the list's words.
pub fn has_word(text: &str, list: &str) -> bool {
    words(text).any(|word| is_in(list, &word))
}

/// Whether it has one of the list's words, and no others but those allowed `beside` them. So
/// `Sum of both dice` can be told from `Sum of bets`.
pub(super) fn says_only(text: &str, list: &str, beside: &str) -> bool {
    has_word(text, list) && words(text).all(|word| is_in(list, &word) || is_in(beside, &word))
}

fn words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase)
}

fn is_in(list: &str, word: &str) -> bool {
    list.split_ascii_whitespace().any(|known| known == word)
}

/// The headings in quotes, for a message.
pub fn listed<'a>(headings: impl IntoIterator<Item = &'a Heading>) -> String {
    const MOST: usize = 12;
    let mut filled = headings.into_iter().filter(|heading| !heading.is_blank());
    let shown: Vec<_> = filled.by_ref().take(MOST).map(|heading| quoted(&heading.text)).collect();
    shown.join(", ") + if filled.next().is_some() { ", ..." } else { "" }
}
