//! `craps dice`, and the files that `--log` and `--chart` write.

use dice_core::testing::Game;
use serde_json::Value;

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
        ("6 6\n".repeat(150), "do not look fair. Flagged: totals, faces, sevens, longest hand."),
        ("3 4\n".into(), "even a strong bias can hide in so few rolls"),
        ("1\n".repeat(29), "No verdict: it takes at least 30 rolls"),
        ("1\n".repeat(30), "do not look fair. Flagged: faces."),
        ("sum,count\n7,1e9\n".into(), "do not look fair"),
    ] {
        let out = craps(&log).output("dice log");
        assert!(out.replace('\n', " ").contains(words), "{out}");
        assert!(out.lines().all(|line| line.chars().count() <= 80), "{out}");
    }
}

fn tests_of(rows: &[Value]) -> Vec<&str> {
    rows.iter().map(|row| row["test"].as_str().unwrap()).collect()
}

#[test]
fn a_test_with_too_few_rolls_has_no_p_value_and_no_flag() {
    let rows = craps(&even(1).replace("6 6\n", "")).json("dice log");
    assert!(rows[0]["p"].is_null() && rows[0]["flagged"].is_null() && rows[0]["df"] == 10);
    let rows = craps(&even(1)).json("dice log");
    assert!(rows[0]["p"] == 1 && rows[0]["flagged"] == false);
}

/// The counts are Knuth's, from section 3.3.1 of The Art of Computer Programming. In 20 million
/// fair logs drawn by NumPy, 0.00145 had a chi-square as large, give or take 0.00001.
#[test]
fn a_short_log_gets_a_p_value_for_its_totals() {
    let game = craps("Sum,2,3,4,5,6,7,8,9,10,11,12\nCount,4,10,10,13,20,18,18,11,13,14,13\n");
    let row = &game.json("dice log")[0];
    let is_near =
        |key: &str, value: f64, within| (row[key].as_f64().unwrap() - value).abs() < within;
    assert!(is_near("statistic", 29.49, 0.005) && is_near("p", 0.00145, 0.00003), "{row}");
    assert_eq!(row["flagged"], true);
}

#[test]
fn the_computer_rolls_the_dice_that_a_replay_plays() {
    for supposed in ["", "--srr 9"] {
        let replay =
            format!("replay field --rolls 360 --bankroll 99999 --seed 3 {supposed} --format csv");
        let game = craps(&craps("").output(&replay));
        assert_eq!(
            game.json(&format!("dice --roll 360 --seed 3 {supposed}")),
            game.json("dice log")
        );
    }
    craps("5 2\n").run("dice log --seed 3", "").fails(2, "cannot be used with");
    craps("").run("dice --roll 1e9", "").fails(2, "100,000,000");
}

const ONE_DIE: &str = "Face,Count\n1,5\n2,10\n3,10\n4,10\n5,10\n6,15\n";

#[test]
fn each_kind_of_file_gets_the_tests_that_it_allows() {
    for (file, tests) in [
        ("5 2\n3 4\n", "totals faces sevens longest_hand die1 die2"),
        ("5 2\n4 4\n", "totals faces sevens longest_hand"),
        ("2 5\n4 4\n", "totals faces sevens longest_hand"),
        ("die1,die2,count\n5,2,9\n3,4,8\n", "totals faces sevens die1 die2"),
        ("sum,count\n7,9\n", "totals sevens"),
        (ONE_DIE, "faces"),
    ] {
        assert_eq!(tests_of(&craps(file).json("dice log")).join(" "), tests, "{file}");
    }
}

#[test]
fn the_counts_are_exported_and_drawn() {
    let game = craps(ONE_DIE);
    let out = game.output("dice log --export counts --chart faces.svg");
    assert!(out.starts_with("test,value,seen,expected\nfaces,1,5,10\nfaces,2,10,10\n"), "{out}");
    // Two gaps of 5 from the 10 expected make 25/10 twice.
    assert!(game.read("faces.svg").contains("faces: chi-square 5.0, p-value 0.4159"));
}

#[test]
fn a_game_refuses_a_tally_and_one_die() {
    craps("sum,count\n7,9\n").run("--dice log", "").fails(1, "no order");
    craps("1\n4\n").run("--dice log", "").fails(1, "one die");
}

#[test]
fn the_first_line_says_what_was_read() {
    let out = craps(ONE_DIE).output("dice log");
    assert!(
        out.starts_with("60 rolls of one die, from the columns \"Face\", \"Count\".\n"),
        "{out}"
    );
}

#[test]
fn a_refusal_prints_a_command_for_each_reading_or_else_examples() {
    let game = craps("Roll,Total\n1,7\n2,9\n3,6\n4,8\n5,9\n6,11\n");
    let refused = game.run("dice log", "");
    let commands = refused.err.lines().filter_map(|line| line.strip_prefix("  craps "));
    let rolls: Vec<_> = commands.map(|command| game.json(command)[0]["rolls"].clone()).collect();
    assert_eq!((refused.code, rolls), (Some(1), vec![50.into(), 6.into()]));
    assert_eq!(game.json("replay --dice log")[0]["total"], 7);
    assert!(craps("5 2 1\n").run("dice log", "").err.contains("face,count"));
}

/// Moving every 6-1 to 1-6 changes no total, and neither die's faces when they are pooled.
#[test]
fn a_verdict_on_each_die_alone_names_the_other_explanation() {
    let out = craps(&even(100).replace("6 1", "1 6")).output("dice log").replace('\n', " ");
    assert!(out.contains("Flagged: die1, die2.") && out.contains("mostly written first"), "{out}");
    let out = craps(&(even(5) + &"6 5\n".repeat(90))).output("dice log").replace('\n', " ");
    assert!(out.contains("die1, die2.") && !out.contains("mostly written first"), "{out}");
}

/// The bounds are one over those of SciPy's `binomtest(...).proportion_ci(method="exact")`.
#[test]
fn the_srr_comes_with_its_interval() {
    for (sevens, others, words) in [
        (
            12,
            88,
            "8.33, with a 95% interval of 4.99 to 15.73. The SRR of fair dice, 6, lies inside",
        ),
        (
            120,
            880,
            "8.33, with a 95% interval of 7.05 to 9.95. The SRR of fair dice, 6, lies outside",
        ),
        (0, 10, "infinity, with a 95% interval of 3.24 to infinity"),
    ] {
        let game = craps(&format!("sum,count\n7,{sevens}\n8,{others}\n"));
        let out = game.output("dice log").replace('\n', " ");
        assert!(out.contains(words), "{out}");
        let row = &game.json("dice log")[1];
        assert_eq!(row["fair_inside"], others < 100);
        assert_eq!(row["srr"].is_null(), sevens == 0);
    }
}

#[test]
fn the_record_hand_is_likelier_among_many_and_totals_have_no_faces() {
    let game = craps(&("4\n7\n".repeat(9) + &"6\n".repeat(153) + "7\n"));
    let out = game.output("dice log").replace('\n', " ");
    assert!(out.contains("154 rolls or more is 1 in 5,590,264,072") && out.contains("10 hands"));
    assert!(out.contains("1 in 559,026,408"), "{out}");
    assert_eq!(tests_of(&game.json("dice log")), ["totals", "sevens", "longest_hand"]);
}

#[test]
fn other_columns_can_be_named() {
    let game = craps("Name,Red,White\nA,3,4\n");
    assert!(game.run("dice log", "").err.contains("craps dice log --columns Red,White"));
    assert_eq!(game.json("dice log --columns Red,White")[2]["statistic"], 1);
}

const LAST_NIGHT: &str = "# Rolls from craps play\n5 2\n3 4";

#[test]
fn play_adds_to_an_earlier_log_and_says_so() {
    for (earlier, line_end) in
        [(format!("{LAST_NIGHT}\n"), ""), (format!("\u{feff}{LAST_NIGHT}"), "\n")]
    {
        let game = craps(&earlier).with_file("dice", "6 1\n2 2\n");
        let run = game.run("play --dice dice --log log", "\n\nq\n");
        assert!(run.err.contains("Adding to the 2 rolls in log"), "{run:?}");
        assert_eq!(game.read("log"), format!("{earlier}{line_end}6 1\n2 2\n"));
    }
}

#[test]
fn play_adds_to_a_log_in_its_own_encoding() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let game = craps("").with_file("log", utf16(&format!("\u{feff}{LAST_NIGHT}")));
    let game = game.with_file("dice", "6 1\n2 2\n");
    game.run("play --dice dice --log log", "\n\nq\n").success();
    let expected = utf16(&format!("\u{feff}{LAST_NIGHT}\n6 1\n2 2\n"));
    assert_eq!(std::fs::read(game.path("log")).unwrap(), expected);
}

/// One editor writes in the file, and another puts a new file in its place.
#[cfg(unix)]
#[test]
fn play_keeps_what_is_added_to_its_log_meanwhile() {
    let game = craps(LAST_NIGHT).with_file("dice", "6 1\n2 2\n1 3\n");
    let mut terminal = game.in_terminal("play --dice dice --log log", &[("TERM", "dumb")]);
    terminal.send("\n").expect("Roll 1").expect("> ");
    std::fs::write(game.path("log"), game.read("log") + "# a new shooter").unwrap();
    terminal.send("\n").expect("Roll 2").expect("> ");
    std::fs::write(game.path("saved"), game.read("log") + "# lunch\n").unwrap();
    std::fs::rename(game.path("saved"), game.path("log")).unwrap();
    terminal.send("\nq\n").wait();
    assert_eq!(
        game.read("log"),
        format!("{LAST_NIGHT}\n6 1\n# a new shooter\n2 2\n# lunch\n1 3\n")
    );
}

#[test]
fn play_adds_no_totals_to_a_log_of_faces() {
    let game = craps(LAST_NIGHT).with_file("dice", "7\n");
    game.run("play --dice dice --log log", "\n").fails(1, "gives both faces");
    assert_eq!(game.read("log"), LAST_NIGHT);
}

/// A limit on the size of files stands in for a full disk.
#[cfg(unix)]
#[test]
fn a_chart_that_fails_leaves_the_earlier_one_whole() {
    let game = craps("5 2\n").with_file("chart.svg", "earlier");
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" dice log --chart chart.svg";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_craps")]).current_dir(game.path(""));
    dice_core::testing::Finished::of(&mut shell).fails(1, "cannot write the chart");
    assert_eq!(game.read("chart.svg"), "earlier");
    assert_eq!(std::fs::read_dir(game.path("")).unwrap().count(), 2);
}
