//! Sessions on given dice. Every expected amount was worked out from the table's rules.

#[path = "replay/playbook.rs"]
mod playbook;
#[path = "replay/recipes.rs"]
mod recipes;

use std::fs;

use dice_core::testing::Game;

/// The name and the text of each file in `recipes`.
fn recipes() -> impl Iterator<Item = (String, String)> {
    let files = fs::read_dir("recipes").unwrap().map(Result::unwrap);
    let named = files.map(|file| (file.file_name().into_string().unwrap(), file.path()));
    let recipes = named.filter(|(name, _)| name.ends_with(".toml"));
    recipes.map(|(name, path)| (name, fs::read_to_string(path).unwrap()))
}

/// A game whose dice file rolls these totals the easy way. 22, 33, 44 and 55 are the hard ways.
fn craps(totals: &[u8]) -> Game {
    let faces = |&total: &u8| match total {
        ..=7 => [1, total - 1],
        8..=12 => [total - 6, 6],
        _ => [total / 10, total % 10],
    };
    let dice: String = totals.iter().map(faces).map(|[a, b]| format!("{a} {b}\n")).collect();
    let game = Game::new(env!("CARGO_BIN_EXE_craps")).with_file("dice", dice);
    recipes().fold(game, |game, (name, text)| game.with_file(&name, text))
}

fn column(name: &str, args: &str, totals: &[u8]) -> Vec<i64> {
    let rows = craps(totals).json(&format!("replay --dice dice {args}"));
    rows.iter().map(|row| row[name].as_i64().unwrap()).collect()
}

/// What each roll won or lost.
fn gains(args: &str, totals: &[u8]) -> Vec<i64> {
    let worth = column("worth", &format!("{args} --bankroll 100000"), totals);
    worth.iter().scan(100_000, |before, &now| Some(now - std::mem::replace(before, now))).collect()
}

fn told(args: &str, totals: &[u8]) -> String {
    craps(totals).output(&format!("replay --dice dice {args}"))
}

#[test]
fn line_bets_take_full_odds() {
    assert_eq!(gains("pass-odds", &[4, 4, 5, 5, 6, 6, 6, 7]), [0, 70, 0, 70, 0, 70, 0, -60]);
    assert_eq!(gains("dont-pass-odds", &[12, 3, 4, 7, 6, 7, 9, 9]), [0, 10, 0, 40, 0, 60, 0, -70]);
    assert_eq!(gains("dont-pass-odds --odds 2", &[4, 7, 5, 5]), [0, 30, 0, -40]);
}

#[test]
fn come_odds_are_off_on_the_come_out_and_dont_come_odds_work() {
    assert_eq!(gains("three-point-molly", &[4, 6, 4, 7]), [0, 0, 70, 10 - 10 - 10]);
    assert_eq!(gains("three-point-molly", &[4, 6, 4, 6]), [0, 0, 70, 10]);
    assert_eq!(gains("three-point-dolly", &[4, 6, 4, 7]), [0, 0, -70, -10 + 60 + 40]);
}

#[test]
fn each_come_bet_has_its_own_odds_limit_and_two_are_the_most() {
    assert_eq!(column("on_table", "three-point-molly", &[6, 8, 5, 9, 9]), [10, 70, 130, 170, 170]);
}

#[test]
fn odds_go_lowest_number_first_and_before_a_new_bet() {
    // After the 4, cash is 25: all of it goes behind the 4, and then there is none for a come bet.
    let story = told("three-point-molly --bankroll 95", &[6, 4, 11]);
    assert!(story.contains("come-4 odds of $30 cut to $25: not enough cash"), "{story}");
    assert!(story.contains("come of $10 skipped: not enough cash"));
}

#[test]
fn a_bet_is_cut_to_whole_dollar_payouts_and_topped_up_later() {
    assert_eq!(column("on_table", "pass-odds --bankroll 47", &[6, 8]), [10, 45]);
    assert_eq!(column("worth", "martingale --bankroll 107", &[2, 2, 2, 7]), [97, 77, 37, 74]);
    // $20 on the 5 and $18 on the 6; after the hit, all four at one unit.
    assert_eq!(
        column("on_table", "inside-regress --bankroll 39", &[4, 11, 5, 11]),
        [0, 38, 38, 44]
    );
    assert_eq!(gains("martingale --max 30", &[2, 2, 2]), [-10, -20, -30]);
}

#[test]
fn odds_above_the_limit_are_cut_and_not_dropped() {
    let game = craps(&[4, 4]).with_file("greedy.toml", "[[bet]]\non = 'pass'\nodds = '10x'");
    let story = game.output("replay greedy.toml --dice dice");
    assert!(story.contains("pass odds of $100 cut to $30: over the table's limit"));
    assert!(story.contains("win $60 on pass odds"));
}

#[test]
fn ladders_move_on_decisions_only() {
    assert_eq!(gains("martingale", &[2, 4, 5, 6, 7, 11, 11]), [-10, 0, 0, 0, -20, 40, 10]);
    assert_eq!(gains("martingale --max 9999", &[2; 11])[8..], [-2560, -5120, -5120]);
    assert_eq!(gains("paroli", &[7, 7, 7, 7, 2, 7]), [10, 20, 40, 10, -20, 10]);
    assert_eq!(gains("1-3-2-6", &[7, 7, 7, 7, 7, 2, 7]), [10, 30, 20, 60, 10, -30, 10]);
    assert_eq!(gains("fibonacci", &[2, 2, 2, 2, 7, 7, 7]), [-10, -10, -20, -30, 50, 20, 10]);
    assert_eq!(gains("dalembert", &[2, 2, 7, 7, 7]), [-10, -20, 30, 20, 10]);
}

#[test]
fn place_strategies() {
    assert_eq!(gains("place-6-8", &[7, 6, 6, 7, 8, 8, 4, 7]), [0, 0, 14, 0, 0, 14, 0, -24]);
    assert_eq!(gains("iron-cross", &[2, 4, 5, 12, 9, 7]), [0, 0, 4, 20, 10, -44]);
    assert_eq!(gains("inside", &[4, 9, 8, 7]), [0, 14, 14, -44]);
    assert_eq!(gains("inside-regress", &[4, 6, 6, 7, 4, 5]), [0, 28, 14, -44, 0, 28]);
    assert_eq!(
        gains("press-6-8", &[4, 6, 6, 8, 6, 6, 7, 4, 8]),
        [0, 14, 28, 14, 56, 14, -48, 0, 14]
    );
    assert_eq!(gains("hammerlock", &[4, 6, 5, 8, 7, 4, 8]), [0, 28, 14, 0, 30, 0, 28]);
}

#[test]
fn a_bet_name_is_one_bet_at_a_time() {
    assert_eq!(column("on_table", "come", &[4, 5, 6, 5, 9]), [0, 10, 10, 0, 10]);
    assert_eq!(column("on_table", "place-6", &[7]), [12]);
    assert_eq!(gains("field --field-triple", &[12, 2, 7]), [30, 20, -10]);
}

#[test]
fn the_play_out_makes_no_new_bets() {
    assert_eq!(column("worth", "pass-odds --rolls 1", &[4, 5, 4, 7]), [300, 300, 310]);
    assert_eq!(column("worth", "pass-odds --rolls 2", &[4, 5, 4, 7]), [300, 300, 370]);
    assert_eq!(column("on_table", "hammerlock --rolls 2", &[4, 11, 6, 7]), [20, 128, 80, 0]);
}

#[test]
fn the_player_leaves_at_the_stop_loss_the_goal_or_the_last_bet() {
    assert_eq!(column("worth", "pass --stop-loss 20", &[2, 4, 7, 2]), [290, 290, 280]);
    assert_eq!(column("worth", "pass --win-goal 20", &[7, 7, 7]), [310, 320]);
    assert_eq!(column("worth", "pass --bankroll 19", &[2, 2]), [9]);
    assert!(told("place-6-8 --bankroll 11", &[4]).contains("After 0 rolls you leave broke"));
}

#[test]
fn recorded_dice_play_to_their_end_and_csv_reads_back_in() {
    assert_eq!(column("roll", "pass", &[7; 5000]).len(), 5000);
    let game = craps(&[]);
    let first = game.output("replay three-point-molly --seed 5 --rolls 50 --format csv");
    assert!(first.starts_with("roll,die1,die2,point,cash,on_table,worth,events\n"));
    let game = game.with_file("dice", &first);
    assert_eq!(game.output("replay three-point-molly --dice dice --rolls 50 --format csv"), first);
}

#[test]
fn no_run_of_luck_overflows() {
    let worth = column(
        "worth",
        "twelve --min 1,000,000,000 --max 1,000,000,000 --bankroll 1,000,000,000",
        &[12; 99],
    );
    assert_eq!(worth.last(), Some(&(1_000_000_000 + 34 * 30_000_000_000)));
}

#[test]
fn worth_counts_a_commission_that_would_come_back() {
    // The 4 is off on the come-out, and then the seven-out takes $100 and its $5.
    assert_eq!(column("worth", "buy-4 --min 100 --stop-loss 5", &[6, 8, 7]), [300, 300, 195]);
    assert_eq!(column("worth", "buy-4 --min 100 --rolls 1", &[6]), [300]);
    assert!(told("buy-4 --min 100 --rolls 1", &[6]).contains("you leave with $300"));
}

#[test]
fn a_replay_says_why_a_bet_moved_or_stayed_down() {
    for (strategy, totals, why) in [
        ("pass-across", &[6, 5][..], "no place-6: it is the point"),
        ("across-press", &[6, 5], "place-5 goes up to $20 after a win"),
        ("oscars-grind", &[7], "the series on pass has reached its goal"),
        ("fill-the-gaps.toml", &[6, 11], "no place-6: covered by another bet"),
        ("lock-up.toml", &[4, 5, 6], "switch to stage \"cut\" after shooter up $50"),
        ("shooter-budget.toml", &[4, 5, 6, 8, 9], "come of $10 skipped: over the budget"),
    ] {
        let story = told(strategy, totals);
        assert!(story.contains(why), "{story}");
    }
}

#[test]
fn a_put_bet_takes_its_odds_at_once() {
    let game = craps(&[4, 6]).with_file("put.toml", "[[bet]]\non = 'put-6'\nodds = 'full'");
    assert_eq!(game.json("replay put.toml --dice dice")[1]["worth"], 300 + 10 + 60);
}

#[test]
fn a_seven_out_counts_toward_the_shooters_being_down() {
    let file = "[[bet]]\non = 'across'\n[[switch]]\nafter = 'shooter down $50'\nto = 'leave'";
    let rows = craps(&[4, 7, 4, 7]).with_file("x.toml", file).json("replay x.toml --dice dice");
    assert_eq!((rows.len(), &rows[1]["worth"]), (2, &(300 - 64).into()));
}
