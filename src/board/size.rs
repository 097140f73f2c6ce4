//! How large a board is.

use std::fmt;

use super::Square;

/// The side of a board, which is also the number of queens: 1 to 32, and 8 by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

impl Size {
    /// The largest side. At 32, a row of the board still fits the bits of a `u32`.
    pub const MAX: usize = 32;

    /// The size of an `n` × `n` board.
    ///
    /// # Errors
    /// If `n` is not from 1 to [`Size::MAX`].
    pub fn new(n: usize) -> Result<Self, SizeError> {
        if (1..=Self::MAX).contains(&n) { Ok(Self(n as u8)) } else { Err(SizeError(n)) }
    }

    /// The side as a number.
    #[inline]
    pub fn get(self) -> usize {
        usize::from(self.0)
    }

    pub(crate) fn contains(self, square: Square) -> bool {
        square.row.max(square.col) < self.get()
    }

    /// The square opposite the first.
    pub(crate) fn last_square(self) -> Square {
        Square::new(self.get() - 1, self.get() - 1)
    }
}

impl Default for Size {
    fn default() -> Self {
        Self(8)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A number that is not the side of any board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SizeError(usize);

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is not a board size: sizes run from 1 to {}", self.0, Size::MAX)
    }
}

impl std::error::Error for SizeError {}

impl Size {
    /// n!: the boards with one queen in each row and each column.
    pub(crate) fn permutations(self) -> f64 {
        (1..=self.get()).map(|factor| factor as f64).product()
    }

    /// nⁿ: the boards with one queen in each row.
    pub(crate) fn arrangements(self) -> f64 {
        (self.get() as f64).powi(self.get() as i32)
    }
}
