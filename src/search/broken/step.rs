//! How a recording stores one step: in three bytes, since it may hold millions.

use crate::board::Square;

/// A square in two bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packed(u8, u8);

impl From<Square> for Packed {
    fn from(square: Square) -> Self {
        Self(square.row as u8, square.col as u8)
    }
}

impl From<Packed> for Square {
    fn from(Packed(row, col): Packed) -> Self {
        Self::new(row.into(), col.into())
    }
}

/// An event, without all that the steps before it already tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// In a row that has no queen.
    Place(Packed),
    Reject(Packed),
    /// The program takes the board for a solution.
    Report,
    Backtrack,
}
