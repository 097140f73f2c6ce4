//! The queens on the board during a search.
//!
//! They form a stack, since the last queen placed is the first to be lifted. Beside the stack is a
//! record of the queens on each column and diagonal, so that finding the attackers of a square
//! takes three look-ups instead of a loop.

use super::{Bits, Size, Solution, Square};

/// Queens in the order they were placed, at most one in a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queens {
    size: Size,
    stack: Vec<Square>,
    filled_rows: Bits,
    columns: Lines,
    falling: Lines,
    rising: Lines,
}

/// The queens on each of a set of parallel lines: the columns, or the diagonals of one direction.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Lines {
    /// For each line, the rows of the queens on it.
    rows: [Bits; 2 * Size::MAX],
    /// A bit for each line that has a queen, so that a whole row of squares can be tested at once.
    taken: u64,
}

impl Lines {
    const EMPTY: Self = Self { rows: [Bits(0); 2 * Size::MAX], taken: 0 };

    /// Adds the queen of `row` to `line`, or removes it if it is already there.
    #[inline]
    fn toggle(&mut self, line: usize, row: usize) {
        self.rows[line].toggle(row);
        // Clear the line's bit, then set it again if any queen is on the line.
        self.taken = self.taken & !(1 << line) | u64::from(!self.rows[line].is_empty()) << line;
    }
}

/// Returns the number of the `\` diagonal through `square`. Adding `Size::MAX` keeps the number
/// from being negative.
#[inline]
fn falling_line(square: Square) -> usize {
    Size::MAX + square.col - square.row
}

/// Returns the number of the `/` diagonal through `square`.
#[inline]
fn rising_line(square: Square) -> usize {
    square.row + square.col
}

impl Queens {
    /// Returns an empty board.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            stack: Vec::with_capacity(size.get()),
            filled_rows: Bits::default(),
            columns: Lines::EMPTY,
            falling: Lines::EMPTY,
            rising: Lines::EMPTY,
        }
    }

    pub fn of(size: Size, stack: impl IntoIterator<Item = Square>) -> Self {
        let mut queens = Self::new(size);
        stack.into_iter().for_each(|queen| queens.push(queen));
        queens
    }

    #[inline]
    pub fn push(&mut self, queen: Square) {
        debug_assert!(!self.filled_rows.contains(queen.row));
        self.stack.push(queen);
        self.toggle(queen);
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Square> {
        self.stack.pop().inspect(|&queen| self.toggle(queen))
    }

    /// Records `queen` in its row, column and diagonals, or erases it if it is already recorded.
    #[inline]
    fn toggle(&mut self, queen: Square) {
        self.filled_rows.toggle(queen.row);
        self.columns.toggle(queen.col, queen.row);
        self.falling.toggle(falling_line(queen), queen.row);
        self.rising.toggle(rising_line(queen), queen.row);
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns the queens in the order that they were placed.
    #[inline]
    pub fn stack(&self) -> &[Square] {
        &self.stack
    }

    #[inline]
    pub fn top(&self) -> Option<Square> {
        self.stack.last().copied()
    }

    /// Returns how many queens are on the board.
    #[inline]
    pub fn depth(&self) -> usize {
        self.stack.len()
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.depth() == self.size.get()
    }

    #[inline]
    pub fn all_columns(&self) -> Bits {
        Bits::below(self.size.get())
    }

    #[inline]
    pub fn unused_columns(&self) -> Bits {
        self.all_columns() - Bits(self.columns.taken)
    }

    /// Returns the first queen on the stack that is attacked by a queen in a row above it.
    pub fn first_clash(&self) -> Option<Square> {
        self.stack
            .iter()
            .copied()
            .find(|&queen| !(self.attackers(queen) & Bits::below(queen.row)).is_empty())
    }

    /// Returns the rows of the queens that share a column or a diagonal with `square`.
    #[inline]
    pub fn attackers(&self, square: Square) -> Bits {
        self.columns.rows[square.col]
            | self.falling.rows[falling_line(square)]
            | self.rising.rows[rising_line(square)]
    }

    /// Returns the columns of `row` that no queen attacks along a column or a diagonal.
    #[inline]
    pub fn safe_columns(&self, row: usize) -> Bits {
        // The diagonals that cross a row have consecutive numbers. Shifting by the number of the
        // leftmost one therefore lines up each diagonal's bit with the column where it crosses.
        let leftmost = Square::new(row, 0);
        let attacked = self.columns.taken
            | self.falling.taken >> falling_line(leftmost)
            | self.rising.taken >> rising_line(leftmost);
        self.all_columns() - Bits(attacked)
    }

    #[inline]
    pub fn unfilled_rows(&self) -> Bits {
        Bits::below(self.size.get()) - self.filled_rows
    }

    /// Returns the first unfilled row that has no safe square left.
    #[inline]
    pub fn starved_row(&self) -> Option<usize> {
        self.unfilled_rows().iter().find(|&row| self.safe_columns(row).is_empty())
    }

    /// Returns the unfilled row with the fewest safe squares. A tie goes to the row nearest the
    /// top.
    #[inline]
    pub fn tightest_row(&self) -> Option<usize> {
        self.unfilled_rows().iter().min_by_key(|&row| self.safe_columns(row).len())
    }

    /// Counts the squares that could still take a queen: a good guide to how much search is left.
    pub fn safe_square_count(&self) -> usize {
        self.unfilled_rows().iter().map(|row| self.safe_columns(row).len()).sum()
    }

    /// Returns the board as a solution. The board must be full, with no queen attacking another.
    pub fn to_solution(&self) -> Solution {
        Solution::from_squares(self.size, self.stack.iter().copied())
    }
}
