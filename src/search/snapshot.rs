//! One moment of a search, as plain data.
//!
//! Whatever draws or speaks takes a snapshot, never the solver. So it must not count on the search
//! being right: the queens may attack each other, and a rejection may have no attacker.

use super::frames::frames;
use super::strategy::Verdict;
use super::{Counts, Event, Frame, Solver, Strategy};
use crate::board::{Bits, Pins, Size, Square};

/// Why the top queen was popped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Return {
    /// The call above her, with this frame, had no column left.
    RanOut(Frame),
    Solved,
    DeadEnd,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub size: Size,
    pub strategy: Strategy,
    /// The queens on the board, the first placed first.
    pub stack: Vec<Square>,
    /// `None` at step 0.
    pub event: Option<Event>,
    /// `None` at the last step.
    pub next_event: Option<Event>,
    pub counts: Counts,
    /// A frame for each queen, then one for the row being tried if it has no queen.
    pub frames: Vec<Frame>,
    /// `None` but at a backtrack.
    pub returned: Option<Return>,
}

impl Snapshot {
    pub fn of(solver: &Solver) -> Self {
        Self {
            size: solver.size(),
            strategy: solver.strategy(),
            stack: solver.stack().to_vec(),
            event: solver.event(),
            next_event: solver.next_event(),
            counts: solver.counts(),
            frames: frames(solver),
            returned: why_it_returned(solver),
        }
    }

    pub fn step(&self) -> u64 {
        self.counts.steps()
    }

    pub fn is_finished(&self) -> bool {
        self.next_event.is_none()
    }

    pub fn is_solution(&self) -> bool {
        matches!(self.event, Some(Event::Solution { .. }))
    }

    pub fn queen_in(&self, row: usize) -> Option<Square> {
        self.stack.iter().copied().find(|queen| queen.row == row)
    }

    /// The queens that stand in these rows.
    pub fn queens_in(&self, rows: Bits) -> impl Iterator<Item = Square> {
        rows.iter().filter_map(|row| self.queen_in(row))
    }

    /// Each row that has no queen, with the columns that none attacks in it.
    pub fn safe_squares(&self) -> impl Iterator<Item = (usize, Bits)> {
        let queens = Pins::of(self.size, self.stack.iter().copied());
        let unfilled = (0..self.size.get()).filter(|&row| self.queen_in(row).is_none());
        unfilled.map(move |row| (row, queens.open_columns(row)))
    }

    /// At a backtrack, the frame that has just run out of columns, if that is why it happened.
    pub fn spent_frame(&self) -> Option<Frame> {
        match self.returned? {
            Return::RanOut(frame) => Some(frame),
            Return::Solved | Return::DeadEnd => None,
        }
    }

    /// At a backtrack, the square at which the row resumes, unless it has run out too.
    pub fn resumes_at(&self) -> Option<Square> {
        match (self.event?, self.next_event?) {
            (Event::Backtrack(_), Event::Place(square) | Event::Reject { square, .. }) => {
                Some(square)
            }
            _ => None,
        }
    }
}

fn why_it_returned(solver: &Solver) -> Option<Return> {
    let Some(Event::Backtrack(lifted)) = solver.last else { return None };
    let mut before = solver.queens.clone();
    before.push(lifted);
    Some(match solver.strategy.verdict(&before) {
        Verdict::Solved => Return::Solved,
        Verdict::Hopeless(_) => Return::DeadEnd,
        Verdict::Open => {
            let past_the_end = Square::new(solver.strategy.next_row(&before), solver.size().get());
            Return::RanOut(Frame::at(past_the_end, solver.strategy, &before))
        }
    })
}
