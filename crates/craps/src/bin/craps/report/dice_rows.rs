//! The tests of a log's dice, and the counts behind them, as CSV or JSON.

use anyhow::Result;
use craps::fairness::{Count, Examination, Subject, Test};
use dice_core::terminal::console::Console;
use dice_core::terminal::rows::{Cell, Column, Format, write_table};

use super::dice::{allows_fair_dice, name};

pub fn tests(console: &mut Console, format: Format, found: &Examination) -> Result<()> {
    let rows: Vec<_> = found.tests.iter().map(|test| named_cells(test, found)).collect();
    let columns = rows[0].each_ref().map(|(name, _)| Column::named(name));
    let cells = rows.iter().map(|row| row.iter().map(|(_, cell)| cell.clone()).collect());
    Ok(write_table(console, format, &columns, cells)?)
}

fn named_cells(test: &Test, found: &Examination) -> [(&'static str, Cell); 11] {
    let hands = if test.subject == Subject::LongestHand { found.hands } else { None };
    let srr = if test.subject == Subject::Sevens { found.srr() } else { None };
    let figure = |figure: Option<f64>| match figure {
        Some(figure) if figure.is_finite() => Cell::Real(figure),
        _ => Cell::Empty,
    };
    let mark =
        |word, is_so: Option<bool>| is_so.map_or(Cell::Empty, |is_so| Cell::Mark(word, is_so));
    [
        ("test", key(test)),
        ("statistic", Cell::Real(test.statistic)),
        ("p", figure(test.p)),
        ("flagged", mark("flagged", found.is_flagged(test))),
        ("rolls", Cell::Whole(found.rolls)),
        ("p_one_hand", figure(hands.map(|hands| hands.chance_of_one()))),
        ("df", test.degrees_of_freedom().map_or(Cell::Empty, Cell::Whole)),
        ("srr", figure(srr.map(|srr| srr.value))),
        ("srr_low", figure(srr.map(|srr| srr.low))),
        ("srr_high", figure(srr.map(|srr| srr.high))),
        ("fair_inside", mark("inside", srr.map(allows_fair_dice))),
    ]
}

pub fn counts(console: &mut Console, format: Format, found: &Examination) -> Result<()> {
    let rows = found.tests.iter().flat_map(|test| {
        test.counts.iter().map(|&Count { value, seen, expected }| {
            vec![key(test), Cell::Whole(value.into()), Cell::Whole(seen), Cell::Real(expected)]
        })
    });
    let columns = ["test", "value", "seen", "expected"].map(Column::named);
    Ok(write_table(console, format, &columns, rows)?)
}

fn key(test: &Test) -> Cell {
    Cell::Text(name(test.subject).replace(' ', "_"))
}
