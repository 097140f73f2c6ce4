//! Going through the boards on a shelf.
//!
//! The solver would visit every solution to find the few with the pins. This search never tries a
//! square that a pin attacks, and has no events to report.

use std::ops::ControlFlow;

use super::Shelf;
use crate::board::{Bits, Size, Solution, Square};
use crate::count::{Lines, Stopped, Watch};

/// Queens placed between two looks at the watch.
const STRIDE: u64 = 1 << 12;

struct Walk<'a, Visit> {
    shelf: &'a Shelf,
    open: Vec<Bits>,
    columns: [usize; Size::MAX],
    /// The walk skips to this board, and then forgets it.
    start: Option<Solution>,
    visit: Visit,
    placed: u64,
    watch: &'a Watch,
}

impl Shelf {
    /// Shows `visit` each board from `start` on whose top queen is in `top_columns`, in order,
    /// until it breaks. `start` must be on the shelf.
    pub(super) fn walk(
        &self,
        start: Option<Solution>,
        top_columns: Bits,
        watch: &Watch,
        visit: impl FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<(), Stopped> {
        let n = self.size().get();
        let mut open: Vec<Bits> = (0..n).map(|row| self.pins.open_columns(row)).collect();
        open[0] = open[0] & top_columns;
        if self.is_folded && self.pins.is_empty() {
            // A board that starts on the right has a smaller mirror image.
            open[0] = open[0] & Bits::below(n.div_ceil(2));
        }
        if open.iter().any(|columns| columns.is_empty()) {
            return Ok(());
        }
        let mut walk =
            Walk { shelf: self, open, columns: [0; Size::MAX], start, visit, placed: 0, watch };
        walk.fill(0, Lines::default()).break_value().unwrap_or(Ok(()))
    }
}

impl<Visit: FnMut(Solution) -> ControlFlow<()>> Walk<'_, Visit> {
    fn fill(&mut self, row: usize, taken: Lines) -> ControlFlow<Result<(), Stopped>> {
        let Some(&open) = self.open.get(row) else { return self.report().map_break(Ok) };
        let skipped = self.start.map_or(0, |start| start.col(row));
        for col in (open - taken.attacked() - Bits::below(skipped)).iter() {
            self.placed += 1;
            // The solver takes about a row's worth of steps for each queen that it places.
            if self.placed.is_multiple_of(STRIDE)
                && self.watch.spend(STRIDE * self.open.len() as u64).is_err()
            {
                return ControlFlow::Break(Err(Stopped));
            }
            self.columns[row] = col;
            self.fill(row + 1, taken.below(col))?;
        }
        ControlFlow::Continue(())
    }

    fn report(&mut self) -> ControlFlow<()> {
        self.start = None;
        let queens = (0..self.open.len()).map(|row| Square::new(row, self.columns[row]));
        let board = Solution::from_squares(self.shelf.size(), queens);
        if self.shelf.stand_in(board) == board {
            (self.visit)(board)
        } else {
            ControlFlow::Continue(())
        }
    }
}
