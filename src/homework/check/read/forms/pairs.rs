//! A square for each queen, on one line or a queen to a line.
//!
//! ```text
//! (0,1) (1,3)     0-1, 1-3     {0: 1, 1: 3}     q[1] = 2     row 1 -> column 2     b4 d3
//! ```
//!
//! The punctuation is not listed anywhere. Whatever most often stands between two numbers is tried
//! as what joins a pair.

use std::ops::Range;
use std::rc::Rc;

use super::{Form, FormName, Proposal, commonest, sizes, tally};
use crate::board::Square;
use crate::homework::check::read::boards::is_solution;
use crate::homework::check::read::{Boards, Flaw, Found, Hints, score};
use crate::homework::tokens::{Fingerprint, Kind, Line, TAKEN, Token, lines};
use crate::text::{Message, say};

struct Pairs {
    /// What stands between a row and its column. Chess squares have none.
    joint: Option<Fingerprint>,
    /// Of the rows and of the columns. In `q[0] = 2` they may differ.
    bases: [i64; 2],
}

#[derive(Clone)]
struct Pair {
    /// A chess square is its rank, and its file from 1.
    numbers: [i64; 2],
    line: usize,
    span: Range<usize>,
}

pub fn proposals(sample: &str, hints: Hints) -> Vec<Proposal> {
    let joints = lines(sample).flat_map(neighbours).map(|(_, joint)| joint);
    let mut proposals: Vec<Proposal> = Vec::new();
    for joint in commonest(3, joints).into_iter().map(Some).chain([None]) {
        let pairs: Vec<Pair> = lines(sample).flat_map(|line| pairs(line, joint)).collect();
        // Each row comes up about as often as any other.
        let suggested = [0, 1].map(|part| {
            let counts = tally(pairs.iter().map(|pair| (pair.numbers[part], 1)));
            counts.iter().filter(|count| 2 * count.1 >= counts[0].1).count()
        });
        let bases: &[_] =
            if joint.is_some() { &[[0, 0], [1, 1], [0, 1], [1, 0]] } else { &[[1, 1]] };
        for size in sizes(suggested, hints).into_iter().filter(|size| size.get() <= pairs.len()) {
            proposals
                .extend(bases.iter().map(|&bases| (size, Rc::new(Pairs { joint, bases }) as _)));
        }
    }
    proposals
}

/// Each number with the next, and what stands between them.
fn neighbours(line: Line<'_>) -> impl Iterator<Item = (Pair, Fingerprint)> {
    let (mut last, mut joint) = (None::<Token<'_>>, Fingerprint::default());
    line.tokens().filter_map(move |token| {
        let Some(second) = token.number() else {
            last = last.filter(|_| token.kind != Kind::Mark(TAKEN));
            joint = joint.with(token.text);
            return None;
        };
        let (joint, first) = (std::mem::take(&mut joint), last.replace(token)?);
        let span = first.start..token.span().end;
        Some((Pair { numbers: [first.number()?, second], line: line.number, span }, joint))
    })
}

fn pairs<'a>(line: Line<'a>, joint: Option<Fingerprint>) -> Box<dyn Iterator<Item = Pair> + 'a> {
    let mut end = 0;
    match joint {
        Some(joint) => Box::new(neighbours(line).filter_map(move |(pair, between)| {
            let is_pair = between == joint && pair.span.start >= end;
            is_pair.then(|| {
                end = pair.span.end;
                pair
            })
        })),
        None => {
            Box::new(line.tokens().zip(line.tokens().skip(1)).filter_map(move |(word, rank)| {
                let file = word
                    .text
                    .strip_prefix('Q')
                    .filter(|file| !file.is_empty())
                    .unwrap_or(word.text);
                let [file] = file.as_bytes() else { return None };
                let numbers =
                    [rank.number()?, i64::from(file.to_ascii_lowercase()) - i64::from(b'a') + 1];
                let span = word.start..rank.span().end;
                (word.kind == Kind::Word && word.span().end == rank.start).then_some(Pair {
                    numbers,
                    line: line.number,
                    span,
                })
            }))
        }
    }
}

impl Pairs {
    fn board(&self, group: &[Pair], n: usize) -> Found {
        let square = |pair: &Pair| {
            let index = |part: usize| {
                usize::try_from(pair.numbers[part] - self.bases[part])
                    .ok()
                    .filter(|&index| index < n)
            };
            // In chess, rank 1 is the bottom row.
            Some(Square::new(
                if self.joint.is_some() { index(0)? } else { n - 1 - index(0)? },
                index(1)?,
            ))
        };
        if group.len() != n {
            return Found::Malformed(Flaw::Length(group.len()));
        }
        let Some(mut queens) = group.iter().map(square).collect::<Option<Vec<Square>>>() else {
            return Found::Malformed(Flaw::Range { base: self.bases[1] as usize });
        };
        queens.sort();
        match queens.windows(2).find(|two| two[0].row == two[1].row) {
            Some(two) if two[0] == two[1] => Found::Malformed(Flaw::Twice),
            Some(two) => Found::SameRow(two[0], two[1]),
            None => Found::Board(queens.iter().map(|queen| queen.col as u8).collect()),
        }
    }

    fn end(&self, group: &mut Vec<Pair>, is_whole_line: bool, boards: &mut Boards) {
        let n = boards.size.get();
        // One pair alone is a remark, such as the `i5` of a laptop.
        if group.len() > 1 {
            let found = self.board(group, n);
            let steps_by = |part: usize, step: u64| {
                group
                    .windows(2)
                    .all(|two| two[0].numbers[part].abs_diff(two[1].numbers[part]) == step)
            };
            let is_in_order = steps_by(0, 1) || steps_by(1, 1) && !steps_by(0, 0);
            let is_solution = matches!(&found, Found::Board(columns) if is_solution(columns));
            // The log of a search has pairs too, but they go back and forth.
            if !(is_in_order || is_solution || is_whole_line) {
                boards.score += score::LOGGED_PAIR * group.len() as i64;
            }
            // Rows that come in order are no coincidence, so they outweigh the same numbers as lists.
            boards.push(group[0].line, found, 2 * n + usize::from(is_in_order));
            group.iter().for_each(|pair| boards.take(pair.span.clone()));
        } else if let [pair] = &group[..] {
            boards.add_short(pair.line, 1);
        }
        group.clear();
    }
}

impl Form for Pairs {
    fn name(&self) -> FormName {
        if self.joint.is_some() { FormName::Pairs } else { FormName::Chess }
    }

    fn description(&self) -> Message {
        match (self.joint, self.bases.map(|base| base as usize)) {
            (None, _) => say!("form-chess"),
            (_, [rows, cols]) if rows == cols => say!("form-pairs", base = rows),
            (_, [rows, cols]) => say!("form-pairs-mixed", rows = rows, cols = cols),
        }
    }

    fn base(&self) -> usize {
        self.joint.map_or(0, |_| self.bases[1] as usize)
    }

    fn read(&self, text: &str, boards: &mut Boards) {
        let (n, mut group) = (boards.size.get(), Vec::new());
        for line in lines(text) {
            let is_near = |pair: &Pair| pair.numbers.iter().all(|&number| number <= 2 * n as i64);
            let (mut count, mut span) = (0, line.span());
            for pair in pairs(line, self.joint).filter(is_near) {
                span = if count == 0 { pair.span.start } else { span.start }..pair.span.end;
                group.push(pair);
                count += 1;
                if group.len() == n {
                    let is_punctuated = !self.joint.is_some_and(Fingerprint::is_empty);
                    self.end(&mut group, count == n && is_punctuated, boards);
                }
            }
            // With a number over at each end, these are the halves of other pairs.
            let (before, after) = line.around(span.clone());
            if count > 1
                && [before, after].iter().all(|end| end.contains(|c: char| c.is_ascii_digit()))
            {
                boards.score += score::STRADDLING_PAIR * count as i64;
            }
            // A board may go on over lines that each have an equal share, even if double-spaced.
            let goes_on = if count == 0 { line.is_blank() } else { n.is_multiple_of(count) };
            if !goes_on {
                self.end(&mut group, false, boards);
            }
            if count == 0 {
                boards.context.add_heading(line.wording());
            } else {
                boards.context.add_remark(line.wording_from(span.end));
            }
        }
        self.end(&mut group, true, boards);
    }
}
