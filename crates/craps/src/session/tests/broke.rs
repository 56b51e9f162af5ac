//! Whether a player is broke is decided from their own position.

use super::exact::solve;
use super::*;
use crate::session::Reason;

fn scenario(file: &str, bankroll: Dollars) -> Scenario {
    let strategy = strategy::parse(file, "test", &HouseRules::USUAL).unwrap();
    Scenario::new(strategy, Visit { bankroll, ..Visit::USUAL })
}

/// The first bet until the session is up this much, and then the second.
fn two_stages(first: &str, second: &str, up: u32) -> String {
    format!(
        "stages = ['a', 'b']\nbet = [{{ stage = 'a', {first} }}, {{ stage = 'b', {second} }}]\n\
         switch = {{ after = 'session up ${up}', to = 'b' }}"
    )
}

#[test]
fn a_cheap_bet_in_another_stage_keeps_nobody_at_the_table() {
    // With $11 the second player covers the table minimum, but not the $12 on the 6.
    let cases = [("pass", "on = 'yo', dollars = 1", 55), ("place-6", "on = 'pass'", 59)];
    for (name, cheap, bankroll) in cases {
        let staged = scenario(&two_stages(&format!("on = '{name}'"), cheap, 5000), bankroll);
        let alone = built_in(name, staged.visit);
        let exact = solve(&staged);
        assert!(exact.lasted.value < 0.5);
        let sampled = sample(&staged, 1, 2000);
        for (staged, alone) in [(exact, solve(&alone)), (sampled, sample(&alone, 1, 2000))] {
            assert!((staged.lasted.value - alone.lasted.value).abs() < 1e-9, "{name}");
            assert!((staged.broke.value - alone.broke.value).abs() < 1e-9, "{name}");
        }
    }
}

#[test]
fn a_player_stays_while_the_cash_covers_a_bet_of_the_current_stage() {
    let scenario = scenario(&two_stages("on = 'pass'", "on = 'any-7', dollars = 1", 10), 13);
    assert_eq!(scenario.strategy.flaws(13), []);
    let seven = Roll::from_faces(3, 4).unwrap();
    let two = Roll::from_faces(1, 1).unwrap();
    let mut dice = std::iter::once(seven).chain(std::iter::repeat(two));
    let mut session = Session::new(&scenario);
    while session.step(&mut dice).is_some() {}
    // One roll wins $10, and then $23 goes a dollar at a time.
    assert_eq!(session.left, Some((Reason::Broke, 24)));
    assert_eq!(session.table().cash, 0);
}

#[test]
fn nobody_is_broke_in_a_stage_without_bets() {
    let watching = "stages = ['a', 'b']\nbet = { on = 'field', stage = 'b' }\n\
                    switch = { after = 'roll', times = 3, to = 'b' }";
    assert_eq!(plain_ending(&scenario(watching, 5), 1, 0).rolls, 3);
}

#[test]
fn a_bet_that_can_never_go_up_again_keeps_nobody_at_the_table() {
    let file = "bet = [{ on = 'pass' }, { on = 'any-7', dollars = [1, 0], after-loss = 'up' }]";
    let scenario = scenario(file, 16);
    let mut session = Session::new(&scenario);
    session.step(&mut Roll::from_faces(1, 1).into_iter());
    assert_eq!(session.left, Some((Reason::Broke, 1)));
    assert_eq!(session.table().cash, 5);
}
