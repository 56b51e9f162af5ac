//! How large a problem may be. Work is counted, never timed, so that a problem is taken or refused
//! alike on every machine. One unit is about a nanosecond of one core.

use std::hint::black_box;

use dice_core::dice::random::Seed;

use crate::session::{Scenario, Session, sampled};

const MOST_WORK: f64 = 1.2e11;
const MOST_BYTES: f64 = 8e8;
/// The work after which a forecast is trusted, if a smaller budget does not call for it sooner.
const TRIAL_WORK: f64 = 3e8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TooLarge {
    #[error("it needs over 800 MB")]
    Memory,
    #[error("it needs more memory than this process may have")]
    MemoryRefused,
    #[error("it would take too long")]
    Work,
}

#[derive(Clone, Copy, Debug)]
pub struct Budget {
    work: f64,
    /// The size up to which the system has been seen to have memory.
    granted: usize,
}

impl Budget {
    /// A few minutes of one core.
    pub const FULL: Self = Self { work: MOST_WORK, granted: 0 };

    /// What it would take to sample so many sessions instead, judging by a few of them.
    pub fn of_sampling(scenario: &Scenario, sessions: u64) -> Self {
        const TRIAL_SESSIONS: u64 = 50;
        const TRIAL_ROLLS: u64 = 500_000;
        const WORK_PER_SESSION: f64 = 50.0;
        let (mut tried, mut rolls) = (0, 0);
        while tried < TRIAL_SESSIONS && rolls < TRIAL_ROLLS {
            let (mut session, mut dice) = (Session::new(scenario), sampled::dice(Seed(0), tried));
            while rolls < TRIAL_ROLLS && session.step(&mut dice).is_some() {
                rolls += 1;
            }
            tried += 1;
        }
        let work_per_roll = 2.5 + 0.4 * scenario.strategy.bets().len() as f64;
        let per_session = WORK_PER_SESSION + work_per_roll * rolls as f64 / tried as f64;
        Self { work: MOST_WORK.min(per_session * sessions as f64), granted: 0 }
    }

    /// Whether enough has been done to judge the rest by.
    pub(super) fn has_tried(&self, work: f64) -> bool {
        work > TRIAL_WORK.min(self.work / 50.0)
    }

    /// Work that is done already does not count against what is left: finishing beats a late
    /// refusal.
    pub(super) fn allows(&self, work_left: f64, bytes_at_most: f64) -> Result<(), TooLarge> {
        if work_left > self.work {
            Err(TooLarge::Work)
        } else if bytes_at_most > MOST_BYTES {
            Err(TooLarge::Memory)
        } else {
            Ok(())
        }
    }

    /// Checks what has been used so far. A failed allocation would abort the process, so this asks
    /// the system ahead of time for room to grow into, and gives it straight back.
    pub(super) fn spend(&mut self, work: f64, bytes: usize) -> Result<(), TooLarge> {
        const LEEWAY: usize = 8 << 20;
        self.allows(work / 2.0, bytes as f64)?;
        if bytes > self.granted + LEEWAY {
            let mut room = Vec::<u8>::new();
            room.try_reserve_exact(bytes + 4 * LEEWAY).map_err(|_| TooLarge::MemoryRefused)?;
            black_box(room);
            self.granted = bytes;
        }
        Ok(())
    }
}
