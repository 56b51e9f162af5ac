//! The dealer alone. Whole sessions are tested through the binary.

use dice_core::dice::Roll;
use proptest::prelude::*;

use super::*;

/// The net result of one bet on these rolls, once it has been taken down again.
fn net(table: Table, bet: &str, stake: Dollars, rolls: &[(u8, u8)]) -> Dollars {
    let bet = Bet::all().find(|known| known.to_string() == bet).unwrap();
    let (mut layout, mut cash) = (Layout::default(), 1000);
    let mut dealer = Dealer { table: &table, layout: &mut layout, cash: &mut cash, log: |_| {} };
    dealer.raise(bet, stake);
    for &(first, second) in rolls {
        dealer.settle(Roll::from_faces(first, second).unwrap());
    }
    dealer.lower(|_| 0);
    cash - 1000
}

const FOUR: (u8, u8) = (1, 3);
const SIX: (u8, u8) = (1, 5);
const SEVEN: (u8, u8) = (3, 4);
const NINE: (u8, u8) = (4, 5);

#[test]
fn payouts_round_down_to_whole_dollars() {
    let table = Table { min: 5, ..Table::USUAL };
    assert_eq!(net(table, "place-6", 5, &[FOUR, SIX]), 5);
    assert_eq!(net(table, "place-6", 6, &[FOUR, SIX]), 7);
    assert_eq!(net(table, "horn", 5, &[(6, 6)]), 33);
}

#[test]
fn place_and_buy_bets_are_off_on_the_come_out_and_the_others_work() {
    for (bet, after_a_seven) in
        [("place-6", 0), ("buy-6", 0), ("big-6", -60), ("hard-6", -60), ("lay-6", 48)]
    {
        assert_eq!(net(Table::USUAL, bet, 60, &[SEVEN]), after_a_seven, "{bet}");
    }
    assert_eq!(net(Table::USUAL, "place-6", 60, &[SIX]), 0);
}

#[test]
fn commissions_are_at_least_a_dollar_and_due_on_each_decision() {
    let on_win = Table { commission_on_win: true, ..Table::USUAL };
    for (stake, rolls, in_advance, only_on_win) in [
        (10, &[NINE][..], 0, 0),
        (10, &[NINE, FOUR], 19, 19),
        (39, &[NINE, FOUR, FOUR], 154, 154),
        (40, &[NINE, SEVEN], -42, -40),
        (40, &[NINE, FOUR, SEVEN], 36, 38),
    ] {
        assert_eq!(net(Table::USUAL, "buy-4", stake, rolls), in_advance);
        assert_eq!(net(on_win, "buy-4", stake, rolls), only_on_win);
    }
}

#[test]
fn a_unit_pays_whole_dollars() {
    let units: Vec<_> = Bet::all().map(|bet| format!("{bet}={}", Table::USUAL.unit(bet))).collect();
    for unit in
        "pass=10 place-5=10 place-6=12 buy-6=10 lay-4=10 lay-5=12 lay-8=12 hard-6=10 horn=12"
            .split(' ')
    {
        assert!(units.iter().any(|found| found == unit), "{unit}");
    }
}

proptest! {
    #![proptest_config(dice_core::testing::seeded(500))]

    #[test]
    fn a_buy_bet_is_cut_to_the_most_that_leaves_the_commission_covered(start in 0..3000_i64) {
        let bet = Bet::all().find(|bet| bet.to_string() == "buy-6").unwrap();
        let (mut layout, mut cash) = (Layout::default(), start);
        let table = &Table { max: 2002, ..Table::USUAL };
        Dealer { table, layout: &mut layout, cash: &mut cash, log: |_| {} }.raise(bet, 9000);
        let fitting = (10..=2002).step_by(5).filter(|stake| stake + (stake / 20).max(1) <= start);
        prop_assert_eq!(layout.face_value(), fitting.max().unwrap_or(0));
    }
}
