//! One step of a search as a diagram.

use super::{Diagram, Mark, Ray};
use crate::board::{Bits, Square};
use crate::search::{Event, Frame, Snapshot};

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
        diagram.show_left_behind(snapshot);
        match event {
            Event::Place(queen) => {
                diagram.focus_on(queen, Mark::Placed);
                // It is no news that `brute` does not look.
                if snapshot.ending.is_some() {
                    let attackers = snapshot.queens_in(snapshot.attackers(queen));
                    attackers.for_each(|attacker| diagram.attack(attacker, queen));
                }
            }
            Event::Reject { square, by } => {
                diagram.focus_on(square, Mark::Rejected);
                snapshot.queens_in(by).for_each(|attacker| diagram.attack(attacker, square));
                for queen in
                    snapshot.blockers(square).filter(|&queen| by.is_empty() && queen != square)
                {
                    diagram.rays.push(Ray { from: square, to: queen, is_attack: true });
                }
            }
            Event::DeadEnd { row } => diagram.show_dead_end(snapshot, row),
            Event::Solution { .. } => {
                diagram.show_clashes(&snapshot.pins());
                diagram.solved = snapshot.is_board_solved();
            }
            Event::Backtrack(queen) => {
                let is_left = snapshot.left_behind.contains(&queen);
                diagram.focus_on(queen, if is_left { Mark::LeftBehind } else { Mark::Lifted });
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
        for col in (frame.refused & Bits::below(frame.col)).iter() {
            self.put(Square::new(frame.row, col), Mark::Refused);
        }
        for col in frame.searched.iter() {
            self.put(Square::new(frame.row, col), Mark::Exhausted);
        }
    }

    fn show_left_behind(&mut self, snapshot: &Snapshot) {
        if snapshot.left_behind.is_empty() {
            return;
        }
        for square in self.squares().filter(|&square| snapshot.blockers(square).next().is_some()) {
            self.shade(square);
        }
        snapshot.left_behind.iter().for_each(|&queen| self.put(queen, Mark::LeftBehind));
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
