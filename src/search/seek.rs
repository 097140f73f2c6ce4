//! Moving the solver a long way.
//!
//! A seek steps like anyone else, but at the mouth of a branch it asks whether the target lies
//! beyond. If it does, the branch's [`Tally`] is added to the counters and the branch is skipped.
//! Stepping in is never wrong, only slower, so the one thing to judge is when a tally is worth
//! waiting for.

use super::tally::{MOST_BRUTE_ROWS, SMALL, Tally};
use super::{Counts, Event, Path, Solver, Strategy, Target};
use crate::board::{Queens, Solution, Square};
use crate::count::{Stopped, Watch};

/// Up to this size a whole search is counted without being asked for.
pub const LARGEST_COUNTED_UNASKED: usize = 16;

/// Steps taken between two looks at the watch. A target this near is simply stepped to.
const STRIDE: u64 = 1 << 10;

/// `brute` could skip its way past what a counter holds. From here on it has to walk.
const FARTHEST_SKIP: u64 = u64::MAX / 10 * 9;

struct Seek<'a> {
    solver: Solver,
    target: Target,
    is_forward: bool,
    /// The safe squares of each branch that this seek has stepped into and not yet left.
    entered: Vec<usize>,
    /// A branch with no more safe squares than this is tallied even if the target may lie in it.
    /// It grows to the largest branch walked right through, so a wait is never out of proportion
    /// to the distance that has been covered.
    affordable: usize,
    watch: &'a Watch,
}

impl Seek<'_> {
    fn run(mut self) -> Result<Solver, Stopped> {
        loop {
            for _ in 0..STRIDE {
                if self.target.is_reached(&self.solver) || !self.advance()? {
                    return Ok(self.solver);
                }
            }
            self.watch.spend(STRIDE)?;
        }
    }

    /// Takes a step, or skips a branch. Returns whether there was anywhere to go.
    fn advance(&mut self) -> Result<bool, Stopped> {
        if let Some(queen) = self.at_branch_end(self.is_forward)
            && self.skip_branch(queen)?
        {
            return Ok(true);
        }
        let moved = if self.is_forward { self.solver.forward() } else { self.solver.back() };
        if self.at_branch_end(!self.is_forward).is_some() {
            self.affordable = self.affordable.max(self.entered.pop().unwrap_or(0));
        }
        Ok(moved.is_some())
    }

    /// The queen whose branch begins here, or with `is_start` false, ends here.
    fn at_branch_end(&self, is_start: bool) -> Option<Square> {
        match (self.solver.last?, is_start) {
            (Event::Place(queen), true) | (Event::Backtrack(queen), false) => Some(queen),
            _ => None,
        }
    }

    /// From one end of the branch under `queen`, goes to the other if the target is not between.
    fn skip_branch(&mut self, queen: Square) -> Result<bool, Stopped> {
        if !self.is_forward {
            self.solver.queens.push(queen);
        }
        let safe_squares = self.solver.queens.safe_squares();
        let far_side = self.counts_beyond(safe_squares)?;
        // The queen stands on the board at her `Place`, and not at her `Backtrack`.
        if self.is_forward == far_side.is_some() {
            self.solver.queens.pop();
        }
        let Some(counts) = far_side else {
            self.entered.push(safe_squares);
            return Ok(false);
        };
        self.solver.counts = counts;
        self.solver.last =
            Some(if self.is_forward { Event::Backtrack(queen) } else { Event::Place(queen) });
        Ok(true)
    }

    /// The counters at the far end of the top queen's branch, if it can and should be skipped.
    fn counts_beyond(&self, safe_squares: usize) -> Result<Option<Counts>, Stopped> {
        let Solver { strategy, ref queens, counts, .. } = self.solver;
        let is_worth_waiting = match self.target {
            Target::Board(board) if queens.stack().iter().all(|&queen| board.has(queen)) => {
                return Ok(None);
            }
            Target::Node(path)
                if path.columns().split_last().is_some_and(|(_, parent)| {
                    parent.starts_with(Path::of(queens.stack()).columns())
                }) =>
            {
                return Ok(None);
            }
            Target::Step(step) if step.abs_diff(counts.steps()) < STRIDE => return Ok(None),
            Target::Step(_) | Target::Solution(_) => safe_squares <= self.affordable,
            // These are known to lie beyond, so the whole branch has to be covered in any case.
            _ => true,
        };
        let tally = match is_worth_waiting {
            _ if strategy == Strategy::Brute && queens.unfilled_rows().len() > MOST_BRUTE_ROWS => {
                None
            }
            true => Some(Tally::of(strategy, queens, self.watch)?),
            false => Tally::at_once(strategy, queens),
        };
        let Some(Tally { counts: mut branch, .. }) = tally else { return Ok(None) };
        branch.backtracks += 1;
        if self.is_forward && counts.steps().saturating_add(branch.steps()) > FARTHEST_SKIP {
            return Ok(None);
        }
        let beyond = counts
            .merged(branch, |now, more| if self.is_forward { now + more } else { now - more });
        let overshoots = match (self.target, self.is_forward) {
            (Target::Step(step), true) => beyond.steps() > step,
            (Target::Step(step), false) => beyond.steps() < step,
            (Target::Solution(number), true) => beyond.solutions >= number,
            (Target::Solution(number), false) => beyond.solutions < number,
            _ => false,
        };
        Ok((!overshoots).then_some(beyond))
    }
}

impl Solver {
    /// The solver at `target`, or at the end of the search if there is no such place.
    pub(crate) fn seek(&self, target: Target, watch: &Watch) -> Result<Self, Stopped> {
        let solver = match target {
            Target::Step(step) if step < self.step() / 2 => self.restarted(),
            Target::Solution(number) if number < self.counts.solutions / 2 => self.restarted(),
            _ => self.clone(),
        };
        let is_forward = target.is_ahead_of(&solver);
        Seek { solver, target, is_forward, entered: Vec::new(), affordable: SMALL, watch }.run()
    }

    /// Steps on to the next solution.
    pub(crate) fn next_solution(&mut self) -> Option<Solution> {
        while !matches!(self.forward()?, Event::Solution { .. }) {}
        self.solution()
    }

    /// The plain search as it finds `board`, given the `counts` that it has there.
    pub(crate) fn at_solution(board: Solution, counts: Counts) -> Self {
        let queens = Queens::of(board.size(), board.squares());
        Self {
            last: Some(Event::Solution { number: counts.solutions }),
            counts,
            ..Self::under(Strategy::Plain, queens)
        }
    }

    /// A search that has just placed the last of `queens`, with its counters at zero.
    pub(crate) fn under(strategy: Strategy, queens: Queens) -> Self {
        Self { strategy, last: queens.top().map(Event::Place), queens, counts: Counts::default() }
    }

    /// Takes a step, unless that would leave the branch under the first `depth` queens.
    pub(super) fn step_within(
        &mut self,
        depth: usize,
        watch: &Watch,
    ) -> Result<Option<Event>, Stopped> {
        // Looking ahead makes a step several times as slow as a plain one.
        if self.step() % 64 == 63 {
            watch.spend(4 * 64)?;
        }
        Ok(self.forward().filter(|_| self.stack().len() >= depth))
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
