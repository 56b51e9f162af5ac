//! What holds whatever is said.

use dice_core::testing::seeded;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::{game_at, hear, offers, say};

const SCENES: [&str; 8] = ["new", "hit", "hard", "bare", "natural", "seven", "both", "out"];
/// Ways to name bets of the scene `hit`, and how the stacks that they mean begin.
const NAMED: [(&str, &str); 6] = [
    ("the 6", "place-6 $"),
    ("my eight", "place-8 $"),
    ("9", "place-9 $"),
    ("odds on the 5", "come-5 odds $"),
    ("pass odds", "pass odds $"),
    ("the hard 8", "hard-8 $"),
];
const ORDERS: &str = "down on _; take _ down; take down _; _ off; off on _; turn _ off; \
                      _ working; press _; press _ a unit; half press _; same bet on _; parlay _; \
                      _ for 30 each";
const WORDS: &str = "pass come odds hard lay 6 8 9 12 30 all the and , on off down press for each \
                     to it full inside field take with behind hop move same feild yes";
/// Orders with no word for less in them, and not in the plain form. `_` is a bet and `#` a figure.
const NO_LESS: &str = "# on _; $# _; put # on _; # each on _; # units on _; gimme _ for #; \
                       can I have # on _?; press _; press _ #; press _ to #; raise _ to #; \
                       add # to _; another # on _; half press _; full press _; parlay _; # odds; \
                       # behind; lay #; lay to win #; single odds; double odds; full odds; \
                       back it up with #; same bet; again; press it; parlay; full press";
const BETS: &str = "the 6; the 8; the 6 and 8; the hard 8; the field; inside; the line; the odds; \
                    the dont; odds on the 5";
/// Tables with large bets up, so that most amounts are less.
const RICH: [&str; 4] = [
    "hit/inside 110, hard 8 60, field 50, pass odds 30, come-5 odds 40",
    "hard/6 60, hard 8 60",
    "natural/pass 50, field 50",
    "dark/dp odds 60, lay-9 60",
];

fn one_of(list: &'static str, separator: &str) -> impl Strategy<Value = &'static str> + use<> {
    select(list.split(separator).collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn nothing_lowers_a_bet_unless_the_line_says_so(
        scene in select(&RICH[..]),
        order in one_of(NO_LESS, "; "),
        bet in one_of(BETS, "; "),
        figure in select(&["1", "2", "10", "12", "18", "20", "30", "44"][..]),
    ) {
        let mut game = game_at(scene);
        let before = game.table.layout;
        let _ = say(&mut game, &order.replace('_', bet).replace('#', figure));
        for (spot, stake) in before.stacks() {
            prop_assert!(game.table.layout.stake(spot) >= stake, "{}", spot);
        }
    }

    #[test]
    fn a_refusal_changes_nothing_and_offers_a_line_that_works(
        scene in select(&SCENES[..]),
        words in prop::collection::vec(one_of(WORDS, " "), 1..7),
    ) {
        if let Err(refusal) = hear(scene, &format!("field 15, {}", words.join(" "))) {
            let works = |offer: &&str| hear(scene, offer).is_ok();
            prop_assert!(offers(&refusal).iter().any(works), "{}", refusal);
        }
    }

    #[test]
    fn an_order_about_some_bets_never_touches_another(
        named in subsequence(&NAMED[..], 1..4),
        order in one_of(ORDERS, "; "),
    ) {
        let names: Vec<_> = named.iter().map(|&(name, _)| name).collect();
        let is_other = |stack: &String| !named.iter().any(|(_, start)| stack.starts_with(start));
        let others = |stacks: Vec<String>| stacks.into_iter().filter(is_other).collect::<Vec<_>>();
        if let Ok(after) = hear("hit", &order.replace('_', &names.join(" and "))) {
            prop_assert_eq!(others(after), others(hear("hit", "bets").unwrap()));
        }
    }
}
