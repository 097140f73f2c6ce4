//! Conditions at which a run stops.

use super::frames::frames;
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
            (Self::Row(row), Some(Event::Place(queen))) if queen.row == row => frames(solver)
                .last()
                .is_some_and(|frame| frame.candidates.first() == Some(queen.col)),
            _ => false,
        }
    }

    pub fn fits(self, size: Size) -> bool {
        match self {
            Self::Solution | Self::Backtrack => true,
            Self::Row(row) => row < size.get(),
            Self::Square(square) => size.contains(square),
        }
    }
}
