//! Reading boards that are printed as a list of the column of each row's queen, like any of these:
//!
//! ```text
//! 1 3 0 2     Solution 1: [2, 4, 1, 3]     1->3->0->2     2413 3142
//! ```

use std::cell::LazyCell;
use std::ops::Range;
use std::rc::Rc;

use super::{Form, FormName, Proposal, commonest, sizes};
use crate::count::count_solutions;
use crate::homework::check::read::boards::is_solution;
use crate::homework::check::read::{Boards, Flaw, Found, Hints};
use crate::homework::tokens::{Fingerprint, Line, TokenKind, lines};
use crate::text::{Message, say};

/// The details of how a file prints its lists.
#[derive(Clone, Copy)]
struct Lists {
    /// Whether the columns are run together, a digit each.
    are_digits: bool,
    /// Whether each list starts with a label: its own number, or the unused cell 0 of an array.
    are_labelled: bool,
    /// Whether each list ends in padding: the unused cells of an array that is longer than needed.
    are_padded: bool,
    /// The number of the first column: 0 or 1.
    base: usize,
}

/// A sequence of numbers on one line with only separators between them, which may be a board.
#[derive(Default)]
struct NumberRun {
    /// The numbers, clamped to -99..=99 so that each fits in a byte.
    values: Vec<i8>,
    /// The first number at its full value, since it may be a label or a total.
    first: i64,
    span: Range<usize>,
    is_bracketed: bool,
    /// The words that come before the run on its line.
    words: Fingerprint,
}

/// Where a run of numbers stands in the file.
#[derive(Clone, Copy)]
struct RunPosition<'a> {
    line: Line<'a>,
    boards_before: i64,
    /// Whether the run comes after the same words as the previous board did.
    is_expected: bool,
}

/// The true number of solutions, which is counted only if it is needed.
type Total = LazyCell<i64, Box<dyn FnOnce() -> i64>>;

/// Proposes every variety of list, at the sizes suggested by the commonest lengths and the highest
/// values of the runs in `sample`.
pub fn proposals(sample: &str, hints: Hints) -> Vec<Proposal> {
    let mut proposals: Vec<Proposal> = Vec::new();
    for are_digits in [false, true] {
        let (mut lengths, mut highest) = (Vec::new(), Vec::new());
        for line in lines(sample) {
            runs(line, are_digits, |run| {
                if run.values.len() >= 4 {
                    lengths.push(run.values.len());
                    let most = run.values.iter().max().map_or(0, |&most| most.max(0) as usize);
                    highest.push(most + usize::from(run.values.contains(&0)));
                }
            });
        }
        let suggested = commonest(2, lengths).into_iter().flat_map(|length| [length, length - 1]);
        let highest = commonest(1, highest);
        let sizes = sizes(suggested.chain(highest.iter().copied()), hints);
        // Padding with zeros after columns that count from 1 makes the board seem one larger.
        let padded_sizes = match hints.size {
            _ if are_digits => Vec::new(),
            Some(size) => vec![size],
            None => super::sizes(highest.iter().flat_map(|&n| [n, n.saturating_sub(1)]), hints),
        };
        for are_labelled in [false, true].into_iter().filter(|&is| !(is && are_digits)) {
            for (sizes, are_padded) in [(&sizes, false), (&padded_sizes, true)] {
                for (&size, base) in sizes.iter().flat_map(|size| [(size, 0), (size, 1)]) {
                    proposals.push((
                        size,
                        Rc::new(Lists { are_digits, are_labelled, are_padded, base }),
                    ));
                }
            }
        }
    }
    proposals
}

/// Calls `found` with each run of numbers on `line`. If `are_digits`, each number is a run of its
/// own digits.
fn runs(line: Line<'_>, are_digits: bool, mut found: impl FnMut(&NumberRun)) {
    let mut run = NumberRun::default();
    let mut end = |run: &mut NumberRun| {
        if !run.values.is_empty() {
            found(run);
        }
        // One or two numbers are a label, so the words before them carry over to the next run.
        if run.values.len() > 2 {
            run.words = Fingerprint::default();
        }
        run.values.clear();
    };
    for token in line.tokens() {
        match token.kind {
            TokenKind::Number(value) => {
                if run.values.is_empty() {
                    (run.first, run.span.start) = (value, token.start);
                }
                run.span.end = token.span().end;
                if !are_digits {
                    run.values.push(value.clamp(-99, 99) as i8);
                } else if token.is_digits() {
                    run.values.extend(token.text.bytes().map(|digit| (digit - b'0') as i8));
                    end(&mut run);
                }
            }
            TokenKind::Separator | TokenKind::Mark('-' | '>' | '→' | '/') => {}
            kind => {
                end(&mut run);
                run.is_bracketed = kind == TokenKind::Open;
                if token.is_wording() {
                    run.words = run.words.with(token.text);
                }
            }
        }
    }
    end(&mut run);
}

/// Converts `values` that count from `base` to columns from 0. Returns `None` if any is off a board
/// of size `n`.
fn columns(values: &[i8], base: usize, n: usize) -> Option<Vec<u8>> {
    let column =
        |&value: &i8| u8::try_from(value - base as i8).ok().filter(|&col| usize::from(col) < n);
    values.iter().map(column).collect()
}

/// Returns true if every value is on the board or only just off it, from -1 to `n + 1`.
fn is_near_board(values: &[i8], n: usize) -> bool {
    values.iter().all(|value| (-1..=n as i8 + 1).contains(value))
}

/// Returns true if a run is something other than a list: a grid's row of 0s and 1s or, on a tiny
/// board, part of a sentence such as `n = 2, 0 solutions`.
fn is_no_list(run: &NumberRun, values: &[i8], n: usize) -> bool {
    let is_bits = n > 2 && values.iter().max() == Some(&1) && values.contains(&0);
    is_bits || n <= 3 && !run.words.is_empty() && !run.is_bracketed && run.values.len() <= 2
}

impl Lists {
    /// Returns the values of `run` without its label and padding, if this form has them.
    fn columns_of<'a>(&self, run: &'a NumberRun, n: usize) -> &'a [i8] {
        let values = &run.values[self.are_labelled.into()..];
        match values.split_at_checked(n).filter(|_| self.are_padded) {
            Some((columns, rest @ [unused @ (-1 | 0), ..]))
                if rest.iter().all(|value| value == unused) =>
            {
                columns
            }
            _ => values,
        }
    }

    /// Returns true if `run` has the right length for one board or several. A label must be 0 or
    /// the number of the board.
    fn is_whole(&self, run: &NumberRun, n: usize, position: RunPosition<'_>) -> bool {
        let (values, count) = (self.columns_of(run, n), position.boards_before);
        if self.are_labelled {
            values.len() == n && [0, count, count + 1].contains(&run.first)
        } else {
            values.len() == n || self.holds_several(run, n)
        }
    }

    /// Returns true if a run of the wrong length was meant as a board, and is not a label or a
    /// total.
    fn is_damaged(
        &self,
        run: &NumberRun,
        n: usize,
        position: RunPosition<'_>,
        total: &Total,
    ) -> bool {
        let (values, count) = (self.columns_of(run, n), position.boards_before);
        let after = position.line.around(run.span.clone()).1;
        // One number in brackets is a subscript, as in `ans[2] = 1 3 0 2`.
        let is_last =
            run.is_bracketed && values.len() > 1 || !after.contains(|c: char| c.is_ascii_digit());
        let is_remark = if self.are_digits {
            values.len() < 3
                || [count, count + 1].contains(&run.first)
                || n <= 10 && run.first == **total
        } else {
            run.values.len() == 1 && run.words.is_empty()
        };
        let is_first =
            count == 0 && run.words.is_empty() && values.len() >= 3 && !self.are_labelled;
        values.len() != n
            && (position.is_expected || is_first)
            && is_last
            && is_near_board(values, n)
            && !is_remark
    }

    /// Adds a board to `boards`, weighted by how many numbers of `run` it explains.
    fn push(&self, run: &NumberRun, line: Line<'_>, found: Found, boards: &mut Boards) {
        boards.context.add_heading(run.words);
        let heading = boards.context.heading;
        // The ascending numbers over a spreadsheet's columns look like a first, wrong board. A
        // heading of their own marks them as possibly not an answer.
        if boards.len() == 0 && run.values.is_sorted_by(|left, right| left < right) {
            boards.context.add_heading(heading.with("column numbers"));
        }
        let length = match found {
            Found::Board(ref columns) if self.are_padded && is_solution(columns) => {
                run.values.len()
            }
            _ => boards.size.get() + usize::from(self.are_labelled),
        };
        // A list of nothing but zeros could equally be a row of an empty grid, so it earns little.
        let is_zeros = run.values.iter().take(length).all(|&value| value <= 0);
        boards.push(line.number, found, if is_zeros { 1 } else { length });
        boards.context.heading = heading;
    }

    /// Reads `n` values as a board. Returns `None` if they are probably not meant as one, or are
    /// best left to another form.
    fn board(&self, values: &[i8], n: usize, is_expected: bool) -> Option<Found> {
        let base = self.base;
        Some(match columns(values, base, n) {
            Some(columns) => Found::Board(columns),
            // A solution that counts from the other base is left for a second form to read.
            None if columns(values, 1 - base, n).is_some_and(|other| is_solution(&other)) => {
                return None;
            }
            // A student's ID number may have as many digits as a board.
            None if self.are_digits && !is_expected => return None,
            None if is_near_board(values, n) => Found::Malformed(Flaw::Leftover { base }),
            None if is_expected => Found::Malformed(Flaw::Range { base }),
            None => return None,
        })
    }

    /// Returns true if `run` is several boards in succession. A stretch of equal values is the
    /// unused end of an array, and not a board.
    fn holds_several(&self, run: &NumberRun, n: usize) -> bool {
        let is_board = |values: &[i8]| {
            values.iter().any(|&value| value != values[0])
                && columns(values, self.base, n).is_some()
        };
        !run.is_bracketed
            && run.values.len().is_multiple_of(n)
            && run.values.chunks(n).all(is_board)
    }
}

impl Form for Lists {
    fn name(&self) -> FormName {
        if self.are_digits { FormName::Digits } else { FormName::Columns }
    }

    fn description(&self) -> Message {
        say!(if self.are_digits { "form-digits" } else { "form-lists" }, base = self.base)
    }

    fn base(&self) -> usize {
        self.base
    }

    fn note(&self) -> Option<Message> {
        if self.are_padded {
            return Some(say!("check-end-dropped"));
        }
        self.are_labelled.then(|| say!("check-first-dropped"))
    }

    fn needs_size(&self) -> bool {
        self.are_padded
    }

    fn read(&self, text: &str, boards: &mut Boards) {
        let (size, n) = (boards.size, boards.size.get());
        let total: Total = LazyCell::new(Box::new(move || count_solutions(size) as i64));
        let mut last_words = None;
        for line in lines(text) {
            let mut end = None;
            runs(line, self.are_digits, |run| {
                let position = RunPosition {
                    line,
                    boards_before: boards.len() as i64,
                    is_expected: last_words == Some(run.words),
                };
                let values = self.columns_of(run, n);
                if is_no_list(run, values, n)
                    || self.are_padded && run.values.len() <= n + usize::from(self.are_labelled)
                {
                    return;
                } else if self.is_whole(run, n, position) {
                    let found = values
                        .chunks(n)
                        .filter_map(|values| self.board(values, n, position.is_expected));
                    found.for_each(|found| self.push(run, line, found, boards));
                } else if self.is_damaged(run, n, position, &total) {
                    self.push(run, line, Found::Malformed(Flaw::Length(values.len())), boards);
                }
                if boards.len() as i64 > position.boards_before {
                    // An unfilled last row may be printed as one less than the first column.
                    let filled = values.strip_suffix(&[self.base as i8 - 1]).unwrap_or(values);
                    if filled.len() < n
                        && let Some(columns) = columns(filled, self.base, n)
                    {
                        boards.keep_unfinished(&columns, n - 1);
                    }
                    last_words = Some(run.words);
                    end = Some(run.span.end);
                    boards.take(run.span.clone());
                }
            });
            match end {
                Some(end) => boards.context.add_remark(line.wording_from(end)),
                None => boards.context.add_heading(line.wording()),
            }
        }
    }
}
