//! Squares, and the lines along which a queen attacks.

use super::Bits;

/// A square of the board. Rows and columns count from 0, and row 0 is at the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub col: usize,
}

/// One of the four lines through a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Row,
    Column,
    /// The `\` diagonal, along which `row - col` stays the same.
    Falling,
    /// The `/` diagonal, along which `row + col` stays the same.
    Rising,
}

impl Square {
    /// The rows of those of `queens` that attack it.
    pub(crate) fn attackers_among(self, queens: &[Self]) -> Bits {
        let attackers = queens.iter().filter(|queen| queen.line_to(self).is_some());
        Bits::of(attackers.map(|queen| queen.row))
    }

    /// The square in `row` and `col`.
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The line along which queens on these two squares would attack each other.
    pub(crate) fn line_to(self, other: Self) -> Option<Line> {
        if self == other {
            None
        } else if self.row == other.row {
            Some(Line::Row)
        } else if self.col == other.col {
            Some(Line::Column)
        } else if self.row + other.col == other.row + self.col {
            Some(Line::Falling)
        } else if self.row + self.col == other.row + other.col {
            Some(Line::Rising)
        } else {
            None
        }
    }

    /// The neighbouring square that is nearest to `goal`.
    pub(crate) fn toward(self, goal: Self) -> Self {
        let nearer = |from: usize, to: usize| to.clamp(from.saturating_sub(1), from + 1);
        Self::new(nearer(self.row, goal.row), nearer(self.col, goal.col))
    }
}
