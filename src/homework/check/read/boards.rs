//! The boards that a form has found, packed so that no file takes much more room than its text.

use std::collections::HashSet;
use std::ops::Range;

use strum::VariantArray;

use super::context::Context;
use super::score;
use crate::board::{self, Size, Square, Symmetry};
use crate::homework::check::Sample;
use crate::text::{Message, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    /// The column of each row's queen.
    Board(Vec<u8>),
    /// Two queens in one row, which only a list of squares can have.
    SameRow(Square, Square),
    Malformed(Flaw),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Width {
        line: usize,
        width: usize,
    },
    Height(usize),
    Queens {
        line: usize,
        queens: usize,
    },
    Length(usize),
    Range {
        base: usize,
    },
    /// Just off the board, as in the array that a search leaves behind.
    Leftover {
        base: usize,
    },
    Twice,
    Empty,
    /// A board of another size than was asked for.
    Size(usize),
}

impl Flaw {
    pub fn message(self, size: Size) -> Message {
        let n = size.get();
        match self {
            Self::Width { line, width } => say!("flaw-width", line = line, width = width, n = n),
            Self::Height(rows) => say!("flaw-height", rows = rows, n = n),
            Self::Queens { line, queens } => say!("flaw-queens", line = line, queens = queens),
            Self::Length(count) => say!("flaw-length", count = count, n = n),
            Self::Range { base } | Self::Leftover { base } => {
                say!("flaw-range", least = base, most = base + n - 1)
            }
            Self::Twice => say!("flaw-twice"),
            Self::Empty => say!("flaw-empty"),
            Self::Size(found) => say!("flaw-size", found = found, n = n),
        }
    }

    /// Whether no misreading would give it.
    fn is_certain(self) -> bool {
        matches!(self, Self::Leftover { .. } | Self::Empty | Self::Size(_))
    }
}

#[derive(Debug)]
pub struct Boards {
    pub size: Size,
    /// The first line of each board that has one queen in each row, and then their columns.
    lines: Vec<u32>,
    columns: Vec<u8>,
    /// The columns of the malformed boards that lack only their last queen.
    unfinished: Vec<u8>,
    pub same_row: Sample<(usize, Square, Square)>,
    pub malformed: Sample<(usize, Flaw)>,
    pub last: Option<(usize, Found)>,
    pub solutions: usize,
    pub context: Context,
    /// A line that may hold part of a board, and could not be read as one.
    pub(super) half_read: Option<usize>,
    /// How many rows the boards just before have, if they were all too short.
    short_rows: usize,
    /// How well the form explains the text.
    pub(super) score: i64,
    /// The text, with all that has been read as [`TAKEN`](crate::homework::tokens::TAKEN).
    unread: Vec<u8>,
}

impl Boards {
    pub fn new(size: Size, text: &str) -> Self {
        Self {
            size,
            lines: Vec::new(),
            columns: Vec::new(),
            unfinished: Vec::new(),
            same_row: Sample::new(),
            malformed: Sample::new(),
            last: None,
            solutions: 0,
            context: Context::default(),
            half_read: None,
            short_rows: 0,
            score: 0,
            unread: text.into(),
        }
    }

    pub fn len(&self) -> usize {
        self.lines.len() + (self.same_row.count + self.malformed.count) as usize
    }

    /// Those with one queen in each row.
    pub fn whole(&self) -> impl ExactSizeIterator<Item = (usize, &[u8])> {
        self.lines.iter().map(|&line| line as usize).zip(self.columns.chunks(self.size.get()))
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &[u8]> {
        self.unfinished.chunks((self.size.get() - 1).max(1))
    }

    /// Keeps the queens of a malformed board, if they are right as far as the last row.
    pub(super) fn keep_unfinished(&mut self, columns: &[u8], weight: usize) {
        if columns.len() + 1 == self.size.get() && columns.len() >= 3 && is_solution(columns) {
            self.unfinished.extend(columns);
            self.score += score::FLAWED_BOARD * weight as i64;
        }
    }

    /// `weight` is how many numbers or squares of the text it accounts for.
    pub fn push(&mut self, line: usize, found: Found, weight: usize) {
        let is_solution = matches!(&found, Found::Board(columns) if is_solution(columns));
        let worth = match found {
            Found::Board(ref columns) => {
                self.lines.push(line as u32);
                self.columns.extend(columns);
                if is_solution { score::SOLUTION } else { score::BOARD }
            }
            Found::SameRow(first, second) => {
                self.same_row.push((line, first, second));
                score::BOARD
            }
            Found::Malformed(flaw) => {
                self.malformed.push((line, flaw));
                let is_plausible = flaw.is_certain() || matches!(flaw, Flaw::Queens { .. });
                if is_plausible { score::FLAWED_BOARD } else { 0 }
            }
        };
        self.score += worth * weight as i64;
        self.solutions += usize::from(is_solution);
        self.context.add_board(is_solution);
        match found {
            Found::Malformed(Flaw::Height(rows) | Flaw::Length(rows)) if rows < self.size.get() => {
                self.add_short(line, rows);
            }
            _ => self.short_rows = 0,
        }
        if self.last.as_ref().is_none_or(|&(latest, _)| latest <= line) {
            self.last = Some((line, found));
        }
    }

    /// Short boards that add up to a whole one may be that board, with other text inside it.
    pub(super) fn add_short(&mut self, line: usize, rows: usize) {
        let (all, n) = (self.short_rows + rows, self.size.get());
        if all == n {
            self.half_read = self.half_read.or(Some(line));
        }
        self.short_rows = if all < n { all } else { rows };
    }

    pub(super) fn take(&mut self, span: Range<usize>) {
        self.unread[span].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = 0);
    }

    pub(super) fn take_unread(&mut self) -> String {
        String::from_utf8(std::mem::take(&mut self.unread)).expect("whole characters were taken")
    }

    /// Adds the boards of another form, but for those that show one of these again. Returns the
    /// first line of those that were added, and how many they are.
    pub(super) fn absorb(&mut self, other: &Self, may_be_turned: bool) -> Option<(usize, usize)> {
        let (size, before) = (self.size, self.len());
        let known: HashSet<&[u8]> = self.columns.chunks(size.get()).collect();
        let is_echo = |columns: &[u8], symmetry: Symmetry| {
            let mut image = vec![u8::MAX; size.get()];
            for (row, &col) in columns.iter().enumerate() {
                let queen = symmetry.apply(size, Square::new(row, col.into()));
                image[queen.row] = queen.col as u8;
            }
            known.contains(&image[..])
        };
        // Two forms may well disagree on which way is down, or on rows and columns.
        let echoes = |&symmetry: &Symmetry| {
            other.whole().take(1000).filter(|(_, columns)| is_echo(columns, symmetry)).count()
        };
        let symmetries = if may_be_turned { Symmetry::VARIANTS } else { &[Symmetry::Identity] };
        let symmetry = symmetries.iter().rev().copied().max_by_key(echoes)?;
        let is_new: Vec<bool> = other.whole().map(|board| !is_echo(board.1, symmetry)).collect();

        // They stand under no heading that any of these has.
        self.context.heading = self.context.heading.with("another form");
        let new = other.whole().zip(is_new).filter(|(_, is_new)| *is_new);
        let whole = new.map(|((line, columns), _)| (line, Found::Board(columns.to_vec())));
        let same_row =
            other.same_row.first.iter().map(|&(line, a, b)| (line, Found::SameRow(a, b)));
        let malformed =
            other.malformed.first.iter().map(|&(line, flaw)| (line, Found::Malformed(flaw)));
        let mut first_line = usize::MAX;
        for (line, found) in whole.chain(same_row).chain(malformed) {
            first_line = first_line.min(line);
            self.push(line, found, 0);
        }
        if other.last.as_ref().map(|last| last.0) > self.last.as_ref().map(|last| last.0) {
            self.last = other.last.clone();
        }
        (self.len() > before).then(|| (first_line, self.len() - before))
    }

    /// Whether those that are no solutions may be something else than answers: they stand under
    /// other words than the solutions do, most of them are the unfinished boards of a log, or they
    /// are all of other sizes.
    pub fn may_hold_a_log(&self) -> bool {
        let is_unfinished = |(_, flaw): &&(usize, Flaw)| {
            matches!(
                flaw,
                Flaw::Length(_)
                    | Flaw::Leftover { .. }
                    | Flaw::Empty
                    | Flaw::Queens { queens: 0, .. }
            )
        };
        let unfinished = self.malformed.first.iter().filter(is_unfinished).count();
        let is_other_size = |(_, flaw): &(usize, Flaw)| {
            matches!(flaw, Flaw::Length(_) | Flaw::Height(_) | Flaw::Width { .. })
        };
        self.context.sets_solutions_apart()
            || self.malformed.count >= 2 && self.malformed.first.iter().all(is_other_size)
            || unfinished >= 3 && unfinished >= self.solutions.min(self.malformed.first.len())
    }

    /// If every board is malformed, the first flaw that a misreading could be behind.
    pub fn doubtful_flaw(&self) -> Option<(usize, Flaw)> {
        let uncertain = self.malformed.first.iter().find(|(_, flaw)| !flaw.is_certain());
        uncertain.copied().filter(|_| self.malformed.count == self.len() as u64)
    }
}

/// Whether `columns`, one for each row from the top, solve a board of as many rows.
pub fn is_solution(columns: &[u8]) -> bool {
    let queens = columns.iter().enumerate().map(|(row, &col)| Square::new(row, col.into()));
    Size::new(columns.len()).is_ok_and(|size| board::is_solution(size, queens))
}
