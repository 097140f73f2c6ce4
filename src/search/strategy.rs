//! The choices that make one backtracking search differ from another.
//!
//! A strategy answers four questions, each from the queens on the board and nothing else. That is
//! what lets the solver work out its previous step as easily as its next.

use crate::board::{Bits, Queens, Square};

/// A way to search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// The textbook search: rows from the top, and every square tested against the queens above.
    #[default]
    Plain,
}

/// What a strategy makes of the board, just after a queen is placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solved,
    Open,
}

impl Strategy {
    /// The strategy's name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
        }
    }

    /// Which row gets the next queen?
    #[inline]
    pub(crate) fn next_row(self, queens: &Queens) -> usize {
        match self {
            Self::Plain => queens.depth(),
        }
    }

    /// Which columns of that row are worth a step?
    #[inline]
    pub(crate) fn candidates(self, queens: &Queens, _row: usize) -> Bits {
        match self {
            Self::Plain => queens.all_columns(),
        }
    }

    /// Which queens, by row, are seen to forbid this candidate?
    #[inline]
    pub(crate) fn objections(self, queens: &Queens, square: Square) -> Bits {
        match self {
            Self::Plain => queens.attackers(square),
        }
    }

    /// The candidates that meet no objection.
    pub(crate) fn allowed(self, queens: &Queens, row: usize) -> Bits {
        self.candidates(queens, row) & queens.safe_columns(row)
    }

    /// Is there any point in going deeper?
    #[inline]
    pub(crate) fn verdict(self, queens: &Queens) -> Verdict {
        if queens.is_full() { Verdict::Solved } else { Verdict::Open }
    }
}
