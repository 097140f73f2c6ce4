//! One moment of a search, as plain data.
//!
//! Whatever draws or speaks takes a snapshot, never the solver. So it must not count on the search
//! being right: the queens may attack each other, and a rejection may have no attacker.

use super::frames::frames;
use super::strategy::Verdict;
use super::{Counts, Event, Frame, Program, Solver, Strategy};
use crate::board::{Bits, Line, Marks, Pins, Size, Square, is_solution};

/// Why the top queen was popped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Return {
    /// The call above her, with this frame, had no column left.
    RanOut(Frame),
    Solved,
    DeadEnd,
    /// A recording does not say: nothing was tried under her.
    Untold,
}

/// How a recorded program's output compares with the right one's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// Whether the program went on after the last step that was recorded.
    pub is_cut: bool,
    /// How many of the boards that it reported are solutions.
    pub valid: u64,
    /// How many there are, unless that would take long to count.
    pub expected: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub size: Size,
    pub program: Program,
    /// The one that it follows, or should follow.
    pub strategy: Strategy,
    /// Whether the queen at each depth of the stack is the one in that row.
    pub fills_rows_in_order: bool,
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
    pub marks: Marks,
    /// Queens who have been lifted, and whose marks are still set.
    pub left_behind: Vec<Square>,
    /// `None` but in a recording.
    pub ending: Option<Ending>,
}

impl Snapshot {
    pub fn of(solver: &Solver) -> Self {
        Self {
            size: solver.size(),
            program: Program::Right(solver.strategy()),
            strategy: solver.strategy(),
            fills_rows_in_order: solver.strategy().fills_rows_in_order(),
            stack: solver.stack().to_vec(),
            event: solver.event(),
            next_event: solver.next_event(),
            counts: solver.counts(),
            frames: frames(solver),
            returned: why_it_returned(solver),
            marks: Marks::of(solver.size(), solver.stack()),
            left_behind: Vec::new(),
            ending: None,
        }
    }

    pub fn step(&self) -> u64 {
        self.counts.steps()
    }

    pub fn is_finished(&self) -> bool {
        self.next_event.is_none()
    }

    /// Whether it is a recording that does not go on to the program's end.
    pub fn is_cut(&self) -> bool {
        self.ending.is_some_and(|ending| ending.is_cut)
    }

    /// The queens, as any set of squares.
    pub fn pins(&self) -> Pins {
        Pins::of(self.size, self.stack.iter().copied())
    }

    /// The rows of the other queens that attack `square`.
    pub fn attackers(&self, square: Square) -> Bits {
        square.attackers_among(&self.stack)
    }

    /// Those of the queens left behind whose marks still block `square`.
    pub fn blockers(&self, square: Square) -> impl Iterator<Item = Square> {
        let cleared = self.program.bug().map_or(&[][..], |bug| bug.cleared());
        let blocks = move |line: Line| line != Line::Row && !cleared.contains(&line);
        let left = self.left_behind.iter().copied();
        left.filter(move |&queen| queen == square || queen.line_to(square).is_some_and(blocks))
    }

    /// Whether the program reports a board, valid or not.
    pub fn reports_board(&self) -> bool {
        matches!(self.event, Some(Event::Solution { .. }))
    }

    /// The calls that wait for a deeper one. That which finds a solution or a dead end has no frame.
    pub fn waiting_calls(&self) -> usize {
        match self.event {
            Some(Event::Solution { .. } | Event::DeadEnd { .. }) => self.frames.len(),
            _ => self.frames.len().saturating_sub(1),
        }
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
        let queens = self.pins();
        let unfilled = (0..self.size.get()).filter(|&row| self.queen_in(row).is_none());
        unfilled.map(move |row| (row, queens.open_columns(row)))
    }

    /// At a backtrack, the frame that has just run out of columns, if that is why it happened.
    pub fn spent_frame(&self) -> Option<Frame> {
        match self.returned? {
            Return::RanOut(frame) => Some(frame),
            Return::Solved | Return::DeadEnd | Return::Untold => None,
        }
    }

    /// Whether the queens are a solution. A broken search also reports boards that are not.
    pub fn is_board_solved(&self) -> bool {
        is_solution(self.size, self.stack.iter().copied())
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
