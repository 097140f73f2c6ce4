//! Stepping through the branch under some queens, and no further.

use crate::board::{Queens, Solution};
use crate::count::{Budget, Stopped};
use crate::search::{Event, Solver, Strategy};

pub struct Branch {
    pub solver: Solver,
    depth: usize,
}

impl Branch {
    pub fn under(strategy: Strategy, queens: &Queens) -> Self {
        Self { solver: Solver::under(strategy, queens.clone()), depth: queens.depth() }
    }

    /// Takes a step. `None` means that it has left the branch.
    pub fn step(&mut self, budget: &Budget) -> Result<Option<Event>, Stopped> {
        // Looking ahead makes a step several times as slow as a plain one.
        if self.solver.step() % 64 == 63 {
            budget.spend(4 * 64)?;
        }
        Ok(self.solver.forward().filter(|_| self.solver.stack().len() >= self.depth))
    }
}

/// Some solution that contains `queens`. `mrv` finds one, or that there is none, the soonest.
pub fn any_completion(queens: &Queens, budget: &Budget) -> Result<Option<Solution>, Stopped> {
    if queens.first_clash().is_some() {
        return Ok(None);
    }
    let mut branch = Branch::under(Strategy::Mrv, queens);
    while branch.solver.solution().is_none() && branch.step(budget)?.is_some() {}
    Ok(branch.solver.solution())
}
