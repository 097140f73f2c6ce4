//! One step of a recorded search. It takes only three bytes, since a recording may hold millions.

use crate::board::Square;

/// A square's row and column, in one byte each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackedSquare(u8, u8);

impl From<Square> for PackedSquare {
    fn from(square: Square) -> Self {
        Self(square.row as u8, square.col as u8)
    }
}

impl From<PackedSquare> for Square {
    fn from(PackedSquare(row, col): PackedSquare) -> Self {
        Self::new(row.into(), col.into())
    }
}

/// An event of the search, without the details that can be worked out from the earlier steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordedStep {
    /// A queen is placed on this square, whose row must not have a queen already.
    Place(PackedSquare),
    Reject(PackedSquare),
    /// The program reports the board as a solution, rightly or wrongly.
    Report,
    Backtrack,
}
