//! `--quiz`: what does each winning bet pay?

use anyhow::Result;
use craps::table::{Bet, Dollars, Pays, Spot, Table, parse_dollars, usd};
use dice_core::terminal::answers::refusal;
use dice_core::terminal::console::Console;

const HELP: &str =
    "Type the winnings without the stake, rounded down to a dollar. You are paid in any case.";

#[derive(Clone, Copy, Default)]
pub struct Quiz {
    right: u64,
    asked: u64,
}

impl Quiz {
    /// Asks about one win, and gives the verdict. `None` if the player leaves instead.
    pub fn ask(
        &mut self,
        console: &mut Console,
        table: &Table,
        (spot, stake, won): (Spot, Dollars, Dollars),
    ) -> Result<Option<String>> {
        let aside = match (spot.bet, table.layout.number(spot)) {
            (Bet::Standing(bet), _) if bet.commission(stake) > 0 => ", before commission".into(),
            (_, Some(number)) if spot.odds => format!(" on the {number}"),
            _ => String::new(),
        };
        let question = format!("What does {} on {spot} pay{aside}?", usd(stake));
        let read = |answer: &str| {
            let allowed = "Type the winnings, without the stake; q leaves";
            parse_dollars(answer).map_err(|cause| refusal(answer, &cause, allowed))
        };
        let help = |console: &mut Console| console.say(HELP);
        let Some(answer) = console.ask_in_round(&question, help, read)? else { return Ok(None) };
        self.asked += 1;
        self.right += u64::from(answer == won);
        let price = price(table, spot, stake, won);
        Ok(Some(if answer == won {
            format!("right: {} on {spot}", usd(won))
        } else {
            format!("no, {spot} pays {}{price}, not {}", usd(won), usd(answer))
        }))
    }

    pub fn score(self) -> String {
        format!("Quiz: {} of {} right", self.right, self.asked)
    }
}

/// As in ` at 7:6`: the price to learn, where one explains the win.
fn price(table: &Table, spot: Spot, stake: Dollars, won: Dollars) -> String {
    let pays = match (spot.bet, spot.bet.side(), table.layout.number(spot)) {
        (Bet::Standing(bet), ..) => bet.pays(),
        (_, Some(side), Some(number)) if spot.odds => Pays::true_odds(side, number),
        _ => Pays::in_lowest_terms(won, stake),
    };
    if pays.on(stake) == won {
        format!(" at {pays}")
    } else {
        " as a buy bet, less commission".into()
    }
}
