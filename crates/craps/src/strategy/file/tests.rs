use proptest::prelude::*;

use super::*;

fn error(text: &str) -> String {
    parse(text, "test", &HouseRules::USUAL).expect_err(text).to_string()
}

#[test]
fn mistakes_name_their_line_and_the_nearest_name() {
    let pass = "[[bet]]\non = 'pass'\n";
    for (text, message) in [
        ("[[bets]]\non = 'pass'", r#"line 1: unknown key "bets"; did you mean "bet"?"#),
        (
            "[[bet]]\r\n\r\non = 'plase-6'",
            r#"line 3: unknown bet "plase-6"; did you mean "place-6"?"#,
        ),
        (
            "[[bet]]\non = [\n'pass',\n'feild']",
            r#"line 4: unknown bet "feild"; did you mean "field"?"#,
        ),
        ("[[bet]]\nunits = 1", r#"line 1: this [[bet]] needs "on""#),
        ("[[bet]]\non = pass", "line 2"),
        ("[[bet]]\non = “pass”", "straight quotes"),
        ("[[bet]]\non = 'field'\nodds = 'full'", "line 3: field takes no odds"),
        (
            "stages = ['hot']\n[[bet]]\non = 'pass'\nstage = 'hto'",
            r#"line 4: unknown stage "hto"; did"#,
        ),
        ("", "can never bet"),
        (
            "stages = ['a', 'b']\n[[bet]]\non = 'pass'\nstage = 'b'",
            "line 1: no [[switch]] leads to stage \"b\"",
        ),
        ("[[bet]]\non = 'come'\n[[switch]]\nafter = 'roll'\nto = 'leave'", "can never bet"),
    ] {
        assert!(error(text).contains(message), "{}", error(text));
    }
    for (more, message) in [
        ("unit = 2", r#"line 3: unknown key "unit"; did you mean "units"?"#),
        ("units = -1", "line 3: units: \"-1\" is wrong; expected a whole number from 0"),
        ("units = 0", "can never bet"),
        ("units = [0, 1]\nafter-win = 'up'", "can never bet"),
        ("units = []", "line 3: units is an empty list"),
        ("odds = '2x5'", "line 3: odds"),
        ("after-win = 'up -1'", "unknown move"),
        ("dollars = $25", "line 3: cannot read \"dollars = $25\""),
        ("amount = 10", "The choices here are on, units, dollars"),
        ("units = [1, 2]", "nothing moves up this ladder"),
        ("units = 1\ndollars = 10", "line 4: give units or dollars, not both"),
        ("dollars = 5", "line 3: $5 is below the $10 minimum for pass"),
        ("dollars = -10", "is negative"),
        ("dollars = 12.5", "is not whole dollars"),
        ("odds = 20", "a multiple such as \"2x\" or an amount such as \"$20\""),
        ("when = 'point-on'", "line 3: one can never bet pass at that time"),
        ("after-loss = 'rest'", "did you mean \"reset\"?"),
        ("[[bet]]\non = 'Pass'", "line 4: pass is bet twice"),
        (
            "[[switch]]\nafter = 'lose'\nto = 'leave'",
            "line 4: unknown event \"lose\"; did you mean \"loss\"?",
        ),
        ("[[switch]]\nafter = 13\nto = 'leave'", "not a total from 2 to 12"),
        (
            "[[switch]]\nafter = 'win'\nof = 'come'\nto = 'leave'",
            "line 5: this strategy never bets come",
        ),
    ] {
        let found = error(&format!("{pass}{more}"));
        assert!(found.contains(message), "{found}");
    }
}

#[test]
fn spelling_does_not_matter() {
    let read = |text| format!("{:?}", parse(text, "test", &HouseRules::USUAL).unwrap());
    assert_eq!(
        read(
            "[BET]\nOn\u{a0}= \"Don’t Pass\"\nDollars = ['$1,000', 20.0]\nafter_loss = 'UP 1'\nodds = '2 X'"
        ),
        read("[[bet]]\non = ['dont-pass']\ndollars = [1000, 20]\nafter-loss = 'up'\nodds = '2x'"),
    );
    assert_eq!(read("bet.on = ['C & E', 'Hop 3 2']"), read("bet.on = ['c-and-e', 'hop-2-3']"));
}

const KEY: &str =
    "on|units|dollars|odds|when|at-once|stages?|after(-win|-loss|-last)?|of|times|to|from";
const VALUE: &str =
    r#"-?[0-9]{1,20}|'(pass|come|up|down 9|win|leave|a|\$1|9x|.{0,3})'|\[0, 1\]|\{\}|nan"#;

proptest! {
    #![proptest_config(dice_core::testing::seeded(2000))]

    #[test]
    fn any_file_is_read_or_refused_with_a_line(
        start in r"(\[\[bet\]\]\non = 'come'\n)?",
        lines in prop::collection::vec(
            prop::string::string_regex(&format!(r"({KEY}) = ({VALUE})|\[\[(bet|switch)\]\]|.{{0,5}}")).unwrap(),
            0..5,
        ),
    ) {
        if let Err(error) = parse(&(start + &lines.join("\n")), "test", &HouseRules::USUAL) {
            prop_assert!(error.to_string().starts_with("line "));
        }
    }
}
