//! Finds, with hindsight, which queen on the stack was the mistake.
//!
//! The first queens of a stack are *viable* if some solution contains them all. The first queen
//! after those is *doomed*: nothing that the search tries while it stands can succeed.

use crate::board::{Queens, Size, Solution, Square};
use crate::count::{Budget, Stopped};
use crate::search::{Seekable, Target, any_completion};

/// A stack's viable queens and its doomed queen. The answer also holds for other stacks that start
/// the same way.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Doom {
    /// The longest run of queens at the start of the stack that some solution contains.
    viable: Vec<Square>,
    /// The doomed queen and the number of the step that placed it, or `None` if the whole stack is
    /// viable.
    pub doomed: Option<(Square, u64)>,
}

impl Doom {
    pub fn of(solver: &impl Seekable, budget: &Budget) -> Result<Self, Stopped> {
        let depth = viable_depth(solver.size(), solver.stack(), budget)?;
        let mut doom = Self { viable: solver.stack()[..depth].to_vec(), doomed: None };
        if let Some(&queen) = solver.stack().get(depth) {
            doom.doomed = Some((queen, solver.seek(Target::PlaceOf(depth), budget)?.step()));
        }
        Ok(doom)
    }

    /// Returns whether this answer is right for `stack` too, so that it need not be worked out
    /// again.
    pub fn holds_for(&self, stack: &[Square]) -> bool {
        match self.doomed {
            Some((queen, _)) => {
                stack.starts_with(&self.viable) && stack.get(self.viable.len()) == Some(&queen)
            }
            None => self.viable.starts_with(stack),
        }
    }
}

/// Returns how many queens at the start of `stack` can be completed to a solution.
pub fn viable_depth(size: Size, stack: &[Square], budget: &Budget) -> Result<usize, Stopped> {
    let mut queens = Queens::new(size);
    // The witness is a solution that contains all the queens so far. A new search is needed only
    // when the next queen is not in it.
    let mut witness: Option<Solution> = None;
    for (depth, &queen) in stack.iter().enumerate() {
        queens.push(queen);
        if !witness.is_some_and(|board| board.has(queen)) {
            witness = any_completion(&queens, budget)?;
        }
        if witness.is_none() {
            return Ok(depth);
        }
    }
    Ok(stack.len())
}
