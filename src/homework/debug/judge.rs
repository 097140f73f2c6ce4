//! Checking the moves in a student's log against the rules of backtracking, in whatever order the
//! search takes its rows and columns. A move *places* (pushes) a queen, or *lifts* (pops) one. The
//! *top* queen is the latest still on the board, and a *finding* is a mistake with the place where
//! it was made.
//!
//! The judge mirrors the recursive calls of the student's program. A call may place a queen on any
//! square of its row that it has not tried. If that queen is attacked, it must be lifted before
//! another is placed. A call may return only when it has tried every safe square.
//!
//! Two habits change what counts as a mistake: looking ahead for a row with no safe square, and
//! pushing a queen before testing it. Only the whole log shows whether a program has them, so the
//! judge keeps the first mistake under each assumption, and chooses in `Judge::finding`.

use super::mistake::{Finding, Mistake};
use super::moves::{MoveKind, Origin};
use crate::board::{Bits, Queens, Size, Square};
use crate::search::RecordedStep;

/// One recursive call of the student's search.
#[derive(Clone, Copy, Default)]
struct Call {
    /// The row that the call fills, which is unknown until it places a queen.
    row: Option<usize>,
    /// The columns in which the call has placed a queen.
    tried: Bits,
    /// Present if the queen placed just before this call is attacked. It is the mistake to report
    /// should the search go on without lifting that queen.
    if_continued: Option<Finding>,
}

/// Plays logged moves, turning them into steps for a replay and noting the first mistake.
pub struct Judge {
    queens: Queens,
    /// The call stack, which has one more call than there are queens.
    calls: Vec<Call>,
    pub steps: Vec<RecordedStep>,
    /// For each step, the line of the log that it comes from.
    pub origins: Vec<Origin>,
    /// Whether one solution is all that is asked for.
    wants_any: bool,
    /// Whether the search has reached a valid solution.
    pub is_solved: bool,
    /// True until the search places a queen while some row has no safe square. A search that never
    /// does so may be looking ahead, and is then right to leave such a board at once.
    may_look_ahead: bool,
    /// The first mistake, assuming that the search does not look ahead.
    first_mistake: Option<Finding>,
    /// The first mistake, assuming that the search does look ahead.
    first_if_looking_ahead: Option<Finding>,
    /// Whether the search has pushed an attacked queen before the last row, or in any row of a 2 ×
    /// 2 board. If it never does, it tests before it pushes, and so an attacked queen in the last
    /// row is a mistake too.
    may_push_first: bool,
    /// The first attacked queen in the last row, which is a mistake unless `may_push_first`.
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

    /// Returns the first mistake so far, allowing for the habits that the search may have.
    pub fn finding(&self) -> Option<Finding> {
        let first =
            if self.may_look_ahead { self.first_if_looking_ahead } else { self.first_mistake };
        let in_last_row = self.first_in_last_row.filter(|_| !self.may_push_first);
        first.into_iter().chain(in_last_row).min_by_key(|finding| finding.step)
    }

    /// Returns the queens on the board, if the last step reported them as a solution.
    pub fn solution(&self) -> Option<&[Square]> {
        (self.steps.last() == Some(&RecordedStep::Report)).then(|| self.queens.stack())
    }

    /// Plays one logged move. `square` is `None` if the move's numbers are off the board.
    pub fn play(&mut self, kind: MoveKind, square: Option<Square>, origin: Origin) {
        match (kind, square) {
            (MoveKind::Place, Some(square)) => self.place(square, origin),
            (MoveKind::Lift, Some(square)) => {
                if self.queens.top() != Some(square) {
                    self.note_mistake(Mistake::NotTop(square), origin);
                }
                while self.queens.stack().contains(&square) {
                    self.lift(origin);
                }
            }
            (MoveKind::Report, _)
                if !matches!(self.steps.last(), None | Some(RecordedStep::Report)) =>
            {
                self.current_call()
                    .if_continued
                    .into_iter()
                    .for_each(|finding| self.note_finding(finding));
                self.record(RecordedStep::Report, origin);
            }
            _ => {}
        }
    }

    /// Checks, at the end of the log, that no call has a safe square left to try. A log need not
    /// show the final liftings, so those of a correct search for every solution are added here.
    pub fn end(&mut self, origin: Origin) {
        let mut queens = self.queens.clone();
        for call in self.calls.clone().into_iter().rev() {
            if let Some(square) = self.untried(call, &queens) {
                self.note_untried(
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

    fn current_call(&mut self) -> &mut Call {
        self.calls.last_mut().expect("the first call")
    }

    fn place(&mut self, queen: Square, origin: Origin) {
        // If the new queen's row is already filled, lift the old queen and every queen placed after
        // it. A log need not show its liftings at all.
        while !self.queens.unfilled_rows().contains(queen.row) {
            self.lift(origin);
        }
        self.may_look_ahead = self.may_look_ahead && self.queens.starved_row().is_none();
        self.record(RecordedStep::Place(queen.into()), origin);
        let call = *self.current_call();
        call.if_continued.into_iter().for_each(|finding| self.note_finding(finding));
        match call.row {
            Some(row) if row != queen.row => self.note_mistake(Mistake::WrongRow(row), origin),
            _ if call.tried.contains(queen.col) => {
                self.note_mistake(Mistake::Restarted(queen), origin)
            }
            _ => {}
        }
        self.current_call().row = Some(queen.row);
        self.current_call().tried.insert(queen.col);

        let is_attacked = !self.queens.attackers(queen).is_empty();
        let if_continued = is_attacked.then(|| self.finding_here(Mistake::Attacked(queen), origin));
        self.queens.push(queen);
        self.calls.push(Call { if_continued, ..Call::default() });
        // Keep an attacked queen in the last row as a possible mistake, and take one in any other
        // row as a sign that the search pushes before testing. A 2 × 2 board has no other row in
        // which to show that habit, so there the last row counts as a sign too.
        if self.queens.is_full() && self.queens.depth() > 2 {
            self.first_in_last_row = self.first_in_last_row.or(if_continued);
        } else {
            self.may_push_first |= is_attacked;
        }
        if self.queens.is_full() && self.calls.iter().all(|call| call.if_continued.is_none()) {
            self.is_solved = true;
            self.record(RecordedStep::Report, origin);
        }
    }

    /// Lifts the top queen, and notes a mistake if the call for the next queen had a safe square
    /// left to try.
    fn lift(&mut self, origin: Origin) {
        self.record(RecordedStep::Backtrack, origin);
        let call = self.calls.pop().expect("the top queen's call");
        if let Some(square) = self.untried(call, &self.queens) {
            let is_pruned = call.row.is_none() && self.queens.starved_row().is_some();
            self.note_untried(Mistake::GaveUp(square), is_pruned, origin);
        }
        self.queens.pop();
    }

    /// Returns a safe square that `call` still has to try, with `queens` on the board. A call has
    /// nothing to try after an attacked queen, or once the only solution wanted has been found.
    fn untried(&self, call: Call, queens: &Queens) -> Option<Square> {
        if call.if_continued.is_some() || self.wants_any && self.is_solved {
            return None;
        }
        let row = call.row.or_else(|| next_row(queens))?;
        Some(Square::new(row, (queens.safe_columns(row) - call.tried).first()?))
    }

    /// Notes that a call has left a safe square untried. `is_pruned` means that looking ahead would
    /// excuse it: the call placed nothing, and some row has no safe square.
    fn note_untried(&mut self, mistake: Mistake, is_pruned: bool, origin: Origin) {
        if is_pruned {
            self.first_mistake = self.first_mistake.or(Some(self.finding_here(mistake, origin)));
        } else {
            self.note_mistake(mistake, origin);
        }
    }

    fn record(&mut self, step: RecordedStep, origin: Origin) {
        self.steps.push(step);
        self.origins.push(origin);
    }

    /// Returns `mistake` as a finding at the latest step.
    fn finding_here(&self, mistake: Mistake, origin: Origin) -> Finding {
        Finding { mistake, step: self.steps.len() as u64, origin }
    }

    fn note_mistake(&mut self, mistake: Mistake, origin: Origin) {
        self.note_finding(self.finding_here(mistake, origin));
    }

    /// Records `finding` as the first mistake, both for a search that looks ahead and for one that
    /// does not. In each case an earlier mistake is kept instead, if there is one.
    fn note_finding(&mut self, finding: Finding) {
        self.first_mistake.get_or_insert(finding);
        self.first_if_looking_ahead.get_or_insert(finding);
    }
}

/// Guesses the row of a call that has placed nothing. If rows have been filled from the top or from
/// the bottom, it is the next in that order. Otherwise it is the row with the fewest safe squares,
/// which gives the search the benefit of the doubt.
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
