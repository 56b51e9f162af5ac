//! A log of rolls beside what fair dice would show, in words.

use anyhow::Result;
use craps::estimate::Estimate;
use craps::fairness::{Count, Examination, FAIR_SRR, FALSE_ALARMS, LONG_LOG, Subject, Test};
use dice_core::numbers::grouped;
use dice_core::terminal::console::Console;
use dice_core::terminal::rows::{Cell, Column, Format, write_table};

use super::{counted, wrapped};

const KEY: &str = "A p-value is the chance that fair dice stray at least this far, and df is the \
                   degrees of freedom.";
const SORTED: &str = "Each die is not tested by itself, because this file always has the higher \
                      face first, or always the lower.";
const MOSTLY_SORTED: &str = "Fair dice, too, fail the test of each die by itself if \
                             the higher face, or the lower, was mostly written first.";

/// `description` says what the rolls are, and where they come from.
pub fn tell(console: &mut Console, description: &str, found: &Examination) -> Result<()> {
    console.say(description)?;
    console.say("In each bar, | marks what fair dice show on average.\n")?;
    found.tests.iter().try_for_each(|test| bars(console, test))?;
    let columns = ["Test", "Found", "df", "p-value"].map(Column::named);
    let row = |test: &Test| {
        let df = test.degrees_of_freedom().map_or(Cell::Empty, Cell::Whole);
        let name = Cell::Text(name(test.subject).into());
        vec![name, Cell::Text(result(test, found)), df, Cell::Text(p_value(test))]
    };
    write_table(console, Format::Text, &columns, found.tests.iter().map(row))?;
    let hands = found.hands.map(|hands| {
        format!(
            " For a single hand, the chance of {} or more is {}; the table allows for this log's {}.",
            counted(hands.longest, "roll"),
            chance(hands.chance_of_one()),
            counted(hands.count, "hand"),
        )
    });
    let key = KEY.to_owned() + &hands.unwrap_or_default();
    let sorted = found.is_sorted.then(|| SORTED.into());
    for text in
        [Some(key), sorted, found.srr().map(srr), Some(verdict(found))].into_iter().flatten()
    {
        console.say(format_args!("\n{}", wrapped(&text, console.width())))?;
    }
    Ok(())
}

fn bars(console: &mut Console, test: &Test) -> Result<()> {
    const FIGURES_WIDTH: usize = 32;
    let heading = match test.subject {
        Subject::Totals => "Total",
        Subject::Faces => "Face",
        Subject::FirstDie => "Die 1",
        Subject::SecondDie => "Die 2",
        Subject::Sevens | Subject::LongestHand => return Ok(()),
    };
    let most = test.highest_count();
    // Counts in the millions need more room.
    let figures_width = FIGURES_WIDTH.max(2 * tenths(most).len() + 11);
    let width = console.width().clamp(figures_width + 8, 80) - figures_width;
    let cells = |count: f64| (count / most * (width - 1) as f64).round() as usize;
    let row = |count: &Count| {
        let mut bar = vec!['█'; cells(count.seen as f64)];
        bar.resize(width, ' ');
        bar[cells(count.expected)] = '|';
        vec![
            Cell::Whole(count.value.into()),
            Cell::Figure(grouped(count.seen)),
            Cell::Figure(tenths(count.expected)),
            Cell::Text(bar.into_iter().collect()),
        ]
    };
    let columns = [heading, "Seen", "Expected", ""].map(Column::named);
    write_table(console, Format::Text, &columns, test.counts.iter().map(row))?;
    console.say("")
}

pub fn name(subject: Subject) -> &'static str {
    match subject {
        Subject::Totals => "totals",
        Subject::Faces => "faces",
        Subject::Sevens => "sevens",
        Subject::LongestHand => "longest hand",
        Subject::FirstDie => "die1",
        Subject::SecondDie => "die2",
    }
}

fn result(test: &Test, found: &Examination) -> String {
    let whole = test.statistic as u64;
    match test.subject {
        Subject::Sevens => {
            format!("{}; one in six is {}", grouped(whole), tenths(found.rolls as f64 / FAIR_SRR))
        }
        Subject::LongestHand => counted(whole, "roll"),
        _ => format!("chi-square {}", tenths(test.statistic)),
    }
}

pub fn allows_fair_dice(srr: Estimate) -> bool {
    (srr.low..=srr.high).contains(&FAIR_SRR)
}

fn srr(srr: Estimate) -> String {
    // Enough decimals to show on which side of 6 each end lies.
    let nearest = (srr.low - FAIR_SRR).abs().min((srr.high - FAIR_SRR).abs());
    let places = (-nearest.log10()).ceil().clamp(2.0, 9.0) as usize;
    let worded = |ratio: f64| {
        if ratio.is_finite() { format!("{ratio:.places$}") } else { "infinity".into() }
    };
    let [value, low, high] = [srr.value, srr.low, srr.high].map(worded);
    let side = if allows_fair_dice(srr) {
        "inside it, so luck alone can explain the sevens"
    } else {
        "outside it, as it does by luck in up to 1 log in 20"
    };
    format!(
        "SRR (rolls for each seven): {value}, with a 95% interval of {low} to {high}. The SRR of \
         fair dice, {FAIR_SRR}, lies {side}."
    )
}

fn verdict(found: &Examination) -> String {
    let flagged = found.flagged();
    let tests = found.valid_tests();
    if tests == 0 {
        return "No verdict: it takes at least 30 rolls of one die.".into();
    }
    let mut verdict = if !flagged.is_empty() {
        let names: Vec<_> = flagged.iter().copied().map(name).collect();
        format!("These rolls do not look fair. Flagged: {}.", names.join(", "))
    } else if found.rolls < LONG_LOG {
        "No sign of unfair dice, though even a strong bias can hide in so few rolls.".into()
    } else {
        "No sign of unfair dice, though a slight bias can hide in any log.".into()
    };
    let is_one_die = |test: &Subject| matches!(test, Subject::FirstDie | Subject::SecondDie);
    if !flagged.is_empty() && flagged.iter().all(is_one_die) {
        verdict = format!("{verdict} {MOSTLY_SORTED}");
    }
    format!(
        "{verdict} With {}, a p-value under {:.4} counts against the dice, so fair dice \
         are doubted in about {} logs or fewer.",
        counted(tests as u64, "test"),
        found.threshold(),
        one_in(FALSE_ALARMS),
    )
}

pub fn p_value(test: &Test) -> String {
    match test.p {
        None => "none: too few rolls".into(),
        Some(p @ ..0.0001) => chance(p),
        Some(p) => format!("{p:.4}"),
    }
}

fn chance(p: f64) -> String {
    match p {
        ..1e-12 => "under 1 in a trillion".into(),
        ..0.05 => one_in(p),
        _ => format!("{:.0}%", 100.0 * p),
    }
}

fn one_in(p: f64) -> String {
    format!("1 in {}", grouped((1.0 / p).round() as u64))
}

pub fn tenths(number: f64) -> String {
    let tenths = (10.0 * number).round() as u64;
    format!("{}.{}", grouped(tenths / 10), tenths % 10)
}
