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
        // Without an `of`, each bet follows only its own wins and losses, and needs no cue.
        let follows_the_news = of.is_some() || !trigger.is_of_a_bet();
        let cue = follows_the_news.then_some(cue);
        let is_own_win = trigger == Trigger::Win && !follows_the_news;
        let moves = key.each(|value| match read_move(value)? {
            Move::AddWin | Move::AddHalfWin if !is_own_win => {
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
    let steps_after = |word: &str| {
        let steps: u16 = text.strip_prefix(word)?.trim().parse().ok()?;
        Some(steps as isize)
    };
    if let Some(steps) = steps_after("up") {
        return Ok(Move::Steps(steps));
    }
    if let Some(steps) = steps_after("down") {
        return Ok(Move::Steps(-steps));
    }
    if let Some(amount) = text.strip_prefix("add")
        && amount.contains(|c: char| c.is_ascii_digit())
    {
        return value.parse(|_| values::amount(amount.trim())).map(Move::Add);
    }
    match MOVES.iter().find(|(name, _)| names::plain(name) == names::plain(&text)) {
        Some(&(_, how)) => Ok(how),
        None => {
            let known = MOVES.map(|(name, _)| name).into_iter().chain(["add 1 unit", "add $5"]);
            value.mistake(names::unknown("move", &text, known))
        }
    }
}
