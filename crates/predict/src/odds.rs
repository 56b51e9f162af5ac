//! The odds table, with the share of the balance that grows it fastest.

use anyhow::Result;
use dice_core::money::odds::{self, GuessOdds};
use dice_core::numbers::fraction::{Fraction, to_f64};
use dice_core::terminal::console::Console;
use dice_core::terminal::rows::{self, Cell, Column, Format};

use crate::rules;

const KELLY: [Column; 2] = [Column::new("kelly", "Kelly"), Column::new("kelly_exact", "Exactly")];

pub fn show(console: &mut Console, format: Format) -> Result<()> {
    let all = odds::of_every_guess(rules::outcome);
    let rows = all.iter().map(|odds| {
        let share = kelly_share(odds);
        [odds.cells(), vec![Cell::Share(to_f64(share)), Cell::Exact(share)]].concat()
    });
    rows::write_table(console, format, &[&odds::COLUMNS[..], &KELLY].concat(), rows)?;
    if format == Format::Text {
        console.say("\nKelly is the share of your balance to bet for the fastest growth.")?;
        for best in all.iter().filter(|odds| odds.best) {
            let share = kelly_share(best);
            let guess = best.guess;
            console.say(format_args!("The best bet is {share} of it on {guess}."))?;
        }
    }
    Ok(())
}

/// For a bet that wins one fixed amount, Kelly's share is the expected gain over that amount.
fn kelly_share(odds: &GuessOdds) -> Fraction {
    odds.expected / i128::from(rules::multiplier(odds.guess))
}
