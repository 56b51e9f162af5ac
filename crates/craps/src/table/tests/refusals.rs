//! What the table refuses, and that a refusal changes nothing.

use super::*;
use crate::rules::Point;

#[track_caller]
fn refusal(house: HouseRules, steps: &str, spot: Spot, stake: Dollars) -> Refusal {
    let before = after(house, steps);
    let mut table = before;
    let refusal = table.set(spot, stake, |event| panic!("{event:?}")).unwrap_err();
    assert_eq!((table.layout, table.cash), (before.layout, before.cash));
    refusal
}

#[test]
fn each_variant_has_its_own_bets() {
    for spot in ["dont-pass", "dont-come", "lay-4"].map(spot) {
        assert_eq!(refusal(CRAPLESS, "", spot, 20), Refusal::NoDonts(spot.bet));
    }
    for spot in ["place-2", "buy-2", "put-2"].map(spot) {
        assert_eq!(refusal(USUAL, "4", spot, 20), Refusal::NotAPoint(spot.bet, Point::Two));
    }
}

#[test]
fn bets_go_up_at_their_time() {
    for spot in ["pass", "dont-pass", "small", "tall", "all", "fire"].map(spot) {
        assert_eq!(refusal(USUAL, "4", spot, 10), Refusal::OnlyOnComeOut(spot.bet));
    }
    for spot in ["come", "dont-come", "put-6"].map(spot) {
        assert_eq!(refusal(USUAL, "", spot, 10), Refusal::OnlyWithPoint(spot.bet));
    }
    for (steps, odds) in [("pass=10", "pass odds"), ("4", "pass odds"), ("field=10", "field odds")]
    {
        assert_eq!(refusal(USUAL, steps, spot(odds), 10), Refusal::NothingToBack);
    }
}

#[test]
fn contracts_and_side_bets_stay_as_they_are() {
    let come_6 = spot("come").on(Point::Six);
    for (steps, spot) in [("fire=5, 7", spot("fire")), ("4, come=10, 6", come_6)] {
        assert_eq!(refusal(USUAL, steps, spot, 20), Refusal::CannotRaise(spot));
    }
    for (steps, spot) in [
        ("pass=10, 4", spot("pass")),
        ("4, put-6=10", spot("put-6")),
        ("small=5, 2", spot("small")),
        ("4, come=10, 6", come_6),
    ] {
        assert_eq!(refusal(USUAL, steps, spot, 0), Refusal::CannotLower(spot));
    }
}

#[test]
fn amounts_are_within_the_limits_and_the_cash() {
    let pass = spot("pass");
    let odds = spot("pass odds");
    let lay_odds = spot("dp odds");
    assert_eq!(refusal(USUAL, "", pass, 9), Refusal::TooSmall { spot: pass, least: 10 });
    assert_eq!(refusal(USUAL, "", pass, -1), Refusal::TooSmall { spot: pass, least: 10 });
    assert_eq!(refusal(USUAL, "", pass, 5001), Refusal::TooLarge { spot: pass, most: 5000 });
    let wins_nothing = refusal(USUAL, "dp=10, 4", lay_odds, 1);
    assert_eq!(wins_nothing, Refusal::TooSmall { spot: lay_odds, least: 2 });
    for (point, most) in [(2, 10), (11, 20), (4, 30), (9, 40), (6, 50)] {
        let refusal = refusal(CRAPLESS, &format!("pass=10, {point}"), odds, most + 1);
        assert_eq!(refusal, Refusal::TooLarge { spot: odds, most });
    }
    // $953 and its $47 commission take all of $1,000.
    let spot = spot("buy-4");
    assert_eq!(refusal(USUAL, "", spot, 954), Refusal::NotEnoughCash { spot, most: 953 });
}

#[test]
fn a_dont_bet_comes_down_with_its_odds_but_is_not_lowered_under_them() {
    let steps = "dp=20, 4, dp odds=120";
    let odds = spot("dp odds");
    assert_eq!(refusal(USUAL, steps, spot("dp"), 10), Refusal::OddsInTheWay { odds, most: 60 });
    assert_eq!(after(USUAL, &format!("{steps}, dp=0")).cash, CASH);
    assert_eq!(net(USUAL, &format!("{steps}, dp odds=60, dp=10, 7")), 10 + 30);
}

#[test]
fn some_bets_always_work() {
    for bet in ["pass", "field", "big-6", "fire"].map(|name| spot(name).bet) {
        assert_eq!(after(USUAL, "").call(bet, false, |_| {}), Err(Refusal::CannotBeCalled(bet)));
    }
    for spot in ["pass odds", "come", "put-6", "field"].map(spot) {
        assert_eq!(after(USUAL, "4").turn(spot, false), Err(Refusal::CannotBeCalled(spot.bet)));
    }
}
