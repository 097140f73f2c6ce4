//! Playing a log's moves by the rules of backtracking, whatever order they take.
//!
//! A queen may be pushed on any square that her call has not tried. If she is attacked, she has to
//! go again before another is placed. A call may return only when it has tried every safe square.

use super::mistake::{Finding, Mistake};
use super::moves::{Deed, Origin};
use crate::board::{Bits, Queens, Size, Square};
use crate::search::Step;

#[derive(Clone, Copy, Default)]
struct Call {
    /// The row that it fills, once it has placed a queen.
    row: Option<usize>,
    tried: Bits,
    /// The finding, should the search go on under the attacked queen who made this call.
    if_continued: Option<Finding>,
}

pub struct Judge {
    queens: Queens,
    /// One more than there are queens.
    calls: Vec<Call>,
    pub steps: Vec<Step>,
    /// For each step, the line that tells of it.
    pub origins: Vec<Origin>,
    /// Whether one solution is all that is asked for.
    wants_any: bool,
    pub is_solved: bool,
    /// Whether it has never gone on while some row had no safe square. Then it may be looking
    /// ahead, and is right to return from such a board at once.
    may_look_ahead: bool,
    first_mistake: Option<Finding>,
    first_if_looking_ahead: Option<Finding>,
    /// Whether it has pushed an attacked queen before the last row. If it never does, it tests
    /// before it pushes, and so an attacked queen in the last row is a mistake too.
    may_push_first: bool,
    first_in_last_row: Option<Finding>,
}

impl Judge {
    pub fn new(size: Size, wants_any: bool) -> Self {
        Self {
            queens: Queens::new(size),
            calls: vec![Call::default()],
            steps: Vec::new(),
            origins: Vec::new(),
            wants_any,
            is_solved: false,
            may_look_ahead: true,
            first_mistake: None,
            first_if_looking_ahead: None,
            may_push_first: false,
            first_in_last_row: None,
        }
    }

    pub fn finding(&self) -> Option<Finding> {
        let first =
            if self.may_look_ahead { self.first_if_looking_ahead } else { self.first_mistake };
        let in_last_row = self.first_in_last_row.filter(|_| !self.may_push_first);
        first.into_iter().chain(in_last_row).min_by_key(|finding| finding.step)
    }

    /// The board, if the last step has solved it.
    pub fn solution(&self) -> Option<&[Square]> {
        (self.steps.last() == Some(&Step::Report)).then(|| self.queens.stack())
    }

    pub fn play(&mut self, deed: Deed, square: Option<Square>, origin: Origin) {
        match (deed, square) {
            (Deed::Place, Some(square)) => self.place(square, origin),
            (Deed::Lift, Some(square)) => {
                if self.queens.top() != Some(square) {
                    self.find(Mistake::NotTop(square), origin);
                }
                while self.queens.stack().contains(&square) {
                    self.lift(origin);
                }
            }
            (Deed::Report, _) if !matches!(self.steps.last(), None | Some(Step::Report)) => {
                self.call().if_continued.into_iter().for_each(|finding| self.note(finding));
                self.record(Step::Report, origin);
            }
            _ => {}
        }
    }

    /// A log need not tell of the returns that end the search.
    pub fn end(&mut self, origin: Origin) {
        let mut queens = self.queens.clone();
        for call in self.calls.clone().into_iter().rev() {
            if let Some(square) = self.untried(call, &queens) {
                self.give_up(
                    Mistake::StoppedShort(square),
                    call.row.is_none() && queens.starved_row().is_some(),
                    origin,
                );
            }
            queens.pop();
        }
        while self.finding().is_none() && !self.wants_any && self.queens.depth() > 0 {
            self.lift(origin);
        }
    }

    fn call(&mut self) -> &mut Call {
        self.calls.last_mut().expect("the first call")
    }

    fn place(&mut self, queen: Square, origin: Origin) {
        // Nor need it tell of any other lifting: a new queen in a row takes the old one's place.
        while !self.queens.unfilled_rows().contains(queen.row) {
            self.lift(origin);
        }
        self.may_look_ahead = self.may_look_ahead && self.queens.starved_row().is_none();
        self.record(Step::Place(queen.into()), origin);
        let call = *self.call();
        call.if_continued.into_iter().for_each(|finding| self.note(finding));
        match call.row {
            Some(row) if row != queen.row => self.find(Mistake::WrongRow(row), origin),
            _ if call.tried.contains(queen.col) => self.find(Mistake::Restarted(queen), origin),
            _ => {}
        }
        self.call().row = Some(queen.row);
        self.call().tried.insert(queen.col);

        let is_attacked = !self.queens.attackers(queen).is_empty();
        let if_continued = is_attacked.then(|| self.here(Mistake::Attacked(queen), origin));
        self.queens.push(queen);
        self.calls.push(Call { if_continued, ..Call::default() });
        // Two queens have no row between the first and the last.
        if self.queens.is_full() && self.queens.depth() > 2 {
            self.first_in_last_row = self.first_in_last_row.or(if_continued);
        } else {
            self.may_push_first |= is_attacked;
        }
        if self.queens.is_full() && self.calls.iter().all(|call| call.if_continued.is_none()) {
            self.is_solved = true;
            self.record(Step::Report, origin);
        }
    }

    fn lift(&mut self, origin: Origin) {
        self.record(Step::Backtrack, origin);
        let call = self.calls.pop().expect("the top queen's call");
        if let Some(square) = self.untried(call, &self.queens) {
            let is_pruned = call.row.is_none() && self.queens.starved_row().is_some();
            self.give_up(Mistake::GaveUp(square), is_pruned, origin);
        }
        self.queens.pop();
    }

    /// A safe square that `call` has yet to try, under these `queens`.
    fn untried(&self, call: Call, queens: &Queens) -> Option<Square> {
        if call.if_continued.is_some() || self.wants_any && self.is_solved {
            return None;
        }
        let row = call.row.or_else(|| next_row(queens))?;
        Some(Square::new(row, (queens.safe_columns(row) - call.tried).first()?))
    }

    fn give_up(&mut self, mistake: Mistake, is_pruned: bool, origin: Origin) {
        if is_pruned {
            self.first_mistake = self.first_mistake.or(Some(self.here(mistake, origin)));
        } else {
            self.find(mistake, origin);
        }
    }

    fn record(&mut self, step: Step, origin: Origin) {
        self.steps.push(step);
        self.origins.push(origin);
    }

    fn here(&self, mistake: Mistake, origin: Origin) -> Finding {
        Finding { mistake, step: self.steps.len() as u64, origin }
    }

    fn find(&mut self, mistake: Mistake, origin: Origin) {
        self.note(self.here(mistake, origin));
    }

    fn note(&mut self, finding: Finding) {
        self.first_mistake.get_or_insert(finding);
        self.first_if_looking_ahead.get_or_insert(finding);
    }
}

/// The row of a call that has placed nothing: the next one down, or up. If the rows have come in
/// no such order, the one that gives the search the best excuse.
fn next_row(queens: &Queens) -> Option<usize> {
    let (last, rows) = (queens.size().get() - 1, queens.unfilled_rows());
    let mut depths = queens.stack().iter().enumerate();
    if depths.clone().all(|(depth, queen)| queen.row == depth) {
        rows.first()
    } else if depths.all(|(depth, queen)| queen.row == last - depth) {
        rows.iter().last()
    } else {
        queens.tightest_row()
    }
}
