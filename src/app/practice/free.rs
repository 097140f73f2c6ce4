//! "Free board": queens go anywhere.

use std::collections::VecDeque;

use crate::app::{Action, Job};
use crate::board::{Pins, Solution, Square};
use crate::practice::{Advice, Outlook};
use crate::text::{Message, say};

const UNDO_LIMIT: usize = 500;

#[derive(Clone, Debug)]
pub struct FreeBoard {
    pub queens: Pins,
    /// `None` while it is being worked out, or if that was cancelled.
    pub outlook: Option<Outlook>,
    pub wants_hint: bool,
    is_cancelled: bool,
    history: VecDeque<Pins>,
}

impl FreeBoard {
    pub fn new(queens: Pins) -> Self {
        Self {
            queens,
            outlook: None,
            wants_hint: false,
            is_cancelled: false,
            history: VecDeque::new(),
        }
    }

    pub fn solution(&self) -> Option<Solution> {
        let (size, squares) = (self.queens.size(), self.queens.squares());
        let is_solved = squares.len() == size.get() && self.queens.clashes().next().is_none();
        is_solved.then(|| Solution::from_squares(size, squares.iter().copied()))
    }

    pub(super) fn job(&self) -> Option<Job> {
        (self.outlook.is_none() && !self.is_cancelled).then(|| Job::Outlook(self.queens.clone()))
    }

    pub(super) fn change_to(&mut self, queens: Pins) {
        if self.history.len() == UNDO_LIMIT {
            self.history.pop_front();
        }
        self.history.push_back(self.queens.clone());
        self.show(queens);
    }

    fn show(&mut self, queens: Pins) {
        *self = Self { history: std::mem::take(&mut self.history), ..Self::new(queens) };
    }

    /// Returns the square to move the cursor to, if the move was not the user's own.
    pub(super) fn update(&mut self, action: Action) -> Result<Option<Square>, Message> {
        match (action, self.outlook.map(|outlook| outlook.advice)) {
            (Action::PutAt(square), _) => self.change_to(self.queens.clone().toggled(square)),
            (Action::ShowMe, Some(Advice::Add(square) | Advice::Remove(square))) => {
                self.change_to(self.queens.clone().toggled(square));
                return Ok(Some(square));
            }
            (Action::Hint | Action::ShowMe, _) => {
                (self.wants_hint, self.is_cancelled) = (true, false)
            }
            (Action::Undo, _) => {
                let before = self.history.pop_back().ok_or(say!("nothing-to-undo"))?;
                self.show(before);
            }
            (Action::Clear, _) if !self.queens.is_empty() => {
                self.change_to(Pins::none(self.queens.size()))
            }
            (Action::Cancel, _) => (self.wants_hint, self.is_cancelled) = (false, true),
            _ => {}
        }
        Ok(None)
    }
}
