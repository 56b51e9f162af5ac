//! Lines that could mean two things.

use super::{assert_none, hear, offers, refusal, rows};

#[test]
fn both_readings_are_offered_as_they_can_be_typed() {
    let mut wrong = Vec::new();
    for [scene, said, readings] in rows(include_str!("questions.txt")) {
        let refusal = refusal(scene, said);
        let offered: Vec<_> = offers(&refusal).iter().map(|offer| hear(scene, offer)).collect();
        let meant: Vec<_> = readings.split("; ").map(|plain| hear(scene, plain)).collect();
        let is_offered = |end: &Result<_, _>| end.is_ok() && offered.contains(end);
        if offered.len() != meant.len() || !meant.iter().all(is_offered) {
            wrong.push(format!("{said}: {refusal}"));
        }
    }
    assert_none(wrong);
}

#[test]
fn a_press_of_several_bets_by_a_bare_amount_is_asked_about() {
    for said in ["press 6 and 8 24", "press 6 and 8 by 12", "inside 44, press inside 88"] {
        assert!(refusal("hit", said).contains("more than one thing"), "{said}");
    }
}

#[test]
fn no_word_of_a_phrase_starts_a_second_order() {
    let phrases = "down 6 18; 6 12 down; off 6 18; 10 on 4 10; take 6 off the 8; six twelve; \
                   down on the 6 and the 8 to 18; press inside by 22; double the odds; \
                   leave it be; hopping hard 6 and hard 8 for 2 each; hop hard 6 and 8 12 each";
    for said in phrases.split("; ") {
        refusal("hit", said);
    }
}
