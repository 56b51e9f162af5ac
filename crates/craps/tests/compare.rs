//! `craps compare`, `craps odds` and `craps strategies`.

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
fn every_edge_is_as_specified() {
    let mut expected = vec![
        ("7/495", "pass come"),
        ("3/220", "dont-pass dont-come"),
        ("0", "odds-on-pass odds-on-come odds-on-dont-pass odds-on-dont-come"),
        ("1/15", "place-4 place-10"),
        ("1/25", "place-5 place-9 lay-6 lay-8"),
        ("1/66", "place-6 place-8"),
        ("1/21", "buy-4 buy-5 buy-6 buy-8 buy-9 buy-10"),
        ("1/41", "lay-4 lay-10"),
        ("1/31", "lay-5 lay-9"),
        ("1/18", "field"),
        ("1/9", "hard-4 hard-10 any-craps three eleven c-and-e"),
        ("1/11", "hard-6 hard-8 big-6 big-8"),
        ("1/6", "any-7"),
        ("5/36", "two twelve"),
        ("1/8", "horn"),
        ("2/15", "world"),
    ];
    let pairs = (1..=6).flat_map(|a| (a..=6).map(move |b| (a == b, format!("hop-{a}-{b}"))));
    let hops: Vec<_> = pairs.collect();
    expected
        .extend(hops.iter().map(|(hard, hop)| (if *hard { "5/36" } else { "1/9" }, hop.as_str())));
    let rows = craps().json("odds");
    assert_eq!(rows.len(), expected.iter().flat_map(|(_, bets)| bets.split(' ')).count());
    for (edge, bets) in expected {
        for bet in bets.split(' ') {
            assert_eq!(
                rows.iter().find(|row| row["bet"] == bet).unwrap()["edge_exact"],
                edge,
                "{bet}"
            );
        }
    }
    let kinder = craps().output("odds --field-triple --commission-on-win --format csv");
    // A buy on the 4 wins one time in three, and only then pays its 5%.
    for (bet, edge) in [("field,", ",1/36"), ("buy-4,", ",1/60")] {
        assert!(kinder.lines().any(|row| row.starts_with(bet) && row.ends_with(edge)), "{bet}");
    }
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
fn the_text_ranks_only_what_the_sample_can_tell_apart() {
    let text = |args| craps().output(&format!("compare --seed 1 {args}"));
    assert!(text("pass any-7 --sessions 2000").contains("pass costs least"));
    assert!(text("pass dont-pass --sessions 2000").contains("cannot tell"));
    assert!(!text("pass any-7 --sessions 2").contains("costs least"));
    // Over a third of these samples miss the martingale's rare ruin, and show it winning.
    let rare_ruin = "compare martingale pass --bankroll 10000 --win-goal 10 --rolls 100";
    for seed in 1..=20 {
        let out = craps().output(&format!("{rare_ruin} --sessions 1000 --seed {seed}"));
        assert!(!out.contains("martingale costs least"), "{seed}");
    }
    assert!(text("place-6 place-8 --exact").contains("cost the same"));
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
    assert!(game.read("x.svg").contains("=1+1&lt;b&gt;&amp;\\u{1b}: 0.01% broke, 42.76% ahead"));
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
        ("pass --exact --rolls 1e9 --bankroll 1,000,000", 1, "leave out --exact to sample"),
    ] {
        game.run(&format!("compare {args}"), "").fails(code, cause);
    }
}

#[cfg(unix)]
#[test]
fn the_manuals_are_true() {
    for manual in ["README.md", "STRATEGIES.md", "../../README.md"] {
        craps().check_manual(manual);
    }
}
