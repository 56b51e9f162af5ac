//! Many sessions, on all the threads of the current rayon pool.
//!
//! Session `i` has dice of its own, whatever the strategy or the thread, and every sum is of whole
//! numbers, so threads never change a result.
//!
//! The plain rules take tens of nanoseconds a roll, but they meet the same few positions again and
//! again. So each thread asks them each question once, and keeps the answers in look-up tables.
//! `DESIGN.md` follows an example. The files, from the bottom up:
//!
//! - `columns` and `cues` number the kinds of roll and of news that a strategy can tell apart.
//! - `state` is where one session stands.
//! - `cuts` holds the tables for short cash, and `part` all the tables for some of the bets.
//! - `parts` decides into how many parts the strategy is divided.
//! - `lanes` holds many sessions side by side, and `batch` plays them on the parts' tables, with
//!   the help of `watch` and `pick`.
//! - `sampler` picks between those tables and the plain rules.
//! - `cost`, `endings` and `unseen` turn the sessions' endings into figures with intervals.

mod batch;
mod columns;
mod cost;
mod cues;
mod cuts;
mod endings;
mod lanes;
mod part;
mod parts;
mod pick;
mod sampler;
mod state;
mod unseen;
mod watch;

use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use dice_core::dice::random::Seed;

use super::{Distribution, Progress, Scenario, Summary};
use endings::Endings;
pub(super) use endings::Measure;
#[cfg(test)]
pub(super) use endings::Outcome;
pub(super) use parts::Limits;
pub(super) use sampler::Sampler;

/// The sessions in a thread's first batch, and in its largest. A large batch keeps many look-ups
/// under way at once. Past this size its lists crowd the tables out of the processor's cache.
const FIRST_BATCH: u64 = 16;
const LARGEST_BATCH: u64 = 2048;

/// A session that has come to this many rolls is a long one.
const LONG_STAY: u64 = 1 << 20;

/// Is asked whenever a session has played another [`LONG_STAY`] rolls, and is told what share of the
/// batch is done.
type MayGoOn<'a> = &'a dyn Fn(f64) -> bool;

/// A sample with a time limit still had long sessions to finish at twice that time.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("its sessions run to over a million rolls, which is too long to sample quickly")]
pub struct TooLong;

/// Which sessions to play: those numbered from 0 up to `sessions`, in a run with this seed.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub seed: Seed,
    pub sessions: u64,
    /// After this long, no more sessions are started. All that were started are finished, since
    /// dropping the slow ones would favour short sessions. So the result is that of a smaller
    /// sample with the same seed.
    pub time_limit: Option<Duration>,
}

/// How the sample's sessions end, with an interval for each figure.
pub fn summary(
    scenario: &Scenario,
    sample: Sample,
    progress: Progress,
) -> Result<Summary, TooLong> {
    Ok(play(scenario, sample, Measure::MoneyLeft, progress)?.summary(scenario))
}

/// The least bankroll with which no bet of a session is cut or skipped for lack of cash. The
/// scenario's own bankroll is ignored.
pub fn bankroll_needed(
    scenario: &Scenario,
    sample: Sample,
    progress: Progress,
) -> Result<Distribution, TooLong> {
    Ok(play(&scenario.with_cash_enough(), sample, Measure::BankrollNeeded, progress)?.amounts())
}

fn play(
    scenario: &Scenario,
    sample: Sample,
    measure: Measure,
    progress: Progress,
) -> Result<Endings, TooLong> {
    let Sample { seed, sessions, time_limit } = sample;
    let start = Instant::now();
    let next_session = AtomicU64::new(0);
    // Batches grow only while they are quick, so that the last one ends soon after the limit,
    // even if it falls back on the plain session and takes twenty times as long.
    let quick = time_limit.map_or(Duration::from_secs(1), |limit| limit / 25);
    let endings_by_thread = rayon::broadcast(|_| {
        let mut sampler = Sampler::new(scenario, seed, measure, Limits::USUAL);
        let mut endings = Endings::new(scenario, measure);
        let mut size = FIRST_BATCH;
        loop {
            let batch_start = Instant::now();
            let first = next_session.fetch_add(size, Ordering::Relaxed);
            let batch = first.min(sessions)..(first + size).min(sessions);
            if batch.is_empty() {
                return Ok(endings);
            }
            let share_of_sample = (batch.end - batch.start) as f64 / sessions as f64;
            let reported = Cell::new(0.0);
            let report = |share_of_batch: f64| {
                let share = share_of_batch.clamp(reported.get(), 1.0);
                progress((share - reported.replace(share)) * share_of_sample);
            };
            let may_go_on = |share_of_batch| {
                report(share_of_batch);
                time_limit.is_none_or(|limit| start.elapsed() < 2 * limit)
            };
            for outcome in sampler.play(batch, &may_go_on)? {
                endings.add(outcome);
            }
            report(1.0);
            if time_limit.is_some_and(|limit| start.elapsed() > limit) {
                return Ok(endings);
            }
            if batch_start.elapsed() < quick {
                size = LARGEST_BATCH.min(2 * size);
            }
        }
    });
    let endings: Vec<_> = endings_by_thread.into_iter().collect::<Result<_, _>>()?;
    Ok(endings.into_iter().reduce(Endings::merge).expect("a pool has a thread"))
}
