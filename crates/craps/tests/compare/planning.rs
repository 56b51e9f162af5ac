//! Days, shooters, the pace, and the edge of a whole strategy.

use dice_core::testing::Finished;

use super::*;

fn row(args: &str) -> Value {
    craps().json(&format!("compare {args}")).remove(0)
}

#[test]
fn a_trip_of_three_days_is_as_specified_and_leaves_the_day_as_it_was() {
    let day = "pass-odds --bankroll 500 --hours 4";
    let trip = row(&format!("{day} --days 3"));
    assert_near(&trip["trip_ahead"], 0.4528, 5e-5);
    assert_near(&trip["trip_cost"], 41.84, 5e-3);
    assert_eq!([&trip["trip_p5"], &trip["trip_p50"], &trip["trip_p95"]], [96, 1400, 2930]);
    assert!(row(day).as_object().unwrap().iter().all(|(key, figure)| trip[key] == *figure));
    let text = craps().output(&format!("compare {day} --days 3"));
    assert!(
        text.contains("bring $1,500 in all") && text.contains("45.28%  $96   $1,400"),
        "{text}"
    );
}

/// One roll of the field loses $10 in 20 ways, wins $10 in 14 and wins $20 in 2. Two such days are
/// ahead if both win, or if one wins $20 and the other loses.
#[test]
fn two_days_of_one_roll_add_up_by_hand() {
    let trip = row("field --rolls 1 --days 2");
    assert_near(&trip["trip_ahead"], (16.0 * 16.0 + 2.0 * 2.0 * 20.0) / 1296.0, 1e-12);
    assert_eq!([&trip["trip_p5"], &trip["trip_p50"], &trip["trip_p95"]], [580, 600, 620]);
}

#[test]
fn a_trip_from_a_sample_says_so_and_one_past_the_limits_is_refused() {
    let text = craps().output("compare pass --days 2 --sessions 1000 --seed 1");
    assert!(text.contains("A sampled trip"), "{text}");
    craps().run("compare --days 15", "").fails(2, "from 1 to 14");
    craps().run("compare --days 2 --export endings", "").fails(2, "cannot be used with");
    let huge = "--bankroll 9,000,001 --min 100,001 --max 9,000,000 --sessions 1000 --seed 1";
    craps().run(&format!("compare iron-cross --days 14 {huge}"), "").fails(1, "fewer --days");
}

/// A hand has 1,671/196 rolls and 495/196 games, each of which costs 7/495 of $10.
#[test]
fn ten_shooters_have_the_known_length_and_cost() {
    let exact = row("pass-odds --shooters 10 --bankroll 100,000");
    assert_near(&exact["rolls"], 16_710.0 / 196.0, 1e-6);
    assert_near(&exact["cost"], 700.0 / 196.0, 1e-4);
    assert!(exact["lasted"] == 1 && exact["method"] == "exact", "{exact}");
    let sampled = row("pass-odds --shooters 10 --bankroll 100,000 --sessions 20000 --seed 1");
    assert_near(&sampled["rolls"], 85.26, 0.5);
    assert_eq!(sampled["lasted"], 1);
    assert!(row("pass --shooters 40 --bankroll 100,000")["rolls"].as_f64().unwrap() > 340.0);
}

#[test]
fn a_player_who_is_broke_at_the_last_seven_out_has_lasted() {
    // The 6 wins before the only seven-out half of the time or less, and nobody leaves before it.
    let game = craps().with_file("six.toml", "bet = { on = 'place-6', when = 'point-on' }");
    for method in ["", "--sessions 1000 --seed 1"] {
        let row = &game.json(&format!("compare six.toml --bankroll 12 --shooters 1 {method}"))[0];
        assert!(row["lasted"] == 1 && row["broke"].as_f64().unwrap() > 0.5, "{row}");
    }
}

#[test]
fn the_first_of_the_two_limits_ends_a_session() {
    let game = craps().with_file("dice", "22 34 34 22 34 22 22");
    let rolls = |limits| game.json(&format!("replay field --dice dice {limits}")).len();
    assert_eq!(["--shooters 2", "--shooters 2 --rolls 3", "--shooters 9"].map(rolls), [5, 3, 7]);
    assert!(game.output("replay --dice dice --shooters 1").contains("that was the last shooter"));
    assert_eq!(row("pass --shooters 2 --rolls 9 --bankroll 1000")["lasted"], 1);
    // One shooter takes one place bet, however many times it wins first.
    let game = craps().with_file("six.toml", "bet = { on = 'place-6', when = 'point-on' }");
    assert_eq!(game.json("bankroll six.toml --shooters 1")[0]["p99"], 12);
}

#[test]
fn hours_times_and_the_cost_an_hour_follow_the_pace() {
    let slow = row("pass --hours 2 --pace 60");
    assert_eq!(slow["cost"], row("pass --rolls 120")["cost"]);
    assert_near(&slow["cost_per_hour"], slow["cost"].as_f64().unwrap() / 2.0, 1e-6);
    let text = craps().output("compare pass --rolls 90 --pace 60");
    assert!(
        text.contains("90 rolls (1h 30m) at 60 rolls an hour")
            && text.matches("1h 30m").count() == 2
    );
    assert!(
        craps().output("compare pass --rolls 30 --pace 60 --export survival").contains(",30,0.5,")
    );
    craps().run("compare --hours 0.01 --pace 10", "").fails(2, "between 1 and");
}

#[test]
fn over_whole_hands_the_edge_is_the_published_one() {
    for (options, edge) in
        [("pass-odds", 0.00374), ("pass-odds --odds 2", 0.00606), ("iron-cross", 0.0387)]
    {
        assert_near(
            &row(&format!("{options} --shooters 3 --bankroll 20,000"))["edge"],
            edge,
            edge / 800.0,
        );
    }
    craps().run("odds iron-cross", "").fails(1, "craps compare iron-cross");
}

#[test]
fn a_strategy_that_wagers_nothing_says_why() {
    let waits = "stages = ['wait', 'bet']\nbet = { on = 'pass', stage = 'bet' }\n";
    let for_a_loss = format!("{waits}switch = {{ after = 'loss', to = 'bet' }}");
    let for_too_long = format!("{waits}switch = {{ after = 7, times = 500, to = 'bet' }}");
    for (file, why) in [(for_a_loss, "a loss that cannot come"), (for_too_long, "does not happen")]
    {
        for command in ["compare", "bankroll"] {
            let run = craps().with_file("x.toml", &file).run(&format!("{command} x.toml"), "");
            run.fails(0, why);
            let text = run.out.replace('\n', " ");
            assert!(text.contains("x wagers nothing: ") && text.contains(why), "{text}");
        }
    }
}

#[test]
fn no_figure_or_bound_of_a_sample_is_impossible() {
    for args in ["across-press --hours 200 --sessions 1000 --seed 4", "fire --sessions 30 --seed 1"]
    {
        let row = row(args);
        for (figure, most) in
            [("cost", 300.0), ("rolls", 20_000.0), ("edge", 1.0), ("mean", 1e9), ("wagered", 1e9)]
        {
            for key in ["", "_low", "_high"].map(|bound| format!("{figure}{bound}")) {
                assert!(
                    row[&key].as_f64().is_none_or(|value| (0.0..=most).contains(&value)),
                    "{key}: {row}"
                );
            }
        }
    }
}

#[test]
fn a_sample_that_nearly_all_ends_alike_costs_what_it_lost_and_keeps_its_edge() {
    let stopped = row("pass --stop-loss 50 --hours 5000 --sessions 100 --seed 2");
    let figure = |key: &str| stopped[key].as_f64().unwrap();
    assert_eq!([figure("p95"), figure("cost")], [250.0, 50.0]);
    assert!(figure("cost_high") < 60.0 && figure("rolls_low") >= 1.0, "{stopped}");

    let broke = row("pass --hours 5000 --sessions 1000 --seed 1");
    assert!((broke["edge"].as_f64().unwrap() - 7.0 / 495.0).abs() < 1e-5, "{broke}");
}

#[test]
fn sessions_too_long_to_sample_quickly_are_refused() {
    craps().run("compare pass --rolls 1e9 --srr 7", "").fails(1, "try fewer --rolls");
}

#[test]
fn a_stake_that_was_typed_is_not_told_back() {
    for words in ["pass 45", "6 12", "$45 on the line"] {
        let out = Finished::of(craps().command("compare --rolls 5").arg(words)).success();
        assert!(!out.contains("stakes"), "{out}");
    }
}
