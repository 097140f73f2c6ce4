//! How much work a strategy needs, to the first solution and to the end.

use super::tally::Tally;
use crate::board::{Queens, Size};
use crate::count::{Budget, Stopped};
use crate::search::{Counts, LARGEST_COUNTED_UNASKED, Seekable, Solver, Strategy, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstSolution {
    At(Counts),
    /// The board has no solution.
    Never,
    OutOfReach,
}

impl FirstSolution {
    pub fn counts(self) -> Option<Counts> {
        match self {
            Self::At(counts) => Some(counts),
            Self::Never | Self::OutOfReach => None,
        }
    }
}

impl Strategy {
    pub(crate) fn first_solution(
        self,
        size: Size,
        budget: &Budget,
    ) -> Result<FirstSolution, Stopped> {
        if !Tally::fits(self, &Queens::new(size)) {
            return Ok(FirstSolution::OutOfReach);
        }
        let there = Solver::with_strategy(size, self).seek(Target::Solution(1), budget)?;
        Ok(there.solution().map_or(FirstSolution::Never, |_| FirstSolution::At(there.counts())))
    }

    /// `None` if the search is too long to count.
    pub(crate) fn whole_search(
        self,
        size: Size,
        budget: &Budget,
    ) -> Result<Option<Tally>, Stopped> {
        (size.get() <= LARGEST_COUNTED_UNASKED)
            .then(|| Tally::of(self, &Queens::new(size), budget))
            .transpose()
    }
}
