//! The order in which a count fills the rows, and where each row lies in the masks.
//!
//! A board in a batch is three 32-bit masks: its free columns, and the diagonals taken each way.
//! A large board has more than 32 diagonals, so the masks are a window that slides down it. Its
//! top edge is the highest row still unfilled, and it reaches [`reach`] rows below that.

use crate::board::{Bits, Pins, Queens, Size};

/// One row to fill.
#[derive(Clone, Copy, Debug)]
pub struct Level {
    pub row: usize,
    /// The columns that the queens placed beforehand leave open in it.
    pub open: u32,
    /// The top edge of the window when its turn comes.
    pub top: usize,
}

#[derive(Debug)]
pub struct Plan {
    pub size: Size,
    pub levels: Vec<Level>,
    pub lookahead: Lookahead,
}

/// The rows in which a board has to have a safe square, or else be dropped. That loses no solution,
/// but it decides whose placements are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookahead {
    /// The plain search's.
    NextRow,
    /// Nobody's, but it is the quickest way to the solutions.
    FewRows,
    /// Those of forward checking. The board has at most 16 rows.
    AllRows,
}

/// How far below the window's top edge a whole row still fits in 32 bits.
pub fn reach(size: Size) -> usize {
    32 - size.get()
}

impl Plan {
    /// The rows below `queens`, from the top.
    pub fn top_down(queens: &Queens, lookahead: Lookahead) -> Self {
        let level = |row: usize| Level { row, open: queens.safe_columns(row).0 as u32, top: row };
        let levels = (queens.depth()..queens.size().get()).map(level).collect();
        Self { size: queens.size(), levels, lookahead }
    }

    /// The rows that have no pin, in an order that keeps the search narrow: first those with few
    /// open squares, and those near the middle, where a queen attacks the most.
    pub fn middle_out(pins: &Pins) -> Self {
        let n = pins.size().get();
        let mut unfilled = Bits::below(n) - Bits::of(pins.squares().iter().map(|pin| pin.row));
        let open: Vec<Bits> = (0..n).map(|row| pins.open_columns(row)).collect();
        // The weights are the best of a few that were measured at n = 16.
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
