//! Facts about the current stack that may be slow to find.

use std::collections::BTreeMap;

use super::Search;
use crate::board::Square;
use crate::count::Budget;
use crate::search::{Counts, Doom, Execution, Path, Seekable};
use crate::viewer::job::Job;

#[derive(Clone, Debug, Default)]
pub struct Hindsight {
    doom: Doom,
    /// What happened in each finished branch that hangs off the stack.
    pub branches: BTreeMap<Path, Counts>,
}

impl Hindsight {
    /// `None` while it is being worked out.
    pub fn doom(&self, stack: &[Square]) -> Option<&Doom> {
        self.doom.holds_for(stack).then_some(&self.doom)
    }
}

/// Branches go one at a time and the deepest first, so that a slow one outlasts the steps of a run.
pub fn jobs(search: &Search) -> Vec<Job> {
    doom_job(search).into_iter().chain(branch_jobs(search).next()).collect()
}

/// Forgets what the search has left behind, and finds out at once whatever is quick.
pub fn catch_up(search: &mut Search) {
    let stack = Path::of(search.execution.stack());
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
    if !search.panes.shows_doom || search.hindsight.doom(search.execution.stack()).is_some() {
        return None;
    }
    Some(Job::new(
        "doom",
        search.execution.clone(),
        |execution, budget| Ok(Doom::of(execution, budget)?),
        |search: &mut Search, doom| search.hindsight.doom = doom,
    ))
}

fn branch_jobs(search: &Search) -> impl Iterator<Item = Job> + use<> {
    let mut missing = Vec::new();
    if search.panes.shows_tree {
        missing = search.execution.finished_branches();
        missing.retain(|branch| !search.hindsight.branches.contains_key(&Path::of(branch)));
    }
    // The solver knows a branch by its queens alone, so the job need not change with every step.
    let execution = match &search.execution {
        Execution::Live(_) => search.execution.restarted(),
        Execution::Recorded(_) => search.execution.clone(),
    };
    missing.into_iter().rev().map(move |branch| {
        Job::new(
            "branch",
            (execution.clone(), branch),
            |(execution, branch), budget| {
                Ok((Path::of(branch), execution.counts_under(branch, budget)?))
            },
            |search: &mut Search, (path, counts)| {
                _ = search.hindsight.branches.insert(path, counts)
            },
        )
    })
}
