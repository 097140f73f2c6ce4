//! Counting the search that always fills the row with the fewest safe squares.
//!
//! Each board chooses its own next row, so boards cannot go through in batches. Instead the safe
//! squares of all the rows are one short array, which the compiler works on as a vector.

use std::sync::LazyLock;

use super::batch::Placements;
use crate::board::{Queens, Square};

/// The largest board whose rows fit.
pub const LARGEST: usize = 16;

type Rows = [u16; LARGEST];

/// Added to the rank of a row that has its queen, or is off the board, so that it is never least.
const FILLED: u16 = 0x4000;

/// For each square, what a queen there leaves safe in the other rows.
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

/// Also returns the number of solutions. The board has to be still open.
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

/// The least of the rows' ranks: a row's safe squares times 16, plus its own number.
#[inline(always)]
fn tightest(safe: &Rows, filled: &Rows) -> i16 {
    let rank =
        |row: usize| ((safe[row].count_ones() as u16) << 4 | row as u16 | filled[row]) as i16;
    std::array::from_fn::<i16, LARGEST, _>(rank).into_iter().fold(i16::MAX, i16::min)
}

struct Count<'a> {
    left_safe: &'a [Rows],
    placed: Placements,
    solutions: u64,
}

impl Count<'_> {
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
            untried &= untried - 1;
            let safe = std::array::from_fn(|row| safe[row] & left_safe[row]);
            match tightest(&safe, &filled) {
                ..16 => self.placed.dead_ends += 1,
                rank => self.fill(&safe, filled, rank, rows_left - 1),
            }
        }
    }
}
