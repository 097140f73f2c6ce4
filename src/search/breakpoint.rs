//! Conditions at which a run stops.

use std::fmt;

use super::{Event, Solver};
use crate::board::{Size, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breakpoint {
    Solution,
    Backtrack,
    /// The search comes down to this row, and tries its first square.
    Row(usize),
    /// A queen is placed here.
    Square(Square),
}

impl Breakpoint {
    /// Whether it holds at the solver's current step, however the solver got there.
    #[inline]
    pub fn holds(self, solver: &Solver) -> bool {
        match (self, solver.event()) {
            (Self::Solution, Some(Event::Solution { .. }))
            | (Self::Backtrack, Some(Event::Backtrack(_))) => true,
            (Self::Square(square), Some(Event::Place(queen))) => queen == square,
            (Self::Row(row), Some(Event::Reject { square, .. })) => square == Square::new(row, 0),
            (Self::Row(row), Some(Event::Place(queen))) if queen.row == row => solver
                .frames()
                .last()
                .is_some_and(|frame| frame.candidates.first() == Some(queen.col)),
            _ => false,
        }
    }

    pub fn fits(self, size: Size) -> bool {
        match self {
            Self::Solution | Self::Backtrack => true,
            Self::Row(row) => row < size.get(),
            Self::Square(square) => square.row.max(square.col) < size.get(),
        }
    }
}

/// As it is typed.
impl fmt::Display for Breakpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solution => f.write_str("solution"),
            Self::Backtrack => f.write_str("backtrack"),
            Self::Row(row) => write!(f, "row={row}"),
            Self::Square(Square { row, col }) => write!(f, "{row},{col}"),
        }
    }
}
