//! Answering for each strategy in turn: exactly, or by sampling where that would take too long.

use std::io::Write;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use craps::exact::{Budget, TooLarge};
use craps::session::sampled::{Sample, TooLong};
use craps::session::{self, Scenario};
use craps::strategy::Flaw;
use dice_core::dice::random::Seed;
use dice_core::dice::source::SeedOption;
use dice_core::terminal::console::Console;
use dice_core::terminal::progress::Progress;
use dice_core::terminal::rows::{Cell, Rows};

use super::common::{ThreadsOption, seed_or_fresh, up_to};
use crate::report::{Answer, why_no_bet};

const USUAL_SESSIONS: u64 = 1_000_000;
/// How long a sample that nobody sized or seeded may go on.
const PATIENCE: Duration = Duration::from_millis(900);
const MOST_SESSIONS: u64 = 1_000_000_000_000;

#[derive(clap::Args)]
pub struct MethodOptions {
    /// Always calculate exactly, even if that takes minutes
    #[arg(long, conflicts_with_all = ["seed", "sessions"])]
    exact: bool,

    /// Estimate from this many simulated sessions [with --seed alone: 1,000,000]
    #[arg(long, value_name = "N", value_parser = up_to(MOST_SESSIONS))]
    sessions: Option<u64>,

    #[command(flatten)]
    pub threads: ThreadsOption,
}

/// The two ways to a command's answer.
pub struct Engines<T> {
    pub exact: fn(&Scenario, Budget, session::Progress) -> Result<T, TooLarge>,
    pub sampled: fn(&Scenario, Sample, session::Progress) -> Result<T, TooLong>,
    /// The size of the sample that gave an answer.
    pub sessions: fn(&T) -> f64,
    /// Whether any bet was made.
    pub has_bet: fn(&T) -> bool,
}

/// What a command wants to know of each strategy, and where its rows go.
pub struct Question<'a, T> {
    pub engines: Engines<T>,
    /// What the command still has to add to each answer.
    pub complete: &'a dyn Fn(&mut Answer<T>) -> Result<()>,
    pub export: Option<Export<'a, T>>,
}

pub struct Answers<T> {
    pub found: Vec<Answer<T>>,
    /// An error if something stopped the rest.
    pub ending: Result<()>,
}

type Lines<'a> = Box<dyn Iterator<Item = Vec<Cell>> + 'a>;

/// Rows that are written as soon as their strategy is done, so that Ctrl-C loses none.
pub struct Export<'a, T> {
    pub rows: Rows<'a>,
    pub of: for<'r> fn(&'r Answer<T>) -> Lines<'r>,
}

impl MethodOptions {
    pub fn answer<T: Send>(
        &self,
        question: Question<T>,
        scenarios: Vec<Scenario>,
        random: &SeedOption,
        console: &mut Console,
    ) -> Answers<T> {
        let Question { engines, complete, mut export } = question;
        let mut answers = Vec::new();
        let bar = Progress::uneven(scenarios.len() as f64);
        let answer_all = || {
            let pool = self.threads.pool()?;
            let method = self.method(random, console)?;
            for scenario in scenarios {
                let mut answer = pool.install(|| engines.answer(scenario, method, &bar))?;
                // An answer that cannot be completed has no row, but people are still shown it.
                let completed = complete(&mut answer);
                for remark in remarks(&answer, method) {
                    bar.above(|| console.remark(remark))?;
                }
                if let (Some(Export { rows, of }), Ok(())) = (&mut export, &completed) {
                    bar.above(|| rows.write(console, of(&answer)).and(console.flush()))?;
                }
                answers.push(answer);
                completed?;
            }
            Ok(())
        };
        let result = answer_all();
        drop(bar);
        let closed = export.map_or(Ok(()), |export| export.rows.finish(console));
        Answers { found: answers, ending: result.and(closed.map_err(Into::into)) }
    }

    fn method(&self, random: &SeedOption, console: &mut Console) -> Result<Method> {
        Ok(match (self.sessions, random.seed) {
            _ if self.exact => Method::Exact,
            (None, None) => Method::Either(Seed::from_os()?),
            (sessions, _) => Method::Sampled(Sample {
                seed: seed_or_fresh(random, console)?,
                sessions: sessions.unwrap_or(USUAL_SESSIONS),
                time_limit: None,
            }),
        })
    }
}

fn remarks<T>(answer: &Answer<T>, method: Method) -> Vec<String> {
    let Scenario { strategy, visit } = &answer.scenario;
    let mut remarks = Vec::new();
    // A flaw that explains it has been told already.
    if !answer.has_bet && !strategy.flaws(visit.bankroll).iter().any(Flaw::stops_all_bets) {
        remarks.push(why_no_bet(answer));
    }
    if let (Method::Either(seed), Some(Sample { sessions, .. })) = (method, answer.sample) {
        let name = &strategy.name;
        remarks.push(format!("To repeat {name}, add --seed {seed} --sessions {sessions}"));
    }
    remarks
}

#[derive(Clone, Copy)]
enum Method {
    Exact,
    Sampled(Sample),
    /// Exact if that is quick, and else as large a sample as there is time for.
    Either(Seed),
}

impl<T> Engines<T> {
    fn answer(&self, scenario: Scenario, method: Method, bar: &Progress) -> Result<Answer<T>> {
        let progress = &|done| bar.advance(done);
        let name = &scenario.strategy.name;
        let (found, sample) = match method {
            Method::Sampled(sample) => self.sample(&scenario, sample, progress)?,
            Method::Exact => match (self.exact)(&scenario, Budget::FULL, progress) {
                Ok(found) => (found, None),
                Err(why) => {
                    bail!("{name} is too large for --exact: {why}; leave out --exact to sample it")
                }
            },
            Method::Either(seed) => match (self.exact)(&scenario, Budget::QUICK, &|_| {}) {
                Ok(found) => {
                    progress(1.0);
                    (found, None)
                }
                Err(_) => {
                    let sample =
                        Sample { seed, sessions: USUAL_SESSIONS, time_limit: Some(PATIENCE) };
                    self.sample(&scenario, sample, progress)?
                }
            },
        };
        Ok(Answer { has_bet: (self.has_bet)(&found), scenario, found, sample, trip: None })
    }

    /// What was found, and the sample that was in fact played.
    fn sample(
        &self,
        scenario: &Scenario,
        sample: Sample,
        progress: session::Progress,
    ) -> Result<(T, Option<Sample>)> {
        let found = (self.sampled)(scenario, sample, progress).map_err(|why| {
            anyhow!(
                "{}: {why}; try fewer --rolls or a --win-goal, or give --sessions 100 and wait for them",
                scenario.strategy.name
            )
        })?;
        let sessions = (self.sessions)(&found) as u64;
        // A sample that was stopped by the clock has not reported all of its share.
        progress(1.0 - sessions as f64 / sample.sessions as f64);
        Ok((found, Some(Sample { sessions, ..sample })))
    }
}
