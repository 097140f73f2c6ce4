//! "Free board": queens go anywhere.

use std::collections::VecDeque;

use super::Practice;
use super::actions::Play;
use crate::board::{Pins, Solution, Square, is_solution};
use crate::text::{Message, say};
use crate::viewer::job::Job;
use crate::viewer::practice::rules::{Advice, Outlook};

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
        is_solution(size, squares.iter().copied())
            .then(|| Solution::from_squares(size, squares.iter().copied()))
    }

    pub(super) fn job(&self) -> Option<Job> {
        if self.outlook.is_some() || self.is_cancelled {
            return None;
        }
        Some(Job::new(
            "outlook",
            self.queens.clone(),
            |queens, budget| Ok(Outlook::of(queens, budget)?),
            |practice: &mut Practice, outlook| practice.free.outlook = Some(outlook),
        ))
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

    pub(super) fn cancel(&mut self) {
        self.wants_hint = false;
        self.is_cancelled = true;
    }

    /// Returns the square that the cursor should go to, if any.
    pub(super) fn play(&mut self, play: Play) -> Result<Option<Square>, Message> {
        match (play, self.outlook.map(|outlook| outlook.advice)) {
            (Play::Put(square), _)
            | (Play::ShowMe, Some(Advice::Add(square) | Advice::Remove(square))) => {
                self.change_to(self.queens.clone().toggled(square));
                return Ok(Some(square));
            }
            (Play::Hint | Play::ShowMe, _) => {
                self.wants_hint = true;
                self.is_cancelled = false;
            }
            (Play::Undo, _) => {
                let before = self.history.pop_back().ok_or(say!("nothing-to-undo"))?;
                self.show(before);
            }
            (Play::Clear, _) if self.queens.is_empty() => {}
            (Play::Clear, _) => self.change_to(Pins::none(self.queens.size())),
        }
        Ok(None)
    }
}
