//! The recipes that need only ladders and stages, and what holds for all recipes.

use super::*;

#[test]
fn press_twice_and_take_down() {
    let rolls = [4, 6, 6, 6, 6, 8, 7, 4, 6];
    assert_eq!(gains("press.toml", &rolls), [0, 14, 28, 42, 0, 14, -24, 0, 14]);
}

#[test]
fn double_the_dont_with_flat_place_bets() {
    assert_eq!(
        gains("double-dont.toml", &[7, 12, 7, 4, 6, 7, 7]),
        [-10, 0, -20, 0, 14, 40 - 24, -10]
    );
}

#[test]
fn forty_four_inside() {
    assert_eq!(
        column("on_table", "44-inside.toml --min 5", &[4, 11, 6, 11, 7, 4, 11]),
        [0, 44, 44, 22, 0, 0, 44]
    );
}

#[test]
fn field_after_two_field_numbers() {
    assert_eq!(
        gains("hot-field.toml", &[3, 6, 4, 9, 10, 5, 3, 3, 2]),
        [0, 0, 0, 0, 10, -10, 0, 0, 20]
    );
}

#[test]
fn one_dont_come_replaced_once() {
    let rolls = [4, 5, 5, 6, 6, 8, 7, 4, 3];
    assert_eq!(gains("one-dont-come.toml", &rolls), [0, 0, -10, 0, -10, 0, 0, 0, 10]);
}

#[test]
fn sit_out_five_rolls() {
    let rolls = [4, 6, 7, 4, 6, 6, 6, 6, 6, 7, 4, 6];
    assert_eq!(gains("wait.toml", &rolls), [0, 0, 0, 0, 0, 0, 0, 0, 14, -24, 0, 0]);
}

#[test]
fn leave_after_three_losses_in_a_row() {
    assert_eq!(
        gains("three-strikes.toml", &[2, 2, 7, 2, 4, 7, 3, 7]),
        [-10, -10, 10, -10, 0, -10, -10]
    );
}

#[test]
fn every_recipe_is_short_and_plays_as_written_at_any_table() {
    let game = craps(&[4, 6, 7]);
    for (name, text) in recipes() {
        let lines = text.lines().filter(|line| !line.is_empty()).count();
        assert!(lines <= 15, "{name} has {lines} lines");
        for min in [1, 5, 15, 25] {
            let played = game.run(&format!("replay {name} --dice dice --min {min} --rolls 1"), "");
            // Odds on the 6 go up in fives, which a small multiple of $1 does not reach.
            let has_tiny_odds = min == 1 && text.contains("\nodds = ");
            let remarks = ["as written", "round down to $0"].map(|it| played.err.contains(it));
            assert_eq!((played.code, remarks), (Some(0), [has_tiny_odds; 2]), "{played:?}");
        }
    }
}
