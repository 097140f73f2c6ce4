//! The classic mistakes, each as the plain search with one thing changed.

use strum::{IntoStaticStr, VariantArray};

use crate::board::{Line, Marks, Square};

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
}
