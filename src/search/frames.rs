//! The call stack as a debugger would show it. Each *frame* is one call of the recursive search,
//! and records how far that call's loop over the columns has got.

use super::{Event, Solver, Strategy};
use crate::board::{Bits, Queens, Square};

/// The status of one column in a row's loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnStatus {
    /// The column is ruled out, so no queen goes there.
    Refused,
    /// The column had a queen, and everything that follows from that queen has been searched.
    Exhausted,
    /// The loop is at this column.
    Current,
    Untried,
}

/// One call of the recursive search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub row: usize,
    /// The column that the loop is at, or the board's size once the loop has run out of columns.
    pub col: usize,
    /// The columns that had a queen, and whose branches have been searched to the end.
    pub searched: Bits,
    /// The columns that have been rejected, or that the strategy will not even try.
    pub refused: Bits,
}

impl Frame {
    /// Returns the frame of the call that is trying the given square, when the queens placed by its
    /// `callers` are on the board.
    pub(super) fn at(Square { row, col }: Square, strategy: Strategy, callers: &Queens) -> Self {
        let (passed, allowed) = (Bits::below(col), strategy.allowed(callers, row));
        let never_tried = callers.all_columns() - strategy.candidates(callers, row);
        Self { row, col, searched: passed & allowed, refused: (passed - allowed) | never_tried }
    }

    pub fn slot(&self, col: usize) -> ColumnStatus {
        if col == self.col {
            ColumnStatus::Current
        } else if self.searched.contains(col) {
            ColumnStatus::Exhausted
        } else if self.refused.contains(col) {
            ColumnStatus::Refused
        } else {
            ColumnStatus::Untried
        }
    }
}

/// Returns a frame for each queen on the stack, then one for the row being tried if that row has no
/// queen.
pub(super) fn frames(solver: &Solver) -> Vec<Frame> {
    let mut callers = Queens::new(solver.size());
    let mut frames = Vec::new();
    for &queen in solver.stack() {
        frames.push(Frame::at(queen, solver.strategy, &callers));
        callers.push(queen);
    }
    if let Some(Event::Reject { square, .. } | Event::Backtrack(square)) = solver.last {
        frames.push(Frame::at(square, solver.strategy, &callers));
    }
    frames
}
