//! Labouchere on the pass line: `cargo run -p craps --example labouchere`.
//!
//! Write down 1, 2, 3, 4, and bet the first and last numbers together, in units. A win crosses
//! both off, and a loss writes the bet at the end. An empty list has won 10 units. A strategy file
//! cannot keep a list, so this plays at the library's table.

use std::collections::VecDeque;

use craps::table::{Bet, Dollars, Event, HouseRules, Table, Verdict};
use dice_core::dice::Roll;
use dice_core::dice::random::{RandomDice, Seed};

const BANKROLL: Dollars = 300;
const SESSIONS: u32 = 100_000;

fn main() {
    let mut dice = RandomDice::new(Seed(6));
    let endings: Vec<_> = (0..SESSIONS).map(|_| play(BANKROLL, &mut dice)).collect();
    let ahead = endings.iter().filter(|&&cash| cash > BANKROLL).count() as f64;
    let total = endings.iter().sum::<Dollars>() as f64;
    println!("{:.1}% of sessions end ahead.", 100.0 * ahead / f64::from(SESSIONS));
    println!("On average ${BANKROLL} becomes ${:.2}.", total / f64::from(SESSIONS));
}

/// The cash that is left when the list is empty, or the table refuses the next bet.
pub fn play(bankroll: Dollars, dice: &mut impl Iterator<Item = Roll>) -> Dollars {
    let mut table = Table::new(HouseRules::USUAL, bankroll);
    let mut list = VecDeque::from([1, 2, 3, 4]);
    while let Some(&first) = list.front() {
        let units = if list.len() == 1 { first } else { first + list[list.len() - 1] };
        if table.set(Bet::PASS, units * table.house.min, |_| {}).is_err() {
            break;
        }
        if wins(&mut table, dice) {
            list.pop_front();
            list.pop_back();
        } else {
            list.push_back(units);
        }
    }
    table.cash
}

/// Rolls until the one bet on the table is decided.
fn wins(table: &mut Table, dice: &mut impl Iterator<Item = Roll>) -> bool {
    let mut decision = None;
    while decision.is_none() {
        table.roll(dice.next().expect("there are rolls enough"), |event| {
            if let Event::Decided { verdict, .. } = event {
                decision = Some(verdict);
            }
        });
    }
    matches!(decision, Some(Verdict::Won(_)))
}
