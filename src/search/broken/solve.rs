//! The plain search as a recursive program, with a switch for each classic mistake.

use std::ops::ControlFlow;

use super::RecordedStep;
use crate::board::{Marks, Size, Square};
use crate::search::Bug;

impl Bug {
    /// Runs the search that has this bug, calling `watch` with each step and the queens after it.
    ///
    /// `watch` can stop the search by returning `Break`, and only then does `run` return `Break`.
    pub fn run(
        self,
        size: Size,
        watch: impl FnMut(RecordedStep, &[Square]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (queens, marks) = (Vec::new(), Marks::of(size, &[]));
        match (BrokenSearch { bug: self, n: size.get(), queens, marks, watch }).solve(0) {
            ControlFlow::Break(EarlyExit::ByWatcher) => ControlFlow::Break(()),
            ControlFlow::Break(EarlyExit::ByProgram) | ControlFlow::Continue(()) => {
                ControlFlow::Continue(())
            }
        }
    }
}

/// Why the recursion is abandoned before it has finished.
enum EarlyExit {
    /// The buggy program stopped by itself, after its first solution.
    ByProgram,
    /// The `watch` callback asked to stop.
    ByWatcher,
}

struct BrokenSearch<Watch> {
    bug: Bug,
    n: usize,
    queens: Vec<Square>,
    /// The columns and diagonals that the program believes to be taken.
    marks: Marks,
    watch: Watch,
}

impl<Watch: FnMut(RecordedStep, &[Square]) -> ControlFlow<()>> BrokenSearch<Watch> {
    /// Tries each column of `row`, and recurses into the next row after each queen that it places.
    fn solve(&mut self, row: usize) -> ControlFlow<EarlyExit> {
        let bug = self.bug;
        let rows = if bug == Bug::LastRowSkipped { self.n - 1 } else { self.n };
        let cols = if bug == Bug::LastColumnSkipped { self.n - 1 } else { self.n };
        if row == rows {
            self.emit(RecordedStep::Report)?;
            if bug == Bug::StoppedAtFirst {
                return ControlFlow::Break(EarlyExit::ByProgram);
            }
            return ControlFlow::Continue(());
        }
        for col in 0..cols {
            let square = Square::new(row, col);
            if self.refuses(square) {
                self.emit(RecordedStep::Reject(square.into()))?;
                continue;
            }
            self.queens.push(square);
            self.marks.set(&Marks::LINES, square, true);
            self.emit(RecordedStep::Place(square.into()))?;
            self.solve(row + 1)?;
            self.queens.pop();
            self.marks.set(bug.cleared(), square, false);
            self.emit(RecordedStep::Backtrack)?;
            if bug == Bug::NeverResumes {
                break;
            }
        }
        ControlFlow::Continue(())
    }

    /// Returns whether the program takes `square` to be attacked, rightly or wrongly.
    fn refuses(&self, square: Square) -> bool {
        if self.bug == Bug::OnlyRowAboveTested {
            return self.queens.last().is_some_and(|above| above.line_to(square).is_some());
        }
        self.bug.tested().iter().any(|&line| self.marks.has(line, square))
    }

    /// Passes `step` to the `watch` callback, which may stop the search.
    fn emit(&mut self, step: RecordedStep) -> ControlFlow<EarlyExit> {
        (self.watch)(step, &self.queens).map_break(|()| EarlyExit::ByWatcher)
    }
}
