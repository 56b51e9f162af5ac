//! Known rolls, written in every layout with titles, shuffled rows and other columns, read as the
//! same rolls or are refused. They are never read as others.

use dice_core::dice::Roll;
use dice_core::dice::random::{Generator, RandomDice, Seed};
use proptest::prelude::*;
use rand::RngExt;

use super::super::{Choice, read};
use crate::fairness::{Kind, Record};

type Table = Vec<Vec<String>>;

/// Makes a file's random choices, and remembers whether they were all ordinary ones.
struct Writer {
    random: Generator,
    is_ordinary: bool,
}

impl Writer {
    fn pick<'a>(&mut self, words: &[&'a str]) -> &'a str {
        words[self.random.random_range(..words.len())]
    }

    fn toss(&mut self) -> bool {
        self.random.random_bool(0.4)
    }

    /// A heading that the reader knows, or now and then one that it does not.
    fn heading(&mut self, known: &[&str], unknown: &str) -> String {
        if self.random.random_bool(0.85) {
            return self.pick(known).into();
        }
        self.is_ordinary = false;
        unknown.into()
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        if self.toss() {
            for at in 1..items.len() {
                items.swap(at, self.random.random_range(..=at));
            }
        }
    }

    fn outcome_headings(&mut self, kind: Kind) -> Vec<String> {
        match kind {
            Kind::Faces => {
                let dice =
                    self.heading(&["die1,die2", "Die 1,Die 2", "Red die,Blue die"], "rot,blau");
                dice.split(',').map(String::from).collect()
            }
            Kind::Totals => vec![self.heading(&["Total", "Sum", "Sum of both dice"], "Summe")],
            Kind::OneDie => vec![self.heading(&["Face", "Die"], "Augen")],
        }
    }

    fn log(&mut self, kind: Kind, rolls: &[Roll]) -> Table {
        let mut table = vec![self.outcome_headings(kind)];
        table.extend(rolls.iter().map(|&roll| outcome(kind, roll)));
        if self.toss() {
            add_column(&mut table, 0, "Group", |row| (1 + 6 * row / rolls.len()).to_string());
        }
        if self.toss() {
            let heading = self.pick(&["Trial", "#", "", "Count", "Roll"]);
            add_column(&mut table, 0, heading, |row| (row + 1).to_string());
        }
        if self.toss() {
            let end = table[0].len();
            add_column(&mut table, end, "Notes", |row| ["", "off the table"][row % 2].into());
        }
        table
    }

    /// A row for each outcome, or for each outcome in each group.
    fn tally(&mut self, kind: Kind, rolls: &[Roll], groups: usize) -> Table {
        let mut rows = Vec::new();
        for group in 0..groups {
            let own: Vec<_> = rolls.iter().copied().skip(group).step_by(groups).collect();
            for listed in outcomes(kind) {
                let times = own.iter().filter(|&&roll| outcome(kind, roll) == listed).count();
                let mut row = Vec::from_iter((groups > 1).then(|| (group + 1).to_string()));
                row.extend(listed);
                row.push(times.to_string());
                rows.push(row);
            }
        }
        self.shuffle(&mut rows);
        let mut header = Vec::from_iter((groups > 1).then(|| "Group".to_owned()));
        header.extend(self.outcome_headings(kind));
        header.push(self.heading(&["Count", "Frequency", "Times rolled", "Observed"], "Anzahl"));
        let mut table = [vec![header], rows].concat();
        for heading in ["Percent", "Expected", "Frequency (%)"] {
            if self.toss() {
                let at = table[0].len() - usize::from(self.toss());
                add_column(&mut table, at, heading, |row| (2 + row * 5 % 11).to_string());
            }
        }
        table
    }

    /// A column of counts for each pupil, and perhaps one of their totals.
    fn pupils(&mut self, kind: Kind, rolls: &[Roll], pupils: usize) -> Table {
        let mut table = vec![self.outcome_headings(kind)];
        table.extend(outcomes(kind));
        let times = |row: usize, first: usize, step: usize| {
            let own = rolls.iter().skip(first).step_by(step);
            own.filter(|&&roll| outcome(kind, roll) == outcomes(kind)[row]).count().to_string()
        };
        for (pupil, name) in ('A'..).take(pupils).enumerate() {
            let end = table[0].len();
            add_column(&mut table, end, &format!("Pupil {name}"), |row| times(row, pupil, pupils));
        }
        if self.toss() {
            let end = table[0].len();
            add_column(&mut table, end, "Class total", |row| times(row, 0, 1));
        } else {
            self.is_ordinary = false;
        }
        table
    }

    fn text(&mut self, table: &Table) -> String {
        let separator = self.pick(&[",", ";", "\t"]);
        let line_end = self.pick(&["\n", "\r\n"]);
        let padding = separator.repeat(table[0].len() - 1);
        let title = self.pick(&["", "Our experiment", "Period 3", "Dice results for the class"]);
        let mut lines = vec![format!("{title}{padding}"), padding];
        lines.extend(table.iter().map(|row| row.join(separator)));
        lines.join(line_end)
    }
}

fn outcome(kind: Kind, roll: Roll) -> Vec<String> {
    let [first, second] = roll.dice().map(|die| die.to_string());
    match kind {
        Kind::Faces => vec![first, second],
        Kind::Totals => vec![roll.total().to_string()],
        Kind::OneDie => vec![first],
    }
}

fn outcomes(kind: Kind) -> Table {
    let mut all = Vec::new();
    for listed in Roll::all().map(|roll| outcome(kind, roll)) {
        if !all.contains(&listed) {
            all.push(listed);
        }
    }
    all
}

fn add_column(table: &mut Table, at: usize, heading: &str, cell: impl Fn(usize) -> String) {
    table[0].insert(at, heading.into());
    for (number, row) in table[1..].iter_mut().enumerate() {
        row.insert(at, cell(number));
    }
}

fn transposed(table: &Table) -> Table {
    (0..table[0].len()).map(|at| table.iter().map(|row| row[at].clone()).collect()).collect()
}

proptest! {
    #![proptest_config(dice_core::testing::seeded(1500))]

    #[test]
    fn rolls_come_back_the_same_or_are_refused(
        seed: u64,
        kind in prop::sample::select(&[Kind::Faces, Kind::Totals, Kind::OneDie][..]),
        layout in 0..6,
        size in 40..200_usize,
        groups in 2..8_usize,
    ) {
        let rolls: Vec<_> = RandomDice::new(Seed(seed)).take(size).collect();
        let mut writer = Writer { random: Seed(!seed).generator(), is_ordinary: true };
        let table = match (layout, kind) {
            (0, _) => writer.log(kind, &rolls),
            (1, _) => writer.tally(kind, &rolls, groups),
            (2, _) => writer.pupils(kind, &rolls, groups),
            (3, _) | (_, Kind::Faces) => writer.tally(kind, &rolls, 1),
            (4, _) => transposed(&writer.tally(kind, &rolls, 1)),
            _ => transposed(&writer.pupils(kind, &rolls, groups)),
        };
        let text = writer.text(&table);
        let is_right = |record: &Record| {
            let times = |listed: &Vec<String>| {
                rolls.iter().filter(|&&roll| outcome(kind, roll) == *listed).count() as u64
            };
            record.kind == kind && super::counts(record) == Vec::from_iter(outcomes(kind).iter().map(times))
        };
        match read(&text, &Choice::default()) {
            Ok(file) => prop_assert!(is_right(&file.record), "misread:\n{text}\n{file:?}"),
            Err(refused) => {
                prop_assert!(!writer.is_ordinary, "refused:\n{text}\n{refused:?}");
                let is_offered = refused.ways.iter().any(|way| is_right(&way.record));
                prop_assert!(is_offered, "not offered:\n{text}\n{refused:?}");
            }
        }
    }

    #[test]
    fn any_text_is_read_or_refused_in_one_clean_line(
        text in "(n,die1,die2\n|sum,count\n|face count\n|a,b\n|,1,2,3,4,5,6\n|face,1,2\n)?[0-7 ,;\t\"#a\r\n-]{0,40}",
    ) {
        match read(&text, &Choice::default()) {
            Ok(file) => prop_assert!(file.record.rolls() > 0),
            Err(refused) => prop_assert!(!refused.cause.contains(char::is_control)),
        }
    }
}
