//! Answering for each strategy in turn: exactly, or by sampling where that is quicker.

use std::io::Write;
use std::sync::Mutex;

use anyhow::{Result, bail};
use craps::exact::{Budget, TooLarge};
use craps::session::sampled::Sample;
use craps::session::{self, Scenario};
use dice_core::dice::source::SeedOption;
use dice_core::terminal::console::Console;
use dice_core::terminal::progress::Progress;
use dice_core::terminal::rows::{Cell, Rows};

use super::common::{ThreadsOption, seed_or_fresh, up_to};
use crate::report::Answer;

const USUAL_SESSIONS: u64 = 1_000_000;
const MOST_SESSIONS: u64 = 1_000_000_000_000;

#[derive(clap::Args)]
pub struct MethodOptions {
    /// Insist on exact figures, even where sampling is quicker
    #[arg(long, conflicts_with_all = ["seed", "sessions"])]
    exact: bool,

    /// Sample this many sessions, as --seed does too [default: 1,000,000]
    #[arg(long, value_name = "N", value_parser = up_to(MOST_SESSIONS))]
    sessions: Option<u64>,

    #[command(flatten)]
    pub threads: ThreadsOption,
}

/// A question's two ways to an answer.
pub struct Question<T> {
    pub exact: fn(&Scenario, Budget, session::Progress) -> Result<T, TooLarge>,
    pub sampled: fn(&Scenario, Sample, session::Progress) -> T,
}

type Lines<'a> = Box<dyn Iterator<Item = Vec<Cell>> + 'a>;

/// Rows that are written as soon as their strategy is done, so that Ctrl-C loses none.
pub struct Export<'a, T> {
    pub rows: Rows<'a>,
    pub of: for<'r> fn(&'r Answer<T>) -> Lines<'r>,
}

impl MethodOptions {
    /// The answers that were found, and the failure that stopped the rest, if any.
    pub fn answer<T: Send>(
        &self,
        question: Question<T>,
        scenarios: Vec<Scenario>,
        random: &SeedOption,
        mut export: Option<Export<T>>,
        console: &mut Console,
    ) -> (Vec<Answer<T>>, Result<()>) {
        let (mut answers, mut seed) = (Vec::new(), random.seed);
        let sessions = self.sessions.unwrap_or(USUAL_SESSIONS);
        let is_sampled = self.sessions.is_some() || seed.is_some();
        let bar = Progress::new(scenarios.len() as f64);
        let answer_all = || {
            let pool = self.threads.pool()?;
            for scenario in scenarios {
                // An exact attempt that is given up has used some of this strategy's share.
                let share_left = Mutex::new(1.0);
                let attempt = |done: f64| {
                    *share_left.lock().expect("nothing panics here") -= done;
                    bar.advance(done);
                };
                let budget = || {
                    if self.exact { Budget::FULL } else { Budget::of_sampling(&scenario, sessions) }
                };
                let exact = (!is_sampled)
                    .then(|| pool.install(|| (question.exact)(&scenario, budget(), &attempt)));
                let (found, sample) = match exact {
                    Some(Ok(found)) => (found, None),
                    Some(Err(why)) if self.exact => bail!(
                        "{} is too large for --exact: {why}; leave out --exact to sample it",
                        scenario.strategy.name
                    ),
                    _ => {
                        let fresh = bar.above(|| seed_or_fresh(&SeedOption { seed }, console))?;
                        let sample = Sample { seed: *seed.insert(fresh), sessions };
                        let share = *share_left.lock().expect("nothing panics here");
                        let progress = |done: f64| bar.advance(done * share);
                        (
                            pool.install(|| (question.sampled)(&scenario, sample, &progress)),
                            Some(sample),
                        )
                    }
                };
                let answer = Answer { scenario, found, sample };
                if let Some(Export { rows, of }) = &mut export {
                    bar.above(|| rows.write(console, of(&answer)).and(console.flush()))?;
                }
                answers.push(answer);
            }
            Ok(())
        };
        let result = answer_all();
        drop(bar);
        let closed = export.map_or(Ok(()), |export| export.rows.finish(console));
        (answers, result.and(closed.map_err(Into::into)))
    }
}
