//! `craps compare`, `craps bankroll`, `craps odds` and `craps strategies`.

#[path = "compare/edges.rs"]
mod edges;
#[path = "compare/honesty.rs"]
mod honesty;
#[path = "compare/planning.rs"]
mod planning;
#[path = "compare/recorded.rs"]
mod recorded;
#[cfg(unix)]
#[path = "compare/screen.rs"]
mod screen;
#[path = "compare/srr.rs"]
mod srr;
#[path = "compare/trip.rs"]
mod trip;

use dice_core::testing::Game;
use serde_json::Value;

fn craps() -> Game {
    Game::new(env!("CARGO_BIN_EXE_craps"))
}

#[track_caller]
fn assert_near(found: &Value, expected: f64, within: f64) {
    assert!((found.as_f64().unwrap() - expected).abs() <= within, "{found} is not {expected}");
}

#[test]
fn exact_figures_are_as_specified() {
    let rows = craps().json("compare pass pass-odds --exact");
    for (row, [broke, ahead, mean]) in
        rows.iter().zip([[0.000107, 0.427570, 291.5161], [0.432052, 0.427844, 293.4466]])
    {
        assert_near(&row["broke"], broke, 5e-7);
        assert_near(&row["ahead"], ahead, 5e-7);
        assert_near(&row["mean"], mean, 5e-5);
    }
}

/// Published by the Wizard of Odds, per unit on the line.
#[test]
fn one_game_with_full_odds_has_the_published_mean_and_deviation() {
    let one_game =
        "[[bet]]\non = 'pass'\nodds = 'full'\n[[switch]]\nafter = ['win', 'loss']\nto = 'leave'";
    let row = &craps().with_file("one.toml", one_game).json("compare one.toml --exact")[0];
    assert_near(&row["mean"], 300.0 - 0.14141, 1e-5);
    assert_near(&row["sd"], 49.15632, 1e-5);
    assert_near(&row["rolls"], 557.0 / 165.0, 1e-6);
}

#[test]
fn the_columns_for_one_roll_of_the_field() {
    let out = craps().output("compare field --rolls 1 --bankroll 10 --exact --format csv");
    assert!(out.starts_with("strategy,broke,ahead,mean,sd,p5,p25,p50,p75,p95,wagered,rolls,"));
    let row = &craps().json("compare field --rolls 1 --bankroll 10 --exact")[0];
    // 20 rolls leave $0, 14 leave $20, and 2 leave $30.
    let expected = [
        ("broke", 20.0 / 36.0),
        ("ahead", 16.0 / 36.0),
        ("mean", 340.0 / 36.0),
        ("p50", 0.0),
        ("p75", 20.0),
        ("p95", 30.0),
        ("wagered", 10.0),
        ("rolls", 1.0),
    ];
    for (column, value) in expected {
        assert_near(&row[column], value, 1e-12);
    }
}

#[test]
fn strategies_meet_the_same_dice_and_replay_shows_the_first_session() {
    let game = craps();
    let game = craps().with_file("copy.toml", game.output("strategies Iron_Cross"));
    let rows = game.json("compare iron-cross martingale copy.toml --sessions 1 --seed 4");
    let replayed = game.json("replay iron-cross --seed 4");
    assert_eq!([&rows[0]["mean"], &rows[2]["mean"]], [&replayed.last().unwrap()["worth"]; 2]);
    assert_eq!([&rows[2]["strategy"], &rows[2]["mean_low"]], [&"copy".into(), &Value::Null]);
}

#[test]
fn text_fits_80_columns() {
    let molly = "compare three-point-molly martingale --sessions 1000 --seed 1";
    let rich = "compare pass-odds any-7 --bankroll 1,000,000 --min 1000 --win-goal 90000 --stop-loss 90000 --sessions 99 --seed 1";
    for args in
        [molly, rich, "compare --exact --bankroll 5", "strategies", "replay hammerlock --seed 1"]
    {
        let out = craps().output(args);
        assert!(out.lines().all(|line| line.chars().count() <= 80), "{out}");
    }
}

#[test]
fn a_name_stays_text() {
    let game = craps().with_file("x.toml", "name = \"=1+1<b>&\\u001b\"\n[[bet]]\non = 'pass'");
    let csv = game.output("compare x.toml --exact --format csv --chart x.svg");
    assert!(csv.contains("\n'=1+1<b>&\\u{1b},"));
    assert!(game.read("x.svg").contains("=1+1&lt;b&gt;&amp;\\u{1b}"));
    assert!(!game.output("compare x.toml --exact").contains('\x1b'));
}

#[test]
fn mistakes_and_limits_get_one_line() {
    let game = craps()
        .with_file("big.toml", "#".repeat((1 << 20) + 1))
        .with_file("bad.toml", "\nbets = 1");
    for (args, code, cause) in [
        ("martingal", 1, "did you mean \"martingale\"?"),
        ("molly", 1, "did you mean \"three-point-molly\"?"),
        ("bad", 1, "did you mean \"bad.toml\"?"),
        ("missing.toml", 1, "strategy file missing.toml"),
        ("big.toml", 1, "limit of 1 MiB"),
        ("bad.toml", 1, "strategy file bad.toml: line 2"),
        ("place-6 --max 11", 1, "can never bet"),
        ("--bankroll -300", 2, "negative"),
        ("--bankroll 12.50", 2, "whole dollars"),
        ("--min 0", 2, "at least $1"),
        ("--min 25 --max 10", 2, "--min 25 is above --max 10"),
        ("--odds 3-4", 2, "3-4-5"),
        ("--rolls 1e10", 2, "--rolls"),
        ("--hours 0", 2, "expected hours"),
        ("--hours 1 --rolls 5", 2, "cannot be used with"),
        ("--fire-pays 24,249", 2, "expected 3 numbers"),
        ("dp --crapless", 1, "no dont-pass: nothing loses its come-out"),
        ("lay-4 --crapless", 1, "takes no don't or lay bets"),
        ("place-12", 1, "12 is a point only at a crapless table"),
    ] {
        game.run(&format!("compare {args}"), "").fails(code, cause);
    }
}

#[test]
fn a_name_that_is_close_to_none_gets_no_guess() {
    for name in ["yolo-swag", "roulette", "zz"] {
        let refused = craps().run(&format!("compare {name}"), "");
        refused.fails(1, "unknown strategy");
        assert!(!refused.err.contains("did you mean"), "{refused:?}");
    }
    assert_eq!(craps().json("compare yo --rolls 1")[0]["strategy"], "eleven");
}

/// The figures are those that version 1 printed.
#[test]
fn a_file_from_version_1_keeps_its_meaning_and_a_seed_its_dice() {
    let game = craps().with_file("old.toml", include_str!("compare/version-1.toml"));
    for (bankroll, figures) in
        [(150, [96.297, 2370.106, 57.815]), (2000, [1894.038, 6787.078, 101.307])]
    {
        let args = format!("compare old.toml --bankroll {bankroll} --seed 1 --sessions 1000");
        let row = &game.json(&args)[0];
        for (column, figure) in ["mean", "wagered", "rolls"].into_iter().zip(figures) {
            assert_near(&row[column], figure, 1e-9);
        }
    }
}
