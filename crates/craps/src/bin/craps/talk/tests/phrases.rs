//! Lines that are understood.

use craps::table::HouseRules;

use super::{assert_none, game_at, hear, rows, say};
use crate::talk::line::{self, Command};

#[test]
fn each_kind_of_phrase_means_what_it_should() {
    let mut wrong = Vec::new();
    for [scene, phrases, plain] in rows(include_str!("meanings.txt")) {
        let meant = hear(scene, plain);
        assert!(meant.is_ok(), "{plain}: {meant:?}");
        assert_eq!(meant == hear(scene, "bets"), plain == "bets", "{plain}");
        for said in phrases.split("; ") {
            let heard = hear(scene, said);
            if heard != meant {
                wrong.push(format!("{said}: {heard:?}"));
            }
        }
    }
    assert_none(wrong);
}

#[test]
fn of_a_hundred_phrases_none_is_misread_and_most_are_understood() {
    let mut refused = Vec::new();
    let mut misread = Vec::new();
    for [scene, said, plain] in rows(include_str!("phrases.txt")) {
        match hear(scene, said) {
            Err(why) => refused.push(format!("{said}: {why}")),
            heard if plain != "-" && heard == hear(scene, plain) => {}
            heard => misread.push(format!("{said}: {heard:?}")),
        }
    }
    assert_none(misread);
    assert!(refused.len() <= 15, "{refused:#?}");
}

#[test]
fn again_names_the_bets_that_cannot_go_up() {
    let told = say(&mut game_at("seven"), "again").unwrap();
    assert!(told.contains(&"come goes up only while a point is on".into()), "{told:?}");
    let told = say(&mut game_at("new/field 600, yo 1/3-3"), "again").unwrap().join("; ");
    assert!(told.contains("covers only $399 on field") && told.contains("$1 on eleven"), "{told}");
}

#[test]
fn words_that_are_no_orders_are_told_apart() {
    let first = |said| line::read(said, &HouseRules::USUAL).unwrap().remove(0);
    for said in ["hint", "what should I do", "What should I do now?"] {
        assert!(matches!(first(said), Command::Hint), "{said}");
    }
    for said in ["yo?", "hard 8?", "press?", "down?", "hint?", "house edge?", "cash me out?", "?"] {
        assert!(matches!(first(said), Command::Help(..)), "{said}");
    }
    assert!(matches!(first("Stop."), Command::Stop));
    assert!(matches!(first("Always My.toml"), Command::Always(rest) if rest == "My.toml"));
}
