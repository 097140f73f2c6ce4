//! The moves and totals of the Search view that may be slow.

use super::{Pending, SceneEnd, Search};
use crate::count::Budget;
use crate::search::{Execution, Seekable, Target, solutions_along};
use crate::text::destination::{Destination, fraction_of, reach};
use crate::viewer::job::Job;

fn arrive(search: &mut Search, there: Execution) {
    if there.is_finished() {
        search.end = Some(there.clone());
    }
    search.execution = there;
    search.pending = None;
    search.catch_up();
}

/// What lies at or beyond a known end is found from there in no time.
fn nearest_to(search: &Search, target: Target) -> Execution {
    search.end.as_ref().filter(|end| !target.is_before(*end)).unwrap_or(&search.execution).clone()
}

pub(super) fn make_move(search: &Search, pending: &Pending) -> Job {
    let destination = match pending {
        Pending::Exactly(destination) => destination,
        &Pending::Toward(target) => {
            return Job::new(
                "toward",
                (nearest_to(search, target), target),
                |(from, target), budget| Ok(from.seek(*target, budget)?),
                arrive,
            );
        }
    };
    let target = match (destination, search.totals()) {
        (Destination::Fraction(_), None) => return find_end(search),
        (&Destination::Fraction(fraction), Some(all)) => {
            Ok(Target::Step(fraction_of(all.steps(), fraction)))
        }
        // Only a fraction takes any work to turn into a target.
        _ => destination.target(&search.execution, &Budget::brief()),
    };
    Job::new(
        "exactly",
        target.map(|target| (nearest_to(search, target), target)),
        |journey, budget| {
            let (from, target) = journey.clone()?;
            reach(&from, target, budget)
        },
        arrive,
    )
}

pub fn find_scene_end(search: &Search, destination: &Destination) -> Job {
    Job::new(
        "stop",
        (search.execution.clone(), destination.clone()),
        |(from, to), budget| Ok(reach(from, to.target_after(from, budget)?, budget)?.step()),
        |search: &mut Search, step| {
            search.scene_end = SceneEnd::At { first: search.execution.step(), last: step }
        },
    )
}

pub fn find_end(search: &Search) -> Job {
    Job::new(
        "end",
        search.execution.restarted(),
        |start, budget| Ok(start.seek(Target::End, budget)?),
        |search: &mut Search, end| search.end = Some(end),
    )
}

pub fn count_timeline(search: &Search, end: &Execution) -> Job {
    Job::new(
        "timeline",
        (end.clone(), search.measured.timeline_cells),
        |(end, cells), budget| Ok(solutions_along(end, *cells, budget)?),
        |search: &mut Search, timeline| search.timeline = timeline,
    )
}
