//! Arbitrary tables, visits and strategy files, which between them use every key.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::string::string_regex;

use crate::rules::Variant;
use crate::session::{Scenario, Visit};
use crate::srr::Srr;
use crate::strategy;
use crate::table::{Bet, Contract, HouseRules, OddsLimit, names};

/// Stands for a bet that the file makes, until its bets are known.
const SOME_BET: &str = "SOME-BET";

const AMOUNTS: [&str; 5] = [
    r"(units = [1-3]\n)?",
    r"(units = \[[0-3], [0-8], [1-9][0-9]{0,2}\]|dollars = \[[3-5][0-9], 0, [3-9][0-9]\])\nafter-win = 'up'\nafter-loss = '(up|down|reset|stay|up 2)'\n(after-last = 'reset'\n)?",
    r"after-win = ('add 1 unit'|'add \$7'|'add win'|\['stay', 'add half win', 'reset'\])\n(up-to = '(\$90|5 units)'\n)?",
    r"units = \[1, 2, 4\]\nafter-(win|loss) = 'up'\nof = 'SOME-BET'\n",
    r"units = \[1, 0, 3\]\nafter-point-(set|made) = ('up'|\['up 2', 'down'\])\n",
];
const ANY_BLOCK: &str = r"(after-seven-out = '(reset|down)'\n)?";
const ANY_STAGE: &str = r"(stage = '[ab]'\n|||)";
const ODDS: &str = r"odds = '(full|2x|1-2-3x|\$17)'\n";
const SERIES: &str = r"after-win = 'add 1 unit'\nseries-goal = '(1 unit|\$35)'\n";
const RISING_ODDS: &str = r"odds = \['none', '1x', 'full'\]\nafter-(win|point-made) = 'up'\n";
const WORKING: &str = r"(working = '(on|off)'\n)?";
const SWITCH: &str = r"\[\[switch\]\]\n(from = '[ab]'\n)?(after = '(win|loss)'\n(of = 'SOME-BET'\n)?|after = '(seven-out|point-made|roll|6)'\n|after = '(session|shooter) (up|down) \$[1-9][0-9]'\n)((times|in-a-row) = [1-4]\n)?to = '(a|a|b|b|leave)'\n(otherwise = '[ab]'\n)?";

fn matching(pattern: &str) -> impl Strategy<Value = String> + use<> {
    string_regex(pattern).unwrap()
}

/// A `[[bet]]` block on this bet or group, with keys that suit it.
fn any_block(name: &str, stage: &str) -> impl Strategy<Value = String> + use<> {
    let bet = names::bets(name).unwrap()[0];
    let amounts = AMOUNTS.join("|");
    let keys = match bet {
        Bet::Contract(Contract::Line(_)) => format!("({amounts}|{SERIES})({ODDS})?|{RISING_ODDS}"),
        Bet::Contract(Contract::Come(_)) => format!(
            "(({amounts}|{SERIES}|after-travel = 'add 1 unit'\n)({ODDS}{WORKING})?|{RISING_ODDS})\
             at-once = [1-7]\n"
        ),
        Bet::Contract(Contract::Put(_)) => format!("({amounts})({ODDS}{WORKING})?"),
        Bet::Standing(_) => {
            let working = if bet.works_by_default().is_some() { WORKING } else { "" };
            format!(
                "({amounts}){working}(when = 'point-(on|on|off)'\n)?\
                 (only = '(point|not-point|uncovered)'\n(first = 1\n)?)?"
            )
        }
        Bet::OneRoll(_) | Bet::Bonus(_) => amounts,
    };
    matching(&format!(r"\[\[bet\]\]\non = '{name}'\n({keys}){ANY_BLOCK}{stage}"))
}

fn any_names(house: HouseRules) -> impl Strategy<Value = Vec<String>> {
    let (line_and_come, others): (Vec<_>, Vec<_>) = house
        .bets()
        .partition(|bet| matches!(bet, Bet::Contract(Contract::Line(_) | Contract::Come(_))));
    let bonuses: Vec<_> = house.bets().filter(|bet| matches!(bet, Bet::Bonus(_))).collect();
    let group = prop::option::of(select(names::GROUPS.map(|(name, _)| name).to_vec()));
    let bonus = prop::option::weighted(0.2, select(bonuses));
    (subsequence(line_and_come, 0..=2), subsequence(others, 0..=3), bonus, group)
        .prop_map(|(line_and_come, mut others, bonus, group)| {
            let grouped = group.and_then(names::group).unwrap_or_default();
            others.retain(|bet| !grouped.contains(bet) && Some(*bet) != bonus);
            let bets = line_and_come.into_iter().chain(others).chain(bonus);
            bets.map(|bet| bet.to_string()).chain(group.map(String::from)).collect::<Vec<_>>()
        })
        .prop_filter("no bets", |names| !names.is_empty())
        .prop_shuffle()
}

/// The blocks for these bets. Sometimes each stage has blocks of its own for all of them, in another
/// order, so that the same bets take cash in a different order from stage to stage.
fn any_blocks(names: Vec<String>) -> impl Strategy<Value = Vec<String>> {
    let in_order = |stage: &'static str| {
        move |names: Vec<String>| Vec::from_iter(names.iter().map(|name| any_block(name, stage)))
    };
    let in_stage = |stage| Just(names.clone()).prop_shuffle().prop_flat_map(in_order(stage));
    let stages = (in_stage(r"stage = 'a'\n"), in_stage(r"stage = 'b'\n"));
    let reordered = stages.prop_map(|(first, second)| [first, second].concat());
    prop_oneof![3 => in_stage(ANY_STAGE), 1 => reordered]
}

fn any_file(house: HouseRules) -> impl Strategy<Value = String> {
    any_names(house).prop_flat_map(|names| {
        let top = r"(scale = \[[12], [0-3]\]\n)?(|||shooter-budget = '\$1?[3-9][0-9]'\n)";
        let switches = prop::collection::vec(matching(SWITCH), 0..3);
        let parts = (matching(top), any_blocks(names.clone()), switches, select(names));
        parts.prop_map(|(top, blocks, switches, bet)| {
            let blocks = blocks.concat();
            let switches = switches.concat();
            format!("stages = ['a', 'b']\n{top}{blocks}{switches}[[switch]]\nafter = 12\nto = 'b'")
                .replace(SOME_BET, &bet)
        })
    })
}

fn any_house() -> impl Strategy<Value = HouseRules> {
    let odds = select(vec![OddsLimit::THREE_FOUR_FIVE, OddsLimit::times(1), OddsLimit::times(100)]);
    let variant = select(vec![Variant::Standard, Variant::Standard, Variant::Crapless]);
    (variant, 1..=25_i64, select(vec![31, 5000]), odds, any::<[bool; 3]>()).prop_map(
        |(variant, min, max, odds, [field_triple, commission_on_win, auto_buy])| HouseRules {
            variant,
            min,
            max,
            odds,
            field_triple,
            commission_on_win,
            auto_buy,
            ..HouseRules::USUAL
        },
    )
}

fn any_visit(most_rolls: u64) -> impl Strategy<Value = Visit> {
    let limit = || prop::option::weighted(0.3, 1..300_i64);
    let bankroll = prop_oneof![1..150_i64, 150..600_i64, 600..9000_i64];
    let ratios = ["6", "6", "6", "4.5", "7.25"].map(|text| Srr::parse(text).unwrap());
    let srr = select(ratios.to_vec());
    let shooters = prop::option::weighted(0.25, 1..4_u32);
    (bankroll, 1..=most_rolls, shooters, limit(), limit(), srr).prop_map(
        |(bankroll, rolls, shooters, stop_loss, win_goal, srr)| Visit {
            bankroll,
            rolls,
            shooters,
            stop_loss,
            win_goal,
            srr,
            ..Visit::USUAL
        },
    )
}

/// A scenario that shows as its file when a test fails.
#[derive(Clone, Debug)]
pub struct Case {
    pub file: String,
    house: HouseRules,
    visit: Visit,
}

impl Case {
    pub fn scenario(&self) -> Scenario {
        let strategy = strategy::parse(&self.file, "test", &self.house).unwrap();
        Scenario::new(strategy, self.visit)
    }
}

pub fn any_case(most_rolls: u64) -> impl Strategy<Value = Case> {
    let table_and_file = any_house().prop_flat_map(|house| (Just(house), any_file(house)));
    // Any other mistake is the generator's or the reader's, and must fail the test.
    let can_bet = |case: &Case| {
        let mistake = strategy::parse(&case.file, "test", &case.house).err();
        mistake.is_none_or(|mistake| !mistake.message.contains("can never bet"))
    };
    (table_and_file, any_visit(most_rolls))
        .prop_map(|((house, file), visit)| Case { file, house, visit })
        .prop_filter("can never bet", can_bet)
}
