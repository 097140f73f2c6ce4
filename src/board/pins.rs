//! Queens that a person has put down, which every board in question has to contain.

use super::{Bits, Size, Solution, Square, Symmetry};

/// Any set of squares: the queens on them may well attack each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pins {
    size: Size,
    /// In the order that they were put down.
    squares: Vec<Square>,
}

impl Pins {
    pub fn none(size: Size) -> Self {
        Self { size, squares: Vec::new() }
    }

    /// A square that is named twice gets one queen.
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

    /// With a queen put on `square`, or taken off it.
    pub fn toggled(mut self, square: Square) -> Self {
        match self.squares.iter().position(|&pin| pin == square) {
            Some(index) => _ = self.squares.remove(index),
            None => self.squares.push(square),
        }
        self
    }

    pub fn image(&self, symmetry: Symmetry) -> Self {
        let squares = self.squares.iter().map(|&pin| symmetry.apply(self.size, pin)).collect();
        Self { size: self.size, squares }
    }

    pub fn are_in(&self, board: &Solution) -> bool {
        self.squares.iter().all(|&pin| board.has(pin))
    }

    /// Each pair that attack each other, the earlier first.
    pub fn clashes(&self) -> impl Iterator<Item = (Square, Square)> {
        let pairs = self.squares.iter().enumerate().flat_map(|(index, &later)| {
            self.squares[..index].iter().map(move |&earlier| (earlier, later))
        });
        pairs.filter(|(earlier, later)| earlier.line_to(*later).is_some())
    }

    /// The columns of `row` that no pin attacks. A pinned row has its pin's at most.
    pub fn open_columns(&self, row: usize) -> Bits {
        self.squares.iter().fold(Bits::below(self.size.get()), |open, pin| {
            let col = Bits::of([pin.col]);
            match pin.row.abs_diff(row) {
                0 => open & col,
                distance => open - col - Bits(col.0 << distance | col.0 >> distance),
            }
        })
    }
}
