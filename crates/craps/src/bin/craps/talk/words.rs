//! A typed line as words, and numbers that are spelled out.

use craps::table::{Bet, Dollars, OneRoll, names};

/// Words that part two orders.
pub const SEPARATORS: [&str; 5] = [",", "and", "with", "then", "please"];
/// Phrases that are read as one word, lest a part be taken for a bet, an amount or a roll.
const JOINED: [(&str, &str); 8] = [
    (" come out ", " come-out "),
    (" comeout ", " come-out "),
    (" come-out roll ", " come-out "),
    (" yo eleven ", " yo "),
    (" hard way ", " hardway "),
    (" i would like to ", " please "),
    (" id like to ", " please "),
    ("-odds ", " odds "),
];
const ONES: [&str; 20] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
];
const TENS: [&str; 8] =
    ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];

/// In lower case and without apostrophes. Commas, `?` and `$` are words of their own.
pub fn split(line: &str) -> Vec<String> {
    let line = line.to_lowercase().replace(['\'', '’'], "");
    let digits_from =
        |at: usize| line.bytes().skip(at).take_while(u8::is_ascii_digit).take(4).count();
    let mut text = String::new();
    for (at, c) in line.char_indices() {
        let follows_digit = text.ends_with(|last: char| last.is_ascii_digit());
        match c {
            ',' if follows_digit && digits_from(at + 1) == 3 => text.push(c),
            '.' if digits_from(at + 1) > 0 => text.push(c),
            ',' | ';' | '.' | '!' => text.push_str(" , "),
            '$' if follows_digit && digits_from(at + 1) == 0 => text.push_str(" dollars "),
            '$' | '?' => text.extend([' ', c, ' ']),
            '&' => text.push_str(" and "),
            _ => text.push(c),
        }
    }
    let text = format!(" {} ", text.split_whitespace().collect::<Vec<_>>().join(" "));
    let text = JOINED.iter().fold(text, |text, (phrase, word)| text.replace(phrase, word));
    text.split_whitespace().map(String::from).collect()
}

/// Words as a line again.
pub fn join(words: &[&str]) -> String {
    words.join(" ").replace(" ,", ",").replace("$ ", "$")
}

/// The words as one name to look up, with its numbers as digits: `hard eight` is `hard8`.
pub fn name(words: &[&str]) -> Option<String> {
    let is_figure = |word: &&str| digits(word).parse::<u8>().is_ok();
    let run_together = |words: &[&str]| words.iter().map(|word| digits(word)).collect::<String>();
    Some(match words {
        [word] if word.contains('-') => word.split('-').map(digits).collect::<Vec<_>>().join("-"),
        [word] => word.to_string(),
        ["hop", "the", faces @ ..] | ["hop", faces @ ..] => format!("hop{}", run_together(faces)),
        ["horn", "high", rest @ ..] => match names::bet(&rest.concat()) {
            Some(Bet::OneRoll(OneRoll::Single(high))) => format!("horn-high{}", high.total()),
            _ => format!("horn-high{}", digits(&rest.concat())),
        },
        // A space never joins two numbers.
        _ if words.windows(2).any(|pair| pair.iter().all(is_figure)) => return None,
        _ => run_together(words),
    })
}

/// `six`, `forty` or `forty-four`: any number below a hundred.
pub fn spelled(word: &str) -> Option<Dollars> {
    let place =
        |list: &[&str], word| Some(list.iter().position(|&known| known == word)? as Dollars);
    let tens = |word| place(&TENS, word).map(|at| 20 + 10 * at);
    match word.split_once('-') {
        Some((first, last)) => Some(tens(first)? + place(&ONES[..10], last)?),
        None => place(&ONES, word).or(tens(word)),
    }
}

/// The word, with a number that is spelled out as digits.
pub fn digits(word: &str) -> String {
    spelled(word).map_or(word.into(), |number| number.to_string())
}
