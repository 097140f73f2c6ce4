//! "Be the solver": the student makes each move of the plain search.

use crate::app::Action;
use crate::board::Square;
use crate::search::{Event, Mistake, Solver};
use crate::text::{Message, say};

/// What the last action calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    Ready,
    Right,
    /// A move on this square was refused.
    Wrong(Square, Mistake),
    Hint,
    Shown,
}

#[derive(Clone, Debug)]
pub struct Drill {
    pub solver: Solver,
    pub feedback: Feedback,
    /// How many there have been of each kind.
    pub mistakes: [u64; Mistake::KINDS],
    /// Hints taken and moves shown.
    pub helps: u64,
}

impl Drill {
    pub fn new(mut solver: Solver) -> Self {
        solver.notice_solution();
        Self { solver, feedback: Feedback::Ready, mistakes: [0; Mistake::KINDS], helps: 0 }
    }

    /// Returns the square to move the cursor to, if the move was not the student's own.
    pub(super) fn update(&mut self, action: Action) -> Result<Option<Square>, Message> {
        match action {
            Action::PutAt(_) | Action::Hint | Action::ShowMe if self.solver.is_finished() => {}
            Action::PutAt(square) => match self.solver.mistake_in(square) {
                Some(mistake) => {
                    self.mistakes[mistake.kind()] += 1;
                    self.feedback = Feedback::Wrong(square, mistake);
                }
                None => {
                    self.solver.make_move();
                    self.feedback = Feedback::Right;
                }
            },
            Action::Hint => {
                self.helps += u64::from(self.feedback != Feedback::Hint);
                self.feedback = Feedback::Hint;
            }
            Action::ShowMe => {
                (self.helps, self.feedback) = (self.helps + 1, Feedback::Shown);
                return Ok(self.solver.make_move().and_then(moved_queen));
            }
            Action::Undo => {
                let undone = std::iter::from_fn(|| self.solver.back()).find_map(moved_queen);
                while let Some(Event::Reject { .. }) = self.solver.event() {
                    self.solver.back();
                }
                self.feedback = Feedback::Ready;
                return undone.map(Some).ok_or(say!("nothing-to-undo"));
            }
            Action::Clear => {
                *self = Self::new(self.solver.restarted());
                return Ok(Some(Square::default()));
            }
            Action::Cancel => self.feedback = Feedback::Ready,
            _ => {}
        }
        Ok(None)
    }
}

fn moved_queen(event: Event) -> Option<Square> {
    match event {
        Event::Place(queen) | Event::Backtrack(queen) => Some(queen),
        _ => None,
    }
}
