//! The stack as a debugger shows it: for each row, how far its loop over the columns has got.

use std::cmp::Ordering;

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
    /// The columns that the strategy spends a step on.
    pub candidates: Bits,
    /// Those of them that it lets a queen stand on.
    pub allowed: Bits,
}

impl Frame {
    /// The call that is trying `square`, with the queens of its callers on the board.
    pub(super) fn at(square: Square, strategy: Strategy, callers: &Queens) -> Self {
        Self {
            row: square.row,
            col: square.col,
            candidates: strategy.candidates(callers, square.row),
            allowed: strategy.allowed(callers, square.row),
        }
    }

    pub fn slot(&self, col: usize) -> Slot {
        match (col.cmp(&self.col), self.allowed.contains(col)) {
            (Ordering::Equal, _) => Slot::Current,
            (Ordering::Less, true) => Slot::Exhausted,
            (Ordering::Less, false) => Slot::Refused,
            (Ordering::Greater, _) if self.candidates.contains(col) => Slot::Untried,
            (Ordering::Greater, _) => Slot::Refused,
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
