//! A log that lists the queens so far on each line.
//!
//! ```text
//! [0, 2]       solve: 0 2       [(0, 0), (1, 2)]       {0: 0, 1: 2}       [0, 2, -1, -1]
//! ```

use super::arrays::Arrays;
use super::moves::{Deed, Move, Origin, SAMPLE, commonest, may_be_move, on_board};
use crate::board::Size;
use crate::tokens::{self, Fingerprint, Kind, Line, tidied};

/// Lines that one statement prints have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Shape {
    is_bracketed: bool,
    words: Fingerprint,
    /// Whether other numbers come before the list, as in `place 1 2 [0, 2]`.
    follows_numbers: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Lists {
    shape: Shape,
    longest: usize,
    /// If each has a cell for every row, filled or not.
    arrays: Option<Arrays>,
}

impl Lists {
    pub fn of(text: &str) -> Option<Self> {
        let sample: Vec<_> = all_lists(text, SAMPLE).collect();
        let shape = commonest(sample.iter().map(|list| list.1))?;
        let lists: Vec<Vec<i64>> =
            sample.into_iter().filter(|list| list.1 == shape).map(|list| list.0).collect();
        let longest = lists.iter().map(Vec::len).max()?;
        if lists.iter().any(|list| list.len() < longest) {
            return Some(Self { shape, longest, arrays: None });
        }
        // Two numbers on every line are a square, and three may be a square and `True`.
        let is_array = longest > if shape.is_bracketed { 2 } else { 3 }
            && lists.iter().flatten().all(|&cell| cell <= longest as i64);
        is_array.then(|| Self { shape, longest, arrays: Some(Arrays::of(&lists)) })
    }

    /// Whether they stand in brackets after these `words`, and are more than a square and its depth.
    pub fn follow(self, words: Fingerprint) -> bool {
        self.shape == Shape { is_bracketed: true, words, follows_numbers: false }
            && (self.arrays.is_none() || self.longest > 3)
    }

    /// Each list is the last with a queen added, moved or taken away. Any other is passed over.
    pub fn moves(self, text: &str, lines: usize) -> Vec<Move> {
        let (mut moves, mut stack) = (Vec::new(), Vec::<i64>::new());
        let (mut fitting, mut others) = (0, 0);
        // The last list that fitted, as it was printed; and the last of any, while no move is known.
        let (mut printed, mut opening) = (Vec::new(), None);
        for (list, shape, origin) in all_lists(text, lines) {
            let earlier =
                if moves.is_empty() { opening.replace((list.clone(), origin)) } else { None };
            // The last queen may be seen only in the line that prints the solution.
            let is_solution = list.len() > self.longest
                && list[..list.len() - 1] == stack[..stack.len().min(list.len() - 1)];
            if shape != self.shape && !(is_solution && stack.len() > 2) {
                continue;
            }
            let queens = match self.arrays {
                Some(arrays) => arrays.queens(&list, &printed, stack.len()),
                None => &list,
            };
            let at = |deed: Deed, depth: usize, col: i64, origin: Origin| {
                on_board([depth as i64, col]).map(|numbers| Move { deed, numbers, origin })
            };
            let shared = queens.iter().zip(&stack).take_while(|(new, old)| new == old).count();
            match (&queens[shared..], earlier) {
                ([], _) => {
                    let lifted = stack.iter().enumerate().skip(shared).rev();
                    moves.extend(
                        lifted.filter_map(|(depth, &col)| at(Deed::Lift, depth, col, origin)),
                    );
                }
                // A program that never pops goes on past any board.
                ([_], _) if shared > Size::MAX => break,
                (&[col], _) => {
                    let Some(placing) = at(Deed::Place, shared, col, origin) else { continue };
                    moves.push(placing);
                }
                // The first queen was glued to a prompt, or was a 0 in an array of zeros.
                (&[first, second], Some((earlier, its_origin))) if earlier.contains(&first) => {
                    moves.extend(at(Deed::Place, 0, first, its_origin));
                    moves.extend(at(Deed::Place, 1, second, origin));
                }
                _ => {
                    others += 1;
                    continue;
                }
            }
            fitting += 1;
            queens.clone_into(&mut stack);
            printed = list;
        }
        if !self.shape.is_bracketed {
            drop_bare_numbers(&mut moves);
        }
        let goes_deeper = moves.iter().any(|one| one.numbers[0] > 0);
        if goes_deeper && fitting > others { moves } else { Vec::new() }
    }
}

/// Those on the first `count` lines that may be moves. A list may run over lines, as Node wraps it.
fn all_lists(text: &str, count: usize) -> impl Iterator<Item = (Vec<i64>, Shape, Origin)> {
    tokens::lines(text).filter(|line| may_be_move(line.text)).take(count).filter_map(|line| {
        let (list, shape) = last_list(Line::alone(&tidied(line.text)))?;
        Some((list, shape, Origin { line: line.number as u32, offset: line.span().start as u32 }))
    })
}

/// Squares, a row after another, stand for their columns. So do the entries of a dictionary.
fn last_list(line: Line<'_>) -> Option<(Vec<i64>, Shape)> {
    let (mut run, mut closed, mut opening) = (Vec::new(), Vec::new(), None);
    let (mut words, mut follows_numbers) = (Fingerprint::default(), false);
    for token in line.tokens().take(300) {
        match token.kind {
            Kind::Number(value) => run.push(value),
            Kind::Separator => {}
            Kind::Mark(':' | '=') if opening == Some("{") => _ = run.pop(),
            Kind::Close if opening.take().is_some() => closed.push(std::mem::take(&mut run)),
            kind => {
                follows_numbers |= closed.is_empty() && !run.is_empty();
                run.clear();
                opening = (kind == Kind::Open).then_some(token.text);
                if token.is_wording() {
                    words = words.with(token.text);
                }
            }
        }
    }
    let are_squares = closed.iter().all(|pair| pair.len() == 2)
        && ["[(", "[[", "{("].iter().any(|opening| line.text.contains(opening));
    let is_bracketed = !closed.is_empty();
    follows_numbers = is_bracketed && (follows_numbers || closed.len() > 1 && !are_squares);
    let values = match are_squares {
        true => closed.iter().map(|pair| pair[1]).collect(),
        false => closed.pop().or(Some(run).filter(|run| !run.is_empty()))?,
    };
    Some((values, Shape { is_bracketed, words, follows_numbers }))
}

/// Without brackets, an echoed size and a total look like lists of one queen.
fn drop_bare_numbers(moves: &mut Vec<Move>) {
    if let Some((last @ Move { numbers: [0, col], .. }, earlier)) = moves.split_last() {
        let is_tried = earlier.iter().any(|one| one.numbers == last.numbers);
        if is_tried || earlier.iter().all(|one| one.numbers[1] + 1 < *col) {
            moves.pop();
        }
    }
    // The first queen has another placed under her.
    if moves.get(1).is_some_and(|second| second.numbers[0] == 0) {
        moves.remove(0);
    }
}
