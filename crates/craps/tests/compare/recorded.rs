//! Strategies on a log of rolls.

use serde_json::json;

use super::*;

const FACES: &str = "3 4\n1 3\n2 2\n1 1\n2 4\n6 1\n";
const TOTALS: &str = "7\n4\n4\n2\n6\n7\n";

#[test]
fn each_strategy_plays_the_log_once_and_totals_serve_as_well_as_faces() {
    // The pass line goes 310, 310, 320, 310, 310, 300; with odds 310, 310, 380, 370, 370, 310.
    let expected = [
        json!({"strategy": "pass", "worth": 300, "low": 300, "high": 320,
               "wagered": 40, "rolls": 6, "ended": "end of dice"}),
        json!({"strategy": "pass-odds", "worth": 310, "low": 300, "high": 380,
               "wagered": 120, "rolls": 6, "ended": "end of dice"}),
    ];
    for log in [FACES, TOTALS] {
        let game = craps().with_file("dice", log);
        assert_eq!(game.json("compare pass pass-odds --dice dice"), expected);
    }
}

#[test]
fn each_row_says_what_ended_it() {
    let game = craps().with_file("dice", FACES);
    let rows = game.json("compare pass-odds yo dp --dice dice --bankroll 40 --win-goal 50");
    let found: Vec<_> = rows.iter().map(|row| json!([row["ended"], row["rolls"]])).collect();
    assert_eq!(found, [json!(["win goal", 3]), json!(["broke", 4]), json!(["end of dice", 6])]);
}

#[test]
fn totals_are_refused_where_faces_matter_and_no_faces_are_made_up() {
    let game = craps().with_file("dice", TOTALS);
    game.run("compare pass hard-4 --dice dice", "").fails(1, "hard-4 depends on the faces");
    game.run("replay hop-1-3 --dice dice", "").fails(1, "hop-1-3 depends on the faces");
    assert!(game.output("replay pass --dice dice").contains("Roll 2: 4\n"));
    // Only one pair of faces makes a 2.
    assert_eq!(game.json("compare hop-1-1 --dice dice")[0]["worth"], 300 - 50 + 300);
    let csv = game.output("replay pass --dice dice --format csv");
    assert!(csv.starts_with("roll,total,"), "{csv}");
    assert_eq!(game.with_file("dice", &csv).output("replay pass --dice dice --format csv"), csv);
}
