//! Planning a trip: how long the money lasts, and how much to bring.

use super::*;

const PERCENTILES: [&str; 5] = ["p50", "p75", "p90", "p95", "p99"];

#[test]
fn each_strategy_is_exact_where_that_is_quicker() {
    let methods = |args: &str| -> Vec<_> {
        craps().json(args).into_iter().map(|row| row["method"].clone()).collect()
    };
    assert_eq!(methods("compare"), ["exact"; 5]);
    assert_eq!(methods("compare pass across-press --rolls 20"), ["exact", "sampled"]);
    assert_eq!(methods("compare pass --rolls 1 --seed 1"), ["sampled"]);
    assert_eq!(methods("compare pass --sessions 10"), ["sampled"]);
    assert_eq!(methods("bankroll pass --sessions 10"), ["sampled"]);
    let text = craps().output("compare pass-odds");
    assert!(text.contains("exact") && !text.contains('±'), "{text}");
}

#[test]
fn the_chance_of_lasting_is_as_specified() {
    let row = &craps().json("compare pass-odds")[0];
    assert_near(&row["lasted"], 0.572312, 5e-7);
    assert_near(&row["rolls_p50"], 200.0, 0.0);
    assert_eq!(
        craps().json("compare field --hours 1.5"),
        craps().json("compare field --rolls 150")
    );
}

#[test]
fn going_broke_early_does_not_look_cheap() {
    // Every roll costs a sixth of $10 however soon the money is gone, and an hour has 100.
    for bankroll in [10, 300] {
        let row = &craps().json(&format!("compare any-7 --bankroll {bankroll}"))[0];
        assert_near(&row["cost_per_hour"], 1000.0 / 6.0, 1e-5);
    }
}

#[test]
fn a_goal_and_a_stop_loss_count_after_the_last_roll_too() {
    // Of 36 rolls, 16 win the field at once. Of the other 20 in 36, 20 lose again and 2 win double.
    let args = "compare field --rolls 2 --win-goal 10 --stop-loss 20";
    let (row, first_lost) = (&craps().json(args)[0], 20.0 / 36.0);
    assert_near(&row["goal"], 16.0 / 36.0 + first_lost * 2.0 / 36.0, 1e-12);
    assert_near(&row["stopped"], first_lost * first_lost, 1e-12);
    assert_near(&row["lasted"], first_lost, 1e-12);
    let (limited, unlimited) = (craps().output(args), craps().output("compare field"));
    for heading in ["Goal", "Stopped"] {
        assert!(limited.contains(heading) && !unlimited.contains(heading));
    }
}

#[test]
fn the_endings_and_the_survival_curve_are_exported() {
    let args = "compare field --bankroll 10 --export";
    let endings = craps().json(&format!("{args} endings --rolls 1"));
    let expected = [(0, 20.0, 36.0), (20, 14.0, 16.0), (30, 2.0, 2.0)];
    assert_eq!(endings.len(), expected.len());
    for (row, (money, ways, at_least)) in endings.iter().zip(expected) {
        assert_eq!(row["money"], money);
        assert_near(&row["chance"], ways / 36.0, 1e-12);
        assert_near(&row["at_least"], at_least / 36.0, 1e-12);
    }
    let survival = craps().json(&format!("{args} survival --rolls 3"));
    let playing = [1.0, 1.0, 16.0 / 36.0, 16.0 / 36.0];
    assert_eq!(survival.len(), playing.len());
    for (roll, (row, playing)) in survival.iter().zip(playing).enumerate() {
        assert_eq!(row["roll"], roll);
        assert_near(&row["playing"], playing, 1e-12);
    }
    let csv = craps().output(&format!("{args} survival"));
    assert!(csv.starts_with("strategy,roll,hours,playing\n"), "{csv}");
}

#[test]
fn what_to_bring_is_as_specified() {
    let csv = craps().output("bankroll pass-odds --format csv");
    assert!(csv.starts_with("strategy,p50,p75,p90,p95,p99"), "{csv}");
    assert!(csv.contains("\npass-odds,280,460,640,760,980"), "{csv}");
    let sampled = &craps().json("bankroll pass-odds --sessions 20000 --seed 1")[0];
    for (column, exact) in PERCENTILES.into_iter().zip([280.0, 460.0, 640.0, 760.0, 980.0]) {
        assert_near(&sampled[column], exact, 30.0);
    }
    let text = craps().output("bankroll pass-odds");
    assert!(text.contains("$280  $460  $640  $760  $980"), "{text}");
}

#[test]
fn charts_name_every_strategy() {
    let game = craps();
    game.output("compare pass-odds martingale --chart both.svg");
    let chart = game.read("both.svg");
    assert!(chart.contains("pass-odds") && chart.contains("martingale"));
    game.output("replay iron-cross --seed 1 --chart one.svg");
    assert!(game.read("one.svg").contains("<polyline"));
}
