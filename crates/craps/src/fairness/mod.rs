//! Are these dice fair? Tests of a log or a tally against fair dice, and what they come to.

mod chances;
pub mod file;
pub mod hand;
mod record;
mod short_log;

use dice_core::dice::{Roll, Total};

use crate::estimate::Estimate;
use crate::srr::Srr;
use hand::Hands;
pub use record::{Kind, Record};

/// How often fair dice may be called suspect, over all the tests together.
pub const FALSE_ALARMS: f64 = 0.05;
/// Fair dice roll a seven once in this many rolls.
pub const FAIR_SRR: f64 = Srr::FAIR.ratio();
/// The chi-square distribution is trusted once every count is expected to reach this.
const LEAST_EXPECTED: f64 = 5.0;
/// With fewer rolls, a 2 or a 12 is not expected even once, and the totals get no p-value.
const FEWEST_TOTALS: u64 = 36;
/// A log with fewer rolls of two dice is short: the rarest totals are expected under 5 times.
pub const LONG_LOG: u64 = 180;

/// How often a total or a face came up, and how often fair dice show it on average.
#[derive(Clone, Copy, Debug)]
pub struct Count {
    pub value: u8,
    pub seen: u64,
    pub expected: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Totals,
    /// Of one die, or of both together.
    Faces,
    Sevens,
    LongestHand,
    FirstDie,
    SecondDie,
}

#[derive(Clone, Debug)]
pub struct Test {
    pub subject: Subject,
    /// Chi-square, the number of sevens, or the rolls of the longest hand.
    pub statistic: f64,
    /// The chance that fair dice stray this far. `None` if the log is too short to give it.
    pub p: Option<f64>,
    /// What a chi-square test compares. Empty for the other tests.
    pub counts: Vec<Count>,
}

impl Test {
    pub fn degrees_of_freedom(&self) -> Option<u64> {
        (self.counts.len() as u64).checked_sub(1)
    }

    /// Seen or expected.
    pub fn highest_count(&self) -> f64 {
        self.counts.iter().map(|count| count.expected.max(count.seen as f64)).fold(0.0, f64::max)
    }
}

#[derive(Clone, Debug)]
pub struct Examination {
    pub rolls: u64,
    pub tests: Vec<Test>,
    /// `None` if the rolls have no order.
    pub hands: Option<Hands>,
    /// Whether the higher face always comes first, or always the lower. The two places in the log
    /// are then not two dice.
    pub is_sorted: bool,
}

impl Examination {
    pub fn of(record: &Record) -> Self {
        let Record { kind, ref seen, hands } = *record;
        let rolls = record.rolls();
        let first_die = counted(seen, |roll| roll.dice()[0].get() - 1);
        let second_die = counted(seen, |roll| roll.dice()[1].get() - 1);
        if kind == Kind::OneDie {
            let tests = vec![faces_test(Subject::Faces, first_die)];
            return Self { rolls, tests, hands, is_sorted: false };
        }
        let totals = counted(seen, |roll| roll.total().get() - 2);
        let mut tests = vec![totals_test(totals)];
        if kind == Kind::Faces {
            let both_dice = std::array::from_fn(|face| first_die[face] + second_die[face]);
            tests.push(faces_test(Subject::Faces, both_dice));
        }

        let sevens = totals[usize::from(Total::SEVEN.get() - 2)];
        let p = chances::binomial_two_sided(sevens, rolls, 1.0 / FAIR_SRR);
        tests.push(exact_test(Subject::Sevens, sevens, p));
        if let Some(hands) = hands {
            tests.push(exact_test(Subject::LongestHand, hands.longest, hands.chance_of_any()));
        }

        let is_sorted = kind == Kind::Faces && is_sorted(seen);
        if kind == Kind::Faces && !is_sorted {
            tests.push(faces_test(Subject::FirstDie, first_die));
            tests.push(faces_test(Subject::SecondDie, second_die));
        }
        Self { rolls, tests, hands, is_sorted }
    }

    /// The rolls for each seven, which is infinite if none came. `None` for one die. The interval
    /// holds 6 exactly when the p-value of the sevens is at least 0.05.
    pub fn srr(&self) -> Option<Estimate> {
        let sevens = self.tests.iter().find(|test| test.subject == Subject::Sevens)?.statistic;
        let [rarest, commonest] = chances::binomial_interval(sevens as u64, self.rolls);
        let value = self.rolls as f64 / sevens;
        Some(Estimate { value, low: 1.0 / commonest, high: 1.0 / rarest })
    }

    /// The tests that have enough rolls.
    pub fn valid_tests(&self) -> usize {
        self.tests.iter().filter(|test| test.p.is_some()).count()
    }

    /// Each test gives fair dice another chance to look odd, so they share the false alarms
    /// equally (Bonferroni's rule). A test is flagged when its p is below this.
    pub fn threshold(&self) -> f64 {
        FALSE_ALARMS / self.valid_tests() as f64
    }

    /// `None` for a test with too few rolls.
    pub fn is_flagged(&self, test: &Test) -> Option<bool> {
        test.p.map(|p| p < self.threshold())
    }

    pub fn flagged(&self) -> Vec<Subject> {
        let flagged = self.tests.iter().filter(|test| self.is_flagged(test) == Some(true));
        flagged.map(|test| test.subject).collect()
    }
}

/// Adds each pair's count to its place.
fn counted<const PLACES: usize>(
    seen: &[u64; Roll::COUNT],
    place: impl Fn(Roll) -> u8,
) -> [u64; PLACES] {
    let mut counts = [0; PLACES];
    for roll in Roll::all() {
        counts[usize::from(place(roll))] += seen[roll.index()];
    }
    counts
}

fn is_sorted(seen: &[u64; Roll::COUNT]) -> bool {
    let came = Roll::all().filter(|roll| seen[roll.index()] > 0).map(Roll::dice);
    came.clone().all(|[first, second]| first <= second)
        || came.clone().all(|[first, second]| first >= second)
}

fn totals_test(seen: [u64; 11]) -> Test {
    let ways = Total::all().map(|total| (total.get(), total.ways()));
    let mut test = chi_square(Subject::Totals, &seen, ways);
    if (FEWEST_TOTALS..LONG_LOG).contains(&seen.iter().sum()) {
        test.p = Some(short_log::totals_tail(&seen));
    }
    test
}

fn faces_test(subject: Subject, seen: [u64; 6]) -> Test {
    chi_square(subject, &seen, (1..=6).map(|face| (face, 1)))
}

/// `ways` gives each value, and the number of equally likely ways in which it comes.
fn chi_square(
    subject: Subject,
    seen: &[u64],
    ways: impl Iterator<Item = (u8, u8)> + Clone,
) -> Test {
    let all_seen: u64 = seen.iter().sum();
    let all_ways: f64 = ways.clone().map(|(_, ways)| f64::from(ways)).sum();
    let count = |((value, ways), &seen)| Count {
        value,
        seen,
        expected: (all_seen * u64::from(ways)) as f64 / all_ways,
    };
    let counts: Vec<_> = ways.zip(seen).map(count).collect();
    let term = |count: &Count| {
        let gap = count.seen as f64 - count.expected;
        gap * gap / count.expected
    };
    let statistic = counts.iter().map(term).sum();
    let is_trusted = counts.iter().all(|count| count.expected >= LEAST_EXPECTED);
    let p = is_trusted.then(|| chances::chi_square_tail(statistic, counts.len() as u64 - 1));
    Test { subject, statistic, p, counts }
}

fn exact_test(subject: Subject, statistic: u64, p: f64) -> Test {
    Test { subject, statistic: statistic as f64, p: Some(p), counts: Vec::new() }
}

#[cfg(test)]
mod tests;
