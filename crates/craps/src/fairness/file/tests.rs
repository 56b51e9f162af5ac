//! Files whose rolls are known read as those rolls, or are refused.

mod round_trip;

use dice_core::dice::Roll;
use dice_core::dice::log::ColumnNames;

use super::*;
use crate::fairness::Kind;

/// How often each face from 1, each total from 2, or each of the 36 pairs came.
fn counts(record: &Record) -> Vec<u64> {
    let times = |is_it: &dyn Fn(Roll) -> bool| {
        Roll::all().filter(|&roll| is_it(roll)).map(|roll| record.seen[roll.index()]).sum()
    };
    match record.kind {
        Kind::Faces => record.seen.to_vec(),
        Kind::Totals => (2..=12).map(|sum| times(&|roll| roll.total().get() == sum)).collect(),
        Kind::OneDie => (1..=6).map(|face| times(&|roll| roll.dice()[0].get() == face)).collect(),
    }
}

#[track_caller]
fn counts_in(text: &str) -> Vec<u64> {
    match read(text, &Choice::default()) {
        Ok(file) => counts(&file.record),
        Err(refused) => panic!("{text}\n{refused:?}"),
    }
}

const FACES: [u64; 6] = [8, 11, 9, 12, 7, 13];

/// A header, and a row for each face with its count in [`FACES`].
fn faces(header: &str, row: impl Fn(u64, u64) -> String) -> String {
    (1..)
        .zip(FACES)
        .fold(format!("{header}\n"), |text, (face, count)| text + &row(face, count) + "\n")
}

fn plain(header: &str) -> String {
    faces(header, |face, count| format!("{face},{count}"))
}

/// A header, and a row for each total from 2 to 12 with its count: 13 twos, 14 threes and so on.
fn totals(header: &str, row: impl Fn(u64, u64) -> String) -> String {
    (2..=12).fold(format!("{header}\n"), |text, total| text + &row(total, total + 11) + "\n")
}

#[test]
fn tallies_of_one_die_need_no_option() {
    for text in [
        plain("Period 3,\nFace,Count"),
        plain("Face,Count,Notes") + "Rolled on Friday\n",
        plain("Bin,Frequency") + "More,0\n",
        plain("Face,\"Times\nrolled\""),
        plain("Dots showing,Frequency (f)") + "Total,60\n",
        faces("Number,Tally,Count,%", |face, count| format!("{face},111,{count},{}", count * 5 / 3)),
        faces("Face,Al,Bo,Class total", |face, count| format!("{face},3,{},{count}", count - 3)),
        faces("Group,Face,Count", |face, count| format!("1,{face},2\n2,{face},{}", count - 2)),
        "Face,Count\nsix,13\nfive,7\nfour,12\nthree,9\ntwo,11\none,8\n".into(),
        "1,2,3,4,5,6\n8,11,9,12,7,13\n".into(),
        "Face;6;5;4;3;2;1;Total\nExpected;10;10;10;10;10;10;60\nSeen;13;7;12;9;11;8;60\n".into(),
        "Pupil,Ones,Twos,Threes,Fours,Fives,Sixes\nA,8,1,9,2,7,3\nB,0,10,0,10,0,10\nTotal,8,11,9,12,7,13\n".into(),
    ] {
        assert_eq!(counts_in(&text), FACES, "{text}");
    }
}

#[test]
fn tallies_of_two_dice_need_no_option() {
    let plain = |header| totals(header, |total, count| format!("{total},{count}"));
    for text in [
        plain("Sum,Frequency"),
        plain("Roll,Number of times"),
        plain("Var1,Freq"),
        plain("Sum,Count\n1,0") + "Total,198\n",
        totals("Count Sum", |total, count| format!("{count}.0 {total}")),
        totals("Sum;Tally;Count;Expected", |total, count| format!("{total};III;{count};9")),
        totals("Group,Sum,Count", |total, count| format!("A,{total},{}\nB,{total},4", count - 4)),
    ] {
        assert_eq!(counts_in(&text), [13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23], "{text}");
    }
    let mut pairs = [0; 36];
    pairs[1] = 3;
    pairs[25] = 1200;
    for text in ["die1,die2,count\n1,2,3\n5,2,\"1,200\"\n", "Pair,Times\n12,3\n52,1200\n"] {
        assert_eq!(counts_in(text), pairs);
    }
}

#[test]
fn one_die_is_known_by_a_1_or_by_its_heading() {
    for (text, faces) in [
        ("5\n1\n5\n", [1, 0, 0, 0, 2, 0]),
        ("Group,Roll\n1,5\n1,1\n2,5\n", [1, 0, 0, 0, 2, 0]),
        ("die\n5\n2\n", [0, 1, 0, 0, 1, 0]),
    ] {
        assert_eq!(counts_in(text), faces, "{text:?}");
    }
}

#[test]
fn counts_named_among_the_columns_are_no_die() {
    let text = faces("Group,Face,Count", |face, _| format!("1,{},1\n2,{0},{face}", 7 - face));
    let choice = Choice { columns: ColumnNames::parse("Face,Count").ok(), counts: None };
    assert_eq!(counts(&read(&text, &choice).unwrap().record), [7, 6, 5, 4, 3, 2]);
}

#[test]
fn a_file_that_could_be_read_in_several_ways_is_offered_the_right_one() {
    let ones_to_sixes = "1,1,2,3,4,5,6\n2,1,2,3,4,5,6\n3,1,2,3,4,5,6\n4,1,2,3,4,5,6\n5,1,2,3,4,5,6\n6,1,2,3,4,5,6\n";
    let grid = format!(",1,2,3,4,5,6\n{ones_to_sixes}");
    let pupils = "Name,1,2,3,4,5,6\nA,8,1,9,2,7,3\nB,0,10,0,10,0,10\n";
    let six_rows = "1,3\n2,4\n3,2\n4,6\n5,1\n6,4\n";
    for (text, options, expected) in [
        (&*plain("Augenzahl,Anzahl"), "--counts Anzahl", &FACES[..]),
        (&plain("Face,Total"), "--counts Total", &FACES),
        (&plain("Face,Amount"), "--counts Amount", &FACES),
        (&plain("Face,Class"), "--counts Class", &FACES),
        (&plain("Face,#"), "--counts all", &FACES),
        ("Sum,Total\n5,4\n6,5\n7,8\n", "--counts Total", &[0, 0, 0, 4, 5, 8, 0, 0, 0, 0, 0]),
        ("Sum,Amount\n5,4\n6,5\n7,8\n", "--counts Amount", &[0, 0, 0, 4, 5, 8, 0, 0, 0, 0, 0]),
        (&faces("Face,Red die,Blue die", |face, _| format!("{face},3,2")), "--counts all", &[5; 6]),
        (
            "Roll,1,2,3,4,5,6\nRed,3,6,2,1,4,5\nWhite,5,5,1,5,3,2\nSum,8,11,3,6,7,7\n",
            "--counts all",
            &[8, 11, 3, 6, 7, 7],
        ),
        (pupils, "--counts all", &FACES),
        (&format!("{pupils}Everyone,8,11,9,12,7,13\n"), "--counts all", &FACES),
        (&grid, "--counts grid", &[1, 2, 3, 4, 5, 6].repeat(6)),
        (&grid, "--counts all", &[6, 12, 18, 24, 30, 36]),
        ("Group,Pips\n1,4\n1,1\n2,4\n", "--columns Pips", &[1, 0, 0, 2, 0, 0]),
        (
            "n,die,count\n1,6,33\n2,1,19\n3,5,37\n4,3,19\n5,1,35\n6,4,2\n",
            "--columns die",
            &[2, 0, 1, 1, 1, 1],
        ),
        (six_rows, "--columns face,count", &[3, 4, 2, 6, 1, 4]),
        (
            "time,total,count\n9:00,7,40\n",
            "--columns total --counts none",
            &[0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0],
        ),
        ("2\n6\n", "--columns die", &[0, 1, 0, 0, 0, 1]),
        ("Total,Count\n7,40\n8,35\n7,20\n", "--columns Total", &[0, 0, 0, 0, 0, 2, 1, 0, 0, 0, 0]),
        ("Total,Count\n7,40\n8,35\n7,20\n", "--counts Count", &[0, 0, 0, 0, 0, 60, 35, 0, 0, 0, 0]),
    ] {
        let refused = read(text, &Choice::default()).expect_err(text);
        let way = refused.ways.iter().find(|way| way.options == options);
        let way = way.unwrap_or_else(|| panic!("{text}\n{refused:?}"));
        assert_eq!(counts(&read(text, &way.choice).unwrap().record), expected, "{text}");
    }
}

#[test]
fn what_are_no_counts_is_refused_and_never_offered() {
    for (text, cause) in [
        ("Sum,Count\n6,900\n7,1,200\n", "line 3: \"7,1,200\" has more cells"),
        ("Sum,Count,Note\n6,900\n7,1,200\n", "line 2: \"6,900\" has fewer cells"),
        ("Sum,Count\n7,1.000\n", "line 2"),
        ("Sum,Count\n6,\n7,4\n", "line 2: \"6,\" has an empty cell"),
        ("Sum,Count\n7,-4\n", "line 2"),
        ("Sum,Count\n6,two\n7,three\n", "line 2"),
        ("Sum,Count\n6,4\n7,#NV\n", "line 3"),
        ("Sum,Count\n7,4\nTotal,5\n", "not the sum"),
        ("Sum,Count\n7,1e9\n8,1\n", "limit of a billion"),
        ("Sum,Count\n7,4\n8,18446744073709551615\n", "limit of a billion"),
        ("Sum,Count\n7,0\n", "no rolls"),
        ("Face,Count\n1,17\n2,14\n3,16\n4,13\n", "no count for the face 5"),
        ("Sum,Tally\n6,II\n7,III\n", "strokes"),
        ("Face,Tally\n1,11\n2,111\n3,1\n4,1111\n5,11\n6,111\n", "strokes"),
        (&totals("Sum,Marks", |total, _| format!("{total},|||")), "strokes"),
        (&totals("Sum,Tally,Percent", |total, _| format!("{total},|||,9")), "strokes"),
        (&totals("Sum,Expected", |total, _| format!("{total},10")), "worked out"),
        (&plain("Score,Frequency (%)"), "percentages"),
        ("Observed\n9\n11\n10\n12\n11\n7\n", "no outcomes"),
        ("Anzahl\n9\n11\n10\n12\n11\n7\n", "could be counts"),
    ] {
        let refused = read(text, &Choice::default()).expect_err(text);
        assert!(refused.cause.contains(cause), "{text}\n{refused:?}");
        assert!(refused.ways.iter().all(|way| way.choice.counts.is_none()), "{refused:?}");
    }
    let percentages = Choice { columns: None, counts: Counts::parse("Percent").ok() };
    assert!(read(&plain("Face,Percent"), &percentages).is_err());
}

#[test]
fn a_title_with_a_comma_is_no_header_and_a_short_replay_is_no_tally() {
    let rolls = |text| read(text, &Choice::default()).unwrap().record.rolls();
    assert_eq!(rolls("Friday, table 4\n52,61,33,14\n22,13,66,45\n"), 8);
    assert_eq!(
        rolls(
            "roll,total,point,cash,on_table,worth,events\n1,4,4,290,10,300,\n2,5,4,290,10,300,\n"
        ),
        2
    );
}

#[test]
fn a_log_of_ours_opens_even_if_its_first_dice_run_from_1_to_6() {
    let log = format!("{OUR_FIRST_LINE}\n1 3\n2 4\n3 2\n4 6\n5 1\n6 4\n");
    assert_eq!(read(&log, &Choice::default()).unwrap().record.describe(), "6 rolls of two dice");
}
