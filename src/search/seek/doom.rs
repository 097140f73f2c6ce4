//! Hindsight: which queen on the stack was the mistake.

use crate::board::{Queens, Size, Solution, Square};
use crate::count::{Budget, Stopped};
use crate::search::{Seekable, Target, any_completion};

/// What is known about a stack, and so about the stacks that begin like it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Doom {
    /// The bottom of the stack, as far as a solution contains it.
    viable: Vec<Square>,
    /// The next queen, under whom no solution lies, with the step that placed her.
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

    /// Whether this is the answer for `stack` too.
    pub fn holds_for(&self, stack: &[Square]) -> bool {
        match self.doomed {
            Some((queen, _)) => {
                stack.starts_with(&self.viable) && stack.get(self.viable.len()) == Some(&queen)
            }
            None => self.viable.starts_with(stack),
        }
    }
}

/// How many queens of `stack`, from the first, some solution has.
pub fn viable_depth(size: Size, stack: &[Square], budget: &Budget) -> Result<usize, Stopped> {
    let mut queens = Queens::new(size);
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
