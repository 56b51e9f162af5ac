//! The `after-` keys of a `[[bet]]` block.

use super::fields::{Block, Result, Value};
use super::values::{self, TRIGGERS};
use crate::strategy::plan::{Move, Reaction, Trigger};
use crate::table::{BetSet, names};

const MOVES: [(&str, Move); 6] = [
    ("up", Move::Steps(1)),
    ("down", Move::Steps(-1)),
    ("reset", Move::Reset),
    ("stay", Move::Steps(0)),
    ("add win", Move::AddWin),
    ("add half win", Move::AddHalfWin),
];

/// `own` are the block's bets, and `all` the strategy's.
pub fn reactions(block: &Block, own: BetSet, all: BetSet) -> Result<Vec<Reaction>> {
    let of = values::of(block, all)?;
    let mut reactions = Vec::<Reaction>::new();
    for (event, trigger) in TRIGGERS {
        let Some(key) = block.get(&format!("after-{event}")) else { continue };
        let cue = values::cue(key, trigger, of.unwrap_or(own))?;
        let cue = (of.is_some() || !trigger.is_of_a_bet()).then_some(cue);
        let moves = key.each(|value| match read_move(value)? {
            Move::AddWin | Move::AddHalfWin if trigger != Trigger::Win || cue.is_some() => {
                value.mistake("only a bet's own win can be added to it: use after-win, without of")
            }
            how => Ok(how),
        })?;
        if moves.len() > 1 && reactions.iter().any(|reaction| reaction.moves.len() > 1) {
            return key.mistake("only one after- key in a block may have a list of moves");
        }
        reactions.push(Reaction { trigger, cue, moves });
    }
    match block.get("of") {
        Some(of) if !reactions.iter().any(|reaction| reaction.trigger.is_of_a_bet()) => {
            of.mistake("\"of\" goes with after-win, after-loss or after-travel")
        }
        _ => Ok(reactions),
    }
}

/// `up`, `down 2`, `reset`, `stay`, `add 1 unit`, `add $5`, `add win` or `add half win`.
fn read_move(value: Value) -> Result<Move> {
    let text = value.text()?.to_lowercase();
    let steps = |word| Some(text.strip_prefix(word)?.trim().parse::<u16>().ok()? as isize);
    let added = text.strip_prefix("add").filter(|rest| rest.contains(|c: char| c.is_ascii_digit()));
    match (steps("up"), steps("down"), added) {
        (Some(up), ..) => Ok(Move::Steps(up)),
        (_, Some(down), _) => Ok(Move::Steps(-down)),
        (.., Some(amount)) => value.parse(|_| values::amount(amount.trim())).map(Move::Add),
        _ => match MOVES.iter().find(|(name, _)| names::plain(name) == names::plain(&text)) {
            Some(&(_, how)) => Ok(how),
            None => {
                let known = MOVES.map(|(name, _)| name).into_iter().chain(["add 1 unit", "add $5"]);
                value.mistake(names::unknown("move", &text, known))
            }
        },
    }
}
