//! Which solutions are on the wall.

use crate::board::{Pins, Size, Solution};
use crate::count::{Budget, Stopped};
use crate::search::Solutions;

/// The boards that pass keep the order in which the plain search finds them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filter {
    pub pins: Pins,
    /// Whether a family is shown by one member only.
    pub is_folded: bool,
}

impl Filter {
    pub fn size(&self) -> Size {
        self.pins.size()
    }

    pub fn passes_all(&self) -> bool {
        self.pins.is_empty() && !self.is_folded
    }

    pub(super) fn passes_all_families(&self) -> bool {
        self.pins.is_empty() && self.is_folded
    }

    /// The board on the wall that stands for `board`, which has the pins.
    pub fn representative(&self, board: Solution) -> Solution {
        let relatives = board.images().filter(|image| self.pins.are_in(image));
        if self.is_folded { relatives.fold(board, Solution::min) } else { board }
    }

    /// The solutions that may pass.
    pub(super) fn candidates(&self) -> Solutions {
        let solutions = Solutions::containing(&self.pins);
        if self.passes_all_families() { solutions.maybe_canonical() } else { solutions }
    }

    /// The next of the `candidates` that does.
    pub(super) fn next(
        &self,
        candidates: &mut Solutions,
        budget: &Budget,
    ) -> Result<Option<Solution>, Stopped> {
        while let Some(board) = candidates.try_next(budget)? {
            if self.representative(board) == board {
                return Ok(Some(board));
            }
        }
        Ok(None)
    }
}
