//! Going through the solutions, in the order that the plain search finds them.
//!
//! This is the same backtracking as the solver's, but it has no events to report, so it never looks
//! at a square that is attacked.

use crate::board::{Bits, Pins, Size, Solution, Square};
use crate::budget::{Budget, Stopped};

/// Queens placed between two looks at the budget.
const STRIDE: u64 = 1 << 12;

/// One row's loop, with the columns that the queens above attack in it along each kind of line.
#[derive(Clone, Copy, Default)]
struct Row {
    columns: u64,
    falling: u64,
    rising: u64,
    col: usize,
    untried: Bits,
}

pub struct Solutions {
    size: Size,
    /// For each row, the columns that a queen may have.
    open: [Bits; Size::MAX],
    rows: [Row; Size::MAX],
    depth: usize,
    placed: u64,
}

impl Solutions {
    pub fn all(size: Size) -> Self {
        Self::containing(&Pins::none(size))
    }

    pub fn containing(pins: &Pins) -> Self {
        let size = pins.size();
        let open = std::array::from_fn(|row| pins.open_columns(row));
        let mut rows = [Row::default(); Size::MAX];
        if open[..size.get()].iter().all(|columns: &Bits| !columns.is_empty()) {
            rows[0].untried = open[0];
        }
        Self { size, open, rows, depth: 0, placed: 0 }
    }

    /// Only those whose first queen is in one of `columns`.
    pub fn beginning_in(mut self, columns: Bits) -> Self {
        self.rows[0].untried = self.rows[0].untried & columns;
        self
    }

    /// Without those that begin on the right, each of which has a smaller mirror image.
    pub fn left_half(self) -> Self {
        let half = Bits::below(self.size.get().div_ceil(2));
        self.beginning_in(half)
    }

    /// Skips those that come before `board`.
    pub fn starting_at(mut self, board: Solution) -> Self {
        for queen in board.squares() {
            let row = &mut self.rows[queen.row];
            row.untried = row.untried - Bits::below(queen.col);
            if !row.untried.contains(queen.col) || queen.row + 1 == self.size.get() {
                break;
            }
            row.untried.toggle(queen.col);
            self.descend(queen.col);
        }
        self
    }

    /// The next solution, unless the budget runs out first.
    pub fn try_next(&mut self, budget: &Budget) -> Result<Option<Solution>, Stopped> {
        loop {
            let row = &mut self.rows[self.depth];
            let Some(col) = row.untried.first() else {
                if self.depth == 0 {
                    return Ok(None);
                }
                self.depth -= 1;
                continue;
            };
            row.untried.toggle(col);
            if self.depth + 1 == self.size.get() {
                row.col = col;
                let queens = (0..self.size.get()).map(|row| Square::new(row, self.rows[row].col));
                return Ok(Some(Solution::from_squares(self.size, queens)));
            }
            self.descend(col);
            self.placed += 1;
            if self.placed.is_multiple_of(STRIDE) {
                // The solver tries about a row of squares for each queen that it places.
                budget.spend(STRIDE * self.size.get() as u64)?;
            }
        }
    }

    /// Puts a queen in `col` of the current row, and starts the loop of the next.
    #[inline]
    fn descend(&mut self, col: usize) {
        let above = &mut self.rows[self.depth];
        above.col = col;
        let queen = 1 << col;
        let columns = above.columns | queen;
        let falling = (above.falling | queen) << 1;
        let rising = (above.rising | queen) >> 1;
        self.depth += 1;
        let untried = self.open[self.depth] - Bits(columns | falling | rising);
        self.rows[self.depth] = Row { columns, falling, rising, col: 0, untried };
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        self.try_next(&Budget::unlimited()).expect("nothing stops it")
    }
}
