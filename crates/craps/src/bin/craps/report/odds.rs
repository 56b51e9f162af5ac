//! `craps odds`: the pass line total by total, and every bet's house edge.

use std::io::{self, Write};

use dice_core::dice::{Die, Roll, Total};
use dice_core::numbers::fraction::{Fraction, decimal, to_f64};
use dice_core::terminal::rows::{Cell, Column, Format, write_table};

use craps::pass_line::odds::{rolls_per_game, rolls_per_shooter, win_chance};
use craps::rules::{Decision, Game, win_or_loss};
use craps::table::{Bet, Table, edge};

pub fn pass_line(out: &mut impl Write) -> io::Result<()> {
    let columns = ["Come-out", "Ways", "Result", "Then wins", "Adds", "Decimal"].map(Column::named);
    let rows = Total::all().map(|total| {
        let (result, wins) = match win_or_loss(total) {
            Game::Over(Decision::Win) => ("wins", Fraction::ONE),
            Game::Over(Decision::Loss) => ("loses", Fraction::ZERO),
            Game::Point(point) => ("point", win_chance(Some(point))),
        };
        let adds = wins * Fraction::new(total.ways().into(), Roll::COUNT as i128);
        vec![
            Cell::Whole(total.get().into()),
            Cell::Whole(total.ways().into()),
            Cell::Text(result.into()),
            Cell::Exact(wins),
            Cell::Exact(adds),
            Cell::Real(to_f64(adds)),
        ]
    });
    write_table(out, Format::Text, &columns, rows)?;

    let both = |fraction: Fraction, places| format!("{fraction} = {}", decimal(fraction, places));
    let wins = win_chance(None);
    let edge = Fraction::ONE - wins * 2;
    writeln!(out, "\nEach total adds its ways out of 36, times the chance that it then wins.")?;
    writeln!(out, "In all, the pass line wins {} of its games.", both(wins, 6))?;
    writeln!(out, "The house edge is {edge} = {}% of each bet.", decimal(edge * 100, 3))?;
    writeln!(out, "A game lasts {} rolls on average.", both(rolls_per_game(), 3))?;
    writeln!(out, "A shooter lasts {} rolls on average.", both(rolls_per_shooter(), 3))
}

pub fn edges(out: &mut impl Write, format: Format, table: &Table) -> io::Result<()> {
    let columns = [
        Column::new("bet", "Bet"),
        Column::new("edge", "House edge"),
        Column::new("edge_exact", "Exactly"),
    ];
    let row = |name, edge| vec![Cell::Text(name), Cell::Share(to_f64(edge)), Cell::Exact(edge)];
    // For people, two hops stand for all 21.
    let is_listed = |bet: &Bet| match bet {
        Bet::Hop(roll) if format == Format::Text => matches!(roll.dice().map(Die::get), [2 | 3, 3]),
        _ => true,
    };
    let bets =
        Bet::all().filter(is_listed).map(|bet| row(bet.to_string(), edge::of_bet(table, bet)));
    let with_odds = Bet::all().filter(|bet| bet.side().is_some());
    let odds = with_odds.map(|bet| row(format!("odds-on-{bet}"), edge::of_odds(table, bet)));
    write_table(out, format, &columns, bets.chain(odds))?;
    if format == Format::Text {
        writeln!(out, "\nThe edge is the average loss on each bet made, commission included.")?;
        writeln!(out, "Every hop on a pair is like hop-3-3, and every other like hop-2-3.")?;
    }
    Ok(())
}
