//! A symbol for each square.
//!
//! ```text
//! . Q . .     0100     1 | □♛□■     . Q1 . .     [[".Q..", "...Q", "Q...", "..Q."]]
//! ```

use std::ops::Range;
use std::rc::Rc;

use super::rows::{Row, Rows};
use super::{Form, FormName, Proposal, commonest, sizes, tally};
use crate::homework::check::read::{Boards, Hints};
use crate::homework::tokens::{Kind, Line, TAKEN, lines};
use crate::text::{Message, sanitize, say};

/// More than fit across any screen.
const MOST_SIDE_BY_SIDE: usize = 64;

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Plain,
    /// Each row starts with a number or a letter, which may look like a square.
    Labelled,
    /// A row of one symbol stands between the boards.
    Divided,
    /// The rows on one line are of different boards.
    SideBySide,
}

#[derive(Clone, Copy)]
struct Grid {
    /// With none, each queen is her own number.
    queen: Option<char>,
    /// Light and dark, which may be the same.
    empty: [char; 2],
    layout: Layout,
}

pub fn proposals(sample: &str, hints: Hints) -> Vec<Proposal> {
    let mut proposals: Vec<Proposal> = Vec::new();
    for grid in symbols(sample, hints) {
        // A line may have one row or many, but each row has one queen.
        let mut widths = Vec::new();
        for line in lines(sample) {
            grid.runs(line, |run| {
                let queens = run.squares.iter().filter(|&&is_queen| is_queen).count();
                widths.push(run.squares.len() / queens.max(1));
            });
        }
        for size in sizes(commonest(2, widths.into_iter().filter(|&width| width >= 4)), hints) {
            for layout in [Layout::Plain, Layout::Labelled, Layout::Divided, Layout::SideBySide] {
                proposals.push((size, Rc::new(Grid { layout, ..grid })));
            }
        }
    }
    proposals
}

/// The empty square fills much of many lines, and the queen is one of the others on them.
fn symbols(sample: &str, hints: Hints) -> Vec<Grid> {
    let least = if hints.size.is_some_and(|size| size.get() == 2) { 1 } else { 2 };
    let counts = lines(sample).filter_map(|line| {
        let counts = tally(line.tokens().flat_map(|token| token.symbols()).map(|c| (c, 1)));
        let (most, all) = (counts.first()?.1, counts.iter().map(|count| count.1).sum());
        (most >= least && 3 * most >= all).then_some((counts, line.is_rule()))
    });
    let counts: Vec<(Vec<(char, usize)>, bool)> = counts.collect();
    let mut empties = commonest(2, counts.iter().filter(|line| !line.1).map(|line| line.0[0].0));
    empties.extend(commonest(1, counts.iter().filter(|line| line.1).map(|line| line.0[0].0)));

    let mut grids = Vec::new();
    for empty in empties {
        let with_it = counts.iter().filter(|line| line.0.iter().any(|count| count.0 == empty));
        let mut others = tally(with_it.flat_map(|line| line.0.iter().copied()));
        let lights = others.iter().find(|other| other.0 == empty).map_or(0, |other| other.1);
        others.retain(|&(symbol, _)| symbol != empty);
        let mut queens: Vec<_> = others.iter().take(3).map(|other| Some(other.0)).collect();
        if others.iter().filter(|other| other.0.is_ascii_digit()).count() >= 3 {
            queens.push(None);
        }
        if queens.is_empty() || hints.queen.is_some() {
            queens = vec![hints.queen.or(Some('Q'))];
        }
        for queen in queens.into_iter().filter(|&queen| queen != Some(empty)) {
            // There are about as many dark squares as light ones.
            let mut darks =
                others.iter().filter(|other| 2 * other.1 >= lights).map(|other| other.0);
            let dark = darks
                .find(|&dark| queen.is_some_and(|queen| queen != dark) && !dark.is_ascii_digit());
            for dark in [empty].into_iter().chain(dark) {
                grids.push(Grid { queen, empty: [empty, dark], layout: Layout::Plain });
            }
        }
    }
    // With two queens, there are as many of one symbol as of the other.
    grids.sort_by_key(|grid| !matches!(grid.queen, Some('Q' | '♛' | '1')));
    grids
}

/// Squares that follow each other on a line.
#[derive(Default)]
struct Run {
    /// Whether each has a queen.
    squares: Vec<bool>,
    span: Range<usize>,
    follows_text: bool,
    precedes_text: bool,
}

impl Run {
    fn push(&mut self, is_queen: bool, span: Range<usize>) {
        self.span = if self.squares.is_empty() { span } else { self.span.start..span.end };
        self.squares.push(is_queen);
    }

    /// Tells `found` of it, unless it is empty, and starts the next.
    fn end(&mut self, is_at_text: bool, found: &mut impl FnMut(&Self)) {
        if !self.squares.is_empty() {
            self.precedes_text = is_at_text;
            found(self);
            self.squares.clear();
        }
        self.follows_text = is_at_text;
    }
}

impl Grid {
    fn runs(&self, line: Line<'_>, mut found: impl FnMut(&Run)) {
        let mut run = Run::default();
        let (mut has_label, mut opened_at) = (self.layout == Layout::Labelled, 0);
        for token in line.tokens() {
            let is_number = token.number().is_some();
            let may_be_label = is_number || token.kind == Kind::Word && token.text.len() == 1;
            let is_queens_number = is_number
                && run.squares.last() == Some(&true)
                && run.span.end == token.start
                && !token.text.starts_with(self.empty);
            match token.kind {
                _ if has_label && may_be_label => {
                    has_label = false;
                    run.end(true, &mut found);
                }
                _ if is_queens_number => run.span.end = token.span().end,
                Kind::Open => opened_at = run.squares.len(),
                // Brackets round one square, as in `[Q][.]`, end nothing.
                Kind::Close if run.squares.len() != opened_at + 1 => run.end(false, &mut found),
                Kind::Mark(TAKEN) => run.end(true, &mut found),
                Kind::Number(value) if self.queen.is_none() => {
                    let is_empty = value < 0 || value == 0 && self.empty.contains(&'0');
                    run.push(!is_empty, token.span());
                }
                _ => {
                    let is_spelled = token.kind == Kind::Word || token.is_digits();
                    for (at, symbol) in (token.start..).zip(token.symbols()) {
                        let is_queen = Some(symbol) == self.queen;
                        if is_queen || self.empty.contains(&symbol) {
                            run.push(is_queen, if is_spelled { at..at + 1 } else { token.span() });
                        } else {
                            run.end(true, &mut found);
                        }
                    }
                }
            }
        }
        run.end(false, &mut found);
    }

    /// The squares of a run that are rows, without any that are part of the text beside it.
    fn rows_of<'a>(&self, run: &'a Run, n: usize) -> &'a [bool] {
        let (squares, extra) = (&run.squares[..], run.squares.len() % n);
        match (run.follows_text, run.precedes_text) {
            (false, false) => squares,
            (true, _) if self.layout != Layout::Labelled => &squares[extra..],
            _ => &squares[..squares.len() - extra],
        }
    }
}

impl Form for Grid {
    fn name(&self) -> FormName {
        FormName::Grid
    }

    fn description(&self) -> Message {
        let mut empty = self.empty.to_vec();
        empty.dedup();
        let empty = sanitize(&String::from_iter(empty));
        match self.queen {
            Some(queen) => say!("form-grids", queen = sanitize(&queen.to_string()), empty = empty),
            None => say!("form-numbered", empty = empty),
        }
    }

    fn read(&self, text: &str, boards: &mut Boards) {
        let n = boards.size.get();
        let mut open = vec![Rows::default()];
        for line in lines(text) {
            if line.is_frame() {
                continue;
            }
            let mut count = 0;
            self.runs(line, |run| {
                let squares = self.rows_of(run, n);
                // A long line of one symbol is drawn between boards, unless it is a whole empty one.
                let is_flat_board = squares.len() == n * n && !line.is_rule();
                if squares.len() != n
                    && !is_flat_board
                    && squares.iter().all(|&is_queen| is_queen == squares[0])
                {
                    return;
                }
                let width = if squares.len().is_multiple_of(n) { n } else { squares.len() };
                for (place, squares) in squares.chunks(width).enumerate() {
                    let row = Row {
                        line: line.number,
                        // One row stands for all the text of its run.
                        span: if place == 0 { run.span.clone() } else { 0..0 },
                        width,
                        queens: squares.iter().filter(|&&is_queen| is_queen).count(),
                        col: squares.iter().position(|&is_queen| is_queen).unwrap_or(0),
                        is_glued: run.follows_text || run.precedes_text,
                    };
                    let is_apart = self.layout == Layout::SideBySide;
                    let index = if is_apart { count % MOST_SIDE_BY_SIDE } else { 0 };
                    if index == open.len() {
                        open.push(Rows::default());
                    }
                    let is_between = open[index].is_empty();
                    let is_ornament = row.is_plain()
                        && (is_between && self.layout == Layout::Divided
                            || row.is_glued && self.layout != Layout::Labelled);
                    // A total, or the number of the next board, in a grid of digits.
                    let is_number = is_between && width < n && is_number(line.text.trim());
                    if !is_ornament && !is_number {
                        open[index].push(row, boards);
                        count += 1;
                    }
                }
            });
            // Rows in sequence come one to a line, or as whole boards.
            if self.layout != Layout::SideBySide && count > 1 && !count.is_multiple_of(n) {
                boards.score -= (count.min(n) * n) as i64;
            }
            if count == 0 {
                open.iter_mut().for_each(|rows| rows.pass(line, boards));
                boards.context.add_heading(line.wording());
            }
        }
        open.iter_mut().for_each(|rows| rows.end(boards));
    }
}

fn is_number(text: &str) -> bool {
    text.parse::<u64>().is_ok() && (text == "0" || !text.starts_with('0'))
}
