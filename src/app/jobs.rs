//! Work that may take longer than a frame.

use crate::count::{Stopped, Watch};
use crate::search::{Solver, Target, solutions_along};

/// A question. It holds all that its answer depends on, so an answer can never be stale: either
/// the state still asks an equal question, or the answer is dropped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    Seek {
        from: Solver,
        target: Target,
    },
    /// Where the search that begins at `start` ends.
    End {
        start: Solver,
    },
    /// How many solutions fall in each cell of the timeline.
    Marks {
        end: Solver,
        cells: usize,
    },
}

#[derive(Debug)]
pub enum Outcome {
    Arrived(Solver),
    End(Solver),
    Marks(Vec<u64>),
}

impl Job {
    pub fn run(&self, watch: &Watch) -> Result<Outcome, Stopped> {
        match self {
            Self::Seek { from, target } => from.seek(*target, watch).map(Outcome::Arrived),
            Self::End { start } => start.seek(Target::End, watch).map(Outcome::End),
            Self::Marks { end, cells } => solutions_along(end, *cells, watch).map(Outcome::Marks),
        }
    }
}
