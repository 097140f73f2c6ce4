//! One step of a search as a diagram.

use super::{Diagram, Mark};
use crate::board::{Bits, Square};
use crate::search::{Event, Frame, Slot, Snapshot};

impl Diagram {
    pub fn of(snapshot: &Snapshot) -> Self {
        let mut diagram = Self::new(snapshot.size, snapshot.stack.iter().copied());
        let Some(event) = snapshot.event else { return diagram };
        if snapshot.strategy.looks_ahead() {
            diagram.shade_attacked(&snapshot.stack);
        }
        if !matches!(event, Event::Solution { .. } | Event::DeadEnd { .. }) {
            for frame in snapshot.frames.last().into_iter().chain(&snapshot.spent_frame()) {
                diagram.mark_tried(frame);
            }
        }
        match event {
            Event::Place(queen) => diagram.focus_on(queen, Mark::Placed),
            Event::Reject { square, by } => {
                diagram.focus_on(square, Mark::Rejected);
                snapshot.queens_in(by).for_each(|attacker| diagram.attack(attacker, square));
            }
            Event::DeadEnd { row } => diagram.show_dead_end(snapshot, row),
            Event::Solution { .. } => diagram.solved = true,
            Event::Backtrack(queen) => {
                diagram.focus_on(queen, Mark::Lifted);
                if let Some(next) = snapshot.resumes_at() {
                    diagram.put(next, Mark::Next);
                }
            }
        }
        diagram
    }

    fn focus_on(&mut self, square: Square, mark: Mark) {
        self.put(square, mark);
        self.focus = Some(square);
    }

    fn mark_tried(&mut self, frame: &Frame) {
        for col in 0..frame.col {
            let is_exhausted = frame.slot(col) == Slot::Exhausted;
            let mark = if is_exhausted { Mark::Exhausted } else { Mark::Refused };
            self.put(Square::new(frame.row, col), mark);
        }
    }

    /// `row` has a queen that is attacked, or no square that is not.
    fn show_dead_end(&mut self, snapshot: &Snapshot, row: usize) {
        if let Some(queen) = snapshot.queen_in(row) {
            self.focus_on(queen, Mark::Attacker);
            for earlier in snapshot.queens_in(Bits::below(row)) {
                if earlier.line_to(queen).is_some() {
                    self.attack(earlier, queen);
                }
            }
        } else {
            (0..self.size.get()).for_each(|col| self.put(Square::new(row, col), Mark::Rejected));
            self.focus = snapshot.stack.last().map(|queen| Square::new(row, queen.col));
        }
    }
}
