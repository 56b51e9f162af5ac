//! House rules that make no sense get an error, and the most extreme that do make sense play.

use super::*;
use crate::strategy;

const STRATEGY: &str =
    "bet = [{ on = 'pass', odds = 'full' }, { on = ['place-6', 'fire', 'all'] }]";

#[track_caller]
fn assert_refused(house: HouseRules, expected: BadRules) {
    assert_eq!(house.check(), Err(expected));

    let refusal = Refusal::BadRules(expected);
    let mut table = Table::new(house, CASH);
    let place_6 = spot("place-6");
    assert_eq!(table.set(Bet::PASS, 10, |event| panic!("{event:?}")), Err(refusal));
    assert_eq!(table.call(place_6.bet, true, |event| panic!("{event:?}")), Err(refusal));
    assert_eq!(table.turn(place_6, false), Err(refusal));
    assert_eq!(table.sizes(place_6), Err(refusal));
    for roll in Roll::all() {
        table.roll(roll, |_| {});
    }
    assert_eq!(table.worth(), CASH);

    let mistake = strategy::parse(STRATEGY, "test", &house).unwrap_err();
    assert_eq!(mistake.line, 0);
    assert_eq!(mistake.to_string(), expected.to_string());
}

#[test]
fn the_minimum_is_from_one_dollar_to_the_largest_bet() {
    for min in [Dollars::MIN, -5, 0, LARGEST + 1, Dollars::MAX] {
        let house = HouseRules { min, max: Dollars::MAX, ..USUAL };
        assert_refused(house, BadRules::MinimumOutOfRange { min });
    }
    assert_eq!(
        BadRules::MinimumOutOfRange { min: -5 }.to_string(),
        "the table minimum must be from $1 to $1,000,000,000, not -5"
    );
}

#[test]
fn the_maximum_is_at_least_the_minimum() {
    for max in [Dollars::MIN, -1, 0, 9] {
        assert_refused(HouseRules { max, ..USUAL }, BadRules::MinimumAboveMaximum { min: 10, max });
    }
}

#[test]
fn side_bets_pay_something_and_cannot_overflow() {
    for to_one in [Dollars::MIN, -1, 0, 100_001, Dollars::MAX] {
        assert_refused(
            HouseRules { all_tall_small_pays: [to_one, 150], ..USUAL },
            BadRules::PriceOutOfRange { field: "all_tall_small_pays", to_one },
        );
        assert_refused(
            HouseRules { fire_pays: [24, 249, to_one], ..USUAL },
            BadRules::PriceOutOfRange { field: "fire_pays", to_one },
        );
    }
}

#[test]
fn the_most_extreme_rules_that_pass_can_be_played() {
    for (min, max) in [(1, 1), (1, Dollars::MAX), (LARGEST, LARGEST), (LARGEST, Dollars::MAX)] {
        let house = HouseRules {
            min,
            max,
            odds: OddsLimit::times(u8::MAX),
            all_tall_small_pays: [100_000; 2],
            fire_pays: [100_000; 3],
            ..USUAL
        };
        strategy::parse(STRATEGY, "test", &house).unwrap().flaws(LARGEST);
        let mut table = Table::new(house, PLENTY);
        for roll in Roll::all().filter(|roll| roll.total().get() != 7) {
            let flat_bets = house.bets().map(Spot::from);
            for spot in flat_bets.chain([spot("pass odds"), spot("dp odds")]) {
                // Some bets cannot go up at this time, and are refused.
                if let Ok(sizes) = table.sizes(spot) {
                    let _ = table.set(spot, sizes.most, |_| {});
                }
            }
            table.roll(roll, |_| {});
        }
        assert!(table.worth() > PLENTY, "the side bets have won");
    }
}
