//! Telling a title or a header from a mistyped first roll, which must not be dropped in silence.

const FACE_NAMES: &str = "one two three four five six ⚀ ⚁ ⚂ ⚃ ⚄ ⚅";
/// A number after one of these is no face: `Session 3` is a title, and `NaN 3` is not.
const COUNTED: &str = "class craps day dice die experiment game group lesson night page part rolls \
                       round run series session set sheet shooter table test trial trip week";

pub fn is_title(content: &str) -> bool {
    let words = words(content);
    let is_loose_face = |i: usize| is_face(&words[i]) && (i == 0 || !is_in(COUNTED, &words[i - 1]));
    let is_number = |word: &String| word.starts_with(char::is_numeric);
    let is_like_a_roll = match &words[..] {
        [] => false,
        [first, ..] if first.len() == 1 && is_number(first) => true,
        [_] | [_, _] => words.iter().all(is_number) || is_loose_face(words.len() - 1),
        _ => {
            (0..words.len()).filter(|&i| is_loose_face(i)).count() > 1
                || words.windows(2).any(|pair| pair.iter().all(|word| is_face(word)))
                || two_cells(content).is_some_and(|cells| cells.iter().any(|c| is_face(c.trim())))
        }
    };
    !is_like_a_roll
}

/// Whether a header such as `roll,total` says that the numbers under it are not two faces.
pub fn heads_totals(content: &str) -> bool {
    let is_total = |cell: &str| words(cell).iter().any(|word| is_in("total sum", word));
    two_cells(content).is_some_and(|cells| cells.into_iter().any(is_total))
}

/// A digit, a digit with a stray letter, or a face's name.
fn is_face(word: &str) -> bool {
    matches!(word.as_bytes(), [b'0'..=b'9'] | [b'0'..=b'9', b'a'..=b'z']) || is_in(FACE_NAMES, word)
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// The first words, in lower case. A date such as `3/4/2026` is one word.
fn words(content: &str) -> Vec<String> {
    let is_break = |c: char| c.is_whitespace() || (c.is_ascii_punctuation() && !"/.".contains(c));
    content
        .split(is_break)
        .filter(|word| !word.is_empty())
        .take(50)
        .map(str::to_lowercase)
        .collect()
}

fn two_cells(content: &str) -> Option<[&str; 2]> {
    content.split([',', ';', '\t']).take(3).collect::<Vec<_>>().try_into().ok()
}
