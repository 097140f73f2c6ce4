//! Judging a move that a person makes in place of the plain search.

use super::{Event, Solver};
use crate::board::{Bits, Square};

/// The ways to go wrong. A square is the one that shows what was wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Attacked(Bits),
    /// This safe square lies further left.
    Skipped(Square),
    /// This row is the one to fill.
    WrongRow(usize),
    /// Going back, when this square is still to be tried.
    GaveUpEarly(Square),
    /// This queen is the top of the stack.
    NotTop(Square),
    /// The row has been tried as far as this square.
    Restarted(Square),
    /// This queen has to be lifted first.
    DidNotLift(Square),
}

impl Mistake {
    pub const KINDS: usize = 7;

    /// A number for each kind, below [`Mistake::KINDS`].
    pub fn kind(self) -> usize {
        match self {
            Self::Attacked(_) => 0,
            Self::Skipped(_) => 1,
            Self::WrongRow(_) => 2,
            Self::GaveUpEarly(_) => 3,
            Self::NotTop(_) => 4,
            Self::Restarted(_) => 5,
            Self::DidNotLift(_) => 6,
        }
    }
}

impl Solver {
    /// Steps to the next placing or lifting of a queen, and returns it. A solution counts as part
    /// of the placing that makes it.
    pub(crate) fn make_move(&mut self) -> Option<Event> {
        let event = std::iter::from_fn(|| self.forward())
            .find(|event| matches!(event, Event::Place(_) | Event::Backtrack(_)));
        self.notice_solution();
        event
    }

    pub(crate) fn notice_solution(&mut self) {
        if let Some(Event::Solution { .. }) = self.next_event() {
            self.forward();
        }
    }

    /// What is wrong with lifting the queen on `square`, or with placing one if it has none.
    pub(crate) fn mistake_in(&self, square: Square) -> Option<Mistake> {
        let (right_move, row) = (self.clone().make_move()?, self.stack().len());
        if self.stack().contains(&square) {
            return match (self.queens.top(), right_move) {
                (Some(top), _) if top != square => Some(Mistake::NotTop(top)),
                (_, Event::Place(untried)) => Some(Mistake::GaveUpEarly(untried)),
                _ => None,
            };
        }
        let attackers = self.queens.attackers(square);
        match (right_move, self.last) {
            (Event::Backtrack(top), _) if square.row != row => Some(Mistake::DidNotLift(top)),
            _ if square.row != row => Some(Mistake::WrongRow(row)),
            (_, Some(Event::Backtrack(tried))) if square.col <= tried.col => {
                Some(Mistake::Restarted(tried))
            }
            _ if !attackers.is_empty() => Some(Mistake::Attacked(attackers)),
            (_, Some(Event::Reject { square: tried, .. })) if square.col <= tried.col => {
                Some(Mistake::Restarted(tried))
            }
            (Event::Place(first_safe), _) if first_safe != square => {
                Some(Mistake::Skipped(first_safe))
            }
            _ => None,
        }
    }
}
