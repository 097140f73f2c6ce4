//! The three boolean arrays in which many n-queens programs record the columns and diagonals that
//! are taken.
//!
//! An entry that is true is called a *mark*. Placing a queen sets three marks: one for its column,
//! one for its rising (`/`) diagonal and one for its falling (`\`) diagonal.

use super::{Bits, Line, Size, Square};

/// The marks of one board, with each array stored as the set of its indices that are true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks {
    size: Size,
    columns: Bits,
    rising: Bits,
    falling: Bits,
}

impl Marks {
    /// The kinds of line that have an array. Rows need none, since each row gets only one queen.
    pub const LINES: [Line; 3] = [Line::Column, Line::Rising, Line::Falling];

    /// Returns the marks that `queens` set on an empty board.
    pub fn of(size: Size, queens: &[Square]) -> Self {
        let none = Bits::default();
        let mut marks = Self { size, columns: none, rising: none, falling: none };
        queens.iter().for_each(|&queen| marks.set(&Self::LINES, queen, true));
        marks
    }

    /// Returns the array index of the column or diagonal that passes through `square`.
    #[inline]
    pub fn index(&self, line: Line, Square { row, col }: Square) -> usize {
        match line {
            Line::Row | Line::Column => col,
            Line::Rising => row + col,
            // `row - col` can be negative, so n - 1 is added to make the indices start at 0.
            Line::Falling => row + self.size.get() - 1 - col,
        }
    }

    /// Returns the array for one kind of line: n entries for columns, or 2n - 1 for diagonals.
    pub fn array(&self, line: Line) -> Vec<bool> {
        let n = self.size.get();
        let length = if line == Line::Column { n } else { 2 * n - 1 };
        (0..length).map(|index| self.bits(line).contains(index)).collect()
    }

    /// Returns whether the `line` through `square` is marked as taken.
    #[inline]
    pub fn has(&self, line: Line, square: Square) -> bool {
        self.bits(line).contains(self.index(line, square))
    }

    /// Marks each of the `lines` through `square` if `value` is true, and clears it otherwise.
    #[inline]
    pub fn set(&mut self, lines: &[Line], square: Square, value: bool) {
        for &line in lines {
            if self.has(line, square) != value {
                let index = self.index(line, square);
                match line {
                    Line::Row | Line::Column => self.columns.toggle(index),
                    Line::Rising => self.rising.toggle(index),
                    Line::Falling => self.falling.toggle(index),
                }
            }
        }
    }

    #[inline]
    fn bits(&self, line: Line) -> Bits {
        match line {
            Line::Row | Line::Column => self.columns,
            Line::Rising => self.rising,
            Line::Falling => self.falling,
        }
    }
}
