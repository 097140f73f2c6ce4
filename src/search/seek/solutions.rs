//! An iterator over the solutions, in the order that the plain search finds them.
//!
//! It backtracks as the solver does, but it has no events to report, so it never looks at a square
//! that is attacked. It can be limited to the solutions that contain some *pins*, which are queens
//! fixed in advance.

use crate::board::{Bits, Pins, Size, Solution, Square};
use crate::count::{Budget, Stopped};

/// How many queens are placed between two checks of the budget, which can stop the search.
const STRIDE: u64 = 1 << 12;

/// The state of one row's loop over its columns. The three masks hold the squares of this row that
/// the queens above attack along columns, `\` diagonals and `/` diagonals.
#[derive(Clone, Copy, Default)]
struct RowLoop {
    columns: u64,
    falling: u64,
    rising: u64,
    /// The column of this row's queen, once it has one.
    col: usize,
    /// The safe columns that the loop has yet to try.
    untried: Bits,
}

pub struct Solutions {
    size: Size,
    /// For each row, the columns where a queen is allowed, whatever the search has placed so far.
    open: [Bits; Size::MAX],
    rows: [RowLoop; Size::MAX],
    /// The row being filled, which is also the number of queens above it.
    depth: usize,
    /// How many queens have been placed, for charging the budget.
    placed: u64,
    /// Whether the shortcuts of [`Self::maybe_canonical`] are on.
    skips_non_canonical: bool,
}

impl Solutions {
    pub fn all(size: Size) -> Self {
        Self::containing(&Pins::none(size))
    }

    /// Returns the solutions that have a queen on every one of `pins`.
    pub fn containing(pins: &Pins) -> Self {
        let size = pins.size();
        let open = std::array::from_fn(|row| pins.open_columns(row));
        let mut rows = [RowLoop::default(); Size::MAX];
        // If the pins leave some row with no open square, there is nothing to try.
        if open[..size.get()].iter().all(|columns: &Bits| !columns.is_empty()) {
            rows[0].untried = open[0];
        }
        Self { size, open, rows, depth: 0, placed: 0, skips_non_canonical: false }
    }

    /// Keeps only the solutions whose queen in row 0 is in one of `columns`.
    pub fn beginning_in(mut self, columns: Bits) -> Self {
        self.rows[0].untried = self.rows[0].untried & columns;
        self
    }

    /// Skips the solutions whose queen in row 0 is right of the middle. Each of them is the mirror
    /// image of an earlier solution.
    pub fn left_half(self) -> Self {
        let half = Bits::below(self.size.get().div_ceil(2));
        self.beginning_in(half)
    }

    /// Skips many of the solutions that are not *canonical*, meaning that they do not sort first
    /// among their own turns and flips. The caller must still test the solutions that remain.
    ///
    /// A solution is skipped if a queen on an edge is nearer to a corner than the queen of row 0 is
    /// to its corner, because some turn or flip of that solution then sorts earlier. There must be
    /// no pins.
    pub fn maybe_canonical(self) -> Self {
        Self { skips_non_canonical: true, ..self.left_half() }
    }

    /// Closes the edge squares below row 0 that are less than `distance` squares from a corner.
    #[cold]
    fn keep_from_corners(&mut self, distance: usize) {
        let n = self.size.get();
        let (all, sides) = (Bits::below(n), Bits::of([0, n - 1]));
        for row in 1..n {
            let is_near_corner = row < distance || n - 1 - row < distance;
            self.open[row] = if is_near_corner { all - sides } else { all };
        }
        self.open[n - 1] = self.open[n - 1] & (Bits::below(n - distance) - Bits::below(distance));
    }

    /// Skips the solutions that come before `board`.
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

    /// Returns the next solution, or `None` after the last. Fails if the budget runs out first.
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
                // The budget counts the solver's steps, which are about n for each queen placed.
                budget.spend(STRIDE * self.size.get() as u64)?;
            }
        }
    }

    /// Puts a queen in `col` of the current row, and starts the loop of the next.
    #[inline]
    fn descend(&mut self, col: usize) {
        if self.depth == 0 && self.skips_non_canonical {
            self.keep_from_corners(col);
        }
        let above = &mut self.rows[self.depth];
        above.col = col;
        let queen = 1 << col;
        let columns = above.columns | queen;
        // One row further down, each diagonal attacks one column further to its side.
        let falling = (above.falling | queen) << 1;
        let rising = (above.rising | queen) >> 1;
        self.depth += 1;
        let mut untried = self.open[self.depth] - Bits(columns | falling | rising);
        // `keep_from_corners` closes the two side columns in the last rows. On reaching the first
        // of those rows, the board is hopeless unless both columns already have their queens.
        let (n, sides) = (self.size.get(), 1 | 1 << (self.size.get() - 1));
        if self.skips_non_canonical
            && self.depth + self.rows[0].col == n
            && columns & sides != sides
        {
            untried = Bits::default();
        }
        self.rows[self.depth] = RowLoop { columns, falling, rising, col: 0, untried };
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        self.try_next(&Budget::unlimited()).expect("nothing stops it")
    }
}
