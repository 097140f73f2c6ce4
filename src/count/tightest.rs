//! Counts the work of the `mrv` strategy, which always fills the *tightest* row next: the one with
//! the fewest safe squares.
//!
//! Each board chooses its own next row, so boards cannot be processed in batches as in `batch.rs`.
//! Instead, the safe squares of all the rows of one board form a short array, which the compiler
//! works on with vector instructions.

use std::sync::LazyLock;

use super::batch::Placements;
use crate::board::{Queens, Square};

/// The largest board that this file can count, since it holds a row in a `u16`.
pub const LARGEST: usize = 16;

/// One 16-bit value for each row, usually a mask of the row's safe columns.
type Rows = [u16; LARGEST];

/// A large value that is added to the rank (see `tightest`) of a row that has a queen or is off the
/// board, so that the row is never chosen.
const FILLED: u16 = 0x4000;

/// For each square, row by row, the columns that a queen on it leaves safe in every other row.
static LEFT_SAFE: LazyLock<Vec<Rows>> = LazyLock::new(|| {
    let left_by = |queen: Square| {
        std::array::from_fn(|row| {
            let safe = (0..LARGEST).filter(|&col| queen.line_to(Square::new(row, col)).is_none());
            safe.map(|col| 1 << col).sum()
        })
    };
    (0..LARGEST * LARGEST)
        .map(|index| left_by(Square::new(index / LARGEST, index % LARGEST)))
        .collect()
});

/// Returns the queens that `mrv` places after `queens`, and the number of solutions that it finds.
/// The board must not be full, and every unfilled row must have a safe square.
pub fn placements_by_tightest_row(queens: &Queens) -> (Placements, u64) {
    let unfilled = queens.unfilled_rows();
    let safe = std::array::from_fn(|row| {
        if unfilled.contains(row) { queens.safe_columns(row).0 as u16 } else { 0 }
    });
    let filled = std::array::from_fn(|row| if unfilled.contains(row) { 0 } else { FILLED });
    let mut count = Count { left_safe: &LEFT_SAFE, placed: Placements::default(), solutions: 0 };
    count.fill(&safe, filled, tightest(&safe, &filled), unfilled.len());
    (count.placed, count.solutions)
}

/// Returns the rank of the tightest row. A row's rank is 16 times its number of safe squares, plus
/// its row number, so one minimum gives both the row and how many choices it has.
#[inline(always)]
fn tightest(safe: &Rows, filled: &Rows) -> i16 {
    let rank =
        |row: usize| ((safe[row].count_ones() as u16) << 4 | row as u16 | filled[row]) as i16;
    std::array::from_fn::<i16, LARGEST, _>(rank).into_iter().fold(i16::MAX, i16::min)
}

/// The running totals of the recursive search, and the table that it reads.
struct Count<'a> {
    left_safe: &'a [Rows],
    placed: Placements,
    solutions: u64,
}

impl Count<'_> {
    /// Tries a queen on each safe square of the row that `rank` names, and counts all that follows.
    fn fill(&mut self, safe: &Rows, mut filled: Rows, rank: i16, rows_left: usize) {
        let (row, choices) = (rank as usize % LARGEST, (rank >> 4) as u64);
        self.placed.per_row[row] += choices;
        if rows_left == 1 {
            self.solutions += choices;
            return;
        }
        filled[row] = FILLED;
        let mut untried = safe[row];
        while untried != 0 {
            let left_safe = &self.left_safe[row * LARGEST + untried.trailing_zeros() as usize];
            // Clear the lowest bit, which is the column just taken.
            untried &= untried - 1;
            let safe = std::array::from_fn(|row| safe[row] & left_safe[row]);
            match tightest(&safe, &filled) {
                // A rank below 16 means that some row has no safe square.
                ..16 => self.placed.dead_ends += 1,
                rank => self.fill(&safe, filled, rank, rows_left - 1),
            }
        }
    }
}
