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
    /// Returns the rows of the `queens` that attack this square.
    pub(crate) fn attackers_among(self, queens: &[Self]) -> Bits {
        let attackers = queens.iter().filter(|queen| queen.line_to(self).is_some());
        Bits::of(attackers.map(|queen| queen.row))
    }

    /// Returns the square in `row` and `col`.
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// Returns the line along which queens on this square and on `other` would attack each other.
    /// Returns `None` if the two squares share no line, or are the same square.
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

    /// Returns the square that is one king's move nearer to `goal`, or `goal` if this is already
    /// it.
    pub(crate) fn toward(self, goal: Self) -> Self {
        let nearer = |from: usize, to: usize| to.clamp(from.saturating_sub(1), from + 1);
        Self::new(nearer(self.row, goal.row), nearer(self.col, goal.col))
    }
}
