//! What the solver reports: an event for each step, and a count of the events of each kind.

use crate::board::{Bits, Square};

/// One step of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A queen is placed on this square, and pushed on the stack.
    Place(Square),
    /// A square is tried and found to be attacked.
    Reject {
        /// The square that was tried.
        square: Square,
        /// The row of every queen that attacks the square.
        by: Bits,
    },
    /// The queen just placed completed a valid board, which
    /// [`Solver::solution`](super::Solver::solution) returns.
    Solution {
        /// How many solutions have been found, this one included.
        number: u64,
    },
    /// The strategy sees that the queen just placed cannot lead to a solution. The plain search
    /// never reports this event.
    DeadEnd {
        /// The row at fault: one with no safe square left, or the first whose queen is attacked.
        row: usize,
    },
    /// The top queen is popped, and lifted off this square. Every `Place` has a matching backtrack.
    Backtrack(Square),
}

impl Event {
    /// Returns the square that is tried or that a queen is lifted from, if the event has one.
    pub(crate) fn square(self) -> Option<Square> {
        match self {
            Self::Reject { square, .. } => Some(square),
            _ => self.moved_queen(),
        }
    }

    /// Returns the queen that is placed or lifted, or `None` if the event moves no queen.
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
    /// Returns the number of *moves*: queens placed, and queens lifted.
    pub(crate) fn moves(self) -> u64 {
        self.placed + self.backtracks
    }

    /// Returns the number of steps, which is the total of the events of every kind.
    #[inline]
    pub fn steps(&self) -> u64 {
        self.placed + self.rejected + self.solutions + self.dead_ends + self.backtracks
    }

    /// Returns the number of squares tried, whether they got a queen or were rejected.
    pub fn tried(&self) -> u64 {
        self.placed + self.rejected
    }

    /// Combines each counter with the same counter of `other`, for example by adding the two.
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
