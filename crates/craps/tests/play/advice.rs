//! What is at stake, hints, and the glossary.

use super::{craps, left_with, play};

/// What the game answers to the last of these lines.
fn answer(options: &str, dice: &str, typed: &str) -> String {
    let out = play(options, dice, typed).out;
    let last = typed.rsplit('/').next().unwrap();
    let (_, rest) = out.rsplit_once(&format!("> {last}\n")).unwrap();
    rest.lines().take_while(|line| !line.contains("> ")).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_next_roll_is_told_total_by_total() {
    for (typed, stakes) in [
        ("pass 10", "2, 3, 12 lose $10; 7, 11 win $10."),
        ("dp 10", "2, 3 win $10; 7, 11 lose $10."),
        ("pass 10//odds 30, 6 12, hard 6 5", "4 wins $70; 6 wins $9 or $59; 7 loses $57."),
        ("6 12", "no total wins or loses anything yet."),
        ("/bets", "you have no bet up, so nothing is at stake. Try come 10."),
    ] {
        let told = answer("", "13", typed);
        assert!(told.ends_with(&format!("Next roll: {stakes}")), "{told}");
    }
    assert!(answer("--quiz", "13", "field 10").ends_with("11, 12 win; 5, 6, 7, 8 lose."));
    assert!(answer("--bankroll 5", "13", "bets").ends_with("Try hard-6 1."));
}

#[test]
fn a_seven_out_tells_the_shooters_whole_hand() {
    let out = play("", "13 33 33 34 13 34", "pass 10//6 12////pass 10//").out;
    assert!(out.contains("this shooter: up $6 in 4 rolls"), "{out}");
    assert!(out.contains("this shooter: down $10 in 2 rolls"), "{out}");
}

#[test]
fn a_hint_names_the_cheapest_step_and_its_cost() {
    for (options, typed, hint) in [
        ("", "hint", "Say \"pass 10\". It costs 1.41%"),
        ("--crapless", "hint", "\"place-6 12\" costs 1.52%"),
        ("", "/what should I do?", "Say \"come 10\""),
        ("", "pass 10//hint", "Say \"pass odds 30\""),
        ("--bankroll 25", "pass 10//hint", "Say \"pass odds 15\""),
        ("", "pass 10, hard 8 5/hint", "Say \"down hard-8\". It costs 9.09%"),
        ("", "pass 10//odds full/hint", "Press Enter."),
        ("--bankroll 5", "hint", "Say \"q\""),
    ] {
        let told = answer(options, "13", typed);
        assert!(told.contains(hint), "{typed}: {told}");
    }
}

#[test]
fn with_a_goal_the_hint_is_the_best_play() {
    let best = craps().json("best --win-goal 300");
    let chance = |cash: usize| best[cash]["chance"].as_f64().unwrap();
    assert!(
        best[300]["bet"] == "dont-pass" && best[300]["stake"] == 48 && best[300]["odds_4"] == 252
    );
    let hint = |typed| answer("--win-goal 300", "13", typed);
    assert!(hint("hint").starts_with("Say \"dont-pass 48\"."));
    assert!(hint("hint").contains(&format!("$600 is {:.2}%", 100.0 * chance(300))));

    // On the 4, the don't pass wins two times in three: $48, and $126 on the odds.
    let on_the_four = format!("{:.2}%", 100.0 * (2.0 * chance(474) + chance(0)) / 3.0);
    let told = hint("dp 48//hint");
    assert!(
        told.starts_with("Say \"dont-pass odds 252\".") && told.contains(&on_the_four),
        "{told}"
    );
    assert!(hint("dp 48, field 10/hint").contains("does not apply: other bets are up"));
    assert!(hint("dp 10//hint").contains("does not apply: it would have bet $48"));
    assert!(answer("--win-goal 50000", "13", "hint").contains("$20,000 at most. Say \"pass 10\""));
}

#[test]
fn the_game_says_once_that_the_goal_is_reached() {
    let out = play("--win-goal 20", "34 34 34", "pass 10//pass 10//pass 10/").out;
    assert_eq!((out.matches("reached your goal of $320").count(), left_with(&out)), (1, 330));
    let (before, _) = out.split_once("reached your goal").unwrap();
    assert!(before.contains("Roll 2") && !before.contains("Roll 3"));
}

#[test]
fn the_glossary_is_true_of_this_table() {
    let about = |options, word: &str| answer(options, "13", &format!("? {word}"));
    // A crapless pass line loses 373 in 6,930.
    assert!(about("", "edge").contains("1.41%") && about("--crapless", "edge").contains("5.38%"));
    assert!(about("--crapless", "cost").contains("$5.38"));
    assert!(about("", "seven-out").contains("A new don't come bet loses"));
    assert!(!about("--crapless", "seven-out").contains("on't"));
    assert!(about("", "3-4-5x").contains("limits what the odds may win"));
    assert!(about("--commission-on-win", "commission").contains("only when the bet wins"));
}

#[test]
fn every_word_on_the_screens_can_be_asked_about() {
    let words = "cost, average, luck, wagered, next roll, this roll, this shooter, at stake, always, \
        standing order, stop, hint, goal, best play, chance, rolls, cash, on the table, worth, even, \
        up, down, win, lose, push, bet, stake, raise, lower, moves, cut, skipped, stage, returned, \
        undecided, played out, commission, paid short, price, pays, multiples, quiz, pass line, come, \
        don't pass, don't come, field, place, buy, lay, put, odds, six, nine, hardways, props, \
        come-out, point, point made, seven-out, round, dice, craps, crapless, minimum, unit, more";
    for word in words.split(", ") {
        let finished = play("", "13", &format!("? {word}"));
        assert_eq!(finished.err, "", "{word}");
        assert!(!finished.out.contains(['{', '[']), "{}", finished.out);
    }
}
