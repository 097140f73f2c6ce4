//! The size of a board, as a type that can hold only the sizes that the program supports.

use std::fmt;

use super::Square;

/// The side of a board, which is also the number of queens: 1 to 32, and 8 by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

impl Size {
    /// The largest side. At 32, a row of the board still fits the bits of a `u32`.
    pub const MAX: usize = 32;

    /// Returns the size of an `n` × `n` board.
    ///
    /// # Errors
    /// Fails if `n` is not from 1 to [`Size::MAX`].
    pub fn new(n: usize) -> Result<Self, SizeError> {
        if (1..=Self::MAX).contains(&n) { Ok(Self(n as u8)) } else { Err(SizeError(n)) }
    }

    /// Returns n, the number of squares along a side.
    #[inline]
    pub fn get(self) -> usize {
        usize::from(self.0)
    }

    pub(crate) fn contains(self, square: Square) -> bool {
        square.row.max(square.col) < self.get()
    }

    /// Returns the square in the last row and the last column.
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

/// The error that [`Size::new`] returns for a number that is not a supported size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SizeError(usize);

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is not a board size: sizes run from 1 to {}", self.0, Size::MAX)
    }
}

impl std::error::Error for SizeError {}
