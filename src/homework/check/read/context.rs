//! The words around the boards of a file. If solutions and other boards never have the same, the
//! others may be no answers at all: a starting position, or a log of what was tried.

use std::collections::HashSet;

use crate::homework::tokens::Fingerprint;

const MOST_KEPT: usize = 1000;

#[derive(Debug, Default)]
pub struct Context {
    /// The words that bring in the next board, such as "Solution" or "Initial board".
    pub heading: Fingerprint,
    before: Words,
    /// Such as "invalid".
    after: Words,
    /// Whether the last board was a solution, until some words have followed it.
    waiting: Option<bool>,
    others: usize,
    /// Whether no solution before the last board has its heading, as with "First solution".
    pub sets_last_apart: bool,
}

#[derive(Debug, Default)]
struct Words {
    of_solutions: HashSet<Fingerprint>,
    of_others: HashSet<Fingerprint>,
}

impl Words {
    fn add(&mut self, words: Fingerprint, is_solution: bool) {
        let all = if is_solution { &mut self.of_solutions } else { &mut self.of_others };
        if all.len() < MOST_KEPT {
            all.insert(words);
        }
    }

    fn differ(&self) -> bool {
        self.of_others.is_disjoint(&self.of_solutions)
    }
}

impl Context {
    /// A heading holds until the next.
    pub fn add_heading(&mut self, words: Fingerprint) {
        self.add_remark(words);
        if !words.is_empty() {
            self.heading = words;
        }
    }

    /// Words after a board.
    pub fn add_remark(&mut self, words: Fingerprint) {
        if let Some(is_solution) = self.waiting.take_if(|_| !words.is_empty()) {
            self.after.add(words, is_solution);
        }
    }

    pub fn add_board(&mut self, is_solution: bool) {
        if let Some(was_solution) = self.waiting.replace(is_solution) {
            self.after.add(Fingerprint::default(), was_solution);
        }
        self.sets_last_apart = !self.before.of_solutions.contains(&self.heading);
        self.before.add(self.heading, is_solution);
        self.others += usize::from(!is_solution);
    }

    pub fn sets_solutions_apart(&self) -> bool {
        // The last board of any file is followed by words of its own, or by none.
        let has_remarks = self.others > 1 && !self.after.of_solutions.is_empty();
        self.before.differ() || has_remarks && self.after.differ()
    }

    pub fn has_several_headings(&self) -> bool {
        self.before.of_solutions.len() > 1
    }
}
