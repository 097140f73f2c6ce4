//! A racer: one strategy's search in the Compare view's race, and what is known of its length.
//!
//! Two lengths matter: the steps to the first solution, and the steps to the end of the search.
//! Either can take longer than a frame to count, so each is worked out by a [`Job`], a piece of
//! work that the app runs apart from drawing.

use super::Compare;
use crate::board::Size;
use crate::count::Budget;
use crate::search::{Counts, FirstSolution, LARGEST_COUNTED_UNASKED, Solver, Strategy};
use crate::viewer::job::Job;

/// The most work, in steps, that is spent on looking for a first solution before the user has asked
/// for it. The limit applies only to boards larger than [`LARGEST_COUNTED_UNASKED`].
const UNASKED_BUDGET: u64 = 2_000_000;

/// What is known of the length of a racer's whole search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WholeSearch {
    BeingCounted,
    Counted(Counts),
    TooLongToCount,
}

/// One strategy's search in the race.
#[derive(Clone, Debug)]
pub struct Racer {
    /// The search, at the race's current step, or at its own last step if it finished sooner.
    pub solver: Solver,
    /// Where the search finds its first solution, or `None` until that has been worked out.
    pub first_solution: Option<FirstSolution>,
    pub whole: WholeSearch,
    /// Whether finding the first solution took more than [`UNASKED_BUDGET`], and so is put off
    /// until the user asks for it.
    pub is_put_off: bool,
}

impl Racer {
    pub fn new(size: Size, strategy: Strategy) -> Self {
        Self {
            solver: Solver::with_strategy(size, strategy),
            first_solution: None,
            whole: WholeSearch::BeingCounted,
            is_put_off: false,
        }
    }

    /// Returns the step at which the racer finds its first solution, if it has one and the step is
    /// known.
    pub fn first_solution_step(&self) -> Option<u64> {
        Some(self.first_solution?.counts()?.steps())
    }

    /// Returns the step at which the racer's search ends, if that is known.
    pub fn last_step(&self) -> Option<u64> {
        match self.whole {
            WholeSearch::Counted(counts) => Some(counts.steps()),
            WholeSearch::BeingCounted | WholeSearch::TooLongToCount => None,
        }
    }

    /// Returns the job that looks for the racer's first solution. On a large board the job soon
    /// gives up, unless `is_asked` says that the user has asked for the answer.
    pub fn first_solution_job(&self, is_asked: bool) -> Job {
        Job::new(
            "first solution",
            (self.solver.strategy(), self.solver.size(), is_asked),
            |&(strategy, size, is_asked), budget| {
                if is_asked || size.get() <= LARGEST_COUNTED_UNASKED {
                    return Ok((strategy, Some(strategy.first_solution(size, budget)?)));
                }
                Ok((strategy, strategy.first_solution(size, &Budget::of(UNASKED_BUDGET)).ok()))
            },
            |compare: &mut Compare, (strategy, first)| {
                let racer = compare.racer_mut(strategy);
                racer.first_solution = first;
                racer.is_put_off = first.is_none();
            },
        )
    }

    /// Returns the next job to run unasked: finding the first solution, and after that counting the
    /// whole search. Returns `None` when neither is left to do.
    pub fn idle_job(&self) -> Option<Job> {
        let search = (self.solver.strategy(), self.solver.size());
        match (self.first_solution, self.whole) {
            (None, _) if !self.is_put_off => Some(self.first_solution_job(false)),
            (_, WholeSearch::BeingCounted) => Some(Job::new(
                "whole search",
                search,
                |&(strategy, size), budget| Ok((strategy, strategy.whole_search(size, budget)?)),
                |compare: &mut Compare, (strategy, whole)| {
                    compare.racer_mut(strategy).whole = match whole {
                        Some(tally) => WholeSearch::Counted(tally.counts),
                        None => WholeSearch::TooLongToCount,
                    };
                },
            )),
            _ => None,
        }
    }
}
