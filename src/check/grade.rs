//! Holding the boards of a file against the solutions.

use std::collections::HashMap;

use super::Sample;
use super::diagnose::{Bug, Evidence};
use super::read::{Boards, Reading};
use crate::board::{Pins, Queens, Solution, Square};
use crate::budget::Budget;
use crate::count::{count_solutions, families_among};
use crate::search::{LARGEST_COUNTED_UNASKED, Solutions, any_completion};
use crate::text::Message;

/// What the assignment asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Expect {
    All,
    /// One board from each family.
    Unique,
    Any,
    /// The last board is a solution, whatever came before it.
    Last,
    /// The number of solutions, in place of the boards.
    Count,
}

#[derive(Debug)]
pub struct Grade {
    /// How many were marked.
    pub boards: usize,
    /// Different solutions, or with [`Expect::Unique`] different families.
    pub valid: u64,
    /// How many there should be. `None` if no file could hold them all.
    pub expected: Option<u64>,
    /// The line, and two queens that attack each other.
    pub invalid: Sample<(usize, Square, Square)>,
    pub malformed: Sample<(usize, Message)>,
    /// The line, and the earlier line with the same board or family.
    pub repeats: Sample<(usize, usize)>,
    pub missing: Sample<Solution>,
    /// With [`Expect::Count`], the total that the file gives.
    pub total: Option<u64>,
    pub bug: Option<Bug>,
    pub is_correct: bool,
}

impl Grade {
    pub fn of(reading: &Reading, expect: Expect) -> Self {
        let mut only = Boards::new(reading.size(), "");
        match expect {
            Expect::Last => {
                reading
                    .boards
                    .last
                    .iter()
                    .for_each(|(line, last)| only.push(*line, last.clone(), 0));
                Self { bug: None, ..Self::of_boards(&only, Expect::Any) }
            }
            Expect::Count => {
                let total = reading.totals.last().map(|&(_, total)| total);
                let none = Self::of_boards(&only, Expect::All);
                let is_correct = total.is_some() && total == none.expected;
                Self { total, missing: Sample::new(), bug: None, is_correct, ..none }
            }
            _ => Self::of_boards(&reading.boards, expect),
        }
    }

    fn of_boards(boards: &Boards, expect: Expect) -> Self {
        let size = boards.size;
        let name =
            |board: Solution| if expect == Expect::Unique { board.canonical() } else { board };
        let (mut invalid, mut repeats) = (boards.same_row.clone(), Sample::new());
        let flaws = boards.malformed.first.iter().map(|&(line, flaw)| (line, flaw.message(size)));
        let malformed = Sample { first: flaws.collect(), count: boards.malformed.count };
        let (mut seen, mut evidence) = (HashMap::new(), Evidence::default());
        invalid.first.iter().for_each(|&(_, first, second)| evidence.add(first, second));
        for (line, columns) in boards.whole() {
            let queens = columns.iter().enumerate().map(|(row, &col)| Square::new(row, col.into()));
            let pins = Pins::of(size, queens.clone());
            pins.clashes().for_each(|(first, second)| evidence.add(first, second));
            if let Some((first, second)) = pins.clashes().next() {
                invalid.push((line, first, second));
                continue;
            }
            let board = name(Solution::from_squares(size, queens));
            match seen.get(&board) {
                Some(&earlier) => repeats.push((line, earlier)),
                None => _ = seen.insert(board, line),
            }
        }

        let valid = seen.len() as u64;
        let expected = match expect {
            Expect::Any => {
                let any = any_completion(&Queens::new(size), &Budget::unlimited());
                Some(u64::from(any.is_ok_and(|board| board.is_some())))
            }
            _ if size.get() > LARGEST_COUNTED_UNASKED => None,
            Expect::Unique => Some(families_among(size, count_solutions(size))),
            _ => Some(count_solutions(size)),
        };
        let mut missing = Sample::new();
        missing.count = expected.map_or(0, |expected| expected.saturating_sub(valid));
        if expect != Expect::Any {
            let unseen = Solutions::all(size)
                .filter(|&board| name(board) == board && !seen.contains_key(&board));
            missing.first =
                unseen.take(missing.count.min(Sample::<Solution>::KEPT as u64) as usize).collect();
        }

        let is_complete = expected.is_some() && missing.count == 0;
        let bug = match invalid.count {
            0 if is_complete || malformed.count > 0 || expect == Expect::Any => None,
            0 => Bug::behind_missing(
                size,
                &seen.into_keys().collect::<Vec<_>>(),
                expected.filter(|_| expect == Expect::All),
            ),
            count => evidence.bug(count, valid),
        };
        let is_correct = is_complete
            && invalid.count + malformed.count == 0
            && (repeats.count == 0 || expect == Expect::Any);
        let (boards, total) = (boards.len(), None);
        Self {
            boards,
            valid,
            expected,
            invalid,
            malformed,
            repeats,
            missing,
            total,
            bug,
            is_correct,
        }
    }
}
