//! What the solver reports: one event a step, and how many there have been of each kind.

use crate::board::{Bits, Square};

/// One step of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A queen is pushed.
    Place(Square),
    /// A square is tried and found to be attacked.
    Reject {
        /// The square that was tried.
        square: Square,
        /// The row of every queen that attacks it.
        by: Bits,
    },
    /// The queen just placed completed a valid board, which [`Solver::solution`](super::Solver::solution) gives.
    Solution {
        /// How many solutions have been found, this one included.
        number: u64,
    },
    /// The queen just placed is seen to lead nowhere. The plain search never sees this.
    DeadEnd {
        /// The row that shows it: one with no safe square left, or the first that is attacked.
        row: usize,
    },
    /// The top queen is popped. Every `Place` has one.
    Backtrack(Square),
}

impl Event {
    /// The square that is tried, or that a queen is lifted from.
    pub(crate) fn square(self) -> Option<Square> {
        match self {
            Self::Reject { square, .. } => Some(square),
            _ => self.moved_queen(),
        }
    }

    /// The queen that is placed or lifted, if the event is such a move.
    pub(crate) fn moved_queen(self) -> Option<Square> {
        match self {
            Self::Place(queen) | Self::Backtrack(queen) => Some(queen),
            _ => None,
        }
    }
}

/// How many events of each kind there have been.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Queens placed.
    pub placed: u64,
    /// Squares rejected.
    pub rejected: u64,
    /// Solutions found.
    pub solutions: u64,
    /// Dead ends seen.
    pub dead_ends: u64,
    /// Queens popped.
    pub backtracks: u64,
}

impl Counts {
    /// The events of every kind together.
    #[inline]
    pub fn steps(&self) -> u64 {
        self.placed + self.rejected + self.solutions + self.dead_ends + self.backtracks
    }

    /// The squares tried, whether placed or rejected.
    pub fn tried(&self) -> u64 {
        self.placed + self.rejected
    }

    /// Each counter combined with its namesake in `other`.
    pub(super) fn merged(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self {
            placed: combine(self.placed, other.placed),
            rejected: combine(self.rejected, other.rejected),
            solutions: combine(self.solutions, other.solutions),
            dead_ends: combine(self.dead_ends, other.dead_ends),
            backtracks: combine(self.backtracks, other.backtracks),
        }
    }
}
