//! Pins: queens that are fixed on the board in advance, usually by the user.
//!
//! Pins narrow a question down to the solutions that contain them, as in "how many solutions have a
//! queen in this corner?"

use super::{Bits, Size, Solution, Square, Symmetry};

/// A set of squares that hold queens. The queens may attack each other, and even share a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pins {
    size: Size,
    /// The pinned squares, in the order that they were added.
    squares: Vec<Square>,
}

impl Pins {
    pub fn none(size: Size) -> Self {
        Self { size, squares: Vec::new() }
    }

    /// Pins each of `squares`. A square that is listed twice gets only one pin.
    pub fn of(size: Size, squares: impl IntoIterator<Item = Square>) -> Self {
        let mut pins = Self::none(size);
        for square in squares {
            if !pins.squares.contains(&square) {
                pins.squares.push(square);
            }
        }
        pins
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    pub fn is_empty(&self) -> bool {
        self.squares.is_empty()
    }

    /// Returns these pins with `square` added, or with it removed if it was already pinned.
    pub fn toggled(mut self, square: Square) -> Self {
        match self.squares.iter().position(|&pin| pin == square) {
            Some(index) => _ = self.squares.remove(index),
            None => self.squares.push(square),
        }
        self
    }

    /// Returns these pins after the board is turned or flipped by `symmetry`.
    pub fn image(&self, symmetry: Symmetry) -> Self {
        let squares = self.squares.iter().map(|&pin| symmetry.apply(self.size, pin)).collect();
        Self { size: self.size, squares }
    }

    /// Returns whether `board` has a queen on every pinned square.
    pub fn are_in(&self, board: &Solution) -> bool {
        self.squares.iter().all(|&pin| board.has(pin))
    }

    /// Returns each pair of pins that attack each other, with the earlier pin first.
    pub fn clashes(&self) -> impl Iterator<Item = (Square, Square)> {
        let pairs = self.squares.iter().enumerate().flat_map(|(index, &later)| {
            self.squares[..index].iter().map(move |&earlier| (earlier, later))
        });
        pairs.filter(|(earlier, later)| earlier.line_to(*later).is_some())
    }

    /// Returns the columns of `row` that no pin attacks. If the row has a pin of its own, only that
    /// pin's column can be open.
    pub fn open_columns(&self, row: usize) -> Bits {
        self.squares.iter().fold(Bits::below(self.size.get()), |open, pin| {
            let col = Bits::of([pin.col]);
            match pin.row.abs_diff(row) {
                0 => open & col,
                // A pin attacks its own column, and the columns `distance` to either side.
                distance => open - col - Bits(col.0 << distance | col.0 >> distance),
            }
        })
    }
}
