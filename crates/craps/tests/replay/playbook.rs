//! Well-known strategies, against amounts worked out from their descriptions.

use super::*;

/// `at_ten` is each roll's gain at a $10 table. Every unit of a $25 table is 2.5 times as large.
#[track_caller]
fn assert_gains(strategy: &str, totals: &[u8], at_ten: &[i64]) {
    assert_eq!(gains(strategy, totals), at_ten);
    let larger: Vec<_> = at_ten.iter().map(|gain| gain * 5 / 2).collect();
    assert_eq!(gains(&format!("{strategy} --min 25"), totals), larger);
}

#[test]
fn across_but_for_the_point() {
    let totals = [4, 6, 6, 5, 4, 6, 4, 7, 8, 6];
    assert_gains("across-but-the-point.toml", &totals, &[0, 14, 28, 14, 0, 0, 18, -72, 0, 14]);
}

#[test]
fn the_point_placed_as_a_hedge() {
    let totals = [6, 8, 6, 4, 7, 7, 4, 4];
    assert_gains("hedge-the-point.toml", &totals, &[0, 0, 14 - 10, 0, 10 - 10, -10, 0, 18 - 10]);
}

#[test]
fn the_points_hardway() {
    let totals = [6, 44, 33, 5, 5, 8, 8, 4, 7];
    assert_eq!(gains("hard-point.toml", &totals), [0, 0, 19, 0, 10, 0, 9, 0, -11]);
    assert_eq!(gains("hard-point.toml --min 25", &totals), [0, 0, 34, 0, 25, 0, 24, 0, -26]);
}

#[test]
fn the_first_two_numbers_that_no_other_bet_covers() {
    // The 8 and 5 are placed; the 5 and 9 while a come bet is on the 8; then the 8 and 5 again.
    assert_gains("fill-the-gaps.toml", &[6, 8, 5, 9, 8, 9, 7], &[0, 14, 14, 14, 10, 0, -42]);
}

#[test]
fn the_whole_win_added_twice() {
    // $10 and its $14 are bet as $25, the nearest that pays whole dollars.
    assert_eq!(gains("full-press.toml", &[4, 5, 5, 5, 5]), [0, 14, 35, 84, 14]);
    assert_eq!(gains("full-press.toml --min 25", &[4, 5, 5, 5, 5]), [0, 35, 84, 203, 35]);
}

#[test]
fn collect_one_hit_and_add_half_of_the_next() {
    assert_eq!(gains("collect-and-press.toml", &[5, 6, 6, 6, 6, 6]), [0, 14, 14, 21, 21, 35]);
    // $200 and half of $360 would pass the $300.
    let capped = gains("collect-and-press.toml --min 200", &[5, 4, 4, 4, 4, 4]);
    assert_eq!(capped, [0, 360, 360, 540, 540, 540]);
}

#[test]
fn a_hardway_left_to_ride_once() {
    for min in [10, 25] {
        let found = gains(&format!("hardway-parlay.toml --min {min}"), &[44, 44, 8, 44, 7, 44]);
        assert_eq!(found, [9, 90, -1, 9, -10, 9]);
    }
}

#[test]
fn the_inside_numbers_rise_together() {
    assert_gains("rise-together.toml", &[4, 5, 6, 9, 8, 7, 4, 9], &[0, 14, 28, 42, 14, -88, 0, 14]);
}

#[test]
fn the_six_and_eight_feed_the_four_and_ten() {
    let totals = [5, 6, 8, 4, 10, 7, 5, 4];
    assert_gains("feed-the-outside.toml", &totals, &[0, 14, 14, 54, 54, -84, 0, 18]);
}

#[test]
fn come_bets_grow_as_they_travel() {
    let on_the_seven = 10 - 10 - 20 + 30;
    assert_gains(
        "growing-come.toml",
        &[4, 5, 6, 11, 7, 4, 11],
        &[0, 0, 0, 30, on_the_seven, 0, 10],
    );
}

#[test]
fn odds_by_number() {
    assert_gains("odds-by-number.toml", &[4, 4, 9, 9, 6, 6, 8, 7], &[0, 30, 0, 40, 0, 46, 0, -40]);
}

#[test]
fn odds_go_up_a_multiple_with_each_point_made() {
    let totals = [&[6; 11][..], &[7, 4, 4]].concat();
    assert_gains("rising-odds.toml", &totals, &[0, 22, 0, 34, 0, 46, 0, 58, 0, 70, 0, -60, 0, 30]);
}

#[test]
fn working_on_the_come_out() {
    // Rolls 1, 4 and 6 are come-outs, on which the $1 hardways are safe.
    let totals = [6, 5, 33, 5, 7, 7];
    assert_eq!(gains("working.toml", &totals), [14, 0, 14 + 9, 10 + 30, 10 - 24 - 4, -24]);
    assert_eq!(gains("working.toml --min 25", &totals), [35, 0, 35 + 9, 100, 25 - 60 - 4, -60]);
}

#[test]
fn cut_to_one_unit_once_the_shooter_has_won_fifty() {
    let totals = [4, 5, 6, 9, 7, 4, 5];
    assert_eq!(gains("lock-up.toml", &totals), [0, 28, 28, 14, -44, 0, 28]);
    assert_eq!(gains("lock-up.toml --min 25", &totals), [0, 70, 35, 35, -110, 0, 70]);
}

#[test]
fn doubled_while_a_hundred_ahead() {
    let totals = [&[7; 11][..], &[2, 2, 7]].concat();
    assert_eq!(gains("double-when-ahead.toml", &totals)[9..], [10, 20, -20, -20, 10]);
    let found = gains("double-when-ahead.toml --min 25", &[7, 7, 7, 7, 4, 6, 7, 7]);
    assert_eq!(found, [25, 25, 25, 25, 0, 70, -170, 25]);
}

#[test]
fn never_more_than_forty_on_one_shooter() {
    // Three come bets and no fourth; then a shooter whose naturals use up the $40.
    let totals = [4, 5, 6, 8, 9, 7, 7, 7, 7, 7, 7, 4, 7, 3];
    let expected = [0, 0, 0, 0, 0, 10 - 30, -10, -10, -10, -10, 0, 0, 0, 10];
    assert_eq!(gains("shooter-budget.toml", &totals), expected);
    assert_eq!(gains("shooter-budget.toml --min 25", &[4, 5, 7, 7, 7]), [0, 0, 25, -25, 0]);
}

#[test]
fn pass_across() {
    let totals = [4, 6, 4, 7, 6, 4, 6, 8, 7];
    assert_gains("pass-across", &totals, &[0, 14, 10, 10, 0, 18, 10, 0, -62]);
    assert_eq!(column("on_table", "pass-across", &[4, 6, 4, 7]), [10, 64, 54, 54]);
    // Short of cash, the low numbers go first: the 4, 6 and 8.
    assert_eq!(column("worth", "pass-across --bankroll 45", &[5, 9, 8]), [45, 45, 59]);
}

#[test]
fn across_press() {
    assert_gains("across-press", &[4, 4, 6, 4, 4, 7, 5, 4], &[0, 18, 0, 36, 54, -94, 0, 18]);
    assert_eq!(column("on_table", "across-press", &[4, 4, 11, 5, 11]), [0, 64, 64, 64, 74]);
    assert_eq!(gains("across-press --max 20", &[5, 4, 4, 4]), [0, 18, 36, 36]);
}

#[test]
fn oscars_grind() {
    // Once the series is even, one unit is all that it may stake.
    let totals = [2, 2, 2, 2, 7, 2, 7, 7, 7, 2, 7, 7, 7];
    let expected = [-10, -10, -10, -10, 10, -20, 20, 30, 10, -10, 10, 10, 10];
    assert_gains("oscars-grind", &totals, &expected);
}
