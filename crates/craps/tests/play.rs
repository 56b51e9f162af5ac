//! `craps play` through a pipe. Every expected amount was worked out from the table's rules.

#[path = "play/advice.rs"]
mod advice;
#[path = "play/kept_up.rs"]
mod kept_up;
#[path = "play/properties.rs"]
mod properties;
#[path = "play/standing.rs"]
mod standing;
#[path = "play/talk.rs"]
mod talk;
#[cfg(unix)]
#[path = "play/terminal.rs"]
mod terminal;

use dice_core::testing::{Finished, Game};

fn craps() -> Game {
    Game::new(env!("CARGO_BIN_EXE_craps"))
}

/// `dice` is pairs of faces, such as `33 52`. A `/` in `typed` ends a line.
fn play(options: &str, dice: &str, typed: &str) -> Finished {
    let args = format!("play --dice dice {options}");
    let finished = craps().with_file("dice", dice).run(&args, typed.replace('/', "\n") + "\n");
    assert_eq!(finished.code, Some(0), "{finished:?}");
    finished
}

/// The whole dollars that follow these words.
fn dollars_after(words: &str, text: &str) -> Option<i64> {
    let (_, rest) = text.split_once(&format!("{words} $"))?;
    rest.split([' ', '.']).next()?.replace(',', "").parse().ok()
}

fn left_with(out: &str) -> i64 {
    dollars_after("You leave with", out).unwrap_or_else(|| panic!("no goodbye in {out}"))
}

/// What is up at the end, as `bets` tells it, whether on or off.
fn bets_after(dice: &str, typed: &str) -> String {
    let Finished { out, err, .. } = play("--bankroll 1000", dice, &format!("{typed}/bets"));
    assert_eq!(err.replace("The recorded rolls have run out.\n", ""), "", "{typed}");
    let (_, told) = out.split_once("> bets\n").unwrap();
    let bets = told.lines().find(|line| !line.starts_with("Roll")).unwrap();
    if bets.starts_with("Worth") {
        String::new()
    } else {
        bets.trim_end_matches('.').replace(" off", "").to_lowercase()
    }
}

#[test]
fn bets_read_as_players_say_them() {
    let cases: [(&[&str], &str); 9] = [
        (&["pass 10", " PASS  $10 ", "10 on the pass line", "pass $ 10", "pass 10.00"], "pass $10"),
        (&["pass 1,000", "pass all"], "pass $1,000"),
        (&["Don't Pass 15", "dp 15", "15 dont-pass"], "dont-pass $15"),
        (&["6 12", "place 6 12", "$12 6", "12 on the six", "6 30/6 12"], "place-6 $12"),
        (&["hard 8 5 yo 1", "hard eight 5, eleven 1", "5 hard 8 and 1 yo"], "hard-8 $5; eleven $1"),
        (&["inside 44", "44 inside"], "place-5 $10; place-6 $12; place-8 $12; place-9 $10"),
        (&["64 across down 5 6 8 9", "outside 40/5 0, 9 down"], "place-4 $10; place-10 $10"),
        (&["c and e 2 horn high yo 5", "c&e 2;horn-high-11 5"], "c-and-e $2; horn-high-11 $5"),
        (&["all 5", "5 on the all"], "all $5"),
    ];
    for (lines, expected) in cases {
        lines.iter().for_each(|line| assert_eq!(bets_after("33", line), expected, "{line}"));
    }
}

#[test]
fn odds_go_behind_the_bet_that_is_meant() {
    let after = |line| bets_after("22 33", &format!("pass 10//come 10//{line}"));
    assert_eq!(after("odds 20"), "pass $10; pass odds $20; come-6 $10");
    assert_eq!(after("odds full"), "pass $10; pass odds $30; come-6 $10; come-6 odds $50");
    for line in ["odds 6 25", "come 6 odds 25", "come-6 odds 25", "odds 25 on the 6"] {
        assert_eq!(after(line), "pass $10; come-6 $10; come-6 odds $25", "{line}");
    }
    assert_eq!(after("odds 10 6 12"), "pass $10; pass odds $10; come-6 $10; place-6 $12");
}

#[test]
fn bets_are_pressed_repeated_and_undone() {
    assert_eq!(bets_after("33", "6 12 8 12/press 6/press 8 by 6"), "place-6 $24; place-8 $18");
    assert_eq!(bets_after("22 33", "6 12 8 12///press"), "place-6 $24; place-8 $12");
    assert_eq!(bets_after("22 34", "pass 10 6 12//odds 20//again"), "pass $10; place-6 $12");
    assert_eq!(bets_after("33", "pass 10/fire 1 6 12/8 12/undo/undo"), "pass $10");
    assert_eq!(bets_after("22", "dp 20 buy 4 20//odds 30/down"), "");
    let without_the_point = "place-4 $10; place-5 $10; place-8 $12; place-9 $10; place-10 $10";
    assert_eq!(bets_after("33", "/52 across"), without_the_point);
}

#[test]
fn a_refusal_gives_the_reason_and_the_nearest_that_would_do() {
    let cases = [
        ("", "pass 5", "is $10; try \"pass 10\""),
        ("", "6 6", "try \"place-6 12\""),
        ("", "6 400", "covers only $300 on place-6; try \"place-6 300\""),
        ("", "buy 4 300", "try \"buy-4 286\""),
        ("", "pass 10//odds 50", "is $30; try \"pass odds 30\""),
        ("", "inside 50", "try \"inside 44\" or \"inside 66\""),
        ("", "inside 22", "can be $44 to $286, in steps of $22; try \"inside 44\"."),
        ("--bankroll 40", "inside 44", "the $44 that inside takes; try \"pass 10\""),
        ("", "come 10", "only while a point is on; try \"pass 10\""),
        ("", "pass 10//down pass", "stays up until it is decided"),
        ("", "pass 10//undo", "nothing to undo"),
        ("", "6 12/down 6 18", "\"18\" needs a bet"),
        ("", "pass 1 000", "\"000\" needs a bet"),
        ("", "/pass 10", "try \"come 10\" now, or press Enter until the 4 or a 7"),
        ("", "odds 10", "none for odds; try \"pass 10\""),
        ("", "/come 10//come 10 odds 20", r#""come odds on 10 $20" or "come $10, odds $20""#),
        ("", "pass 12.50", "not whole dollars"),
        ("", "feild 10", "did you mean \"field\"?"),
        ("", "hard 5 5", "hard-4, hard-6, hard-8, hard-10"),
        ("", "\x1b[2J 5", "\\u{1b}"),
        ("", &"6 and 8 ".repeat(500), "at most 300 characters"),
        ("--crapless", "dp 10", "no don't or lay bets"),
        ("--odds 0", "pass 10//odds full", "takes no pass odds"),
    ];
    for (options, typed, cause) in cases {
        let err = play(options, "22 55 34", typed).err;
        assert!(err.lines().count() == 1 && err.contains(cause), "{typed}: {err}");
    }
}

#[test]
fn a_line_with_a_refusal_bets_nothing_and_rolls_nothing() {
    let Finished { out, err, .. } = play("", "33", "pass 10 field 5 roll");
    assert!(err.contains("Nothing on that line was done") && !out.contains("Roll 1"));
    assert_eq!(left_with(&out), 300);
}

#[test]
fn only_an_amount_that_is_paid_short_is_mentioned() {
    let is_short = |options, typed| play(options, "32", typed).out.contains("paid short");
    assert!(is_short("", "6 $10") && is_short("", "pass 10//odds 15") && is_short("", "4 21"));
    assert!(!is_short("", "6 12") && !is_short("", "c and e 3") && !is_short("--auto-buy", "4 21"));
}

#[test]
fn bets_pay_by_the_tables_options_and_the_players_calls() {
    let cases = [
        ("", "33", "6 12/", 0),
        ("", "33", "6 12 on/", 14),
        ("", "34", "hard 8 5 lay 4 40/hardways off/", 19),
        ("--auto-buy", "22", "4 25 on/", 49),
        ("--field-triple", "66", "field 10/", 30),
        ("--crapless", "11 11", "pass 10//odds full 2 10/", 10 + 60 + 55),
        ("--ats-pays 34,175", "11 12 13 14 15", "small 2", 68),
    ];
    for (options, dice, typed, gain) in cases {
        assert_eq!(left_with(&play(options, dice, typed).out), 300 + gain, "{typed}");
    }
}

#[test]
fn leaving_plays_out_the_line_and_takes_down_the_rest() {
    for ending in ["", "/q", "/QUIT/pass 10"] {
        let out = play("", "22 33 13", &format!("pass 10//odds 30 6 12{ending}")).out;
        assert_eq!(left_with(&out), 370);
        // $10 x 7/495, and nothing for the odds or for the bet that came down.
        assert!(out.contains("cost $0.14 on average.\nThe rest was $70.14 of good luck."), "{out}");
    }
}

#[test]
fn taking_down_a_dont_bet_costs_its_advantage() {
    // $30 x 3/220, and on the 4 it was worth $30 x 1/3.
    let out = play("", "22", "dp 30//down dp/undo/down dp").out;
    assert!(out.contains("cost $10.41 on average, $10.00 of it for taking down"), "{out}");
}

#[test]
fn undecided_bets_are_returned_when_the_rolls_run_out() {
    let Finished { out, err, .. } = play("", "22", "pass 10///");
    assert_eq!((left_with(&out), err.as_str()), (300, "The recorded rolls have run out.\n"));
    assert!(out.contains("$10 still up is undecided") && !out.contains("luck"));
}

#[test]
fn the_game_ends_with_the_money_or_the_bank() {
    assert!(play("", "11 33", "pass all//yo 1").out.contains("You are out of money."));
    let rich = "--bankroll 1000000000 --max 1000000000 --ats-pays 100000,1";
    assert!(play(rich, "11 12 13 14 15", "all on small//////").out.contains("broken the bank"));
}

#[test]
fn the_quiz_keeps_score_and_pays_in_any_case() {
    let Finished { out, err, .. } = play("--quiz", "33 33 33", "6 12 on//lots/$14//12//q");
    assert!(out.contains("pays $14 at 7:6, not $12") && out.ends_with("Quiz: 1 of 2 right.\n"));
    assert_eq!((left_with(&out), err.lines().count()), (342, 1));
}

#[test]
fn help_gives_the_price_of_every_bet() {
    let out = play("", "33", "?/? hard 8/yo?/? odds").out;
    for figure in ["inside 44", "pays 9:1", "9.09%", "pays 15:1", "11.11%", "they pay 6:5"] {
        assert!(out.contains(figure), "{figure} is not in {out}");
    }
    let bets: Vec<_> = craps::table::HouseRules::USUAL.bets().map(|it| format!("? {it}")).collect();
    assert_eq!(play("", "33", &bets.join("/")).out.matches("house edge").count(), bets.len());
}

#[test]
fn the_rules_and_every_word_on_the_screen_are_explained() {
    let answer = |options, asked: &str| {
        let Finished { out, err, .. } = play(options, "33", asked);
        assert_eq!(err, "", "{asked}");
        out.split_once(&format!("> {asked}\n"))
            .unwrap()
            .1
            .split("\nCome-out, $")
            .next()
            .unwrap()
            .to_owned()
    };
    for asked in ["?", "rules", "? rules"] {
        let text = answer("", asked);
        assert!(text.lines().count() < 23 && text.lines().all(|line| line.len() <= 80), "{text}");
    }
    assert!(answer("", "rules").contains("7, 11 and loses on 2, 3, 12"));
    assert!(answer("--crapless --min 25", "rules").contains("first roll of 7.\n"));
    assert!(answer("--min 25", "?").lines().nth(1).unwrap().contains("pass 25"));
    for word in "point come-out shooter seven-out push odds off edge 3-4-5x * | worth".split(' ') {
        let text = answer("", &format!("? {word}")).to_lowercase();
        assert!(text.contains(word) && !text.contains('{'), "{word}: {text}");
    }
    for asked in ["what is the come out?", "what's a come out"] {
        assert_eq!(answer("", asked), answer("", "? come-out"));
    }
}

#[test]
fn a_log_of_totals_shows_no_faces_and_takes_no_bet_on_them() {
    let game = craps().with_file("dice", "total\n11\n12\n");
    let Finished { out, err, .. } = game.run("play --dice dice --log log", "hard 8 5\n\n\n");
    assert!(err.contains("hard-8 depends on the faces") && out.contains("Roll 1: 11\n"));
    assert!(game.read("log").ends_with("\ntotal\n11\n12\n"));
}

#[test]
fn the_log_replays_and_spares_other_files() {
    let game = craps().with_file("notes", "5 2\n");
    game.run("play --log notes", "\n").fails(1, "something other than a log");
    assert_eq!(game.read("notes"), "5 2\n");
    game.run("play --seed 2 --log log", "\n".repeat(9)).success();
    game.run("play --dice log --log log", "\n").fails(1, "this run reads it");
    game.run("play --log log", "q\n").success();
    let replay = |dice| game.json(&format!("replay field --rolls 9 {dice}"));
    assert_eq!(replay("--dice log"), replay("--seed 2"));
    assert_eq!(game.read("log").lines().count(), 1 + 9);
}

#[test]
fn the_manual_is_true() {
    craps().check_manual("PLAY.md");
}
