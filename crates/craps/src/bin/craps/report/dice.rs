//! A log of rolls beside what fair dice would show, in words or rows.

use anyhow::Result;
use dice_core::numbers::grouped;
use dice_core::terminal::console::Console;
use dice_core::terminal::rows::{Cell, Column, Format, write_table};

use super::{counted, wrapped};
use craps::fairness::{Count, ENOUGH_ROLLS, Examination, FALSE_ALARMS, Subject, Test, Verdict};

pub const COLUMNS: [Column; 6] = [
    Column::named("test"),
    Column::named("statistic"),
    Column::named("p"),
    Column::named("flagged"),
    Column::named("rolls"),
    Column::named("p_one_hand"),
];

pub fn rows(examination: &Examination) -> impl Iterator<Item = Vec<Cell>> {
    let verdict = examination.verdict();
    examination.tests.iter().map(move |test| {
        let flagged = match &verdict {
            Verdict::TooShort => Cell::Empty,
            Verdict::NoSignOfBias => Cell::Mark("flagged", false),
            Verdict::Suspect(failed) => Cell::Mark("flagged", failed.contains(&test.subject)),
        };
        let is_hand = test.subject == Subject::LongestHand;
        vec![
            Cell::Text(name(test.subject).replace(' ', "_")),
            Cell::Real(test.statistic),
            test.p.map_or(Cell::Empty, Cell::Share),
            flagged,
            Cell::Whole(examination.rolls),
            if is_hand { Cell::Share(examination.hands.chance_of_one()) } else { Cell::Empty },
        ]
    })
}

pub fn tell(console: &mut Console, examination: &Examination) -> Result<()> {
    let rolls = counted(examination.rolls, "roll");
    console.say(format_args!("{rolls}. In each bar, | marks what fair dice show on average.\n"))?;
    bars(console, "Total", &examination.totals)?;
    if let Some(faces) = &examination.faces {
        bars(console, "Face", faces)?;
    }
    let columns = ["Test", "Found", "With fair dice"].map(Column::named);
    let row = |test: &Test| {
        let chance = test.p.map_or("too few rolls".into(), chance);
        [name(test.subject).into(), found(test, examination), chance].map(Cell::Text).to_vec()
    };
    write_table(console, Format::Text, &columns, examination.tests.iter().map(row))?;
    let hands = examination.hands;
    let note = format!(
        "The last column is the chance of a result at least this far out. For a single hand, the \
         chance of {} or more is {}; the table allows for this log's {}.",
        counted(hands.longest, "roll"),
        chance(hands.chance_of_one()),
        counted(hands.count, "hand"),
    );
    let [note, verdict] = [note, verdict(examination)].map(|text| wrapped(&text, console.width()));
    console.say(format_args!("\n{note}\n\n{verdict}"))
}

fn bars(console: &mut Console, heading: &str, counts: &[Count]) -> Result<()> {
    const FIGURES_WIDTH: usize = 32;
    let width = console.width().clamp(FIGURES_WIDTH + 8, 80) - FIGURES_WIDTH;
    let most = counts.iter().map(|count| count.expected.max(count.seen as f64)).fold(0.0, f64::max);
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
    write_table(console, Format::Text, &columns, counts.iter().map(row))?;
    console.say("")
}

fn name(subject: Subject) -> &'static str {
    match subject {
        Subject::Totals => "totals",
        Subject::Faces => "faces",
        Subject::Sevens => "sevens",
        Subject::LongestHand => "longest hand",
    }
}

fn found(test: &Test, examination: &Examination) -> String {
    let Examination { sevens, hands, .. } = examination;
    match test.subject {
        Subject::Totals | Subject::Faces => format!("chi-square {}", tenths(test.statistic)),
        Subject::Sevens => {
            format!("{}; one in six is {}", grouped(sevens.seen), tenths(sevens.expected))
        }
        Subject::LongestHand => counted(hands.longest, "roll"),
    }
}

fn verdict(examination: &Examination) -> String {
    let allowing = format!(
        "Allowing for {} tests, a chance under {} counts against the dice, so fair dice are \
         doubted in about {} logs or fewer.",
        examination.tests.len(),
        one_in(examination.threshold()),
        one_in(FALSE_ALARMS),
    );
    match examination.verdict() {
        Verdict::TooShort => format!("No verdict: it takes at least {ENOUGH_ROLLS} rolls."),
        Verdict::NoSignOfBias => {
            format!("No sign of unfair dice, though a slight bias can hide in any log. {allowing}")
        }
        Verdict::Suspect(failed) => {
            let failed: Vec<_> = failed.into_iter().map(name).collect();
            format!("These rolls do not look fair. Flagged: {}. {allowing}", failed.join(", "))
        }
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

fn tenths(number: f64) -> String {
    let tenths = (10.0 * number).round() as u64;
    format!("{}.{}", grouped(tenths / 10), tenths % 10)
}
