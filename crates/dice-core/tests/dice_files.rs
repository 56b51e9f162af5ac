//! Dice files in the shapes that people keep.

use dice_core::dice::Roll;
use dice_core::dice::log::{self, ColumnNames, Log};
use proptest::prelude::*;

#[track_caller]
fn read(text: &str, columns: Option<&str>) -> Log {
    let columns = columns.map(|names| ColumnNames::parse(names).unwrap());
    log::parse(text, columns.as_ref()).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

/// The rolls as `5-2 3-4`, or as `7 7` if the log has no faces.
fn shown(file: &Log) -> String {
    let has_faces = file.rolls.has_faces;
    let show = |roll: &Roll| if has_faces { roll.to_string() } else { roll.total().to_string() };
    file.rolls.in_order.iter().map(show).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn refusal(text: &str, columns: Option<&str>) -> String {
    let columns = columns.map(|names| ColumnNames::parse(names).unwrap());
    log::parse(text, columns.as_ref()).expect_err(text).to_string()
}

#[test]
fn faces_read_as_people_write_them() {
    for text in [
        "5 2\n3 4\n",
        "5\t2\r\n3,4",
        "5;2\r3-4\r",
        "\"5\",\"2\"\n'3' '4'\n",
        "\"5 2\"\n 3 – 4 \n",
        "# Friday\n\n5, 2 # a natural\n,,\n\"\";\"\"\n,3.0,4.0,,\n",
        "Session 3\n=========\nfirst,second\n5,2\n3,4\n",
        "2026 trip, table 4\nd1 d2\n5 2\n3 4\n",
        "Dice for 2 games\nDie 1 - Die 2\n5 - 2\n3 4\n",
        "sep=;\nroll;DIE2;Die1;note\n1;2;5;\"a;\nb\"\n;;;\n# pause\n2;4;3\n",
        "roll,die1,die2,events\r\n1,5,2,\"won, #1\"\r\n\r\n2, \"3\", 4,\r\n",
        "roll  die1  die2\n   1     5     2\n   2     3     4 # easy\n",
        "note\tDie 1\tDie 2\n\t5\t2\nx\t3\t4\n",
        "n,die1,die2\n#REF!,5,2\n2,3,4\n",
        "Two dice\nTour of 3/4/2026, table 4, game 2\nDice 1,Dice 2\n5 2\n3 4\n",
        "die2,die1\n2,5\n4,3\n",
        "die1,die2\n5 2\n3-4\n",
        "#,die1,die2\n1,5,2\n2,3,4\n",
        "# columns: die1 die2\n5 2\n3 4\n",
        "n,dice,total\n1,\"[5, 2]\",7\n2,\"(3, 4)\",7\n",
        "dice1,dice2,sum\n5,2,7\n3,4,7\n",
        "dice,note\n52,\n34,nice\n",
        "52 34\n",
        "day,weather,roll 1,roll 2\nMon,dry,5,2\nTue,wet,3,4\n",
        "\"\",\"Die.1\",\"Die.2\"\n\"1\",5,2\n\"2\",3,4\n",
        ",die1,die2\n0,5,2\n1,3,4\n",
        "n,die1,die2\n1,5,2,\n2,3,4,\n",
        "die1,die2,note\n5,2,nice, really\n3,4\n",
        "n,die1,die2\n1,5,2 # good, very\n2,3,4\n",
        "Total 50, Friday, Al\nRoll them and sum\n5,2\n3 4\n",
        "Dice, Friday night\n5,2\n3,4\n",
        "Total rolls 50\n2026-11-12\nSession 12\nTable: 4\nFriday 21:35\n5 2\n3 4\n",
        "die1,die2,die3\n5,2,1\n3,4,6\n",
        "Rolls: 25\nNumber of games: 12\nSession,14\n5 2\n3 4\n",
        "Dice\nFriday night\n5 2\n3 4\n",
        "Dice\nroll,die1,die2\n1,5,2\n2,3,4\n",
        "Dice, Friday night\nroll,die1,die2\n1,5,2\n2,3,4\n",
        "Sum of two dice, Friday, Al\nn,die1,die2\n1,5,2\n2,3,4\n",
        "Sum of two dice, Friday, Al\n5,2\n3,4\n",
        "5234\n",
        "notes,die1,die2\nabove average shooter,5,2\n,3,4\n",
        "n,dice\n1,5234\n",
        "seat,die1,die2\n\"#1\",5,2\n\"# a pause, for lunch\",,\n\"#2\",3,4\n",
        "5,2,\"# nice, really\"\n3,4\n",
        "count,die1,die2\n1,5,2\n2,3,4\n",
        "die1,die2,chip count\n5,2,40\n3,4,35\n",
        "n,die1,die2\n1,5,2\n2,3,4\n3,,\n4,,\n",
        "day,die1,die2\nMon,5,2\nTue,3,4\nTotal,8,6\n",
        "Roll tally\n5 2\n3 4\n",
        "Dice roll\nSession 3\n5 2\n3 4\n",
        "die1,die2,count\n5,2,1\n3,4,2\n",
        "First roll\n5 2\n3 4\n",
        "Winnings\n5 2\n3 4\n",
        "Roll tally\n5, 2\n3, 4\n",
        "Score, Al\nn,dice\n1,52\n2,34\n",
        "n,die1,die2\n1,5,2\n# 2,6,6\n3,3,4\n",
        "die1,die2,note\n5,2,\n#6,6,cocked\n3,4,\n",
    ] {
        assert_eq!(shown(&read(text, None)), "5-2 3-4", "{text:?}");
    }
}

#[test]
fn the_rest_of_the_file_says_what_11_and_12_are() {
    for (text, rolls) in [
        ("25 61 33\n41 66 12\n5 2\n", "2-5 6-1 3-3 4-1 6-6 1-2 5-2"),
        ("11\n12\n52\n", "1-1 1-2 5-2"),
        ("11\n12\n4\n11\n", "11 12 4 11"),
        ("total\n11\n12\n", "11 12"),
        ("dice\n11\n12\n", "1-1 1-2"),
        ("roll,total\n1,6\n2,5\n", "6 5"),
        ("roll  total\n1  6\n2  5\n", "6 5"),
        ("roll;Sum of dice\n1;12\n2;11.0\n", "12 11"),
        ("1 1\n2 2\n3 3\n4 4\n5 5\n6 6\n", "1-1 2-2 3-3 4-4 5-5 6-6"),
        ("1,3\n2,4\n3,2\n4,6\n5,1\n6,4\n", "1-3 2-4 3-2 4-6 5-1 6-4"),
        ("Result,Total players\n11,9\n4,7\n", "11 4"),
        ("Roll,Win,Running total\n7,5,5\n11,5,10\n4,0,10\n", "7 11 4"),
        ("1112\n", "1-1 1-2"),
        ("total bet,total\n5,11\n10,12\n", "11 12"),
        ("red,white,sum of both\n5,6,11\n6,6,12\n", "11 12"),
        ("total,count\n11,1\n11,2\n12,1\n", "11 11 12"),
        ("total,count\n11,40\n12,35\n11,20\n", "11 12 11"),
        ("table,seat,total\n3,2,11\n3,2,12\n3,2,11\n", "11 12 11"),
        ("Sum,Score\n11,3\n4,1\n12,2\n", "11 4 12"),
        ("roll,total\n11,11\n4,4\n", "11 4"),
        ("Roll,Result\n1,11\n2,4\n", "11 4"),
    ] {
        assert_eq!(shown(&read(text, None)), rolls, "{text:?}");
    }
}

#[test]
fn columns_may_be_named() {
    for (text, columns, rolls) in [
        ("Name,Red,White\nA,2,2\nB,1,3\n", "red, WHITE", "2-2 1-3"),
        ("Trip\nDie.1,Die.2,Die.3\n2,2,5\n1,3,6\n", "Die.3,Die.1", "5-2 6-1"),
        ("n,result\n1,4\n2,11\n", "result", "4 11"),
        ("Mon,Tue\n4,5\n4,9\n,4\n,10\n", "Mon", "4 4"),
        ("Mon,Tue\n4,5\n4,9\n8\n", "Tue", "5 9"),
    ] {
        assert_eq!(shown(&read(text, Some(columns))), rolls, "{text:?}");
    }
    for (text, columns, message) in [
        ("Name,Red\nA,2\n", "red,blue", "no \"blue\", but \"Name\", \"Red\""),
        ("n,result\n1,11\n2,12\n", "result", "could be a total or two faces"),
        ("5 2\n", "red,blue", "no header above the rolls"),
        ("a,b\n9,9\n", "a,b", "line 2"),
        ("Mon,Tue\n4,5\n,9\n6,4\n", "Mon", "line 3: \",9\" has no roll"),
        ("Mon Tue\n4   5\n    9\n", "Mon", "line 3"),
        ("n,result\n1,7\n8\n", "result", "line 3"),
    ] {
        let error = refusal(text, Some(columns));
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn titles_are_named_and_comments_and_known_headers_are_not() {
    let log = read("# trip\r\nVegas 3\r\n\r\nx 2\r\nRoll 1,Roll 2\r\n2,2\r\n", None);
    assert_eq!(log.skipped, ["line 2: \"Vegas 3\"", "line 4: \"x 2\""]);
}

#[test]
fn the_manuals_examples_read() {
    let blocks = include_str!("../README.md").split("```").filter_map(|b| b.strip_prefix("text"));
    let rolls: Vec<_> = blocks.map(|block| shown(&read(block, None))).collect();
    assert_eq!(rolls, ["5-2 3-4 6-1 3-3", "7 11"]);
}

#[test]
fn mistakes_name_their_line_and_cause() {
    for (text, message) in [
        ("5 2x\n3 4\n", "line 1: \"5 2x\" is not two dice"),
        ("five 2\n3 4\n", "line 1"),
        ("Alice: 5 2\n3 4\n", "line 1"),
        ("5 and 2\n3 4\n", "line 1"),
        ("⚄ ⚁\n3 4\n", "line 1"),
        ("about 5,2\n3 4\n", "line 1"),
        ("die1,die2\nNA,NA\n3,4\n", "line 2"),
        ("die1,die2\nabout 5,2\n3,4\n", "line 2"),
        ("5,2\n#DIV/0!,2\n3,4\n", "line 2"),
        ("5 oops\n3 4\n", "line 1"),
        ("1. 5\n2. 3\n", "line 1"),
        ("2 dice experiment\ndie1,die2\n5,2\n", "start it with #"),
        ("notes,die1,die2\n,5,2\nseven out - total loss,6,1\n", "line 3"),
        ("5 2 easy\n3 4\n", "line 1"),
        ("-5 2\n3 4\n", "line 1"),
        ("5,-2\n3 4\n", "line 1"),
        ("Title\r\n\r\n5 2\r\n7 1\r\n", "line 4: \"7 1\" has a face that is not 1 to 6"),
        ("5 2\rlunch\r3 4\r", "line 2"),
        ("5 2 1\n", "line 1"),
        ("n,die1,die2\r\n1,5,2\r\n\r\n2,5,9\r\n", "line 4: \"2,5,9\" has a face"),
        ("n,die1,die2\n1,5,2\n2,5\n", "line 3"),
        ("n,die1,die2,note\n1,5,2,\"open\n2,3,4,\n", "line 2"),
        ("", "no rolls found"),
        ("Friday night\n", "line 1"),
        ("Mon,Tue,Wed,Thu\n9.0,4.0,8,7.0\n,4.0,3,\n", "line 2"),
        ("bet,roll,die1,die2\n$500,1,3,3\n$1,000,2,4,5\n", "line 3: \"$1,000,2,4,5\" has more"),
        ("bet,die1,die2,note\n$5,3,3,\n$1,005,2,4,\n", "line 3"),
        ("shooter roll die1 die2\nA 1 3 3\nB C 2 4 5\n", "line 3"),
        ("die1,die2,shooter\n3,3,A\n4,4,\"\n5,2,\"\n6,1,B\n", "line 3"),
        ("A: 52\n3 4\n", "line 1: \"A: 52\" could be a roll"),
        ("A: 7\n8\n", "line 1"),
        ("Day 1: 52\n3 4\n", "could be a roll"),
        ("n,dice\n1,oops\n2,34\n", "line 2"),
        ("25 61 33\n41 66 12\n5 2 oops\n", "line 3"),
        ("25 61 oops\n5 2\n", "line 1"),
        ("25 61 73\n5 2\n", "line 1"),
        ("5/2\n3 4\n", "line 1"),
        ("5 2\n7\n", "line 2"),
        ("die1,die2\n5,\n3,\n", "line 2"),
        ("7\n5 2\n", "line 2"),
        ("5 2\n11\n", "line 2: \"11\" could be a total"),
        ("11\n12\n", "line 1"),
        ("Die.1,Die.2,Die.3\n2,2,5\n", "more than two dice; choose with --columns Die.1,Die.2"),
        ("red,white,total bet\n2,2,10\n1,3,5\n", "--columns red,white"),
        ("Round,Total ($)\n1,5\n2,5\n", "names the dice"),
        ("Bet\n10\n5\n", "names money"),
        ("red,white,total tips\n2,2,10\n1,3,5\n", "--columns"),
        ("roll,red,white\n1,2,2\n2,1,3\n", "--columns"),
        ("\"#1\",5,2\n3,4\n", "line 1"),
        ("bet,die1,die2,seat\n$1,005,2,4,\"#1\"\n", "has more cells"),
        ("seat,die1,die2\n4,3,4\n#1,5,2\n", "line 3: \"#1,5,2\" could be a roll or a comment"),
        ("day,seat,total\nMon,4,7\n,#1,5 # easy\n", "could be a roll or a comment"),
        ("red,white,total\n2,2,10\n1,3,5\n", "--columns"),
        ("Total\n7\n#ERROR!\n5\n", "line 3"),
        ("#NV\n7\n5\n", "line 1"),
        ("n,total\n1,7\n2,#SPILL!\n", "line 3"),
        ("\"sum\"\n\"1\",3\n\"2\",5\n", "may number the rows"),
        ("PK\u{3}\u{4}\u{14}", "save the sheet as CSV"),
        ("die\n3141526534\n2216\n", "line 2: \"3141526534\" could be one die or two"),
        ("Single die:\n3141526534\n", "could be one die or two"),
        ("52346\n", "odd number of digits"),
        ("5234\n5274\n", "line 2"),
        ("Al: 5234\n6133\n", "line 1"),
        ("7\n1\n", "line 2"),
        ("1\n7\n", "line 1"),
        ("total\n1\n4\n", "line 2"),
        ("[{\"die1\": 5, \"die2\": 2}]", "JSON"),
        ("{\n \"dice\": [\n  5,\n  2\n ]\n}", "JSON"),
        ("[\n [\n  5,\n  2\n ]\n]", "JSON"),
        ("Name,Red,White\nA,2,2\n", "none of \"Name\", \"Red\", \"White\""),
    ] {
        let error = refusal(text, None);
        assert!(error.contains(message), "{text:?}: {error}");
    }
}

#[test]
fn the_columns_read_are_named_if_there_are_others() {
    assert_eq!(read("n,Die 1,Die 2\n1,5,2\n", None).columns_read.unwrap(), "\"Die 1\", \"Die 2\"");
    assert_eq!(read("die1,die2,\n3,5,\n", None).columns_read, None);
}

#[test]
fn a_row_that_sums_a_log_up_is_named_and_not_played() {
    let log = read("Roll,Total\n1,5\n2,9\nAverage,7\n", None);
    assert_eq!(shown(&log), "5 9");
    assert_eq!(log.skipped, ["line 4: \"Average,7\""]);
    assert!(refusal("Roll,Total\n1,5\n2,9\nMittel,7\n", None).starts_with("line 4"));
    assert!(refusal("Roll,Total\n1,5\nAverage,5\n2,9\n", None).starts_with("line 3"));
}

#[test]
fn the_games_refuse_tallies_and_single_dice() {
    let totals: String = (2..=12).map(|total| format!("{total},5\n")).collect();
    for (text, message) in [
        ("Sum,Count\n7,4\n8,9\n", "is a tally"),
        ("Face,Count\n1,3\n2,4\n3,2\n4,6\n5,1\n6,4\n", "is a tally"),
        ("Pips,Count\n1,3\n2,4\n3,2\n4,6\n5,1\n6,4\n", "is a tally"),
        (&format!("Sum,Anzahl\n{totals}"), "is a tally"),
        (&format!("Sum,Expected\n{totals}"), "is a tally"),
        ("Observed\n9\n11\n", "heads counts"),
        ("5\n1\n5\n", "one die"),
        ("die\n5\n2\n", "one die"),
        ("Group,Roll\n1,5\n1,1\n2,5\n", "one die"),
        ("Group,Pips\n1,5\n1,1\n2,5\n", "names the dice"),
    ] {
        let error = refusal(text, None);
        assert!(error.contains(message), "{text:?}: {error}");
    }
    assert!(refusal("Face,Count\n1,3\n2,4\n", Some("Face,Count")).contains("is a tally"));
}

#[test]
fn where_two_readings_are_left_each_is_offered_and_reads() {
    for (text, columns, rolls) in [
        ("Result,Friday\n5,2\n3,4\n", "Result,Friday", "5-2 3-4"),
        ("Result,Friday\n5,2\n3,4\n", "Result", "5 3"),
        ("roll,total\n5,11\n6,4\n7,12\n", "total", "11 4 12"),
        ("time,die1,die2,count\n21:05,5,2,40\n21:06,3,4,35\n", "die1,die2", "5-2 3-4"),
        ("Name,Red,White\nA,2,2\n", "Red,White", "2-2"),
    ] {
        let error = refusal(text, None) + " ";
        assert!(error.contains(&format!("--columns {columns} ")), "{error}");
        assert_eq!(shown(&read(text, Some(columns))), rolls);
    }
}

proptest! {
    #![proptest_config(dice_core::testing::seeded(3000))]

    #[test]
    fn any_text_gives_rolls_or_one_clean_line(
        text in "(?s).{0,30}|(n,die1,die2\n|die2 die1\r|n,dice\n|n;sum\n|sum,count\n|face count\n|n,roll\n)?[0-7 ,;\t\"#é\r\n–-]{0,30}",
    ) {
        match log::parse(&text, None) {
            Ok(log) => prop_assert!(!log.rolls.in_order.is_empty()),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
