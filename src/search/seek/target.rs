//! The targets of a *seek*, which is a jump to another step of a search, and the trait for searches
//! that can seek.

use crate::board::{Size, Solution, Square};
use crate::count::{Budget, Stopped};
use crate::search::frames::frames;
use crate::search::{Counts, Event, Path, Program, Solver};

/// A search at one of its steps, which can jump to any other step.
pub trait Seekable: Sized {
    fn size(&self) -> Size;
    fn program(&self) -> Program;
    fn stack(&self) -> &[Square];
    fn event(&self) -> Option<Event>;
    fn counts(&self) -> Counts;
    fn is_finished(&self) -> bool;

    /// Returns a copy of the search moved to `target`, or to its end if it never reaches the
    /// target. Fails if `budget` runs out or is cancelled first.
    fn seek(&self, target: Target, budget: &Budget) -> Result<Self, Stopped>;

    /// Returns whether `target` comes before the current step.
    fn is_past(&self, target: Target) -> bool;

    /// Returns whether this is a recording that ends before its program does.
    fn is_cut(&self) -> bool {
        false
    }

    fn step(&self) -> u64 {
        self.counts().steps()
    }
}

/// A place in the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The step with this number.
    Step(u64),
    /// The step that finds the solution with this number, counting from 1.
    Solution(u64),
    /// The step at which this board is found.
    Board(Solution),
    /// The step that places the last queen of this node of the search tree.
    Node(Path),
    /// The step that brings the count of queens placed to this number, which is at least 1.
    Placed(u64),
    End,
    /// The step that will lift the queen at this index of the current stack.
    BacktrackOf(usize),
    /// The step that placed the queen at this index of the current stack.
    PlaceOf(usize),
}

impl Target {
    /// Returns whether the current step of `solver` is this target.
    #[inline]
    pub fn is_reached(self, solver: &impl Seekable) -> bool {
        let depth = solver.stack().len();
        match (self, solver.event()) {
            (Self::Step(step), _) => solver.step() == step,
            (Self::End, _) => solver.is_finished(),
            (Self::Solution(wanted), Some(Event::Solution { number, .. })) => number == wanted,
            (Self::Board(board), Some(Event::Solution { .. })) => {
                depth == board.size().get() && solver.stack().iter().all(|&queen| board.has(queen))
            }
            (Self::Node(path), None | Some(Event::Place(_))) => Path::of(solver.stack()) == path,
            (Self::Placed(count), Some(Event::Place(_))) => solver.counts().placed == count,
            (Self::BacktrackOf(index), Some(Event::Backtrack(_))) => depth == index,
            (Self::PlaceOf(index), Some(Event::Place(_))) => depth == index + 1,
            _ => false,
        }
    }

    /// Returns whether the target is known to come before `end`, the search at its last step.
    pub fn is_before(self, end: &impl Seekable) -> bool {
        match self {
            Self::Step(step) => step < end.step(),
            Self::Solution(number) => number <= end.counts().solutions,
            Self::Placed(count) => count <= end.counts().placed,
            Self::End => false,
            Self::Board(_) | Self::Node(_) | Self::BacktrackOf(_) | Self::PlaceOf(_) => true,
        }
    }

    /// Returns whether `solver` has to go forwards to reach this target.
    pub fn is_ahead_of(self, solver: &Solver) -> bool {
        match self {
            Self::Step(step) => step > solver.step(),
            Self::Solution(number) => number > solver.counts().solutions,
            Self::Placed(count) => count > solver.counts().placed,
            Self::Board(board) => {
                // Every strategy tries columns from the left. So find the first row whose loop does
                // not have a queen where `board` does: if the loop is to the left of that column,
                // the board is still to come.
                let astray = frames(solver).into_iter().enumerate().find(|&(depth, frame)| {
                    depth == solver.stack().len() || frame.col != board.col(frame.row)
                });
                astray.is_none_or(|(_, frame)| frame.col < board.col(frame.row))
            }
            // The search visits nodes in the dictionary order of their columns, parents first.
            Self::Node(path) => {
                let mut here: Vec<u8> =
                    frames(solver).iter().map(|frame| frame.col as u8).collect();
                if let Some(Event::Backtrack(_)) = solver.event() {
                    // Every node in the lifted queen's branch has been passed, so sort after them.
                    here.push(u8::MAX);
                }
                path.columns() > &here[..]
            }
            Self::End | Self::BacktrackOf(_) => true,
            Self::PlaceOf(_) => false,
        }
    }
}
