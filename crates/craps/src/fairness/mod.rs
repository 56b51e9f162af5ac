//! Are these dice fair? What a log holds, tests of it against fair dice, and a verdict.

pub mod hand;

use dice_core::dice::{Roll, Total};
use statrs::distribution::{Binomial, ChiSquared, ContinuousCDF, Discrete};

use hand::Hands;

/// How often fair dice may be called suspect, over all the tests together.
pub const FALSE_ALARMS: f64 = 0.05;
/// A chi-square test is trusted once every count is expected to reach this.
const LEAST_EXPECTED: u64 = 5;
/// The rarest total comes once in 36 rolls.
pub const ENOUGH_ROLLS: u64 = LEAST_EXPECTED * Roll::COUNT as u64;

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
    Faces,
    Sevens,
    LongestHand,
}

#[derive(Clone, Copy, Debug)]
pub struct Test {
    pub subject: Subject,
    /// Chi-square, the number of sevens, or the rolls of the longest hand.
    pub statistic: f64,
    /// The chance that fair dice stray this far. `None` if the log is too short to give it.
    pub p: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    TooShort,
    NoSignOfBias,
    Suspect(Vec<Subject>),
}

#[derive(Clone, Debug)]
pub struct Examination {
    pub rolls: u64,
    pub totals: Vec<Count>,
    /// Of both dice together. `None` for a log of totals.
    pub faces: Option<Vec<Count>>,
    pub sevens: Count,
    pub hands: Hands,
    pub tests: Vec<Test>,
}

impl Examination {
    pub fn of(log: impl Iterator<Item = Roll>, has_faces: bool) -> Self {
        let (mut seen, mut hands) = ([0; Roll::COUNT], Hands::default());
        for roll in log {
            seen[roll.index()] += 1;
            hands.add(roll.total());
        }
        let total = |total: Total| count(total.get(), &seen, |roll| [roll.total().get()]);
        let face = |face| count(face, &seen, |roll| roll.dice().map(|die| die.get()));
        let (rolls, sevens) = (seen.iter().sum(), total(Total::SEVEN));
        let totals: Vec<_> = Total::all().map(total).collect();
        let faces: Option<Vec<_>> = has_faces.then(|| (1..=6).map(face).collect());

        let mut tests = vec![chi_square(Subject::Totals, &totals)];
        tests.extend(faces.as_ref().map(|faces| chi_square(Subject::Faces, faces)));
        tests.push(sevens_test(sevens.seen, rolls));
        let (statistic, p) = (hands.longest as f64, Some(hands.chance_of_any()));
        tests.push(Test { subject: Subject::LongestHand, statistic, p });
        Self { rolls, totals, faces, sevens, hands, tests }
    }

    /// Each test gives fair dice another chance to look odd, so they share the false alarms
    /// equally (Bonferroni's rule). A test is failed when its p is below this.
    pub fn threshold(&self) -> f64 {
        FALSE_ALARMS / self.tests.len() as f64
    }

    pub fn verdict(&self) -> Verdict {
        let failed = self.tests.iter().filter(|test| test.p.is_some_and(|p| p < self.threshold()));
        let failed: Vec<_> = failed.map(|test| test.subject).collect();
        if self.rolls < ENOUGH_ROLLS {
            Verdict::TooShort
        } else if failed.is_empty() {
            Verdict::NoSignOfBias
        } else {
            Verdict::Suspect(failed)
        }
    }
}

/// Counts `value` among the numbers that each roll `shows`.
fn count<const N: usize>(
    value: u8,
    seen: &[u64; Roll::COUNT],
    shows: impl Fn(Roll) -> [u8; N],
) -> Count {
    let times = |roll| shows(roll).iter().filter(|&&shown| shown == value).count() as u64;
    let (rolls, ways) = (seen.iter().sum::<u64>(), Roll::all().map(times).sum::<u64>());
    let seen = Roll::all().map(|roll| times(roll) * seen[roll.index()]).sum();
    Count { value, seen, expected: (rolls * ways) as f64 / Roll::COUNT as f64 }
}

fn chi_square(subject: Subject, counts: &[Count]) -> Test {
    let term = |count: &Count| {
        let gap = count.seen as f64 - count.expected;
        gap * gap / count.expected
    };
    let statistic = counts.iter().map(term).sum();
    let fair = ChiSquared::new((counts.len() - 1) as f64).expect("there are several counts");
    let is_trusted = counts.iter().all(|count| count.expected >= LEAST_EXPECTED as f64);
    Test { subject, statistic, p: is_trusted.then(|| fair.sf(statistic)) }
}

/// Too few sevens are as odd as too many, so p is twice the smaller tail.
fn sevens_test(sevens: u64, rolls: u64) -> Test {
    let chance = f64::from(Total::SEVEN.ways()) / Roll::COUNT as f64;
    let fair = Binomial::new(chance, rolls).expect("the chance is between 0 and 1");
    // Summed outward, because the crate's own `cdf` is wrong near the mean of a very long log.
    let term = |sevens| Some(fair.pmf(sevens)).filter(|&term| term > 0.0);
    let tail: f64 = if sevens as f64 <= chance * rolls as f64 {
        (0..=sevens).rev().map_while(term).sum()
    } else {
        (sevens..=rolls).map_while(term).sum()
    };
    // An empty sum is -0.
    let p = (2.0 * tail.abs()).min(1.0);
    Test { subject: Subject::Sevens, statistic: sevens as f64, p: Some(p) }
}

#[cfg(test)]
mod tests {
    use dice_core::dice::random::{RandomDice, Seed};

    use super::*;

    /// The tests overlap, so together they stay somewhat under the share that they are allowed.
    #[test]
    fn fair_logs_are_flagged_about_as_often_as_stated() {
        const LOGS: u64 = 3000;
        for (rolls, has_faces) in [(180, true), (180, false), (2000, true)] {
            let is_flagged = |&log: &u64| {
                let dice = RandomDice::new(Seed(rolls as u64).stream(log)).take(rolls);
                Examination::of(dice, has_faces).verdict() != Verdict::NoSignOfBias
            };
            let share = (0..LOGS).filter(is_flagged).count() as f64 / LOGS as f64;
            assert!((0.025..0.06).contains(&share), "{rolls} rolls: {share}");
        }
    }

    /// At this size the binomial is the normal curve, with 31.73% beyond one deviation.
    #[test]
    fn the_sevens_test_holds_for_the_largest_log() {
        let (rolls, mean, deviation) = (115_200_000, 19_200_000, 4000);
        assert!((sevens_test(mean + deviation, rolls).p.unwrap() - 0.3173).abs() < 1e-3);
        assert!((sevens_test(mean - deviation / 100, rolls).p.unwrap() - 0.9920).abs() < 1e-3);
    }
}
