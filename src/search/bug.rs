//! The classic mistakes, each as the plain search with one thing changed.

use std::ops::ControlFlow;

use strum::{IntoStaticStr, VariantArray};

use super::Step;
use crate::board::{Line, Marks, Size, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Bug {
    NoUndo,
    DiagonalsNotUndone,
    ColumnsUntested,
    RisingDiagonalUntested,
    FallingDiagonalUntested,
    DiagonalsUntested,
    OnlyRowAboveTested,
    LastColumnSkipped,
    LastRowSkipped,
    NeverResumes,
    StoppedAtFirst,
}

impl Bug {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The same mistake in a program whose board is seen in a mirror.
    pub fn mirrored(self) -> Self {
        match self {
            Self::RisingDiagonalUntested => Self::FallingDiagonalUntested,
            Self::FallingDiagonalUntested => Self::RisingDiagonalUntested,
            _ => self,
        }
    }

    /// The lines along which the program looks for an attacker.
    pub fn tested(self) -> &'static [Line] {
        match self {
            Self::ColumnsUntested => &[Line::Rising, Line::Falling],
            Self::RisingDiagonalUntested => &[Line::Column, Line::Falling],
            Self::FallingDiagonalUntested => &[Line::Column, Line::Rising],
            Self::DiagonalsUntested => &[Line::Column],
            _ => &Marks::LINES,
        }
    }

    /// The marks of a queen that it clears when her call returns.
    pub fn cleared(self) -> &'static [Line] {
        match self {
            Self::NoUndo | Self::NeverResumes => &[],
            Self::DiagonalsNotUndone => &[Line::Column],
            _ => &Marks::LINES,
        }
    }

    /// Those of the `queens` that it looks at.
    pub fn looked_at(self, queens: &[Square]) -> &[Square] {
        match self {
            Self::OnlyRowAboveTested => &queens[queens.len().saturating_sub(1)..],
            _ => queens,
        }
    }

    /// Runs the program, and shows `watch` each step with the queens after it. Breaks if that does.
    pub fn run(
        self,
        size: Size,
        watch: impl FnMut(Step, &[Square]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (queens, marks) = (Vec::new(), Marks::of(size, &[]));
        match (Program { bug: self, n: size.get(), queens, marks, watch }).solve(0) {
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

struct Program<Watch> {
    bug: Bug,
    n: usize,
    queens: Vec<Square>,
    marks: Marks,
    watch: Watch,
}

impl<Watch: FnMut(Step, &[Square]) -> ControlFlow<()>> Program<Watch> {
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
