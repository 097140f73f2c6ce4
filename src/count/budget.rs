//! How long work reports its progress and learns that it should stop.

use std::fmt;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// About how many steps a kernel accounts for in the time that the solver takes one.
const BULK_DISCOUNT: u64 = 32;

/// Shared between a piece of work and whoever waits for it.
///
/// Work is measured in steps of the search, not in time, so what fits a budget is the same on
/// every machine.
#[derive(Debug)]
pub struct Budget {
    steps: AtomicU64,
    effort: AtomicU64,
    limit: AtomicU64,
}

/// The work was cancelled, or ran out of budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

impl Budget {
    pub const fn unlimited() -> Self {
        Self::of(u64::MAX)
    }

    pub const fn of(steps: u64) -> Self {
        Self { steps: AtomicU64::new(0), effort: AtomicU64::new(0), limit: AtomicU64::new(steps) }
    }

    /// Enough for the small boards, and over too soon to delay a frame.
    pub fn brief() -> Self {
        Self::of(200_000)
    }

    /// Records steps taken one by one, and tells whether there may be more.
    pub fn spend(&self, steps: u64) -> Result<(), Stopped> {
        self.record(steps, steps)
    }

    /// The same for steps that a kernel has counted, which is much quicker.
    pub fn spend_in_bulk(&self, steps: u64) -> Result<(), Stopped> {
        self.record(steps, steps / BULK_DISCOUNT)
    }

    fn record(&self, steps: u64, effort: u64) -> Result<(), Stopped> {
        self.steps.fetch_add(steps, Relaxed);
        let effort = self.effort.fetch_add(effort, Relaxed).saturating_add(effort);
        if effort < self.limit.load(Relaxed) { Ok(()) } else { Err(Stopped) }
    }

    /// About how many steps of the search have been covered.
    pub fn spent(&self) -> u64 {
        self.steps.load(Relaxed)
    }

    pub fn cancel(&self) {
        self.limit.store(0, Relaxed);
    }
}

impl fmt::Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the work was stopped")
    }
}

impl std::error::Error for Stopped {}
