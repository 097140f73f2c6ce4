//! Conditions at which a run stops.

use super::{Event, Execution, Seekable};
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
    /// Whether it holds at the current step, however the search got there.
    #[inline]
    pub fn holds(self, search: &Execution) -> bool {
        match (self, search.event()) {
            (Self::Solution, Some(Event::Solution { .. }))
            | (Self::Backtrack, Some(Event::Backtrack(_))) => true,
            (Self::Square(square), Some(Event::Place(queen))) => queen == square,
            (Self::Row(row), Some(Event::Reject { square, .. })) => square == Square::new(row, 0),
            (Self::Row(row), Some(Event::Place(queen))) if queen.row == row => {
                let snapshot = search.snapshot();
                let frame = snapshot.frames[snapshot.stack.len() - 1];
                frame.searched.is_empty()
                    && (frame.refused.is_empty() || !snapshot.strategy.rejects())
            }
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
