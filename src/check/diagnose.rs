//! The usual bugs, and the errors by which each gives itself away.

use crate::board::{Line, Pins, Size, Solution, Square};
use crate::count::{Engine, Watch, completions};
use crate::text::{Message, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    FallingUntested,
    RisingUntested,
    ColumnsUntested,
    OnlyRowAbove,
    FirstOnly,
    HalfOnly,
}

/// What all the clashes in a file have in common.
#[derive(Default)]
pub struct Evidence {
    lines: Vec<Line>,
    has_neighbours: bool,
}

impl Evidence {
    pub fn add(&mut self, first: Square, second: Square) {
        self.lines.extend(first.line_to(second).filter(|line| !self.lines.contains(line)));
        self.has_neighbours |= first.row.abs_diff(second.row) <= 1;
    }

    pub fn bug(&self, invalid: u64, valid: u64) -> Option<Bug> {
        match self.lines[..] {
            // A missing test lets many boards through. One or two are more likely a slip.
            _ if invalid < 3 && invalid < valid => None,
            _ if !self.has_neighbours => Some(Bug::OnlyRowAbove),
            [Line::Falling] => Some(Bug::FallingUntested),
            [Line::Rising] => Some(Bug::RisingUntested),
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
            return Some(Self::FirstOnly);
        }
        let (n, total) = (size.get(), total?);
        let in_middle = match n % 2 {
            1 => completions(
                &Pins::of(size, [Square::new(0, n / 2)]),
                Engine::fastest(),
                &Watch::unlimited(),
            )
            .ok()?,
            _ => 0,
        };
        let count = |is_there: &dyn Fn(usize) -> bool| {
            boards.iter().filter(|board| is_there(2 * board.col(0) + 1)).count() as u64
        };
        let (left, right) = (count(&|place| place < n), count(&|place| place > n));
        (left.min(right) == 0 && left.max(right) == (total - in_middle) / 2)
            .then_some(Self::HalfOnly)
    }

    /// A name for programs, and the explanation for people.
    pub fn describe(self) -> (&'static str, Message) {
        match self {
            Self::FallingUntested => {
                ("falling-diagonal-untested", say!("bug-diagonal", slant = "\\", sign = "-"))
            }
            Self::RisingUntested => {
                ("rising-diagonal-untested", say!("bug-diagonal", slant = "/", sign = "+"))
            }
            Self::ColumnsUntested => ("columns-untested", say!("bug-columns")),
            Self::OnlyRowAbove => ("only-row-above-tested", say!("bug-row-above")),
            Self::FirstOnly => ("stopped-at-first", say!("bug-first")),
            Self::HalfOnly => ("half-of-first-row", say!("bug-half")),
        }
    }
}
