//! Facts about the current stack that may be slow to find.

use std::collections::BTreeMap;

use super::Search;
use crate::board::{Queens, Size, Square};
use crate::budget::Budget;
use crate::controls::Job;
use crate::search::{
    Counts, Doom, Node, Path, Snapshot, Solver, Strategy, Tally, finished_branches,
};

#[derive(Clone, Debug)]
pub struct Hindsight {
    size: Size,
    strategy: Strategy,
    doom: Doom,
    /// What happened in each finished branch that hangs off the stack.
    pub branches: BTreeMap<Path, Counts>,
}

impl Hindsight {
    pub fn of(solver: &Solver) -> Self {
        let (size, strategy) = (solver.size(), solver.strategy());
        Self { size, strategy, doom: Doom::default(), branches: BTreeMap::new() }
    }

    /// `None` while it is being worked out.
    pub fn doom(&self, stack: &[Square]) -> Option<&Doom> {
        self.doom.holds_for(stack).then_some(&self.doom)
    }

    /// The node of a finished branch.
    pub fn node(&self, branch: &[Square], is_unfolded: bool) -> Node {
        let mut queens = Queens::of(self.size, branch.iter().copied());
        if is_unfolded {
            Node::unfolded(self.strategy, &mut queens)
        } else {
            Node::folded(self.strategy, &queens)
        }
    }
}

/// Branches go one at a time and the deepest first, so that a slow one outlasts the steps of a run.
pub fn jobs(search: &Search) -> Vec<Job> {
    doom_job(search).into_iter().chain(branch_jobs(search).next()).collect()
}

/// Forgets what the solver has left behind, and finds out at once whatever is quick.
pub fn catch_up(search: &mut Search) {
    let stack = Path::of(search.solver.stack());
    search.hindsight.branches.retain(|path, _| {
        path.columns().split_last().is_some_and(|(_, parent)| stack.columns().starts_with(parent))
    });
    let budget = Budget::brief();
    for job in doom_job(search).into_iter().chain(branch_jobs(search)) {
        if !job.run_now(search, &budget) {
            break;
        }
    }
}

fn doom_job(search: &Search) -> Option<Job> {
    if !search.panes.shows_doom || search.hindsight.doom(search.solver.stack()).is_some() {
        return None;
    }
    Some(Job::new(
        "doom",
        search.solver.clone(),
        |solver, budget| Ok(Doom::of(solver, budget)?),
        |search: &mut Search, doom| search.hindsight.doom = doom,
    ))
}

fn branch_jobs(search: &Search) -> impl Iterator<Item = Job> + use<> {
    let mut missing = Vec::new();
    if search.panes.shows_tree {
        missing = finished_branches(&Snapshot::of(&search.solver));
        missing.retain(|branch| !search.hindsight.branches.contains_key(&Path::of(branch)));
    }
    let Hindsight { size, strategy, .. } = search.hindsight;
    missing.into_iter().rev().map(move |branch| {
        Job::new(
            "branch",
            (strategy, Queens::of(size, branch)),
            |(strategy, queens), budget| {
                Ok((Path::of(queens.stack()), Tally::of(*strategy, queens, budget)?.counts))
            },
            |search: &mut Search, (path, counts)| {
                _ = search.hindsight.branches.insert(path, counts)
            },
        )
    })
}
