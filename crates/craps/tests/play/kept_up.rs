//! Table talk as a strategy.

use dice_core::testing::{Finished, Game};

use super::craps;

fn run(game: &Game, command: &str, words: &str) -> Finished {
    Finished::of(game.command(command).arg(words))
}

#[test]
fn a_strategy_in_words_plays_as_its_file() {
    let cases = [
        ("pass 10, double odds", "{ on = 'pass', dollars = 10, odds = '2x' }"),
        ("6 and 8, field", "{ on = ['place-6', 'place-8', 'field'] }"),
        ("6 and 8 for 12", "{ on = ['place-6', 'place-8'], dollars = 12 }"),
        (
            "pass 10, dollar crap check, yo 2 on the come out",
            "{ on = 'pass', dollars = 10 }, { on = 'any-craps', dollars = 1, when = 'point-off' }, \
             { on = 'yo', dollars = 2, when = 'point-off' }",
        ),
        ("any craps 1", "{ on = 'any-craps', dollars = 1 }"),
        (
            "two come bets for 10 with single odds",
            "{ on = 'come', dollars = 10, odds = '1x', at-once = 2 }",
        ),
        ("pass with double odds", "{ on = 'pass', odds = '2x' }"),
        (
            "6 and 8 for 12 each, pass 15",
            "{ on = ['place-6', 'place-8'], dollars = 12 }, { on = 'pass', dollars = 15 }",
        ),
        (
            "dp 20, dc 10, max odds",
            "{ on = 'dp', dollars = 20, odds = 'full' }, { on = 'dc', dollars = 10, odds = 'full' }",
        ),
        (
            "pass 10, come 10 with 20 odds, 40 outside",
            "{ on = 'pass', dollars = 10 }, { on = 'come', dollars = 10, odds = '$20' }, \
             { on = 'outside', dollars = 10 }",
        ),
    ];
    for (words, blocks) in cases {
        let printed = run(&craps(), "strategies", words).success();
        let game =
            craps().with_file("written", format!("bet = [{blocks}]")).with_file("printed", printed);
        // So little money that the order of the bets matters.
        let replay =
            |named| run(&game, "replay --seed 3 --bankroll 70 --format csv", named).success();
        assert_eq!(replay(words), replay("written"), "{words}");
        assert_eq!(replay("printed"), replay("written"), "{words}");
    }
}

#[test]
fn words_for_one_bet_are_told_back_and_may_be_for_any_table() {
    assert!(run(&craps(), "compare", "hard 6 8").success().contains("hard-6 stakes $8."));
    assert!(run(&craps(), "strategies", "pass 5").success().contains("dollars = 5"));
}

#[test]
fn names_and_files_come_before_words() {
    let game = craps().with_file("pass 10", "bet = { on = 'field' }");
    assert!(run(&game, "replay --seed 1", "pass 10").success().contains("on field"));
    assert!(run(&game, "replay --seed 1", "place 6 8").success().starts_with("place-6-8:"));
}

#[test]
fn words_that_are_no_strategy_are_told_why() {
    for (words, cause) in [
        ("pass 10, press it", "needs a strategy file"),
        ("press", "needs a strategy file"),
        ("6 12, press 6 to 18", "needs a strategy file"),
        ("6 12 on", "needs a strategy file"),
        ("pass 10, roll", "needs a strategy file"),
        ("6 and 8 for 36", "more than one thing"),
        ("lay 4 40, 10 40", "more than one thing"),
        ("41 no 10", "more than one thing"),
        ("yes", "unknown strategy \"yes\" (craps"),
        ("pass 5", "below the $10 minimum"),
        ("field 10, double odds", "odds follow a line, come or put bet"),
        ("pass 10, feild 10", "did you mean \"field\"?"),
        ("iron cros", "did you mean \"iron-cross\"?"),
        ("my plan.toml", "strategy file my plan.toml"),
    ] {
        run(&craps(), "compare", words).fails(1, cause);
    }
}
