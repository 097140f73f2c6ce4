//! How much work a strategy needs, to the first solution and to the end.

use super::tally::{MOST_BRUTE_ROWS, Tally};
use super::{Counts, LARGEST_COUNTED_UNASKED, Solver, Strategy, Target};
use crate::board::{Queens, Size};
use crate::count::{Stopped, Watch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstSolution {
    At(Counts),
    /// The board has no solution.
    Never,
    OutOfReach,
}

impl Strategy {
    pub(crate) fn first_solution(
        self,
        size: Size,
        watch: &Watch,
    ) -> Result<FirstSolution, Stopped> {
        if self == Self::Brute && size.get() > MOST_BRUTE_ROWS {
            return Ok(FirstSolution::OutOfReach);
        }
        let there = Solver::with_strategy(size, self).seek(Target::Solution(1), watch)?;
        Ok(there.solution().map_or(FirstSolution::Never, |_| FirstSolution::At(there.counts())))
    }

    /// `None` if the search is too long to count.
    pub(crate) fn whole_search(self, size: Size, watch: &Watch) -> Result<Option<Tally>, Stopped> {
        (size.get() <= LARGEST_COUNTED_UNASKED)
            .then(|| Tally::of(self, &Queens::new(size), watch))
            .transpose()
    }
}
