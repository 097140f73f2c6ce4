//! Holding the boards of a file against the solutions.

use std::collections::HashMap;

use super::diagnose::{Bug, Evidence};
use super::read::{Found, Reading};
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
}

/// The first few of something, and how many there are in all.
#[derive(Debug)]
pub struct Sample<T> {
    pub first: Vec<T>,
    pub count: u64,
}

impl<T> Sample<T> {
    const KEPT: usize = 1000;

    fn new() -> Self {
        Self { first: Vec::new(), count: 0 }
    }

    fn push(&mut self, item: T) {
        self.count += 1;
        if self.first.len() < Self::KEPT {
            self.first.push(item);
        }
    }
}

#[derive(Debug)]
pub struct Grade {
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
    pub bug: Option<Bug>,
    pub is_correct: bool,
}

impl Grade {
    pub fn of(reading: &Reading, expect: Expect) -> Self {
        let size = reading.size;
        let name =
            |board: Solution| if expect == Expect::Unique { board.canonical() } else { board };
        let (mut invalid, mut malformed, mut repeats) =
            (Sample::new(), Sample::new(), Sample::new());
        let (mut seen, mut evidence) = (HashMap::new(), Evidence::default());
        for &(line, ref found) in &reading.boards {
            match found {
                Found::Malformed(reason) => malformed.push((line, (**reason).clone())),
                &Found::SameRow(first, second) => {
                    evidence.add(first, second);
                    invalid.push((line, first, second));
                }
                Found::Board(columns) => {
                    let queens = (0..size.get()).map(|row| Square::new(row, columns[row].into()));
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
            }
        }

        let valid = seen.len() as u64;
        let expected = match expect {
            Expect::Any => {
                let any = any_completion(&Queens::new(size), &Budget::unlimited());
                Some(u64::from(any.is_ok_and(|board| board.is_some())))
            }
            _ if size.get() > LARGEST_COUNTED_UNASKED => None,
            Expect::All => Some(count_solutions(size)),
            Expect::Unique => Some(families_among(size, count_solutions(size))),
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
        Self { valid, expected, invalid, malformed, repeats, missing, bug, is_correct }
    }
}
