//! Results in words, rows and charts.

pub mod chart;
pub mod comparison;
pub mod convergence;
pub mod dice;
pub mod histogram;
pub mod histogram_chart;
pub mod odds;
pub mod replay;
pub mod scoreboard;

use dice_core::dice::random::Seed;
use dice_core::numbers::grouped;
use dice_core::terminal::rows::Cell;

use craps::session::Visit;
use craps::table::{Dollars, Table};

/// `$1,250`, without a sign.
fn usd(amount: Dollars) -> String {
    format!("${}", grouped(amount.unsigned_abs()))
}

/// Never rounds a chance to impossible or certain.
fn percent(chance: f64) -> String {
    match 100.0 * chance {
        tiny if tiny > 0.0 && tiny < 0.005 => "<0.01%".into(),
        near if (99.995..100.0).contains(&near) => ">99.99%".into(),
        percent => format!("{percent:.2}%"),
    }
}

/// As text, because JavaScript would round a 64-bit number.
fn seed_cell(seed: Option<Seed>) -> Cell {
    seed.map_or(Cell::Empty, |seed| Cell::Text(seed.to_string()))
}

/// The table and the visit, as in `$300 at a $10 table with 3-4-5x odds`.
fn setting(table: &Table, visit: &Visit) -> String {
    let mut words =
        format!("{} at a {} table with {} odds", usd(visit.bankroll), usd(table.min), table.odds);
    for (name, amount) in [("stop-loss", visit.stop_loss), ("win goal", visit.win_goal)] {
        words.extend(amount.map(|amount| format!(", {name} {}", usd(amount))));
    }
    words
}

/// `1 roll`, or `1,000 rolls`.
fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// Fills lines of 80 columns.
fn wrapped(text: &str) -> String {
    textwrap::fill(
        text,
        textwrap::Options::new(80).word_splitter(textwrap::WordSplitter::NoHyphenation),
    )
}

const NAME_WIDTH: usize = 18;

/// A strategy's name, cut to fit beside its figures.
fn short_name(name: &str) -> String {
    console::truncate_str(name, NAME_WIDTH, "…").into_owned()
}
