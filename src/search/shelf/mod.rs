//! The solutions as a list to browse: filtered, folded into families, and read a page at a time.
//!
//! A large board has far more solutions than memory could hold, so nothing here keeps them all.

mod boards;
mod page;
mod survey;

pub use page::{Entry, Goal, Page, Request};
pub use survey::Survey;

use crate::board::{Pins, Size, Solution};

/// Which solutions are on the shelf. They stand in the order that the plain search finds them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelf {
    pub pins: Pins,
    /// Whether a family is shown by one member only.
    pub is_folded: bool,
}

impl Shelf {
    pub fn all(size: Size) -> Self {
        Self { pins: Pins::none(size), is_folded: false }
    }

    pub fn size(&self) -> Size {
        self.pins.size()
    }

    pub fn has_all(&self) -> bool {
        self.pins.is_empty() && !self.is_folded
    }

    /// The board on the shelf that stands for `board`, which has the pins.
    pub fn stand_in(&self, board: Solution) -> Solution {
        let relatives = board.images().filter(|image| self.pins.are_in(image));
        if self.is_folded { relatives.fold(board, Solution::min) } else { board }
    }
}
