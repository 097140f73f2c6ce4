//! The current step as a diagram of the board.

use super::{Event, Frame, Slot, Solver};
use crate::board::{Bits, Diagram, Mark, Ray, Square};

impl Solver {
    pub(crate) fn diagram(&self) -> Diagram {
        let mut diagram = Diagram::new(self.size(), self.stack().iter().copied());
        let Some(event) = self.last else { return diagram };
        if self.strategy.looks_ahead() {
            diagram.shade_attacked(self.stack());
        }
        if !matches!(event, Event::Solution { .. } | Event::DeadEnd { .. }) {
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
                self.show_attack(&mut diagram, square, by);
            }
            Event::DeadEnd { row } => match self.queens.in_row(row) {
                Some(queen) => {
                    diagram.put(queen, Mark::Attacker);
                    self.show_attack(
                        &mut diagram,
                        queen,
                        self.queens.attackers(queen) & Bits::below(row),
                    );
                }
                None => {
                    (0..self.size().get())
                        .for_each(|col| diagram.put(Square::new(row, col), Mark::Rejected));
                    diagram.focus = self.queens.top().map(|queen| Square::new(row, queen.col));
                }
            },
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

    fn show_attack(&self, diagram: &mut Diagram, square: Square, by: Bits) {
        diagram.focus = Some(square);
        for attacker in by.iter().filter_map(|row| self.queens.in_row(row)) {
            diagram.attack(attacker, square);
        }
    }

    /// The looks that a program with a 2-D board takes from the square just tried: up, up-left and
    /// up-right, until one of them meets a queen.
    pub(crate) fn scans(&self) -> Vec<Ray> {
        let Some(Event::Place(from) | Event::Reject { square: from, .. }) = self.last else {
            return Vec::new();
        };
        let mut scans = Vec::new();
        for sideways in [0, -1, 1] {
            let mut scan = Ray { from, to: from, is_attack: false };
            while !scan.is_attack
                && let Some(row) = scan.to.row.checked_sub(1)
                && let Some(col) =
                    scan.to.col.checked_add_signed(sideways).filter(|&col| col < self.size().get())
            {
                scan.to = Square::new(row, col);
                scan.is_attack = self.stack().contains(&scan.to);
            }
            scans.push(scan);
            if scan.is_attack {
                break;
            }
        }
        scans
    }
}

fn mark_tried(diagram: &mut Diagram, frame: &Frame) {
    for col in 0..frame.col {
        let mark = if frame.slot(col) == Slot::Exhausted { Mark::Exhausted } else { Mark::Refused };
        diagram.put(Square::new(frame.row, col), mark);
    }
}
