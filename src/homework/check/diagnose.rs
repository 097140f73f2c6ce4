//! Naming the bug behind a wrong answer, by running the broken searches and comparing what they print.

use std::collections::HashSet;
use std::ops::ControlFlow;

use strum::VariantArray;

use super::read::{Boards, Flaw};
use crate::board::{Pins, Size, Square, Symmetry};
use crate::count::{Budget, Engine, completions};
use crate::search::{Bug, Step};
use crate::text::{Message, bugs, say};

/// A broken search is given up after so many steps, and so many more for each board of the file.
const STEPS: u64 = 3_000_000;
const STEPS_PER_BOARD: u64 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    Search(Bug),
    HalfOfFirstRow,
    NotCopied,
}

impl Diagnosis {
    pub fn name(self) -> &'static str {
        match self {
            Self::Search(bug) => bug.name(),
            Self::HalfOfFirstRow => "half-of-first-row",
            Self::NotCopied => "not-copied",
        }
    }

    pub fn explanation(self, size: Size) -> Message {
        let (mistake, options) = match self {
            Self::Search(bug) => return bugs::diagnosis(bug, size),
            Self::HalfOfFirstRow => (say!("bug-half"), "--map --at 50%"),
            Self::NotCopied => (say!("bug-not-copied"), "--at 100%"),
        };
        say!("diagnosis", mistake = mistake, command = format!("queens -n {size} {options}"))
    }

    /// Those whose program counts `total` boards.
    pub fn of_total(size: Size, total: u64) -> Vec<Self> {
        let counts = |&bug: &Bug| {
            let mut count = 0;
            let has_ended = reports(bug, size, STEPS, |_| {
                count += 1;
                count <= total
            });
            has_ended && count == total
        };
        Bug::VARIANTS.iter().copied().filter(counts).map(Self::Search).collect()
    }

    /// Those whose program prints these `boards`, where there are `total` solutions.
    pub fn of_boards(boards: &Boards, total: Option<u64>) -> Vec<Self> {
        let mut all = bugs_that(boards, prints_all);
        if total.is_some_and(|total| is_half(boards, total)) {
            all.push(Self::HalfOfFirstRow);
        }
        if boards.len() > 1 && total == Some(boards.len() as u64) && are_alike(boards) {
            all.push(Self::NotCopied);
        }
        all
    }

    /// The same where one board was asked for, so that the program may stop at its first.
    pub fn of_first(boards: &Boards) -> Vec<Self> {
        bugs_that(boards, if boards.len() == 1 { prints_first } else { prints_all })
    }
}

type Comparison = fn(Bug, Symmetry, Size, &HashSet<&[u8]>) -> bool;

/// A file may show the board turned or mirrored. Each bug is named as the file's own rows and
/// columns have it, and a mirror swaps the two diagonals.
fn bugs_that(boards: &Boards, compare: Comparison) -> Vec<Diagnosis> {
    let printed: HashSet<&[u8]> =
        boards.whole().map(|(_, columns)| columns).chain(boards.unfinished()).collect();
    if printed.len() != boards.len() {
        return Vec::new();
    }
    let is_mirrored = |symmetry: Symmetry| {
        let [from, to] = [0, 1].map(|at| symmetry.apply(Size::default(), Square::new(at, at)));
        from.row + from.col == to.row + to.col
    };
    let symmetries = if printed.is_empty() { &[Symmetry::Identity] } else { Symmetry::VARIANTS };
    let fits = |&bug: &Bug| {
        symmetries.iter().any(|&symmetry| {
            compare(
                if is_mirrored(symmetry) { bug.mirrored() } else { bug },
                symmetry,
                boards.size,
                &printed,
            )
        })
    };
    Bug::VARIANTS.iter().copied().filter(fits).map(Diagnosis::Search).collect()
}

fn prints_all(bug: Bug, symmetry: Symmetry, size: Size, printed: &HashSet<&[u8]>) -> bool {
    let mut count = 0;
    let has_ended = reports(bug, size, STEPS + STEPS_PER_BOARD * printed.len() as u64, |queens| {
        count += 1;
        is_printed(queens, symmetry, size, printed)
    });
    has_ended && count == printed.len()
}

fn prints_first(bug: Bug, symmetry: Symmetry, size: Size, printed: &HashSet<&[u8]>) -> bool {
    let mut fits = false;
    reports(bug, size, STEPS, |queens| {
        fits = is_printed(queens, symmetry, size, printed);
        false
    });
    fits
}

fn is_printed(queens: &[Square], symmetry: Symmetry, size: Size, printed: &HashSet<&[u8]>) -> bool {
    let mut image: Vec<Square> = queens.iter().map(|&queen| symmetry.apply(size, queen)).collect();
    image.sort_unstable();
    let mut columns: Vec<u8> = image.iter().map(|queen| queen.col as u8).collect();
    let is_in_order = image.iter().enumerate().all(|(row, queen)| queen.row == row);
    // The cell of a row that was skipped may be printed all the same, as the 0 that it began as.
    is_in_order
        && (printed.contains(&columns[..])
            || columns.len() < size.get() && {
                columns.push(0);
                printed.contains(&columns[..])
            })
}

/// Shows `goes_on` each board that the program reports. Tells whether it got to the program's end.
fn reports(
    bug: Bug,
    size: Size,
    mut steps: u64,
    mut goes_on: impl FnMut(&[Square]) -> bool,
) -> bool {
    let run = bug.run(size, |step, queens| {
        steps -= 1;
        if steps == 0 || step == Step::Report && !goes_on(queens) {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    });
    run.is_continue()
}

/// Whether they are all the solutions with their first queen in one half of her row, and no others.
/// They may include those with her in the middle.
fn is_half(boards: &Boards, total: u64) -> bool {
    let (size, n) = (boards.size, boards.size.get());
    let distinct: HashSet<&[u8]> = boards.whole().map(|(_, columns)| columns).collect();
    if boards.solutions != boards.len() || distinct.len() != boards.len() || boards.len() == 0 {
        return false;
    }
    let middle = Pins::of(size, [Square::new(0, n / 2)]);
    let in_middle = match n % 2 {
        1 => completions(&middle, Engine::fastest(), &Budget::unlimited()).unwrap_or(0),
        _ => 0,
    };
    // The first queen is the one in the first row, or else in the first column.
    let firsts: [fn(&[u8]) -> usize; 2] =
        [|columns| columns[0].into(), |columns| columns.iter().take_while(|&&col| col > 0).count()];
    firsts.iter().any(|first| {
        let places = || distinct.iter().map(|columns| 2 * first(columns) + 1);
        let (left, right) = (
            places().filter(|&place| place < n).count(),
            places().filter(|&place| place > n).count(),
        );
        left.min(right) == 0 && left.max(right) as u64 == (total - in_middle) / 2
    })
}

fn are_alike(boards: &Boards) -> bool {
    let first = boards.whole().next().map(|(_, columns)| columns);
    let flaws = || boards.malformed.first.iter().map(|&(_, flaw)| flaw);
    if boards.whole().len() == boards.len() {
        return boards.whole().all(|(_, columns)| Some(columns) == first);
    }
    boards.malformed.count == boards.len() as u64
        && flaws().all(|flaw| matches!(flaw, Flaw::Empty | Flaw::Leftover { .. }))
}
