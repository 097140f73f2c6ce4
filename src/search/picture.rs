//! The current step as a diagram of the board.

use super::{Event, Frame, Slot, Solver};
use crate::board::{Diagram, Mark, Square};

impl Solver {
    pub(crate) fn diagram(&self) -> Diagram {
        let mut diagram = Diagram::new(self.size(), self.stack().iter().copied());
        let Some(event) = self.last else { return diagram };
        if !matches!(event, Event::Solution { .. }) {
            for frame in self.frames().last().into_iter().chain(&self.spent_frame()) {
                mark_tried(&mut diagram, frame);
            }
        }
        match event {
            Event::Place(queen) => {
                diagram.put(queen, Mark::Placed);
                diagram.focus = Some(queen);
            }
            Event::Reject { square, by } => {
                diagram.put(square, Mark::Rejected);
                diagram.focus = Some(square);
                for attacker in by.iter().filter_map(|row| self.queens.in_row(row)) {
                    diagram.attack(attacker, square);
                }
            }
            Event::Solution { .. } => diagram.solved = true,
            Event::Backtrack(queen) => {
                diagram.put(queen, Mark::Lifted);
                diagram.focus = Some(queen);
                if let Some(next) = self.resumes_at() {
                    diagram.put(next, Mark::Next);
                }
            }
        }
        diagram
    }
}

fn mark_tried(diagram: &mut Diagram, frame: &Frame) {
    for col in 0..frame.col {
        let mark = if frame.slot(col) == Slot::Exhausted { Mark::Exhausted } else { Mark::Refused };
        diagram.put(Square::new(frame.row, col), mark);
    }
}
