//! A solution of the puzzle, and the test of whether some queens form one.

use std::fmt;

use super::{Size, Square};

/// A full board on which no queen attacks another.
///
/// Solutions sort in the order that the plain search finds them, and print as their columns:
/// `0 4 7 5 2 6 1 3`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution {
    size: Size,
    /// The column of each row's queen. The entries beyond the board's last row are 0.
    columns: [u8; Size::MAX],
}

impl Solution {
    /// Builds a solution without checking it: the caller must know that `queens` solve the board.
    pub(crate) fn from_squares(size: Size, queens: impl IntoIterator<Item = Square>) -> Self {
        let mut columns = [0; Size::MAX];
        for queen in queens {
            columns[queen.row] = queen.col as u8;
        }
        Self { size, columns }
    }

    /// Returns the size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns the column of each row's queen, from the top row down.
    pub fn columns(&self) -> impl ExactSizeIterator<Item = usize> {
        self.columns[..self.size.get()].iter().map(|&col| usize::from(col))
    }

    /// Returns the column of the queen in `row`.
    #[inline]
    pub(crate) fn col(&self, row: usize) -> usize {
        self.columns[row].into()
    }

    /// Returns whether a queen stands on `square`.
    pub(crate) fn has(&self, square: Square) -> bool {
        self.col(square.row) == square.col
    }

    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> {
        self.columns().enumerate().map(|(row, col)| Square::new(row, col))
    }
}

/// Returns whether `queens` solve a board of `size`: there are n of them, and no two share a row, a
/// column or a diagonal. It does not check that the squares lie on the board.
#[inline]
pub fn is_solution(size: Size, queens: impl IntoIterator<Item = Square>) -> bool {
    // In each mask, a bit is 1 if a queen stands on that row, column or diagonal.
    let (mut rows, mut columns, mut rising, mut falling) = (0_u64, 0_u64, 0_u64, 0_u64);
    let mut count = 0;
    for Square { row, col } in queens {
        rows |= 1 << row;
        columns |= 1 << col;
        rising |= 1 << (row + col);
        falling |= 1 << (Size::MAX + row - col);
        count += 1;
    }
    // Two queens on one line set the same bit, which leaves fewer bits than queens.
    let has_one_line_each = |lines: u64| lines.count_ones() as usize == count;
    count == size.get() && [rows, columns, rising, falling].into_iter().all(has_one_line_each)
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (row, col) in self.columns().enumerate() {
            write!(f, "{}{col}", if row == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.columns()).finish()
    }
}
