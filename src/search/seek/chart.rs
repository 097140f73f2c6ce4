//! The map of a search: its steps from left to right, and under each the queens on the stack.
//!
//! A chart has a column for each cell of the screen. A seek finds the stack in each from the sizes
//! of the branches before it, so the cost hardly depends on how long the search is.

use crate::board::{Queens, Square};
use crate::count::{Budget, Stopped};
use crate::search::{Path, Seekable, Solver, Tally, Target, viable_depth};

/// The steps that one call of [`Chart::filled_further`] covers: a fraction of a second's worth.
const INSTALMENT: u64 = 30_000_000;

/// What a chart is of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Window {
    /// The search, at step 0.
    pub start: Solver,
    /// The branch. With no queens, the whole search.
    pub root: Path,
    /// Where to stop, if the end of the search is not known.
    pub limit: Option<u64>,
    pub width: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// At the middle one of its steps, or at a solution among them if the chart follows those.
    pub stack: Vec<Square>,
    /// How many of those queens, from the first, lead to a solution.
    pub viable: usize,
    pub has_solution: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    pub window: Window,
    pub first_step: u64,
    pub last_step: u64,
    /// The solutions under the root and under each of its children, if the search has been counted.
    pub solutions: Vec<(Path, u64)>,
    /// From the left, as far as they are known.
    pub columns: Vec<Column>,
    /// Whether the solutions are few enough to show the way to each. Were every column to follow
    /// one, it would seem that no step is wasted.
    pub follows_solutions: bool,
    /// Where the last of them was found.
    reached: Solver,
}

impl Chart {
    /// With none of its columns yet.
    pub fn outline(window: &Window, budget: &Budget) -> Result<Self, Stopped> {
        let first = window.start.seek(Target::Node(window.root), budget)?;
        let root_end = first.stack().len().checked_sub(1).map_or(Target::End, Target::BacktrackOf);
        let at_limit =
            window.limit.map(|limit| first.seek(Target::Step(limit.max(first.step())), budget));
        let last = match at_limit.transpose()? {
            Some(there) if there.stack().starts_with(first.stack()) => there,
            _ => first.seek(root_end, budget)?,
        };
        let found = last.counts().solutions - first.counts().solutions;
        let mut solutions = Vec::new();
        if window.limit.is_none() {
            let root = Queens::of(first.size(), first.stack().iter().copied());
            solutions.push((window.root, found));
            for child in first.strategy().children(&root) {
                let mut queens = root.clone();
                queens.push(child);
                let tally = Tally::of(first.strategy(), &queens, budget)?;
                solutions.push((Path::of(queens.stack()), tally.counts.solutions));
            }
        }
        // The root's queen is gone by the step that lifts her.
        let is_lifted = last.stack().len() < first.stack().len();
        Ok(Self {
            window: window.clone(),
            first_step: first.step(),
            last_step: last.step() - u64::from(is_lifted),
            solutions,
            columns: Vec::new(),
            follows_solutions: found <= window.width as u64 / 4,
            reached: first,
        })
    }

    pub fn is_complete(&self) -> bool {
        self.columns.len() == self.window.width
    }

    /// With more of its columns: all of them, unless that takes long.
    pub fn filled_further(mut self, budget: &Budget) -> Result<Self, Stopped> {
        let enough = budget.spent() + INSTALMENT;
        while !self.is_complete() && budget.spent() < enough {
            let has_solution = self.go_to_next_column(budget)?;
            let stack = self.reached.stack().to_vec();
            // Neighbours mostly begin alike, and then they share a verdict.
            let viable = match self.columns.last() {
                Some(left)
                    if left
                        .stack
                        .get(..=left.viable)
                        .is_some_and(|doomed| stack.starts_with(doomed)) =>
                {
                    left.viable
                }
                _ => viable_depth(self.reached.size(), &stack, budget)?,
            };
            self.columns.push(Column { stack, viable, has_solution });
        }
        Ok(self)
    }

    fn steps(&self) -> u128 {
        u128::from(self.last_step - self.first_step) + 1
    }

    fn first_step_of(&self, column: usize) -> u64 {
        self.first_step + (self.steps() * column as u128 / self.window.width as u128) as u64
    }

    /// The column that has `step`, or the middle one of several.
    pub fn column_of(&self, step: u64) -> Option<usize> {
        let offset =
            u128::from(step.checked_sub(self.first_step).filter(|_| step <= self.last_step)?);
        let width = self.window.width as u128;
        let last = ((offset + 1) * width).checked_sub(1)? / self.steps();
        let first = (offset * width).div_ceil(self.steps()).min(last);
        Some(first.midpoint(last) as usize)
    }

    /// Returns whether its steps have a solution.
    fn go_to_next_column(&mut self, budget: &Budget) -> Result<bool, Stopped> {
        let first = self.first_step_of(self.columns.len());
        let last = self.first_step_of(self.columns.len() + 1).saturating_sub(1).max(first);
        let start = self.reached.seek(Target::Step(first), budget)?;
        let found_before = start.counts().solutions - u64::from(start.solution().is_some());
        let has_solution =
            start.seek(Target::Step(last), budget)?.counts().solutions > found_before;
        let target = match has_solution && self.follows_solutions {
            true => Target::Solution(found_before + 1),
            false => Target::Step(first.midpoint(last)),
        };
        self.reached = start.seek(target, budget)?;
        // The middle may fall just between two large branches, which would leave a hole.
        if self.reached.stack().len() + 2 < start.stack().len() {
            self.reached = start;
        }
        Ok(has_solution)
    }
}
