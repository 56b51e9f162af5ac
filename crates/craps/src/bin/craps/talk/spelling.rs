//! Guesses at a mistyped word. A wrong guess could cost money, so they are few.

use craps::table::{HouseRules, names};

/// Beside the names of bets, the words that are worth a guess.
const COMMANDS: &str = "roll press parlay down off again undo bets rules help odds quit always \
                        stop hint place buy lay hard dont line same each double full";
/// Everyday words that are one slip from a bet or a command.
const ORDINARY: &str = "there thee tree tow word filed pace palace gain ruled best \
                        insider outsider";
const SHORT: usize = 4;
const LONG: usize = 6;

/// The word that was probably meant.
pub fn hint(typed: &str, house: &HouseRules) -> Option<String> {
    let is_offered = |name: &String| names::bet(name).is_none_or(|bet| house.offers(bet).is_ok());
    let bets = names::of_bets_and_groups().filter(is_offered);
    bets.chain(COMMANDS.split(' ').map(String::from)).find(|known| is_slip(typed, known))
}

/// Whether one slip of the fingers turns `known` into `typed`. The shorter a word, the more other
/// words lie beside it, so the fewer slips count. No single slip leads from a bet to its don't.
pub fn is_slip(typed: &str, known: &str) -> bool {
    let typed = names::plain(typed);
    let known = names::plain(known);
    let starts_alike = typed.chars().next() == known.chars().next();
    let is_ordinary = ORDINARY.split(' ').any(|word| word == typed);
    if !starts_alike || is_ordinary || strsim::osa_distance(&typed, &known) != 1 {
        return false;
    }
    let is_made_of = |word: &str, other: &str| word.chars().all(|letter| other.contains(letter));
    let has_same_letters = is_made_of(&typed, &known) && is_made_of(&known, &typed);
    let has_no_vowel = !typed.contains(['a', 'e', 'i', 'o', 'u', 'y']);
    match known.len() {
        ..=SHORT => has_same_letters || (has_no_vowel && typed.len() == SHORT - 1),
        LONG.. => true,
        _ => has_same_letters || typed.len() != known.len(),
    }
}

#[test]
fn slips_are_mended_and_other_words_are_left_alone() {
    let hint = |typed| hint(typed, &HouseRules::USUAL);
    let slips = "plcae place, feild field, pas pass, dnt dont, dontpas dont-pass, acros across, \
                 alwys always, sotp stop, hnit hint";
    for (typed, meant) in slips.split(", ").filter_map(|pair| pair.split_once(' ')) {
        assert_eq!(hint(typed).as_deref(), Some(meant), "{typed}");
    }
    let others = "yes would you there word some home past tell but busy hope nopass dopass docome";
    for typed in others.split(' ') {
        assert_eq!(hint(typed), None, "{typed}");
    }
}
