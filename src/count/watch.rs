//! How long work reports its progress and learns that it should stop.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Shared between a piece of work and whoever waits for it.
///
/// Work is measured in steps of the search, not in time, so what fits a budget is the same on
/// every machine.
#[derive(Debug)]
pub struct Watch {
    spent: AtomicU64,
    budget: AtomicU64,
}

/// The work was cancelled, or ran out of budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

impl Watch {
    pub fn unlimited() -> Self {
        Self::with_budget(u64::MAX)
    }

    pub fn with_budget(steps: u64) -> Self {
        Self { spent: AtomicU64::new(0), budget: AtomicU64::new(steps) }
    }

    /// Enough for the small boards, and over too soon to delay a frame.
    pub fn brief() -> Self {
        Self::with_budget(200_000)
    }

    /// Records work done, and tells whether there may be more.
    pub fn spend(&self, steps: u64) -> Result<(), Stopped> {
        let spent = self.spent.fetch_add(steps, Relaxed).saturating_add(steps);
        if spent < self.budget.load(Relaxed) { Ok(()) } else { Err(Stopped) }
    }

    pub fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    pub fn cancel(&self) {
        self.budget.store(0, Relaxed);
    }
}

impl fmt::Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the work was stopped")
    }
}

impl std::error::Error for Stopped {}
