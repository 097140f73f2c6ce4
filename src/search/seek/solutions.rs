//! Going through the solutions, in the order that the plain search finds them.
//!
//! This is the same backtracking as the solver's, but it has no events to report, so it never looks
//! at a square that is attacked.

use crate::board::{Bits, Pins, Size, Solution, Square};
use crate::count::{Budget, Stopped};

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
    /// Whether to skip many that a turn or a flip makes smaller.
    skips_relatives: bool,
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
        Self { size, open, rows, depth: 0, placed: 0, skips_relatives: false }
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

    /// Only those in which no queen on an edge is nearer to a corner than the first queen is to
    /// hers. Any other has a smaller image. There must be no pins.
    pub fn maybe_canonical(self) -> Self {
        Self { skips_relatives: true, ..self.left_half() }
    }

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
        if self.depth == 0 && self.skips_relatives {
            self.keep_from_corners(col);
        }
        let above = &mut self.rows[self.depth];
        above.col = col;
        let queen = 1 << col;
        let columns = above.columns | queen;
        let falling = (above.falling | queen) << 1;
        let rising = (above.rising | queen) >> 1;
        self.depth += 1;
        let mut untried = self.open[self.depth] - Bits(columns | falling | rising);
        // From here on the two side columns are closed, so they must have their queens.
        let (n, sides) = (self.size.get(), 1 | 1 << (self.size.get() - 1));
        if self.skips_relatives && self.depth + self.rows[0].col == n && columns & sides != sides {
            untried = Bits::default();
        }
        self.rows[self.depth] = Row { columns, falling, rising, col: 0, untried };
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        self.try_next(&Budget::unlimited()).expect("nothing stops it")
    }
}
