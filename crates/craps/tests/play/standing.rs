//! Standing orders.

use std::fs;

use craps::strategy;
use dice_core::testing::Finished;

use super::{bets_after, craps, left_with, play};

/// The lines that move money or tell of the dice.
fn story(out: &str) -> Vec<&str> {
    let starts =
        ["Roll ", "    bet ", "    raise ", "    lower ", "    win ", "    lose ", "    worth "];
    out.lines().filter(|line| starts.iter().any(|start| line.starts_with(start))).collect()
}

#[test]
fn left_alone_every_built_in_and_recipe_plays_roll_for_roll_as_its_replay() {
    let recipes = fs::read_dir("recipes").unwrap();
    let recipes = recipes.map(|file| file.unwrap().path().canonicalize().unwrap());
    let recipes = recipes.map(|path| path.display().to_string());
    for (seed, name) in strategy::built_in_names().map(String::from).chain(recipes).enumerate() {
        for visit in ["--bankroll 5000", "--bankroll 120 --win-goal 150"] {
            let options = format!("{name} --seed {seed} {visit}");
            let replay = craps().output(&format!("replay {options} --rolls 150"));
            let (stay, _) = replay.split_once("    leave: ").unwrap();
            // With no money left the game ends, where a strategy that is only watching would stay.
            let stay =
                stay.split_inclusive("worth $0: $0 in cash, $0 on the table").next().unwrap();
            let enters = "\n".repeat(stay.matches("\nRoll ").count());
            let by_order = craps().run(&format!("play {options}"), enters).success();

            // The order has also bet for the roll after the last, and takes that back on leaving.
            let told = story(&by_order);
            assert!(told.starts_with(&story(stay)), "{options}\n{by_order}");
            let rows = craps().json(&format!("replay {options} --rolls 150"));
            assert_eq!(rows.last().unwrap()["worth"], left_with(&by_order), "{options}");
        }
    }
}

#[test]
fn its_bets_go_up_at_once_and_after_each_roll() {
    assert_eq!(bets_after("22", "always pass 10, double odds"), "pass $10");
    assert_eq!(bets_after("22", "always pass 10, double odds/"), "pass $10; pass odds $20");
    assert_eq!(
        bets_after("22", "pass 15//Always \"pass 10, double odds\""),
        "pass $15; pass odds $30"
    );
}

#[test]
fn a_bet_that_the_player_changes_is_theirs_while_it_is_up() {
    let order = "/always 6 and 8 for 12 each";
    assert_eq!(bets_after("22 33 33", &format!("{order}/press 6//")), "place-6 $24; place-8 $12");
    assert_eq!(bets_after("22 33 34", &format!("{order}/press 6//")), "place-6 $12; place-8 $12");
    assert_eq!(
        bets_after("22 23", "always pass 10, full odds//odds 10/"),
        "pass $10; pass odds $10"
    );
    assert_eq!(bets_after("22 23", "/6 30/always 6 12/"), "place-6 $30");
}

#[test]
fn a_bet_that_the_player_takes_down_stays_down_until_the_next_shooter() {
    let lines = "/always 6 and 8 for 12 each/down 6";
    assert_eq!(bets_after("22 22 34", &format!("{lines}//")), "place-8 $12");
    assert_eq!(bets_after("22 23 34", &format!("{lines}//")), "place-6 $12; place-8 $12");
    assert_eq!(bets_after("22 11", "/always field 10/down field/undo/"), "field $10");
}

#[test]
fn other_bets_and_calls_are_the_players_own() {
    assert_eq!(
        bets_after("22 23", "always pass 10/hard 8 5, 9 10//"),
        "pass $10; place-9 $10; hard-8 $5"
    );
    // Two 11s leave the come-out on, and the 6 that follows wins $14 because it was called on.
    assert_eq!(left_with(&play("", "56 56 33", "always 6 12/6 on///").out), 314);
}

#[test]
fn a_new_order_replaces_the_old_and_stop_leaves_the_chips() {
    assert_eq!(bets_after("22", "/always 6 30, field 10/always 6 12"), "place-6 $12; field $10");
    assert_eq!(bets_after("22 33", "/always 6 12, field 10/stop/"), "place-6 $12");
    assert!(play("", "22", "stop").err.contains("No order stands"));
}

#[test]
fn an_order_ends_when_its_strategy_would_leave() {
    let file = "bet = { on = ['field', 'hard-8'] }\nswitch = { after = 'loss', to = 'leave' }";
    let game = craps().with_file("Mine.toml", file).with_file("dice", "23 23");
    let out = game.run("play --dice dice", "always Mine.toml\n\n\n").success();
    assert!(
        out.contains("take $10 off hard-8\n    the standing order ends: its strategy would"),
        "{out}"
    );
    assert_eq!(left_with(&out), 290);
}

#[test]
fn what_is_no_strategy_is_refused_and_the_earlier_order_stands() {
    for (dice, words, cause) in [
        ("22", "", "always pass 10"),
        ("22", "iron cros", "iron-cross"),
        ("22", "missing.toml", "missing.toml"),
        ("total\n4", "hard 8 5", "depends on the faces"),
    ] {
        let Finished { out, err, .. } =
            play("", dice, &format!("always field/always {words}/bets"));
        assert!(err.contains(cause) && out.contains("Standing order: field."), "{err}{out}");
    }
    craps().run("play no-such-strategy", "").fails(1, "unknown strategy");
}
