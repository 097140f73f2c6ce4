//! The places that a seek can go to.

use crate::board::{Size, Solution, Square};
use crate::count::{Budget, Stopped};
use crate::search::frames::frames;
use crate::search::{Counts, Event, Path, Program, Solver};

/// A position in a search, from which any other can be found.
pub trait Seekable: Sized {
    fn size(&self) -> Size;
    fn program(&self) -> Program;
    fn stack(&self) -> &[Square];
    fn event(&self) -> Option<Event>;
    fn counts(&self) -> Counts;
    fn is_finished(&self) -> bool;

    /// The search at `target`, or at its end if there is no such place.
    fn seek(&self, target: Target, budget: &Budget) -> Result<Self, Stopped>;

    /// Whether `target` lies behind.
    fn is_past(&self, target: Target) -> bool;

    fn step(&self) -> u64 {
        self.counts().steps()
    }
}

/// A place in the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Step(u64),
    /// The solution of this number, which counts from 1.
    Solution(u64),
    /// The step at which this board is found.
    Board(Solution),
    /// The placing of the queen that makes this node of the tree.
    Node(Path),
    End,
    /// The backtrack of the queen that has this many queens under her on the stack.
    BacktrackOf(usize),
    /// The placing of that queen.
    PlaceOf(usize),
}

impl Target {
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
            (Self::BacktrackOf(under), Some(Event::Backtrack(_))) => depth == under,
            (Self::PlaceOf(under), Some(Event::Place(_))) => depth == under + 1,
            _ => false,
        }
    }

    /// Whether the target is known to come before the `end` of the search.
    pub fn is_before(self, end: &impl Seekable) -> bool {
        match self {
            Self::Step(step) => step < end.step(),
            Self::Solution(number) => number <= end.counts().solutions,
            Self::End => false,
            Self::Board(_) | Self::Node(_) | Self::BacktrackOf(_) | Self::PlaceOf(_) => true,
        }
    }

    pub fn is_ahead_of(self, solver: &Solver) -> bool {
        match self {
            Self::Step(step) => step > solver.step(),
            Self::Solution(number) => number > solver.counts().solutions,
            Self::Board(board) => {
                // Every strategy tries columns from the left, so the first frame that has left the
                // way to the board tells on which side of it the solver is.
                let astray = frames(solver).into_iter().enumerate().find(|&(depth, frame)| {
                    depth == solver.stack().len() || frame.col != board.col(frame.row)
                });
                astray.is_none_or(|(_, frame)| frame.col < board.col(frame.row))
            }
            // Nodes are placed in the order of their columns, and each before all that lie under it.
            Self::Node(path) => {
                let mut here: Vec<u8> =
                    frames(solver).iter().map(|frame| frame.col as u8).collect();
                if let Some(Event::Backtrack(_)) = solver.event() {
                    // All that lies under the lifted queen is behind.
                    here.push(u8::MAX);
                }
                path.columns() > &here[..]
            }
            Self::End | Self::BacktrackOf(_) => true,
            Self::PlaceOf(_) => false,
        }
    }
}
