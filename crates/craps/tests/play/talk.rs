//! Table talk where it takes a whole game to see. Single phrases are tested beside the grammar.

use dice_core::testing::Finished;

use super::{bets_after, left_with, play};

#[test]
fn a_reading_that_only_the_cash_forbids_is_still_offered() {
    assert!(play("--bankroll 40", "34", "6 and 8 for 36").err.contains("more than one thing"));
}

#[test]
fn bets_that_are_called_off_neither_win_nor_lose_until_called_on() {
    let cases = [
        ("13 33 34", "/6 12/off//", 0),
        ("13 33 33", "/6 12/I'm off//on/", 14),
        ("13 34", "/6 12, 8 12/take the 6 off/", -12),
        ("13 34 23 33", "/6 12/off///", 0),
        // Back on, they are off for the come-out as usual.
        ("13 13 34", "/6 12/off/on//", 0),
        ("13 33", "/6 12/off on the come out/", 14),
        ("13 33 34", "/come 10//odds 50/odds off/", -10),
    ];
    for (dice, typed, gain) in cases {
        assert_eq!(left_with(&play("", dice, typed).out), 300 + gain, "{typed}");
    }
}

#[test]
fn a_roll_that_passes_over_a_bet_says_that_it_was_off() {
    assert!(play("", "33", "6 12, 8 12/").out.contains("    place-6 was off for the come-out\n"));
    assert!(play("", "13 34", "/6 12, 8 12/off/").out.contains("place-6, place-8 were off"));
    assert!(!play("", "23", "6 12/").out.contains("was off"));
}

#[test]
fn a_refusal_names_only_bets_that_the_table_has() {
    let told = |options, said| play(options, "34", said);
    let Finished { out, err, .. } = told("", "lay/? place/? lay/place/buy 30");
    assert!(err.contains("lay-10") && !(out + &err).contains("-12"), "{err}");
    assert!(told("--crapless", "buy 30").err.contains("buy-12"));
}

#[test]
fn undo_goes_back_to_the_last_roll_however_many_lines_that_is() {
    let raises: String = (11..=250).map(|stake| format!("field {stake}/")).collect();
    let undos = ["undo"; 240].join("/");
    assert_eq!(bets_after("13", &format!("pass 10//{raises}{undos}")), "pass $10");
}

#[test]
fn color_up_leaves() {
    assert!(!play("", "34", "color up/pass 10").out.contains("bet $10"));
}
