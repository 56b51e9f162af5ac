//! Lines that are refused, and what is offered instead.

use super::{assert_none, hear, offers, refusal, rows};

#[test]
fn a_refusal_offers_what_it_could_make_out() {
    let mut wrong = Vec::new();
    for [scene, said, offer] in rows(include_str!("refusals.txt")) {
        let refusal = refusal(scene, said);
        if offers(&refusal).first() != Some(&offer) || hear(scene, offer).is_err() {
            wrong.push(format!("{said}: {refusal}"));
        }
    }
    assert_none(wrong);
}

#[test]
fn words_that_may_be_meant_otherwise_move_no_chips() {
    for (scene, said, cause) in [
        ("point", "5 all", "come-out"),
        ("hit", "hard 8 10, make it 18", "could be hard-8 or place-6"),
        ("hit", "8 18, take it down", "could be place-8 or place-6"),
        ("hit", "8 off, press it", "could be place-8 or place-6"),
        ("hit", "8 30, raise the 8 to 12", "place-8 is $30 now"),
        ("hit", "lower the 8 to 60", "place-8 is $12 now"),
        ("hit", "6 30, 8 30, press 6 and 8 to 24", "place-6 is $30 now"),
        ("hit", "down to 30 on the 6", "place-6 is $12 now"),
        ("hard/hard 8 60", "parlay", "hard-8 is $60 now"),
        ("point", "lower the 5 to 10", "nothing on place-5"),
        ("point", "lay 10 40, raise the 10 to 60", "nothing on place-10"),
        ("point", "52 across including the point", "steps of $32"),
        ("point", "yo 1 on the come out", "no come-out roll"),
        ("hit", "pass off", "cannot be called"),
        ("hit", "pass odds off", "cannot be called"),
        ("hit", "come-5 off", "cannot be called"),
        ("hit", "field 10, field off", "cannot be called"),
    ] {
        let refusal = refusal(scene, said);
        assert!(refusal.contains(cause), "{said}: {refusal}");
    }
}

#[test]
fn a_line_that_is_too_long_is_refused_unread() {
    assert!(refusal("new", &"6 and 8 ".repeat(500)).contains("at most 300 characters"));
}
