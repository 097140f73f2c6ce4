//! Moving the solver a long way.
//!
//! A seek steps like anyone else, but at the mouth of a branch it asks whether the target lies
//! beyond. If it does, the branch's [`Tally`] is added to the counters and the branch is skipped.
//! Stepping in is never wrong, only slower, so the one thing to judge is when a tally is worth
//! waiting for.

use super::tally::{SMALL, Tally};
use crate::board::{Size, Square};
use crate::count::{Budget, Stopped};
use crate::search::Direction::{self, Backward, Forward};
use crate::search::{Counts, Event, Path, Program, Seekable, Solver, Target};

/// Up to this size a whole search is counted without being asked for.
pub const LARGEST_COUNTED_UNASKED: usize = 16;

/// Steps taken between two looks at the budget. A target this near is simply stepped to.
const STRIDE: u64 = 1 << 10;

/// `brute` could skip its way past what a counter holds. From here on it has to walk.
const FARTHEST_SKIP: u64 = u64::MAX / 10 * 9;

struct Seek<'a> {
    solver: Solver,
    target: Target,
    direction: Direction,
    /// The safe squares of each branch that this seek has stepped into and not yet left.
    entered: Vec<usize>,
    /// A branch with no more safe squares than this is tallied even if the target may lie in it.
    /// It grows to the largest branch walked right through, so a wait is never out of proportion
    /// to the distance that has been covered.
    affordable: usize,
    budget: &'a Budget,
}

impl Seek<'_> {
    fn run(mut self) -> Result<Solver, Stopped> {
        loop {
            for _ in 0..STRIDE {
                if self.target.is_reached(&self.solver) || !self.advance()? {
                    return Ok(self.solver);
                }
            }
            self.budget.spend(STRIDE)?;
        }
    }

    /// Takes a step, or skips a branch. Returns whether there was anywhere to go.
    fn advance(&mut self) -> Result<bool, Stopped> {
        let has_skipped = match (self.direction, self.solver.last) {
            (Forward, Some(Event::Place(queen))) => self.skip_to_backtrack(queen)?,
            (Backward, Some(Event::Backtrack(queen))) => self.skip_to_place(queen)?,
            _ => false,
        };
        if has_skipped {
            return Ok(true);
        }
        let has_moved = self.solver.step_in(self.direction).is_some();
        let has_left_a_branch = matches!(
            (self.direction, self.solver.last),
            (Forward, Some(Event::Backtrack(_))) | (Backward, Some(Event::Place(_)))
        );
        if has_left_a_branch && let Some(safe_squares) = self.entered.pop() {
            self.affordable = self.affordable.max(safe_squares);
        }
        Ok(has_moved)
    }

    fn skip_to_backtrack(&mut self, queen: Square) -> Result<bool, Stopped> {
        if !self.count_past_branch()? {
            return Ok(false);
        }
        self.solver.queens.pop();
        self.solver.last = Some(Event::Backtrack(queen));
        Ok(true)
    }

    fn skip_to_place(&mut self, queen: Square) -> Result<bool, Stopped> {
        self.solver.queens.push(queen);
        if !self.count_past_branch()? {
            self.solver.queens.pop();
            return Ok(false);
        }
        self.solver.last = Some(Event::Place(queen));
        Ok(true)
    }

    /// Moves the counters to the far end of the top queen's branch, if it can and should be skipped.
    fn count_past_branch(&mut self) -> Result<bool, Stopped> {
        let safe_squares = self.solver.queens.safe_squares();
        let beyond = self.tally(safe_squares)?.and_then(|tally| self.counts_beyond(tally.counts));
        match beyond {
            Some(counts) => self.solver.counts = counts,
            None => self.entered.push(safe_squares),
        }
        Ok(beyond.is_some())
    }

    /// The tally of the top queen's branch, unless it is better to step in.
    fn tally(&self, safe_squares: usize) -> Result<Option<Tally>, Stopped> {
        let Solver { strategy, ref queens, counts, .. } = self.solver;
        let is_worth_waiting = match self.target {
            Target::Board(board) if queens.stack().iter().all(|&queen| board.has(queen)) => {
                return Ok(None);
            }
            Target::Node(path) if path.is_under(Path::of(queens.stack())) => return Ok(None),
            Target::Step(step) if step.abs_diff(counts.steps()) < STRIDE => return Ok(None),
            Target::Step(_) | Target::Solution(_) => safe_squares <= self.affordable,
            // These are known to lie beyond, so the whole branch has to be covered in any case.
            _ => true,
        };
        if !Tally::fits(strategy, queens) {
            Ok(None)
        } else if is_worth_waiting {
            Tally::of(strategy, queens, self.budget).map(Some)
        } else {
            Ok(Tally::at_once(strategy, queens))
        }
    }

    /// The counters on the other side of a `branch`, unless the target lies in it.
    fn counts_beyond(&self, mut branch: Counts) -> Option<Counts> {
        branch.backtracks += 1;
        let now = self.solver.counts;
        let beyond = match self.direction {
            Forward if now.steps().saturating_add(branch.steps()) > FARTHEST_SKIP => return None,
            Forward => now.merged(branch, |now, more| now + more),
            Backward => now.merged(branch, |now, fewer| now - fewer),
        };
        let overshoots = match (self.target, self.direction) {
            (Target::Step(step), Forward) => beyond.steps() > step,
            (Target::Step(step), Backward) => beyond.steps() < step,
            (Target::Solution(number), Forward) => beyond.solutions >= number,
            (Target::Solution(number), Backward) => beyond.solutions < number,
            _ => false,
        };
        if overshoots { None } else { Some(beyond) }
    }
}

impl Seekable for Solver {
    #[inline]
    fn size(&self) -> Size {
        self.size()
    }

    fn program(&self) -> Program {
        Program::Right(self.strategy)
    }

    #[inline]
    fn stack(&self) -> &[Square] {
        self.stack()
    }

    #[inline]
    fn event(&self) -> Option<Event> {
        self.last
    }

    #[inline]
    fn counts(&self) -> Counts {
        self.counts
    }

    fn is_finished(&self) -> bool {
        self.is_finished()
    }

    fn is_past(&self, target: Target) -> bool {
        !target.is_reached(self) && !target.is_ahead_of(self)
    }

    fn seek(&self, target: Target, budget: &Budget) -> Result<Self, Stopped> {
        let solver = match target {
            Target::Step(step) if step < self.step() / 2 => self.restarted(),
            Target::Solution(number) if number < self.counts.solutions / 2 => self.restarted(),
            _ => self.clone(),
        };
        let direction = if target.is_ahead_of(&solver) { Forward } else { Backward };
        Seek { solver, target, direction, entered: Vec::new(), affordable: SMALL, budget }.run()
    }
}

/// Cuts the search that has come to `end` into equal `parts`, and counts the solutions in each.
pub fn solutions_along(
    end: &impl Seekable,
    parts: usize,
    budget: &Budget,
) -> Result<Vec<u64>, Stopped> {
    let mut solver = end.seek(Target::Step(0), budget)?;
    let mut counts = Vec::with_capacity(parts);
    for part in 1..=parts as u128 {
        let last_step = ((u128::from(end.step()) + 1) * part).div_ceil(parts as u128) - 1;
        let found_before = solver.counts().solutions;
        solver = solver.seek(Target::Step(last_step as u64), budget)?;
        counts.push(solver.counts().solutions - found_before);
    }
    Ok(counts)
}
