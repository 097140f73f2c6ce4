//! Judges a student's move against the move that the plain search would make. A *move* places or
//! lifts a queen.

use strum::{EnumCount, EnumDiscriminants, VariantArray};

use crate::board::{Bits, Square};
use crate::search::{Event, Solver};

/// The ways in which a move can be wrong. The data in each variant is what the explanation points
/// to, and not the square that the student chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(name(MistakeKind), derive(EnumCount, VariantArray))]
pub enum Mistake {
    /// The student chose a square that is attacked by the queens in these rows.
    Attacked(Bits),
    /// The student passed over this safe square, which comes earlier in the row.
    Skipped(Square),
    /// The student placed a queen in another row, when this row is the one to fill.
    WrongRow(usize),
    /// The student backtracked, when this safe square was still to be tried.
    GaveUpEarly(Square),
    /// The student lifted a queen other than this one, which is the top of the stack.
    NotTop(Square),
    /// The student went back to a column already tried. The row has been tried up to this square.
    Restarted(Square),
    /// The student placed a queen in another row, when this queen had to be lifted first.
    DidNotLift(Square),
}

impl Mistake {
    /// Judges a move on `square`, which lifts the queen there or, if there is none, places one.
    /// Returns `None` if the move is right, or if the search is over.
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
        // A move can be wrong in several ways at once. The order of the arms decides which mistake
        // is reported.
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

/// Steps the solver on until it places or lifts a queen, and returns that event. Returns `None` if
/// the search ends first.
pub fn make_move(solver: &mut Solver) -> Option<Event> {
    let event = std::iter::from_fn(|| solver.forward()).find(|event| event.moved_queen().is_some());
    notice_solution(solver);
    event
}

/// Takes the solver's next step if that step reports a solution. The student has no move to make
/// for that step, so it counts as part of placing the last queen.
pub fn notice_solution(solver: &mut Solver) {
    if let Some(Event::Solution { .. }) = solver.next_event() {
        solver.forward();
    }
}
