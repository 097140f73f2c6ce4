//! A log that lists the queens so far on each line.
//!
//! ```text
//! [0, 2]       solve: 0 2       [(0, 0), (1, 2)]       {0: 0, 1: 2}       [0, 2, -1, -1]
//! ```

use super::arrays::Arrays;
use super::list::{List, Shape};
use super::moves::{Deed, Move, Origin, SAMPLE, commonest, may_be_move, on_board};
use crate::board::Size;
use crate::homework::tokens::{self, Fingerprint, Line, tidied};

#[derive(Clone, Copy, Debug)]
pub struct Lists {
    shape: Shape,
    longest: usize,
    /// If each has a cell for every row, filled or not.
    arrays: Option<Arrays>,
}

impl Lists {
    pub fn of(text: &str) -> Option<Self> {
        let mut sample: Vec<List> = all_lists(text, SAMPLE).map(|(list, _)| list).collect();
        let shape = commonest(sample.iter().map(|list| list.shape))?;
        sample.retain(|list| list.shape == shape);
        let lists: Vec<Vec<i64>> = sample.into_iter().map(|list| list.values).collect();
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
        let mut history = History::default();
        let (mut fitting, mut others) = (0, 0);
        let mut last_fitting = Vec::new();
        for (List { values, shape }, origin) in all_lists(text, lines) {
            if shape == self.shape || self.is_solution(&values, &history.stack) {
                let queens = match self.arrays {
                    Some(arrays) => arrays.queens(&values, &last_fitting, history.stack.len()),
                    None => &values,
                };
                match history.go_to(queens, origin) {
                    Outcome::Fits => {
                        fitting += 1;
                        last_fitting.clone_from(&values);
                    }
                    Outcome::DoesNotFit => others += 1,
                    Outcome::OffBoard => {}
                    Outcome::Endless => break,
                }
            }
            history.before_first_move = history.moves.is_empty().then_some((values, origin));
        }
        let mut moves = history.moves;
        if !self.shape.is_bracketed {
            drop_bare_numbers(&mut moves);
        }
        let goes_deeper = moves.iter().any(|one| one.numbers[0] > 0);
        if goes_deeper && fitting > others { moves } else { Vec::new() }
    }

    /// The last queen may be seen only in the line that prints the solution.
    fn is_solution(self, list: &[i64], stack: &[i64]) -> bool {
        list.len() > self.longest && stack.len() > 2 && stack.starts_with(&list[..list.len() - 1])
    }
}

/// What the lists so far have told.
#[derive(Default)]
struct History {
    moves: Vec<Move>,
    /// The column of each queen that those leave on the board.
    stack: Vec<i64>,
    /// The last list of any shape, while no move is known.
    before_first_move: Option<(Vec<i64>, Origin)>,
}

enum Outcome {
    Fits,
    DoesNotFit,
    OffBoard,
    /// A program that never pops goes on past any board.
    Endless,
}

impl History {
    /// Adds the moves that lead to `queens`, if one line can have made them.
    fn go_to(&mut self, queens: &[i64], origin: Origin) -> Outcome {
        let at = |deed: Deed, depth: usize, col: i64, origin: Origin| {
            on_board([depth as i64, col]).map(|numbers| Move { deed, numbers, origin })
        };
        let shared = queens.iter().zip(&self.stack).take_while(|(new, old)| new == old).count();
        match (&queens[shared..], &self.before_first_move) {
            ([], _) => {
                for depth in (shared..self.stack.len()).rev() {
                    self.moves.extend(at(Deed::Lift, depth, self.stack[depth], origin));
                }
            }
            ([_], _) if shared > Size::MAX => return Outcome::Endless,
            (&[col], _) => match at(Deed::Place, shared, col, origin) {
                Some(placing) => self.moves.push(placing),
                None => return Outcome::OffBoard,
            },
            // The first queen was glued to a prompt, or was a 0 in an array of zeros.
            (&[first, second], Some((earlier, its_origin))) if earlier.contains(&first) => {
                self.moves.extend(at(Deed::Place, 0, first, *its_origin));
                self.moves.extend(at(Deed::Place, 1, second, origin));
            }
            _ => return Outcome::DoesNotFit,
        }
        queens.clone_into(&mut self.stack);
        Outcome::Fits
    }
}

/// Those on the first `count` lines that may be moves. A list may run over lines, as Node wraps it.
fn all_lists(text: &str, count: usize) -> impl Iterator<Item = (List, Origin)> {
    tokens::lines(text).filter(|line| may_be_move(line.text)).take(count).filter_map(|line| {
        let list = List::of(Line::alone(&tidied(line.text)))?;
        Some((list, Origin { line: line.number as u32, offset: line.span().start as u32 }))
    })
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
