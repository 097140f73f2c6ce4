//! The three arrays with which many programs remember the columns and diagonals that are taken.

use super::{Bits, Line, Size, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks {
    size: Size,
    columns: Bits,
    rising: Bits,
    falling: Bits,
}

impl Marks {
    /// Those that have an array. A row needs none, since it gets one queen.
    pub const LINES: [Line; 3] = [Line::Column, Line::Rising, Line::Falling];

    pub fn of(size: Size, queens: &[Square]) -> Self {
        let none = Bits::default();
        let mut marks = Self { size, columns: none, rising: none, falling: none };
        queens.iter().for_each(|&queen| marks.set(&Self::LINES, queen, true));
        marks
    }

    /// Where in its array the `line` through `square` is.
    #[inline]
    pub fn index(&self, line: Line, Square { row, col }: Square) -> usize {
        match line {
            Line::Row | Line::Column => col,
            Line::Rising => row + col,
            Line::Falling => row + self.size.get() - 1 - col,
        }
    }

    pub fn array(&self, line: Line) -> Vec<bool> {
        let n = self.size.get();
        let length = if line == Line::Column { n } else { 2 * n - 1 };
        (0..length).map(|index| self.bits(line).contains(index)).collect()
    }

    #[inline]
    pub fn has(&self, line: Line, square: Square) -> bool {
        self.bits(line).contains(self.index(line, square))
    }

    #[inline]
    pub fn set(&mut self, lines: &[Line], square: Square, value: bool) {
        for &line in lines {
            if self.has(line, square) != value {
                let index = self.index(line, square);
                match line {
                    Line::Row | Line::Column => self.columns.toggle(index),
                    Line::Rising => self.rising.toggle(index),
                    Line::Falling => self.falling.toggle(index),
                }
            }
        }
    }

    #[inline]
    fn bits(&self, line: Line) -> Bits {
        match line {
            Line::Row | Line::Column => self.columns,
            Line::Rising => self.rising,
            Line::Falling => self.falling,
        }
    }
}
