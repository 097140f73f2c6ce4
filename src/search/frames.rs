//! The stack as a debugger shows it: for each row, how far its loop over the columns has got.

use super::strategy::Verdict;
use super::{Event, Solver};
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
    pub fn slot(&self, col: usize) -> Slot {
        match (col.cmp(&self.col), self.allowed.contains(col)) {
            (std::cmp::Ordering::Equal, _) => Slot::Current,
            (std::cmp::Ordering::Less, true) => Slot::Exhausted,
            (std::cmp::Ordering::Less, false) => Slot::Refused,
            (std::cmp::Ordering::Greater, _) if self.candidates.contains(col) => Slot::Untried,
            (std::cmp::Ordering::Greater, _) => Slot::Refused,
        }
    }
}

impl Solver {
    /// A frame for each queen, then one for the row being tried if it has no queen.
    pub(crate) fn frames(&self) -> Vec<Frame> {
        let mut below = Queens::new(self.size());
        let mut frames = Vec::new();
        for &queen in self.stack() {
            frames.push(self.frame(&below, queen));
            below.push(queen);
        }
        if let Some(Event::Reject { square, .. } | Event::Backtrack(square)) = self.last {
            frames.push(self.frame(&below, square));
        }
        frames
    }

    /// At a backtrack, the frame that has just run out of columns, if that is why it happened.
    pub(crate) fn spent_frame(&self) -> Option<Frame> {
        let Some(Event::Backtrack(lifted)) = self.last else { return None };
        let mut before = self.queens.clone();
        before.push(lifted);
        (self.strategy.verdict(&before) == Verdict::Open).then(|| {
            self.frame(&before, Square::new(self.strategy.next_row(&before), self.size().get()))
        })
    }

    /// Whether this step lifts the last queen of a solution.
    pub(crate) fn lifts_a_solution(&self) -> bool {
        let mut before = self.clone();
        before.back();
        before.solution().is_some()
    }

    /// At a backtrack, the square at which the row resumes, unless it has run out too.
    pub(crate) fn resumes_at(&self) -> Option<Square> {
        match (self.last?, self.next_event()?) {
            (Event::Backtrack(_), Event::Place(square) | Event::Reject { square, .. }) => {
                Some(square)
            }
            _ => None,
        }
    }

    fn frame(&self, below: &Queens, at: Square) -> Frame {
        Frame {
            row: at.row,
            col: at.col,
            candidates: self.strategy.candidates(below, at.row),
            allowed: self.strategy.allowed(below, at.row),
        }
    }
}
