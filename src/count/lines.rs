//! The classic three bit masks of a search that goes down the board.

use crate::board::Bits;

/// The columns of the next row that the queens above attack, along each kind of line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lines {
    pub(super) columns: u64,
    pub(super) falling: u64,
    pub(super) rising: u64,
}

impl Lines {
    #[inline]
    pub fn attacked(self) -> Bits {
        Bits(self.columns | self.falling | self.rising)
    }

    /// The same for the row below, once this row has a queen in `col`.
    #[inline]
    pub fn below(self, col: usize) -> Self {
        let queen = 1 << col;
        Self {
            columns: self.columns | queen,
            falling: (self.falling | queen) << 1,
            rising: (self.rising | queen) >> 1,
        }
    }
}
