//! Judging a move that a person makes in place of the plain search.

use strum::{EnumCount, EnumDiscriminants, VariantArray};

use crate::board::{Bits, Square};
use crate::search::{Event, Solver};

/// The ways to go wrong. A square is the one that shows what was wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(name(MistakeKind), derive(EnumCount, VariantArray))]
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
    /// What is wrong with lifting the queen on `square`, or with placing one if it has none.
    pub fn of(solver: &Solver, square: Square) -> Option<Self> {
        let right_move = make_move(&mut solver.clone())?;
        let stack = solver.stack();
        if stack.contains(&square) {
            return match (stack.last(), right_move) {
                (Some(&top), _) if top != square => Some(Self::NotTop(top)),
                (_, Event::Place(untried)) => Some(Self::GaveUpEarly(untried)),
                _ => None,
            };
        }
        let row = stack.len();
        let attackers = square.attackers_among(stack);
        match (right_move, solver.event()) {
            (Event::Backtrack(top), _) if square.row != row => Some(Self::DidNotLift(top)),
            _ if square.row != row => Some(Self::WrongRow(row)),
            (_, Some(Event::Backtrack(tried))) if square.col <= tried.col => {
                Some(Self::Restarted(tried))
            }
            _ if !attackers.is_empty() => Some(Self::Attacked(attackers)),
            (_, Some(Event::Reject { square: tried, .. })) if square.col <= tried.col => {
                Some(Self::Restarted(tried))
            }
            (Event::Place(first_safe), _) if first_safe != square => {
                Some(Self::Skipped(first_safe))
            }
            _ => None,
        }
    }
}

/// Steps to the next placing or lifting of a queen, and returns it.
pub fn make_move(solver: &mut Solver) -> Option<Event> {
    let event = std::iter::from_fn(|| solver.forward()).find(|event| event.moved_queen().is_some());
    notice_solution(solver);
    event
}

/// A solution counts as part of the placing that makes it.
pub fn notice_solution(solver: &mut Solver) {
    if let Some(Event::Solution { .. }) = solver.next_event() {
        solver.forward();
    }
}
