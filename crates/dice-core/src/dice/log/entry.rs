//! What one line or cell of a dice file holds: nothing, rolls or a mistake.

use super::Cause;

pub(super) const NOT_A_ROLL: Cause = "is not two dice, as in \"5 2\", or one total";

/// Takes each roll that is found.
type Take<'a> = &'a mut dyn FnMut(Entry);

/// A roll as it is written. Its number is its digits, so `5 2` and `52` are both 52.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// `5 2`
    Faces(u8),
    /// `52`
    Pair(u8),
    /// 1 to 12 alone. The rest of the file tells whether it is a total, one die, or a pair.
    Lone(u8),
}

impl Entry {
    /// Reads two cells that hold a die each.
    pub fn of_faces(first: &str, second: &str) -> Result<Self, Cause> {
        Ok(Self::Faces(10 * face(first)? + face(second)?))
    }

    /// Reads text that holds one roll and nothing else.
    pub fn parse(content: &str) -> Result<Self, Cause> {
        let in_number = |c: char| c.is_ascii_digit() || c == '.';
        let Some(first_end) = content.find(|c| !in_number(c)) else { return one_number(content) };
        let (first, rest) = content.split_at(first_end);
        let (gap, second) = rest.split_at(rest.find(in_number).ok_or(NOT_A_ROLL)?);
        // A dash separates the dice only alone: after a comma it is a minus sign.
        let is_dash = || matches!(gap.trim_matches(is_padding), "-" | "–" | "—");
        // `1. 5` is the first roll of a numbered list.
        if (gap.chars().all(is_gap) || is_dash()) && !first.ends_with('.') {
            Self::of_faces(first, second)
        } else {
            Err(NOT_A_ROLL)
        }
    }

    pub fn number(self) -> u8 {
        let (Self::Faces(number) | Self::Pair(number) | Self::Lone(number)) = self;
        number
    }
}

/// The total of two faces that are held as the digits of one number, such as 52.
pub fn total_of(pair: u8) -> u8 {
    pair / 10 + pair % 10
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '"' | '\'' | '“' | '”' | '[' | ']' | '(' | ')')
}

pub(super) fn is_gap(c: char) -> bool {
    matches!(c, ',' | ';') || is_padding(c)
}

/// Most cells of a long log are digits alone, and it pays to see that before any tidying.
#[inline]
pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The text without its comment, quotes, brackets and empty outer cells, if anything is left.
#[inline]
pub fn content(text: &str) -> Option<&str> {
    if is_digits(text) {
        return Some(text);
    }
    let end = comment_start(text).unwrap_or(text.len());
    let content = text[..end].trim_matches(is_gap);
    (!content.is_empty()).then_some(content)
}

/// A `#` in quotes hides no later cell. In the last cell it still starts a comment, because a
/// spreadsheet puts quotes around any comment that has a comma.
fn comment_start(text: &str) -> Option<usize> {
    text.bytes().find(|&byte| byte == b'#')?;
    let last_quote = text.trim_end_matches(is_gap).rfind('"');
    let mut is_quoted = false;
    let mut starts_the_text = true;
    for (at, c) in text.char_indices() {
        is_quoted ^= c == '"';
        let is_data = || {
            let has_later_cell = is_quoted && Some(at) < last_quote;
            has_later_cell || (starts_the_text && is_error_cell(&text[at..]))
        };
        if c == '#' && !is_data() {
            return Some(at);
        }
        starts_the_text &= is_gap(c);
    }
    None
}

/// Whether the text starts with what a spreadsheet shows for a broken formula: a cell of `#` and
/// capitals, such as `#N/A`, `#ERROR!` or the German `#NV`. Skipping it would lose a roll.
pub(super) fn is_error_cell(text: &str) -> bool {
    let cell = text.split([',', ';', '\t', '"']).next().unwrap_or_default().trim_end();
    let Some(name) = cell.strip_prefix('#') else { return false };
    let is_prose = name.contains(|c: char| c.is_lowercase() || c.is_whitespace());
    name.trim_start_matches(['¡', '¿']).starts_with(char::is_uppercase) && !is_prose
}

/// Whether this line or cell is rolls, and not a title or a heading.
pub fn holds_rolls(text: &str) -> bool {
    content(text).is_some_and(|content| entries(content, &mut |_| {}).is_ok())
}

/// Hands over a line's one roll, or each of its pairs, as in `52 61 33` or `526133`.
pub(super) fn entries(content: &str, take: Take) -> Result<(), Cause> {
    let cause = match Entry::parse(content) {
        Ok(entry) => {
            take(entry);
            return Ok(());
        }
        Err(cause) => cause,
    };
    for word in content.split(is_gap).filter(|word| !word.is_empty()) {
        if !is_run(word) {
            take(Entry::Pair(whole(word).and_then(pair).ok_or(cause)?));
        } else if word.len() % 2 == 1 {
            return Err("has an odd number of digits, so a die is missing");
        } else {
            for digits in word.as_bytes().chunks(2) {
                take(Entry::Pair(10 * (digits[0] - b'0') + (digits[1] - b'0')));
            }
        }
    }
    Ok(())
}

/// Whether the word is more than two faces with nothing between them.
pub(super) fn is_run(word: &str) -> bool {
    word.len() > 2 && word.bytes().all(|byte| matches!(byte, b'1'..=b'6'))
}

fn one_number(text: &str) -> Result<Entry, Cause> {
    match whole(text).ok_or(NOT_A_ROLL)? {
        number @ 1..=12 => Ok(Entry::Lone(number as u8)),
        other => {
            pair(other).map(Entry::Pair).ok_or("is neither a total from 2 to 12 nor two faces")
        }
    }
}

fn face(text: &str) -> Result<u8, Cause> {
    match whole(text).ok_or(NOT_A_ROLL)? {
        face @ 1..=6 => Ok(face as u8),
        _ => Err("has a face that is not 1 to 6"),
    }
}

fn pair(number: u32) -> Option<u8> {
    matches!((number / 10, number % 10), (1..=6, 1..=6)).then_some(number as u8)
}

/// A whole number. Spreadsheets may save a 5 as `5.0`.
#[inline]
pub fn whole(text: &str) -> Option<u32> {
    if let &[digit @ b'0'..=b'9'] = text.as_bytes() {
        return Some(u32::from(digit - b'0'));
    }
    text.parse().ok().or_else(|| text.trim_end_matches('0').strip_suffix('.')?.parse().ok())
}

/// The number that a word such as `four`, or a picture of a die, stands for.
pub fn spelled_number(word: &str) -> Option<u8> {
    let names = "one two three four five six seven eight nine ten eleven twelve".split(' ');
    let pictures = "⚀ ⚁ ⚂ ⚃ ⚄ ⚅".split(' ');
    let mut known = names.zip(1..).chain(pictures.zip(1..));
    known.find(|(name, _)| word.eq_ignore_ascii_case(name)).map(|(_, number)| number)
}
