//! "Be the solver": the student makes each move of the plain search.

use crate::app::Action;
use crate::board::Square;
use crate::practice::{Mistake, MistakeKind, make_move, notice_solution};
use crate::search::{Event, Solver};
use crate::text::{Message, say};
use strum::EnumCount;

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
    pub mistakes: [u64; MistakeKind::COUNT],
    /// Hints taken and moves shown.
    pub helps: u64,
}

impl Drill {
    pub fn new(mut solver: Solver) -> Self {
        notice_solution(&mut solver);
        Self { solver, feedback: Feedback::Ready, mistakes: [0; MistakeKind::COUNT], helps: 0 }
    }

    /// Returns the square to move the cursor to, if the move was not the student's own.
    pub(super) fn update(&mut self, action: Action) -> Result<Option<Square>, Message> {
        match action {
            Action::PutAt(_) | Action::Hint | Action::ShowMe if self.solver.is_finished() => {}
            Action::PutAt(square) => match Mistake::of(&self.solver, square) {
                Some(mistake) => {
                    self.mistakes[MistakeKind::from(mistake) as usize] += 1;
                    self.feedback = Feedback::Wrong(square, mistake);
                }
                None => {
                    make_move(&mut self.solver);
                    self.feedback = Feedback::Right;
                }
            },
            Action::Hint => {
                self.helps += u64::from(self.feedback != Feedback::Hint);
                self.feedback = Feedback::Hint;
            }
            Action::ShowMe => {
                (self.helps, self.feedback) = (self.helps + 1, Feedback::Shown);
                return Ok(make_move(&mut self.solver).and_then(Event::moved_queen));
            }
            Action::Undo => {
                let undone = std::iter::from_fn(|| self.solver.back()).find_map(Event::moved_queen);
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
