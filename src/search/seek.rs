//! Moving the solver a long way.

use super::{Counts, Event, Solver};
use crate::board::Solution;
use crate::count::{Stopped, Watch};

/// Up to this size a whole search is counted without being asked for.
pub const LARGEST_COUNTED_UNASKED: usize = 13;

/// A place in the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Step(u64),
    /// The solution of this number, which counts from 1.
    Solution(u64),
    /// The step at which this board is found.
    Board(Solution),
    End,
    /// The backtrack of the queen that has this many queens under her on the stack.
    BacktrackOf(usize),
    /// The placing of that queen.
    PlaceOf(usize),
}

impl Target {
    pub fn is_reached(self, solver: &Solver) -> bool {
        let depth = solver.stack().len();
        match (self, solver.event()) {
            (Self::Step(step), _) => solver.step() == step,
            (Self::End, _) => depth == 0 && solver.is_finished(),
            (Self::Solution(wanted), Some(Event::Solution { number, .. })) => number == wanted,
            (Self::Board(board), _) => solver.solution() == Some(board),
            (Self::BacktrackOf(under), Some(Event::Backtrack(_))) => depth == under,
            (Self::PlaceOf(under), Some(Event::Place(_))) => depth == under + 1,
            _ => false,
        }
    }

    /// Whether the target is known to come before the `end` of the search.
    pub fn is_before(self, end: &Solver) -> bool {
        match self {
            Self::Step(step) => step < end.step(),
            Self::Solution(number) => number <= end.counts().solutions,
            Self::End => false,
            Self::Board(_) | Self::BacktrackOf(_) | Self::PlaceOf(_) => true,
        }
    }

    fn is_ahead_of(self, solver: &Solver) -> bool {
        match self {
            Self::Step(step) => step > solver.step(),
            Self::Solution(number) => number > solver.counts().solutions,
            Self::Board(board) => {
                // Every strategy tries columns from the left, so the first frame that has left the
                // way to the board tells on which side of it the solver is.
                let astray = solver.frames().into_iter().enumerate().find(|&(depth, frame)| {
                    depth == solver.stack().len() || frame.col != board.col(frame.row)
                });
                astray.is_none_or(|(_, frame)| frame.col < board.col(frame.row))
            }
            Self::End | Self::BacktrackOf(_) => true,
            Self::PlaceOf(_) => false,
        }
    }
}

/// Steps taken between two looks at the watch.
const STRIDE: u64 = 1 << 12;

impl Solver {
    /// The solver at `target`, or at the end of the search if there is no such place.
    pub(crate) fn seek(&self, target: Target, watch: &Watch) -> Result<Self, Stopped> {
        let mut solver = match target {
            Target::Step(step) if step < self.step() / 2 => self.restarted(),
            _ => self.clone(),
        };
        let step = if target.is_ahead_of(&solver) { Self::forward } else { Self::back };
        loop {
            for _ in 0..STRIDE {
                if target.is_reached(&solver) || step(&mut solver).is_none() {
                    return Ok(solver);
                }
            }
            watch.spend(STRIDE)?;
        }
    }

    /// Steps on to the next solution.
    pub(crate) fn next_solution(&mut self) -> Option<Solution> {
        while !matches!(self.forward()?, Event::Solution { .. }) {}
        self.solution()
    }

    /// The plain search as it finds `board`, given the `counts` that it has there.
    pub(crate) fn at_solution(board: Solution, counts: Counts) -> Self {
        let mut solver = Self::new(board.size());
        board.squares().for_each(|queen| solver.queens.push(queen));
        Self { last: Some(Event::Solution { number: counts.solutions }), counts, ..solver }
    }

    /// The same search, at step 0.
    pub(crate) fn restarted(&self) -> Self {
        Self::with_strategy(self.size(), self.strategy)
    }
}

/// Cuts the search that has come to `end` into equal `parts`, and counts the solutions in each.
pub fn solutions_along(end: &Solver, parts: usize, watch: &Watch) -> Result<Vec<u64>, Stopped> {
    let mut solver = end.restarted();
    let mut counts = Vec::with_capacity(parts);
    for part in 1..=parts as u128 {
        let last_step = ((u128::from(end.step()) + 1) * part).div_ceil(parts as u128) - 1;
        let found_before = solver.counts().solutions;
        solver = solver.seek(Target::Step(last_step as u64), watch)?;
        counts.push(solver.counts().solutions - found_before);
    }
    Ok(counts)
}
