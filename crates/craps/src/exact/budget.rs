//! How large a problem may be. Work is counted, never timed, so that a problem is taken or refused
//! alike on every machine. One unit of work is about a nanosecond of one core; the `WORK_PER_`
//! constants in the other files were measured with a profiler, and need only be roughly right.

use std::hint::black_box;

use super::NEGLIGIBLE;

/// The share of the work after which the rest is forecast. Before that, too few players may have
/// left to show how soon all will have.
const TRIAL_SHARE: f64 = 0.025;

/// Why a problem cannot be worked out exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TooLarge {
    /// It needs more memory than the [`Budget`] allows.
    #[error("it needs over 800 MB")]
    Memory,
    /// The system would not give it the memory.
    #[error("it needs more memory than this process may have")]
    MemoryRefused,
    /// It needs more work than the [`Budget`] allows.
    #[error("it would take too long")]
    Work,
}

/// The most work and memory that an exact answer may take. Work is counted and never timed, so a
/// problem that fits on one machine fits on any.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    most_work: f64,
    most_bytes: usize,
    work_done: f64,
    /// The size up to which the system has been seen to have memory.
    granted: usize,
}

impl Budget {
    /// A few minutes of one core, and 800 MB.
    pub const FULL: Self = Self::of(1.2e11);
    /// No longer than a player would care to wait: about a second. Its memory is small too, since
    /// each unit of work takes longer in a large table.
    pub const QUICK: Self = Self { most_bytes: 80_000_000, ..Self::of(1.2e9) };

    pub(crate) const fn of(most_work: f64) -> Self {
        Self { most_work, most_bytes: 800_000_000, work_done: 0.0, granted: 0 }
    }

    pub(super) fn work_done(&self) -> f64 {
        self.work_done
    }

    /// Checks what has been used so far. A failed allocation would abort the process, so this asks
    /// the system ahead of time for room to grow into, and gives it straight back.
    pub(super) fn spend(&mut self, work_done: f64, bytes: usize) -> Result<(), TooLarge> {
        const LEEWAY: usize = 8 << 20;
        self.work_done = work_done;
        if work_done > self.most_work {
            return Err(TooLarge::Work);
        }
        if bytes > self.most_bytes {
            return Err(TooLarge::Memory);
        }
        if bytes > self.granted + LEEWAY {
            let mut room = Vec::<u8>::new();
            room.try_reserve_exact(bytes + 4 * LEEWAY).map_err(|_| TooLarge::MemoryRefused)?;
            black_box(room);
            self.granted = bytes;
        }
        Ok(())
    }

    /// Refuses early what would be refused in the end. Rolls only get more work as the chances
    /// spread, so the rest takes at least the rolls that are left times the work of the last one.
    pub(super) fn forecast(&self, work_per_roll: f64, rolls_left: f64) -> Result<(), TooLarge> {
        let is_trusted = self.work_done > TRIAL_SHARE * self.most_work;
        let is_too_much = self.work_done + work_per_roll * rolls_left > self.most_work;
        if is_trusted && is_too_much { Err(TooLarge::Work) } else { Ok(()) }
    }
}

/// The chance of still playing, before and after the latest roll.
#[derive(Clone, Copy)]
pub(super) struct StillPlaying {
    pub before: f64,
    pub after: f64,
}

/// The rolls that are left to work out: those until the last, or until all but a negligible share of
/// players have left, if that is sooner.
///
/// If the latest roll took the chance of still playing from 0.1 to 0.09, and each further roll
/// takes a tenth too, it falls to 10^-10 in ln(0.09 / 10^-10) / ln(0.1 / 0.09) = 196 rolls.
pub(super) fn rolls_left(until_last: u64, playing: StillPlaying) -> f64 {
    let StillPlaying { before, after } = playing;
    let fall_per_roll = (before / after).ln().max(0.0);
    let until_all_have_left = (after / NEGLIGIBLE).ln() / fall_per_roll;
    (until_last as f64).min(until_all_have_left)
}
