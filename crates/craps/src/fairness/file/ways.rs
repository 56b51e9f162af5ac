//! The options with which a refused file does read. Each is tried before it is offered.

use dice_core::dice::log::columns::{self, option};
use dice_core::dice::log::heading::Role;
use dice_core::dice::log::sheet::Sheet;
use dice_core::dice::log::top::Top;
use dice_core::dice::log::{ColumnNames, MOST_WAYS, Refusal, come_equally_often};

use super::tally::{Set, Tally, is_complete};
use super::{Choice, Counts, DiceFile, across, down, log, read_headless, read_sheet};
use crate::fairness::Record;

const ADDING_UP: Choice = Choice { columns: None, counts: Some(Counts::All) };

#[derive(Debug)]
pub struct Way {
    /// As they are typed, such as `--counts all`.
    pub options: String,
    pub choice: Choice,
    /// What they read.
    pub record: Record,
}

impl Way {
    fn of(choice: Choice, file: DiceFile) -> Self {
        let columns = choice.columns.as_ref().map(|names| option("--columns", &names.0));
        let counts = choice.counts.as_ref().map(|counts| match counts {
            Counts::Named(names) => option("--counts", names),
            Counts::All => "--counts all".into(),
            Counts::Grid => "--counts grid".into(),
            Counts::None => "--counts none".into(),
        });
        let options: Vec<_> = columns.into_iter().chain(counts).collect();
        Self { options: options.join(" "), choice, record: file.record }
    }
}

pub fn of_headless(text: &str, top: &Top, refusal: &Refusal) -> Vec<Way> {
    let headers: &[&str] = match refusal {
        Refusal::Layout(_) => &["face,count", "die1,die2", "die", "total"],
        Refusal::Row { .. } | Refusal::Contents(_) => &[],
    };
    let way = |header: &&str| {
        let choice = Choice { columns: ColumnNames::parse(header).ok(), counts: None };
        let file = read_headless(text, top, &choice.with_counts_apart()).ok()?;
        Some(Way::of(choice, file))
    };
    headers.iter().filter_map(way).collect()
}

pub fn of_sheet(sheet: &Sheet) -> Vec<Way> {
    let mut ways: Vec<Way> = Vec::new();
    for choice in tally_choices(sheet).into_iter().chain(log_choices(sheet)) {
        let Ok(file) = read_sheet(sheet, &choice) else { continue };
        if ways.iter().all(|way| way.record != file.record) {
            ways.push(Way::of(choice, file));
        }
        if ways.len() == MOST_WAYS {
            break;
        }
    }
    ways
}

fn names(sheet: &Sheet, columns: &[usize]) -> Option<ColumnNames> {
    Some(ColumnNames(columns.iter().map(|&column| sheet.headings()[column].clone()).collect()))
}

fn tally_choices(sheet: &Sheet) -> Vec<Choice> {
    let mut choices = Vec::new();
    let mut offer = |columns: Option<ColumnNames>, counts: Vec<Counts>| {
        let choice = |counts| Choice { columns: columns.clone(), counts: Some(counts) };
        choices.extend(counts.into_iter().map(choice));
    };
    let has_counts = sheet.headings().iter().any(|heading| heading.role == Role::Count);
    if across::is_header(&sheet.header) {
        offer(None, vec![Counts::Grid]);
    }
    if across::is_layout(sheet, &ADDING_UP) {
        offer(None, counts_choices(&across::tally(sheet)));
        return choices;
    }
    let mut lists = down::outcome_lists(sheet, &ADDING_UP).unwrap_or_default();
    lists.retain(|list| list.is_known || list.is_complete || has_counts);
    for list in &lists {
        let mut tally = down::tally(sheet, &list.columns);
        // A column that lists every outcome equally often holds no counts.
        for other in lists.iter().filter(|other| other.is_complete) {
            tally.sets.retain(|set| !set.has_name(&sheet.headings()[other.columns[0]]));
        }
        let counts = counts_choices(&tally);
        // The shorter command comes first, and so is the one that is kept if both read alike.
        offer(None, counts.clone());
        offer(names(sheet, &list.columns), counts);
    }
    choices
}

fn counts_choices(tally: &Tally) -> Vec<Counts> {
    let is_listed = come_equally_often(&tally.listed_outcomes());
    // Where each group has its own rows, one of the other columns may number the groups.
    let is_each_once = tally.lists_each_once();
    let parts = tally.parts();
    let needs_all = parts.len() > 1 || parts.iter().any(|set| set.heading.name.is_empty());
    let all = (is_each_once && needs_all).then_some(Counts::All);
    let is_offered = |set: &&Set| match set.heading.role {
        Role::Count => true,
        _ if set.is_numbering || set.heading.name.is_empty() => false,
        // Beside two dice, a third is no count.
        _ if set.heading.is_one_of_several_dice() && tally.role == Role::Dice => false,
        _ => is_each_once || (is_listed && !set.is_label),
    };
    let sets = tally.possible().filter(is_offered);
    let each = sets.take(MOST_WAYS).map(|set| Counts::Named(vec![set.heading.clone()]));
    all.into_iter().chain(each).collect()
}

fn log_choices<'a>(sheet: &'a Sheet) -> impl Iterator<Item = Choice> + 'a {
    // Nobody rolls every outcome equally often. Beside such a list, or under one, a column is a log
    // only if its heading says so.
    let lists = down::outcome_lists(sheet, &Choice::default()).unwrap_or_default();
    let has_list = across::is_header(&sheet.header)
        || lists.iter().any(|list| list.is_complete && list.is_known);
    let logs = columns::possible_readings(sheet, &log::is_usable).filter(move |reading| {
        let outcomes = &reading.written.numbers;
        let is_a_list = is_complete(outcomes) && come_equally_often(outcomes);
        !is_a_list && (!has_list || sheet.role(reading.columns[0]).names_rolls())
    });
    logs.flat_map(|reading| {
        let columns = names(sheet, &reading.columns);
        [None, Some(Counts::None)].map(|counts| Choice { columns: columns.clone(), counts })
    })
}
