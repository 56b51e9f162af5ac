//! `craps dice`, through a pipe.

use dice_core::testing::Game;

fn craps(log: &str) -> Game {
    Game::new(env!("CARGO_BIN_EXE_craps")).with_file("log", log)
}

/// Each of the 36 rolls, so many times.
fn even(times: usize) -> String {
    (0..36).map(|i| format!("{} {}\n", i / 6 + 1, i % 6 + 1)).collect::<String>().repeat(times)
}

/// The chances come from the closed forms for 10 and 5 degrees of freedom, and a sum of fractions.
#[test]
fn the_tests_agree_with_a_separate_calculation() {
    let rows = craps(&(even(5) + &"6 6\n".repeat(12))).json("dice log");
    let expected = [
        ("totals", 26.25, 0.003418107, true),
        ("faces", 7.5, 0.186029834, false),
        ("sevens", 30.0, 0.786815322, false),
    ];
    for (row, (test, statistic, p, flagged)) in rows.iter().zip(expected) {
        let near = |key: &str, value: f64| (row[key].as_f64().unwrap() - value).abs() < 1e-8;
        assert!(row["test"] == test && row["flagged"] == flagged, "{row}");
        assert!(near("statistic", statistic) && near("p", p), "{row}");
    }
}

#[test]
fn the_verdict_is_in_plain_words() {
    for (log, words) in [
        (even(5), "No sign of unfair dice"),
        (even(14) + &"6 6\n".repeat(96), "do not look fair. Flagged: totals, faces"),
        ("6 6\n".repeat(179), "No verdict: it takes at least 180 rolls"),
        ("3 4\n".into(), "No verdict"),
    ] {
        let out = craps(&log).output("dice log");
        assert!(out.contains(words), "{out}");
        assert!(out.lines().all(|line| line.chars().count() <= 80), "{out}");
    }
}

#[test]
fn a_short_log_gets_no_chi_square_chance_and_no_flag() {
    let rows = craps(&even(4)).json("dice log");
    assert!(rows[0]["p"].is_null() && rows.iter().all(|row| row["flagged"].is_null()));
}

#[test]
fn the_record_hand_is_likelier_among_many_and_totals_have_no_faces() {
    let game = craps(&("4\n7\n".repeat(9) + &"6\n".repeat(153) + "7\n"));
    let out = game.output("dice log").replace('\n', " ");
    assert!(out.contains("154 rolls or more is 1 in 5,590,264,072") && out.contains("10 hands"));
    assert!(out.contains("1 in 559,026,408"), "{out}");
    let tests: Vec<_> = game.json("dice log").iter().map(|row| row["test"].clone()).collect();
    assert_eq!(tests, ["totals", "sevens", "longest_hand"]);
}

#[test]
fn other_columns_can_be_named() {
    let game = craps("Name,Red,White\nA,3,4\n");
    game.run("dice log", "").fails(1, "--columns");
    assert_eq!(game.json("dice log --columns Red,White")[2]["statistic"], 1);
}
