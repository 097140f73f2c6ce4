//! The plain search as a recursive program, with a switch for each classic mistake.

use std::ops::ControlFlow;

use super::Step;
use crate::board::{Marks, Size, Square};
use crate::search::Bug;

impl Bug {
    /// Runs the program, and shows `watch` each step with the queens after it. Breaks if that does.
    pub fn run(
        self,
        size: Size,
        watch: impl FnMut(Step, &[Square]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (queens, marks) = (Vec::new(), Marks::of(size, &[]));
        match (BrokenSearch { bug: self, n: size.get(), queens, marks, watch }).solve(0) {
            ControlFlow::Break(End::Interrupted) => ControlFlow::Break(()),
            ControlFlow::Break(End::Exited) | ControlFlow::Continue(()) => {
                ControlFlow::Continue(())
            }
        }
    }
}

enum End {
    Exited,
    Interrupted,
}

struct BrokenSearch<Watch> {
    bug: Bug,
    n: usize,
    queens: Vec<Square>,
    marks: Marks,
    watch: Watch,
}

impl<Watch: FnMut(Step, &[Square]) -> ControlFlow<()>> BrokenSearch<Watch> {
    fn solve(&mut self, row: usize) -> ControlFlow<End> {
        let bug = self.bug;
        let rows = if bug == Bug::LastRowSkipped { self.n - 1 } else { self.n };
        let cols = if bug == Bug::LastColumnSkipped { self.n - 1 } else { self.n };
        if row == rows {
            self.tell(Step::Report)?;
            if bug == Bug::StoppedAtFirst {
                return ControlFlow::Break(End::Exited);
            }
            return ControlFlow::Continue(());
        }
        for col in 0..cols {
            let square = Square::new(row, col);
            if self.refuses(square) {
                self.tell(Step::Reject(square.into()))?;
                continue;
            }
            self.queens.push(square);
            self.marks.set(&Marks::LINES, square, true);
            self.tell(Step::Place(square.into()))?;
            self.solve(row + 1)?;
            self.queens.pop();
            self.marks.set(bug.cleared(), square, false);
            self.tell(Step::Backtrack)?;
            if bug == Bug::NeverResumes {
                break;
            }
        }
        ControlFlow::Continue(())
    }

    fn refuses(&self, square: Square) -> bool {
        if self.bug == Bug::OnlyRowAboveTested {
            return self.queens.last().is_some_and(|above| above.line_to(square).is_some());
        }
        self.bug.tested().iter().any(|&line| self.marks.has(line, square))
    }

    fn tell(&mut self, step: Step) -> ControlFlow<End> {
        (self.watch)(step, &self.queens).map_break(|()| End::Interrupted)
    }
}
