//! The usual bugs, and the errors by which each gives itself away.

use crate::board::{Line, Pins, Size, Solution, Square};
use crate::budget::Budget;
use crate::count::{Engine, completions};
use crate::text::{Arg, Message, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bug {
    FallingDiagonalUntested,
    RisingDiagonalUntested,
    ColumnsUntested,
    OnlyRowAboveTested,
    StoppedAtFirst,
    HalfOfFirstRow,
}

/// What all the clashes in a file have in common.
#[derive(Default)]
pub struct Evidence {
    lines: Vec<Line>,
    has_neighbours: bool,
}

impl Evidence {
    pub fn add(&mut self, first: Square, second: Square) {
        if let Some(line) = first.line_to(second)
            && !self.lines.contains(&line)
        {
            self.lines.push(line);
        }
        self.has_neighbours |= first.row.abs_diff(second.row) <= 1;
    }

    pub fn bug(&self, invalid: u64, valid: u64) -> Option<Bug> {
        match self.lines[..] {
            // A missing test lets many boards through. One or two are more likely a slip.
            _ if invalid < 3 && valid > 0 => None,
            _ if !self.has_neighbours => Some(Bug::OnlyRowAboveTested),
            [Line::Falling] => Some(Bug::FallingDiagonalUntested),
            [Line::Rising] => Some(Bug::RisingDiagonalUntested),
            [Line::Column] => Some(Bug::ColumnsUntested),
            _ => None,
        }
    }
}

impl Bug {
    /// Why only these valid `boards` were printed, out of a `total`.
    pub(super) fn behind_missing(
        size: Size,
        boards: &[Solution],
        total: Option<u64>,
    ) -> Option<Self> {
        if boards.len() == 1 {
            return Some(Self::StoppedAtFirst);
        }
        let (n, total) = (size.get(), total?);
        let in_middle = match n % 2 {
            1 => completions(
                &Pins::of(size, [Square::new(0, n / 2)]),
                Engine::fastest(),
                &Budget::unlimited(),
            )
            .ok()?,
            _ => 0,
        };
        let count = |is_there: &dyn Fn(usize) -> bool| {
            boards.iter().filter(|board| is_there(2 * board.col(0) + 1)).count() as u64
        };
        let (left, right) = (count(&|place| place < n), count(&|place| place > n));
        (left.min(right) == 0 && left.max(right) == (total - in_middle) / 2)
            .then_some(Self::HalfOfFirstRow)
    }

    pub fn explanation(self) -> Message {
        // The program's rows and columns are the search's, so the slant follows the notation.
        let line = |first: usize, second: usize| {
            Arg::LineBetween(Square::new(0, first), Square::new(1, second))
        };
        match self {
            Self::FallingDiagonalUntested => say!("bug-diagonal", line = line(0, 1), sign = "-"),
            Self::RisingDiagonalUntested => say!("bug-diagonal", line = line(1, 0), sign = "+"),
            Self::ColumnsUntested => say!("bug-columns"),
            Self::OnlyRowAboveTested => say!("bug-row-above"),
            Self::StoppedAtFirst => say!("bug-first"),
            Self::HalfOfFirstRow => say!("bug-half"),
        }
    }
}
