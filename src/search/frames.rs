//! The stack as a debugger shows it: for each row, how far its loop over the columns has got.

use super::{Event, Solver, Strategy};
use crate::board::{Bits, Queens, Square};

/// What a row's loop has made of one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// Ruled out, so no queen goes there.
    Refused,
    /// A queen went there, and all that follows from it has been searched.
    Exhausted,
    /// The column that the loop is at.
    Current,
    Untried,
}

/// One call of the recursive search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub row: usize,
    /// The column that the loop is at: the board's size once it has run out.
    pub col: usize,
    /// Those whose branch is finished.
    pub searched: Bits,
    /// Those that have been ruled out, or that the strategy will not even try.
    pub refused: Bits,
}

impl Frame {
    /// The call that is trying `square`, with the queens of its callers on the board.
    pub(super) fn at(Square { row, col }: Square, strategy: Strategy, callers: &Queens) -> Self {
        let (passed, allowed) = (Bits::below(col), strategy.allowed(callers, row));
        let never_tried = callers.all_columns() - strategy.candidates(callers, row);
        Self { row, col, searched: passed & allowed, refused: (passed - allowed) | never_tried }
    }

    pub fn slot(&self, col: usize) -> Slot {
        if col == self.col {
            Slot::Current
        } else if self.searched.contains(col) {
            Slot::Exhausted
        } else if self.refused.contains(col) {
            Slot::Refused
        } else {
            Slot::Untried
        }
    }
}

/// A frame for each queen, then one for the row being tried if it has no queen.
pub(super) fn frames(solver: &Solver) -> Vec<Frame> {
    let mut below = Queens::new(solver.size());
    let mut frames = Vec::new();
    for &queen in solver.stack() {
        frames.push(Frame::at(queen, solver.strategy, &below));
        below.push(queen);
    }
    if let Some(Event::Reject { square, .. } | Event::Backtrack(square)) = solver.last {
        frames.push(Frame::at(square, solver.strategy, &below));
    }
    frames
}
