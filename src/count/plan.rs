//! Plans a count: the order in which to fill the rows, and where each row lies in the bit masks.
//!
//! While counting, a board is three 32-bit masks: its free columns, and the diagonals that are
//! taken in each direction. A large board has more than 32 diagonals in each direction, so the
//! masks hold only the diagonals that cross a *window* of rows, which slides down the board. The
//! window's top edge is the highest row still unfilled, and it extends [`reach`] rows below that.

use crate::board::{Bits, Pins, Queens, Size};

/// One level of the search: a row to fill.
#[derive(Clone, Copy, Debug)]
pub struct Level {
    pub row: usize,
    /// The columns of this row that are not attacked by the queens placed before the count began.
    pub open: u32,
    /// The row at the top edge of the window when this row is filled.
    pub top: usize,
}

/// The rows that a count has to fill, in order, and how far it looks ahead.
#[derive(Debug)]
pub struct Plan {
    pub size: Size,
    pub levels: Vec<Level>,
    pub lookahead: Lookahead,
}

/// Which of the unfilled rows are checked after each queen is placed. A board is dropped if one of
/// them has no safe square. The choice never changes the number of solutions, but it decides which
/// strategy's placements are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookahead {
    /// Checks only the next row, which gives the placements of the plain search.
    NextRow,
    /// Checks the next few rows. This matches no strategy, but counts the solutions fastest.
    FewRows,
    /// Checks every row, which gives the placements of forward checking. The board must have at
    /// most 16 rows.
    AllRows,
}

/// Returns how far below the window's top edge a row can be, with all its diagonals still in the
/// masks. The top row needs n of the 32 bits, and each further row needs one more.
pub fn reach(size: Size) -> usize {
    32 - size.get()
}

impl Plan {
    /// Plans to fill the rows below `queens`, from the top down.
    pub fn top_down(queens: &Queens, lookahead: Lookahead) -> Self {
        let level = |row: usize| Level { row, open: queens.safe_columns(row).0 as u32, top: row };
        let levels = (queens.depth()..queens.size().get()).map(level).collect();
        Self { size: queens.size(), levels, lookahead }
    }

    /// Plans to fill the rows that have no pin (a queen fixed in advance), in an order that keeps
    /// the search narrow. It prefers rows with few open squares, and rows near the middle, where a
    /// queen attacks the most squares.
    pub fn middle_out(pins: &Pins) -> Self {
        let n = pins.size().get();
        let mut unfilled = Bits::below(n) - Bits::of(pins.squares().iter().map(|pin| pin.row));
        let open: Vec<Bits> = (0..n).map(|row| pins.open_columns(row)).collect();
        // A row scores 4 for each open square and 2 for each row between it and the middle, and the
        // lowest score goes first. The weights are the best of a few measured at n = 16.
        let breadth = |&row: &usize| 4 * open[row].len() + (2 * row).abs_diff(n - 1);
        let mut levels = Vec::with_capacity(n);
        while let Some(top) = unfilled.first() {
            let in_window = unfilled.iter().take_while(|row| row - top <= reach(pins.size()));
            let row = in_window.min_by_key(breadth).unwrap_or(top);
            levels.push(Level { row, open: open[row].0 as u32, top });
            unfilled.toggle(row);
        }
        Self { size: pins.size(), levels, lookahead: Lookahead::FewRows }
    }
}
