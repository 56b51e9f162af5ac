//! The table alone. Whole sessions are tested through the binary.

mod bad_rules;
mod refusals;

use dice_core::dice::Roll;
use proptest::prelude::*;

use super::*;
use crate::rules::Variant;
use crate::session::{Scenario, Session, Visit};

const USUAL: HouseRules = HouseRules::USUAL;
const CRAPLESS: HouseRules = HouseRules { variant: Variant::Crapless, ..USUAL };
const CASH: Dollars = 1000;

fn spot(name: &str) -> Spot {
    match name.strip_suffix(" odds") {
        Some(bet) => spot(bet).odds(),
        None => names::bet(name).unwrap().into(),
    }
}

/// A table after these steps: bets such as `pass odds=30`, calls such as `place-6=on` or
/// `place-6=turn off`, and totals, which are rolled the easy way.
fn after(house: HouseRules, steps: &str) -> Table {
    let mut table = Table::new(house, CASH);
    for step in steps.split(", ").filter(|step| !step.is_empty()) {
        let done = match step.split_once('=') {
            Some((bet, call @ ("on" | "off"))) => table.call(spot(bet).bet, call == "on", |_| {}),
            Some((bet, turn @ ("turn on" | "turn off"))) => {
                table.turn(spot(bet), turn == "turn on")
            }
            Some((bet, stake)) => table.set(spot(bet), stake.parse().unwrap(), |_| {}),
            None => {
                let total: u8 = step.parse().unwrap();
                let low = total.saturating_sub(6).max(1);
                table.roll(Roll::from_faces(low, total - low).unwrap(), |_| {});
                Ok(())
            }
        };
        done.unwrap_or_else(|refusal| panic!("{step}: {refusal}"));
    }
    table
}

/// The net result of these steps, once the bets have been taken down again.
fn net(house: HouseRules, steps: &str) -> Dollars {
    let mut table = after(house, steps);
    table.take_down(|_| {});
    table.cash - CASH
}

#[track_caller]
fn assert_nets(house: HouseRules, cases: &[(&str, Dollars)]) {
    for &(steps, expected) in cases {
        assert_eq!(net(house, steps), expected, "{steps}");
    }
}

#[test]
fn payouts_round_down_to_whole_dollars() {
    let cases = [("place-6=5, 4, 6", 5), ("place-6=6, 4, 6", 7), ("horn=5, 12", 33)];
    assert_nets(HouseRules { min: 5, ..USUAL }, &cases);
}

#[test]
fn place_and_buy_bets_are_off_on_the_come_out_and_the_others_work() {
    for (bet, after_a_seven) in
        [("place-6", 0), ("buy-6", 0), ("big-6", -60), ("hard-6", -60), ("lay-6", 48)]
    {
        assert_eq!(net(USUAL, &format!("{bet}=60, 7")), after_a_seven, "{bet}");
    }
    assert_eq!(net(USUAL, "place-6=60, 6"), 0);
}

#[test]
fn a_call_holds_for_the_come_out_only() {
    let cases = [
        ("place-6=60, place-6=on, 6", 70),
        ("buy-6=60, buy-6=on, 7", -63),
        ("place-6=60, place-6=on, place-6=off, 7", 0),
        ("lay-6=60, lay-6=off, 7", 0),
        ("hard-6=60, hard-6=off, 7", 0),
        ("hard-6=60, hard-6=off, 4, 7", -60),
    ];
    assert_nets(USUAL, &cases);
}

#[test]
fn chips_that_are_turned_off_neither_win_nor_lose_until_turned_on() {
    let cases = [
        ("4, place-6=60, place-6=turn off, 6, 7, 5, 6", 0),
        ("4, place-6=60, place-8=60, place-6=turn off, 7", -60),
        ("4, place-6=60, place-6=turn off, 6, place-6=turn on, 6", 70),
        ("4, place-6=60, place-6=turn off, place-6=turn on, 4, 7", 0),
        ("4, hard-6=60, hard-6=turn off, 4, 7", 0),
        ("4, put-6=10, put-6 odds=50, put-6 odds=turn off, 7", -10),
        // It ends with the chips.
        ("4, place-6=turn off, place-6=60, 6", 70),
        ("4, place-6=60, place-6=turn off, place-6=0, place-6=60, 6", 70),
        ("4, put-6=10, put-6 odds=50, put-6 odds=turn off, 6, put-6=10, put-6 odds=50, 6", 80),
    ];
    assert_nets(USUAL, &cases);
}

#[test]
fn commissions_are_at_least_a_dollar_and_due_on_each_decision() {
    let on_win = HouseRules { commission_on_win: true, ..USUAL };
    for (steps, in_advance, only_on_win) in [
        ("buy-4=10, 9", 0, 0),
        ("buy-4=10, 9, 4", 19, 19),
        ("buy-4=39, 9, 4, 4", 154, 154),
        ("buy-4=40, 9, 7", -42, -40),
        ("buy-4=40, 9, 4, 7", 36, 38),
    ] {
        assert_eq!([net(USUAL, steps), net(on_win, steps)], [in_advance, only_on_win], "{steps}");
    }
}

#[test]
fn a_unit_pays_whole_dollars() {
    let units: Vec<_> = Bet::all().map(|bet| format!("{bet}={}", USUAL.unit(bet))).collect();
    let expected = "pass=10 place-5=10 place-6=12 buy-6=10 lay-4=10 lay-5=12 lay-8=12 hard-6=10 \
                    horn=12 hi-lo=10 horn-high-3=10 place-2=10 place-11=12";
    for unit in expected.split(' ') {
        assert!(units.iter().any(|found| found == unit), "{unit}");
    }
}

#[test]
fn a_put_bet_is_a_come_bet_that_starts_on_its_number() {
    let cases = [
        ("4, put-6=10, 11, 2, 6", 10),
        ("4, put-6=10, 7", -10),
        ("4, put-6=10, put-6 odds=50, 6", 70),
        ("4, put-6=10, put-6 odds=50, 4, 7", -10),
        ("4, put-6=10, put-6 odds=50, put-6=on, 4, 7", -60),
    ];
    assert_nets(USUAL, &cases);
}

#[test]
fn split_bets_win_one_part_and_lose_the_others() {
    let cases = [
        ("hi-lo=2, 2", 30 - 1),
        ("hi-lo=2, 12", 30 - 1),
        ("hi-lo=2, 3", -2),
        ("horn-high-12=5, 12", 60 - 3),
        ("horn-high-12=5, 2", 30 - 4),
        ("horn-high-yo=5, 11", 30 - 3),
        ("horn-high-yo=5, 3", 15 - 4),
        ("horn-high-2=5, 7", -5),
    ];
    assert_nets(USUAL, &cases);
}

#[test]
fn all_tall_and_small_collect_their_totals_before_any_seven() {
    let cases = [
        ("small=1, 2, 3, 4, 4, 9, 5, 6", 30),
        ("tall=2, 12, 11, 10, 9, 8", 60),
        ("all=1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12", 150),
        ("small=1, 2, 3, 7, 4, 5, 6", -1),
        ("small=1, 2, 3, 7, small=1, 4, 5, 6, 7", -2),
    ];
    assert_nets(USUAL, &cases);
}

#[test]
fn the_fire_bet_counts_different_points() {
    let four_points = "fire=1, 4, 4, 5, 5, 7, 6, 6, 8, 8";
    for (rest, expected) in [("4, 4, 9, 7", 24), ("9, 9, 10, 7", 249), ("9, 9, 10, 10", 999)] {
        assert_eq!(net(USUAL, &format!("{four_points}, {rest}")), expected);
    }
    assert_eq!(net(USUAL, "fire=1, 4, 4, 4, 4, 5, 5, 6, 6, 8, 7"), -1);
}

#[test]
fn auto_buy_pays_larger_fours_and_tens_as_bought() {
    let cases = [
        ("place-4=25, 6, 4", 49),
        ("place-10=20, 6, 10", 39),
        ("place-4=15, 6, 4", 27),
        ("place-5=25, 6, 5", 35),
        ("place-4=25, 6, 7", -25),
    ];
    assert_nets(HouseRules { auto_buy: true, ..USUAL }, &cases);
}

#[test]
fn a_crapless_table_has_four_more_points() {
    let cases = [
        ("pass=10, 7", 10),
        ("pass=10, 11, 7", -10),
        ("pass=10, 2, pass odds=10, 2", 10 + 60),
        ("pass=10, 11, pass odds=20, 11", 10 + 60),
        ("4, come=10, 12, 12", 10),
        ("place-12=10, 4, 12", 55),
        ("place-3=12, 4, 3", 33),
        ("buy-2=20, 4, 2", 120 - 1),
        ("any-craps=1, field=10, 2", 7 + 20),
    ];
    assert_nets(CRAPLESS, &cases);
}

proptest! {
    #![proptest_config(dice_core::testing::seeded(500))]

    #[test]
    fn a_buy_bet_is_cut_to_the_most_that_leaves_the_commission_covered(start in 0..3000_i64) {
        let house = HouseRules { max: 2002, ..USUAL };
        let strategy = crate::strategy::parse("bet = { on = 'buy-6', dollars = 9000 }", "", &house);
        let visit = Visit { bankroll: start, ..Visit::USUAL };
        let scenario = Scenario::new(strategy.unwrap(), visit);
        let mut session = Session::new(&scenario);
        session.step(&mut Roll::all());
        let fitting = (10..=2002).step_by(5).filter(|stake| stake + (stake / 20).max(1) <= start);
        prop_assert_eq!(session.table().layout.face_value(), fitting.max().unwrap_or(0));
    }
}
