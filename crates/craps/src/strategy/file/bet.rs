//! A `[[bet]]` block.

use std::collections::BTreeMap;
use std::collections::BTreeSet;

use super::{StageNames, bet_name};
use crate::strategy::fields::{Block, Result, Value};
use crate::strategy::{Move, Plan, Stages, names};
use crate::table::{Bet, Odds, OddsLimit, Table, parse_dollars};

const KEYS: [&str; 11] = [
    "on",
    "units",
    "dollars",
    "odds",
    "when",
    "at-once",
    "stage",
    "after-win",
    "after-loss",
    "after-seven-out",
    "after-last",
];
const WHEN: [(&str, Option<bool>); 4] = [
    ("always", None),
    ("point-on", Some(true)),
    ("point-off", Some(false)),
    ("come-out", Some(false)),
];
const MOST_UNITS: u64 = 1_000_000;
/// One on each point, and one in the box.
const MOST_COME_BETS: u64 = 7;

/// The stages in which each bet already has a block; `None` is all of them.
#[derive(Default)]
pub struct Taken(BTreeMap<Bet, BTreeSet<Option<usize>>>);

impl Taken {
    pub fn has(&self, bet: Bet) -> bool {
        self.0.contains_key(&bet)
    }

    /// False if another block has this bet in one of these stages.
    fn claim(&mut self, bet: Bet, stages: &Stages) -> bool {
        let taken = self.0.entry(bet).or_default();
        if stages.are_all() {
            taken.is_empty() && taken.insert(None)
        } else {
            !taken.contains(&None) && stages.0.iter().all(|&stage| taken.insert(Some(stage)))
        }
    }
}

pub fn read(value: Value, table: &Table, stages: &StageNames, taken: &mut Taken) -> Result<Plan> {
    let block = value.block(&KEYS)?;
    let stages = stages.listed(&block, "stage")?;
    let bets = block.required("on")?.each(|name| match bet_name(name)? {
        bet if taken.claim(bet, &stages) => Ok(bet),
        bet => name.mistake(format!("{bet} is bet twice in the same stage")),
    })?;
    let [units, dollars] = block.either("units", "dollars")?;
    let ladder = match (units, dollars) {
        (Some(units), _) => units.each(|units| Ok(units.count(0, MOST_UNITS)? as i64))?,
        (_, Some(dollars)) => dollars.each(|dollars| stake(dollars, &bets, table))?,
        _ => vec![1],
    };
    let after = |key| Ok(block.optional(key, ladder_move)?.unwrap_or(Move::STAY));
    let after_last = |value: Value| value.choice("move", &[("stay", false), ("reset", true)]);
    let plan = Plan {
        bets,
        ladder,
        in_units: dollars.is_none(),
        odds: block.optional("odds", odds)?.flatten(),
        point_on: block.optional("when", |when| when.choice("time", &WHEN))?.flatten(),
        at_once: block.optional("at-once", |count| count.count(1, MOST_COME_BETS))?.unwrap_or(1),
        stages,
        after_win: after("after-win")?,
        after_loss: after("after-loss")?,
        after_seven_out: after("after-seven-out")?,
        resets_after_last: block.optional("after-last", after_last)?.unwrap_or(false),
    };
    check(&plan, &block)?;
    Ok(plan)
}

/// Refuses keys that could have no effect, since their writer expects one.
fn check(plan: &Plan, block: &Block) -> Result<()> {
    for &bet in &plan.bets {
        if plan.odds.is_some() && bet.side().is_none() {
            return block.required("odds")?.mistake(format!("{bet} takes no odds"));
        }
        if plan.point_on.is_some_and(|on| !bet.may_go_up(on)) {
            return block
                .required("when")?
                .mistake(format!("one can never bet {bet} at that time"));
        }
    }
    if plan.at_once > 1 && !plan.bets.iter().any(|bet| matches!(bet, Bet::Come(_))) {
        return block.required("at-once")?.mistake("at-once is for come and dont-come bets");
    }
    let moves = [plan.after_win, plan.after_loss, plan.after_seven_out];
    match (plan.ladder.len() > 1, moves.iter().any(|how| matches!(how, Move::Steps(1..)))) {
        (true, false) => {
            block.whole.mistake("nothing moves up this ladder; add after-win or after-loss")
        }
        (false, true) => block.whole.mistake("moving up takes a ladder, as in units = [1, 2, 4]"),
        _ => Ok(()),
    }
}

fn stake(value: Value, bets: &[Bet], table: &Table) -> Result<i64> {
    let stake = value.parse(parse_dollars)?;
    match bets.iter().find(|&&bet| (1..table.minimum(bet)).contains(&stake)) {
        Some(&bet) => {
            let minimum = table.minimum(bet);
            value.mistake(format!(
                "${stake} is below the ${minimum} minimum for {bet} at this table"
            ))
        }
        None => Ok(stake),
    }
}

fn odds(value: Value) -> Result<Option<Odds>> {
    value.parse(|text| match names::plain(text).as_str() {
        "none" | "0" => Ok(None),
        "full" | "max" => Ok(Some(Odds::Full)),
        _ if text.contains('$') => parse_dollars(text).map(|dollars| Some(Odds::Dollars(dollars))),
        // A bare number could be dollars or a multiple.
        _ => {
            match OddsLimit::parse(text) {
                Ok(multiple) if text.parse::<u8>().is_err() => Ok(Some(Odds::Multiple(multiple))),
                _ => Err("is not \"full\", a multiple such as \"2x\" or an amount such as \"$20\""
                    .into()),
            }
        }
    })
}

/// `up`, `down 2`, `reset` or `stay`.
fn ladder_move(value: Value) -> Result<Move> {
    let text = value.text()?.to_lowercase();
    let steps = |word| Some(text.strip_prefix(word)?.trim().parse::<u16>().ok()? as isize);
    let moves = [
        ("up", Move::Steps(1)),
        ("down", Move::Steps(-1)),
        ("reset", Move::Reset),
        ("stay", Move::STAY),
    ];
    match (steps("up"), steps("down")) {
        (Some(up), _) => Ok(Move::Steps(up)),
        (_, Some(down)) => Ok(Move::Steps(-down)),
        _ => value.choice("move", &moves),
    }
}
