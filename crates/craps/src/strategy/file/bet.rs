//! A `[[bet]]` block.

use std::collections::{BTreeMap, BTreeSet};

use super::fields::{Block, Result, Value};
use super::values::{self, MOST_UNITS};
use super::{StageNames, moves};
use crate::rules::Point;
use crate::strategy::Stages;
use crate::strategy::plan::{Amount, Move, Only, Plan, Rung};
use crate::table::{Bet, BetSet, Contract, HouseRules, parse_dollars};

const KEYS: [&str; 20] = [
    "on",
    "units",
    "dollars",
    "odds",
    "when",
    "only",
    "first",
    "at-once",
    "working",
    "stage",
    "after-win",
    "after-loss",
    "after-travel",
    "after-point-set",
    "after-point-made",
    "after-seven-out",
    "after-last",
    "of",
    "up-to",
    "series-goal",
];
const WHEN: [(&str, Option<bool>); 4] = [
    ("always", None),
    ("point-on", Some(true)),
    ("point-off", Some(false)),
    ("come-out", Some(false)),
];
const ONLY: [(&str, Only); 3] =
    [("point", Only::Point), ("not-point", Only::NotPoint), ("uncovered", Only::Uncovered)];
const WORKING: [(&str, bool); 4] = [("on", true), ("off", false), ("true", true), ("false", false)];
/// One on each point, and one in the box.
const MOST_COME_BETS: u64 = Point::EVERY.len() as u64 + 1;

/// The stages in which each bet already has a block; `None` is all of them.
#[derive(Default)]
struct Taken {
    stages_by_bet: BTreeMap<Bet, BTreeSet<Option<usize>>>,
}

impl Taken {
    /// False if another block has this bet in one of these stages.
    fn claim(&mut self, bet: Bet, stages: &Stages) -> bool {
        let taken = self.stages_by_bet.entry(bet).or_default();
        if stages.are_all() {
            taken.is_empty() && taken.insert(None)
        } else {
            !taken.contains(&None) && stages.listed.iter().all(|&stage| taken.insert(Some(stage)))
        }
    }
}

/// A block of which only the bets and the stages have been read.
struct Outline<'a> {
    block: Block<'a>,
    bets: Vec<Bet>,
    stages: Stages,
}

pub fn read_all(blocks: Value, house: &HouseRules, names: &StageNames) -> Result<Vec<Plan>> {
    // The bets of all blocks come first, since an `of` may name those of a later one.
    let mut taken = Taken::default();
    let outlines = blocks.each(|value| outline(value, house, names, &mut taken))?;
    let all = taken.stages_by_bet.into_keys().collect();
    outlines.into_iter().map(|outline| read(outline, all, house)).collect()
}

fn outline<'a>(
    value: Value<'a>,
    house: &HouseRules,
    names: &StageNames,
    taken: &mut Taken,
) -> Result<Outline<'a>> {
    let block = value.block(&KEYS)?;
    let stages = names.listed(&block, "stage")?;
    let bets_by_name = block.required("on")?.each(|name| {
        let bets = values::bets(name)?;
        for &bet in &bets {
            if let Err(refusal) = house.offers(bet) {
                return name.mistake(refusal.to_string());
            }
            if !taken.claim(bet, &stages) {
                return name.mistake(format!("{bet} is bet twice in the same stage"));
            }
        }
        Ok(bets)
    })?;
    Ok(Outline { block, bets: bets_by_name.concat(), stages })
}

/// `all` are the bets of the whole strategy.
fn read(outline: Outline, all: BetSet, house: &HouseRules) -> Result<Plan> {
    let Outline { ref block, bets, stages } = outline;
    let after_last = |value: Value| value.choice("move", &[("stay", false), ("reset", true)]);
    let amount = |key| block.optional(key, |value| value.parse(values::amount));
    let count = bets.len();
    let plan = Plan {
        ladder: ladder(block, &bets, house)?,
        point_on: block.optional("when", |when| when.choice("time", &WHEN))?.flatten(),
        only: block.optional("only", |only| only.choice("kind of number", &ONLY))?,
        first: block.optional("first", |first| first.count(1, count as u64))?.unwrap_or(count),
        at_once: block.optional("at-once", |count| count.count(1, MOST_COME_BETS))?.unwrap_or(1),
        working: block.optional("working", |working| working.choice("call", &WORKING))?,
        stages,
        reactions: moves::reactions(block, bets.iter().copied().collect(), all)?,
        resets_after_last: block.optional("after-last", after_last)?.unwrap_or(false),
        up_to: amount("up-to")?,
        series_goal: amount("series-goal")?,
        bets,
    };
    for &bet in &plan.bets {
        check_bet(&plan, bet, block)?;
    }
    check_moves(&plan, block)?;
    Ok(plan)
}

/// The amounts and the odds climb together. One value serves for every rung.
fn ladder(block: &Block, bets: &[Bet], house: &HouseRules) -> Result<Vec<Rung>> {
    let amounts = match block.either("units", "dollars")? {
        [Some(units), _] => {
            units.each(|units| Ok(Amount::Units(units.count(0, MOST_UNITS)? as i64)))?
        }
        [_, Some(dollars)] => dollars.each(|dollars| stake(dollars, bets, house))?,
        [None, None] => vec![Amount::Units(1)],
    };
    let odds = block.optional("odds", |odds| odds.each(values::odds))?.unwrap_or(vec![None]);
    let are_both_lists = amounts.len() > 1 && odds.len() > 1;
    if are_both_lists && amounts.len() != odds.len() {
        return block.required("odds")?.mistake("give as many odds as amounts, or just one");
    }
    let rung = |i: usize| Rung { amount: amounts[i % amounts.len()], odds: odds[i % odds.len()] };
    Ok((0..amounts.len().max(odds.len())).map(rung).collect())
}

fn stake(value: Value, bets: &[Bet], house: &HouseRules) -> Result<Amount> {
    let stake = value.parse(parse_dollars)?;
    for &bet in bets {
        let least = house.sizes(bet).least;
        // A stake of 0 is no bet, which every table allows.
        if (1..least).contains(&stake) {
            return value.mistake(format!(
                "${stake} is below the ${least} minimum for {bet} at this table"
            ));
        }
    }
    Ok(Amount::Dollars(stake))
}

/// Refuses keys that could have no effect on this bet, since their writer expects one.
fn check_bet(plan: &Plan, bet: Bet, block: &Block) -> Result<()> {
    let has_odds = plan.ladder.iter().any(|rung| rung.odds.is_some());
    let (key, message) = if has_odds && bet.side().is_none() {
        ("odds", format!("{bet} takes no odds"))
    } else if plan.point_on.is_some_and(|on| !bet.may_go_up(on)) {
        ("when", format!("one can never bet {bet} at that time"))
    } else if plan.only.is_some() && !matches!(bet, Bet::Standing(_)) {
        ("only", format!("\"only\" is for place, buy, lay, hardway and big bets, not {bet}"))
    } else if plan.working.is_some() && bet.works_by_default().is_none() {
        ("working", format!("{bet} always works; give it a block without \"working\""))
    } else if plan.working.is_some() && bet.side().is_some() && !has_odds {
        ("working", format!("only the odds on {bet} can be called, and this block has none"))
    } else if plan.series_goal.is_some() && bet.side().is_none() {
        ("series-goal", format!("a series is played on a line or come bet, not {bet}"))
    } else {
        return Ok(());
    };
    block.required(key)?.mistake(message)
}

/// The same for the block as a whole.
fn check_moves(plan: &Plan, block: &Block) -> Result<()> {
    let moves = || plan.reactions.iter().flat_map(|reaction| &reaction.moves);
    let climbs = moves().any(|how| matches!(how, Move::Steps(1..)));
    let has_come = plan.bets.iter().any(|bet| matches!(bet, Bet::Contract(Contract::Come(_))));
    let limit_on_pressing = block.get("up-to").or(block.get("series-goal"));
    let (culprit, message) = if plan.at_once > 1 && !has_come {
        (block.required("at-once")?, "at-once is for come and dont-come bets; see \"first\"")
    } else if plan.ladder.len() > 1 && !climbs {
        (block.whole, "nothing moves up this ladder; add after-win or after-loss")
    } else if plan.ladder.len() == 1 && climbs {
        (block.whole, "moving up takes a ladder, as in units = [1, 2, 4]; or use \"add 1 unit\"")
    } else if let Some(key) = limit_on_pressing
        && !plan.presses()
    {
        (key, "this limits pressing, and nothing presses; try after-win = \"add 1 unit\"")
    } else if let Some(first) = block.get("first")
        && plan.only.is_none()
    {
        (first, "\"first\" chooses among the bets that an \"only\" allows")
    } else {
        return Ok(());
    };
    culprit.mistake(message)
}
