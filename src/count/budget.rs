//! A budget limits a long computation, shows its progress, and lets another thread cancel it.
//!
//! The computation calls [`Budget::spend`] every so often, and gives up when that returns
//! [`Stopped`].

use std::fmt;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// Roughly how many steps the fast counting code covers in the time that the solver takes one.
const BULK_DISCOUNT: u64 = 32;

/// A limit on work, shared between the thread that does the work and any thread that waits for it.
///
/// Work is measured in steps of the search, not in time, so what fits a budget is the same on
/// every machine.
#[derive(Debug)]
pub struct Budget {
    /// The steps of the search covered so far, whether taken one by one or counted in bulk.
    steps: AtomicU64,
    /// The cost of the work so far, in which a step counted in bulk is only a fraction of a step.
    effort: AtomicU64,
    /// The effort at which the work must stop. Cancelling sets it to 0.
    limit: AtomicU64,
}

/// The error returned by work that was cancelled, or that ran out of budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

impl Budget {
    pub const fn unlimited() -> Self {
        Self::of(u64::MAX)
    }

    pub const fn of(steps: u64) -> Self {
        Self { steps: AtomicU64::new(0), effort: AtomicU64::new(0), limit: AtomicU64::new(steps) }
    }

    /// Returns a budget that is enough for small boards, but runs out too soon to delay the screen.
    pub fn brief() -> Self {
        Self::of(200_000)
    }

    /// Records steps that were taken one by one, and returns an error if the work must stop.
    pub fn spend(&self, steps: u64) -> Result<(), Stopped> {
        self.record(steps, steps)
    }

    /// Records steps that were counted in bulk, and returns an error if the work must stop. Such
    /// steps are much quicker, so they use up less of the budget.
    pub fn spend_in_bulk(&self, steps: u64) -> Result<(), Stopped> {
        self.record(steps, steps / BULK_DISCOUNT)
    }

    fn record(&self, steps: u64, effort: u64) -> Result<(), Stopped> {
        self.steps.fetch_add(steps, Relaxed);
        let effort = self.effort.fetch_add(effort, Relaxed).saturating_add(effort);
        if effort < self.limit.load(Relaxed) { Ok(()) } else { Err(Stopped) }
    }

    /// Returns roughly how many steps of the search have been covered.
    pub fn spent(&self) -> u64 {
        self.steps.load(Relaxed)
    }

    /// Makes the work stop the next time that it records any steps.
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
