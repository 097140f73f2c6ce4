//! All the events of a branch, counted instead of taken.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::branch::Branch;
use crate::board::{Queens, Size, Square};
use crate::count::{
    Budget, Engine, LARGEST_LOOKING_AHEAD, Lookahead, Placements, Stopped, placements_below,
    placements_by_tightest_row,
};
use crate::search::strategy::Verdict;
use crate::search::{Counts, Event, Strategy};

/// A branch with no more safe squares than this is not split: a kernel counts it in a millisecond.
pub const SMALL: usize = 128;

/// With more unfilled rows than this, the steps of `brute` are too many for a `u64`.
const MOST_BRUTE_ROWS: usize = 20;

/// Branches are remembered down to this depth: a few thousand of them, even at n = 20.
const REMEMBERED_DEPTH: usize = 3;

/// What happens between a queen's placing and her backtrack, or in a whole search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub counts: Counts,
    /// The queens placed in each row.
    pub per_row: [u64; Size::MAX],
}

/// A branch's columns, or those of its mirror image if they are smaller: the two tally the same.
type Key = (Size, &'static str, Vec<usize>);

/// A tally depends on nothing but its key, so all the searches of a process can share them.
static REMEMBERED: Mutex<BTreeMap<Key, Tally>> = Mutex::new(BTreeMap::new());

impl Tally {
    /// Whether the counters can hold the tally of the branch under `queens`.
    pub(super) fn fits(strategy: Strategy, queens: &Queens) -> bool {
        strategy != Strategy::Brute || queens.unfilled_rows().len() <= MOST_BRUTE_ROWS
    }

    /// The tally of the branch under `queens`, on as many cores as it is worth.
    pub fn of(strategy: Strategy, queens: &Queens, budget: &Budget) -> Result<Self, Stopped> {
        if let Some(tally) = Self::at_once(strategy, queens) {
            return Ok(tally);
        }
        let tally = match strategy {
            Strategy::Brute => Self::by_formula(
                queens,
                Self::of(Strategy::Plain, queens, budget)?.counts.solutions,
            ),
            _ if queens.safe_squares() > SMALL && strategy.verdict(queens) == Verdict::Open => {
                Self::by_children(strategy, queens, budget)?
            }
            Strategy::Plain => Self::by_kernel(queens, budget)?,
            _ if queens.size().get() > LARGEST_LOOKING_AHEAD
                || strategy.verdict(queens) != Verdict::Open =>
            {
                Self::by_stepping(strategy, queens, budget)?
            }
            Strategy::Forward => {
                let placed =
                    placements_below(queens, Lookahead::AllRows, Engine::fastest(), budget)?;
                Self::placing(placed, placed.per_row[queens.size().get() - 1])
            }
            Strategy::Mrv => {
                let (placed, solutions) = placements_by_tightest_row(queens);
                let tally = Self::placing(placed, solutions);
                budget.spend(tally.counts.steps())?;
                tally
            }
        };
        if let Some(key) = key(strategy, queens) {
            REMEMBERED.lock().unwrap_or_else(PoisonError::into_inner).insert(key, tally);
        }
        Ok(tally)
    }

    /// The tally, if it takes no counting.
    pub(super) fn at_once(strategy: Strategy, queens: &Queens) -> Option<Self> {
        if strategy == Strategy::Brute && queens.first_clash().is_some() {
            return Some(Self::by_formula(queens, 0));
        }
        let key = key(strategy, queens)?;
        REMEMBERED.lock().unwrap_or_else(PoisonError::into_inner).get(&key).copied()
    }

    fn by_children(strategy: Strategy, queens: &Queens, budget: &Budget) -> Result<Self, Stopped> {
        let (row, last) = (strategy.next_row(queens), queens.size().get() - 1);
        let allowed = strategy.allowed(queens, row);
        // A board that is its own mirror image has children that come in mirrored pairs.
        let is_symmetric = queens.stack().iter().all(|queen| 2 * queen.col == last);
        let columns: Vec<usize> =
            allowed.iter().filter(|col| !is_symmetric || 2 * col <= last).collect();
        let children = columns.into_par_iter().map(|col| {
            let mut child = queens.clone();
            child.push(Square::new(row, col));
            let mut tally = Self::of(strategy, &child, budget)?;
            tally.place(row, 1);
            Ok(if is_symmetric && 2 * col < last { tally.plus(tally) } else { tally })
        });
        let mut tally = children.try_reduce(Self::default, |a, b| Ok(a.plus(b)))?;
        tally.counts.rejected += (strategy.candidates(queens, row) - allowed).len() as u64;
        Ok(tally)
    }

    fn by_kernel(queens: &Queens, budget: &Budget) -> Result<Self, Stopped> {
        let n = queens.size().get();
        let placed = placements_below(queens, Lookahead::NextRow, Engine::fastest(), budget)?;
        let solutions = if queens.is_full() { 1 } else { placed.per_row[n - 1] };
        // The plain search does not see its dead ends.
        let mut tally = Self::placing(Placements { dead_ends: 0, ..placed }, solutions);
        let counts = &mut tally.counts;
        // Every board but a solved one has all n squares of its next row tried.
        counts.rejected = n as u64 * (1 + counts.placed - counts.solutions) - counts.placed;
        Ok(tally)
    }

    fn placing(Placements { per_row, dead_ends }: Placements, solutions: u64) -> Self {
        let placed = per_row.iter().sum();
        Self {
            counts: Counts { placed, backtracks: placed, dead_ends, solutions, rejected: 0 },
            per_row,
        }
    }

    /// `brute` places every order of the unused columns, and all but the solutions are dead ends.
    fn by_formula(queens: &Queens, solutions: u64) -> Self {
        let (mut tally, mut boards) = (Self::default(), 1);
        for row in queens.unfilled_rows().iter() {
            boards *= (queens.size().get() - row) as u64;
            tally.place(row, boards);
        }
        tally.counts.solutions = solutions;
        tally.counts.dead_ends = boards - solutions;
        tally
    }

    fn by_stepping(strategy: Strategy, queens: &Queens, budget: &Budget) -> Result<Self, Stopped> {
        let mut branch = Branch::under(strategy, queens);
        let mut tally = Self::default();
        while let Some(event) = branch.step(budget)? {
            if let Event::Place(queen) = event {
                tally.place(queen.row, 1);
            }
        }
        tally.counts.solutions = branch.solver.counts.solutions;
        tally.counts.dead_ends = branch.solver.counts.dead_ends;
        Ok(tally)
    }

    /// Adds queens that are placed in `row`, and lifted again.
    fn place(&mut self, row: usize, queens: u64) {
        self.per_row[row] += queens;
        self.counts.placed += queens;
        self.counts.backtracks += queens;
    }

    fn plus(self, other: Self) -> Self {
        let per_row = std::array::from_fn(|row| self.per_row[row] + other.per_row[row]);
        Self { counts: self.counts.merged(other.counts, |a, b| a + b), per_row }
    }
}

fn key(strategy: Strategy, queens: &Queens) -> Option<Key> {
    (queens.depth() <= REMEMBERED_DEPTH).then(|| {
        let columns = queens.stack().iter().map(|queen| queen.col);
        let mirrored = columns.clone().map(|col| queens.size().get() - 1 - col);
        (queens.size(), strategy.name(), Vec::from_iter(columns).min(mirrored.collect()))
    })
}
