//! "Be the solver": the student makes each move of the plain search.

use strum::EnumCount;

use super::actions::Play;
use crate::board::Square;
use crate::search::{Event, Solver};
use crate::text::{Message, say};
use crate::viewer::practice::rules::{Mistake, MistakeKind, make_move, notice_solution};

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

    pub(super) fn cancel(&mut self) {
        self.feedback = Feedback::Ready;
    }

    /// Returns the square that the cursor should go to, if any.
    pub(super) fn play(&mut self, play: Play) -> Result<Option<Square>, Message> {
        match play {
            Play::Put(square) if self.solver.is_finished() => Ok(Some(square)),
            Play::Hint | Play::ShowMe if self.solver.is_finished() => Ok(None),
            Play::Put(square) => {
                if let Some(mistake) = Mistake::of(&self.solver, square) {
                    self.mistakes[MistakeKind::from(mistake) as usize] += 1;
                    self.feedback = Feedback::Wrong(square, mistake);
                } else {
                    make_move(&mut self.solver);
                    self.feedback = Feedback::Right;
                }
                Ok(Some(square))
            }
            Play::Hint => {
                self.helps += u64::from(self.feedback != Feedback::Hint);
                self.feedback = Feedback::Hint;
                Ok(None)
            }
            Play::ShowMe => {
                self.helps += 1;
                self.feedback = Feedback::Shown;
                Ok(make_move(&mut self.solver).and_then(Event::moved_queen))
            }
            Play::Undo => {
                let undone = std::iter::from_fn(|| self.solver.back()).find_map(Event::moved_queen);
                while let Some(Event::Reject { .. }) = self.solver.event() {
                    self.solver.back();
                }
                self.feedback = Feedback::Ready;
                undone.map(Some).ok_or(say!("nothing-to-undo"))
            }
            Play::Clear => {
                *self = Self::new(self.solver.restarted());
                Ok(Some(Square::default()))
            }
        }
    }
}
