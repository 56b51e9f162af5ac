//! `craps play` in a pseudo-terminal of 80 x 24.

use std::fs;

use console::{measure_text_width, strip_ansi_codes};
use dice_core::testing::Terminal;

use super::craps;

const CLEAR: &str = "\x1b[H\x1b[J";

fn say(terminal: &mut Terminal, lines: &[&str]) {
    for line in lines {
        terminal.expect("> ").paste(&format!("{line}\r")).expect("\n");
    }
}

/// The screen as it is when the next prompt has appeared.
fn screen(terminal: &mut Terminal) -> String {
    let shown = terminal.expect("> ").shown();
    strip_ansi_codes(shown.rsplit(CLEAR).next().unwrap()).replace('\r', "")
}

#[test]
fn the_manual_shows_the_table_as_it_is_drawn() {
    let mut terminal = craps().in_terminal("play --seed 7", &[]);
    say(&mut terminal, &["pass 10 small 1", "", "odds full 6 12 9 10 hard 8 2 come 10", ""]);
    let screen = screen(&mut terminal);
    assert!(fs::read_to_string("PLAY.md").unwrap().contains(screen.trim_end()), "\n{screen}");
}

#[test]
fn a_crowded_table_fits_with_the_last_roll_and_the_prompt() {
    let lines = [
        "pass 5000 small 500 tall 500 all 500 fire 500 roll",
        "come 5000 roll odds full 3200 across buy 4 999 put 9 100 odds 9 full",
        "hardways 400 big 6 10 big 8 10 horn 40 world 50 yo 5 hi lo 2 hop 1 4 5 aces 5",
        "dc 5000 lay 10 5000 roll",
        "odds full",
        "roll",
    ];
    let game = craps().with_file("dice", "22 33 44 34");
    for (options, count) in (1..=6).map(|count| ("", count)).chain([("--crapless", 3)]) {
        let mut terminal =
            game.in_terminal(&format!("play --dice dice --bankroll 900000 {options}"), &[]);
        say(&mut terminal, &lines[..count]);
        let screen = screen(&mut terminal);
        assert!(screen.lines().count() <= 24 && !screen.contains("Nothing on"), "\n{screen}");
        assert!(screen.lines().all(|line| measure_text_width(line) <= 80), "\n{screen}");
        assert!(screen.contains("Roll ") && screen.contains("Worth"), "\n{screen}");
        assert!(screen.contains("Next"), "\n{screen}");
    }
}

#[test]
fn ctrl_d_leaves_and_the_bets_are_played_out() {
    let game = craps().with_file("dice", "22 13");
    let mut terminal = game.in_terminal("play --dice dice", &[]);
    say(&mut terminal, &["pass 10", ""]);
    terminal.expect("( ON )").expect("> ").press('\x04').expect("You leave with $310");
    assert!(terminal.wait().success() && !terminal.is_raw());
}

#[test]
fn every_enter_that_is_typed_ahead_rolls() {
    let game = craps().with_file("dice", "52 52 52 52 52");
    let mut terminal = game.in_terminal("play --dice dice", &[]);
    terminal.expect("> ").paste("pass 10\r\rpass 10\r\r\rq\r");
    terminal.expect("You leave with $320 after 3 rolls");
}

#[test]
fn pasted_lines_roll_no_extra_dice() {
    let game = craps().with_file("dice", "52 52 52 52 52");
    let mut terminal = game.in_terminal("play --dice dice", &[]);
    terminal.expect("> ").paste("\x1b[200~pass 10\r\nroll\r\npass 20\r\n\x1b[201~\r");
    terminal.expect("bet $20 on pass").expect("> ").paste("down\rq\r");
    terminal.expect("You leave with $310 after 1 roll");
}

#[test]
fn a_mistake_in_a_paste_stops_it_and_an_empty_line_rolls_nothing() {
    let game = craps().with_file("dice", "52 52");
    let mut terminal = game.in_terminal("play --dice dice", &[]);
    terminal.expect("> ").paste("\x1b[200~pas 10\rroll\r\x1b[201~\r");
    terminal.expect("None of those lines").expect("> ");
    terminal.paste("\x1b[200~pass 10\r\rfield 10\r\r\x1b[201~\r");
    terminal.expect("bet $10 on field").expect("> ").paste("down\rq\r");
    terminal.expect("You leave with $300 after 0 rolls");
}

#[test]
fn the_arrow_keys_bring_back_a_line_and_move_in_it() {
    let [up, left] = ["\x1b[A", "\x1b[D"];
    let mut terminal = craps().in_terminal("play", &[]);
    say(&mut terminal, &["field 10", &format!("{up}{left}5")]);
    terminal.expect("raise field to $150");
}

#[test]
fn ctrl_c_ends_the_game_at_once_and_restores_the_terminal() {
    use std::os::unix::process::ExitStatusExt;
    let mut terminal = craps().in_terminal("play", &[]);
    let status = terminal.expect("> ").press('\x03').wait();
    assert!(status.signal() == Some(2) && !terminal.is_raw(), "{status}");
}

#[test]
fn the_felt_shows_the_standing_order_and_the_shooters_result() {
    let game = craps().with_file("dice", "13 13 13 34");
    let mut terminal = game.in_terminal("play three-point-molly --dice dice", &[]);
    say(&mut terminal, &[""; 4]);
    let screen = screen(&mut terminal);
    assert!(screen.contains(" Always three-point-molly "), "{screen}");
    assert!(screen.contains("This shooter: ") && screen.contains(" in 4 rolls"), "{screen}");
}

#[test]
fn a_hint_fits_the_moment_and_stops_once_it_is_followed() {
    let game = craps().with_file("dice", "22 33 33 34");
    let after = |lines: &[&str]| {
        let mut terminal = game.in_terminal("play --dice dice", &[]);
        say(&mut terminal, lines);
        screen(&mut terminal)
    };
    assert!(after(&[""]).contains("Try come 10"));
    assert!(after(&[""]).contains("Say rules") && !after(&["rules", ""]).contains("Say rules"));
    assert!(after(&["pass 10"]).contains("Enter rolls"));
    assert!(after(&["pass 10", ""]).contains("Say odds full"));
    let later = after(&["pass 10", "", "odds full, come 10", ""]);
    assert!(!later.contains("odds full") && !later.contains("Enter"), "{later}");
}

#[test]
fn the_quiz_shows_the_dice_and_not_the_answer() {
    let game = craps().with_file("dice", "33");
    let mut terminal = game.in_terminal("play --dice dice --quiz", &[]);
    say(&mut terminal, &["6 12 on", ""]);
    assert!(!terminal.expect("Roll 1: 6 (3-3)").shown().contains("$14"));
    terminal.expect("pay? ").paste("14\r").expect("Quiz: 1 of 1 right").expect("win $14");
}

#[test]
fn a_killed_game_has_logged_every_roll() {
    let game = craps().with_file("dice", "52 33 11");
    let mut terminal = game.in_terminal("play --dice dice --log log", &[]);
    say(&mut terminal, &["", ""]);
    terminal.expect("Roll 2");
    terminal.kill();
    assert!(game.read("log").ends_with("\n5 2\n3 3\n"));
}

#[test]
fn no_color_draws_without_colours_and_a_dumb_terminal_gets_words() {
    let game = craps().with_file("dice", "52");
    let has_colours =
        |env| game.in_terminal("play --dice dice", env).expect("> ").shown().contains("\x1b[32m");
    assert!(has_colours(&[]) && !has_colours(&[("NO_COLOR", "1")]));

    let mut dumb = game.in_terminal("play --dice dice", &[("TERM", "dumb")]);
    dumb.expect("> ").send("pass 10 roll q\n").expect("win $10 on pass").wait();
    assert!(dumb.shown().is_ascii() && !dumb.shown().contains('\x1b'));
}
