use proptest::prelude::*;

use crate::count::{Stopped, Watch};
use crate::search::{Target, solutions_along};
use crate::{Event, Size, Solver};

fn start(n: usize) -> Solver {
    Solver::new(Size::new(n).unwrap())
}

fn seek(from: &Solver, target: Target) -> Solver {
    from.seek(target, &Watch::unlimited()).unwrap()
}

fn stepped(
    mut solver: Solver,
    step: fn(&mut Solver) -> Option<Event>,
    until: impl Fn(&Solver) -> bool,
) -> Solver {
    while !until(&solver) && step(&mut solver).is_some() {}
    solver
}

proptest! {
    #![proptest_config(super::seeded(200))]

    #[test]
    fn seeking_equals_stepping(n in 1..=9usize, from in 0.0..1.0, to in 0.0..1.1) {
        let start = start(n);
        let all = stepped(start.clone(), Solver::forward, |_| false).counts();
        let share = |fraction: f64, total: u64| (fraction * total as f64) as u64;
        let from = stepped(start.clone(), Solver::forward, |at| at.step() == share(from, all.steps()));

        let solution = Target::Solution(1 + share(to, all.solutions));
        for target in [Target::Step(share(to, all.steps())), solution, Target::End] {
            let expected = stepped(start.clone(), Solver::forward, |at| target.is_reached(at));
            prop_assert_eq!(seek(&from, target), expected);
        }
        let found = seek(&start, solution);
        if let Some(board) = found.solution() {
            prop_assert_eq!(seek(&from, Target::Board(board)), found);
        }
        if let Some(&top) = from.stack().last() {
            let under = from.stack().len() - 1;
            let lifted = stepped(from.clone(), Solver::forward, |at| at.event() == Some(Event::Backtrack(top)));
            let placed = stepped(from.clone(), Solver::back, |at| at.event() == Some(Event::Place(top)));
            prop_assert_eq!(seek(&from, Target::BacktrackOf(under)), lifted);
            prop_assert_eq!(seek(&from, Target::PlaceOf(under)), placed);
        }
    }
}

#[test]
fn the_timeline_has_each_solution_in_its_cell() {
    // Four queens have 79 positions, with solutions at 31 and 48.
    let marks = solutions_along(&seek(&start(4), Target::End), 79, &Watch::unlimited()).unwrap();
    let marked: Vec<_> = (0..79).filter(|&cell| marks[cell] == 1).collect();
    assert_eq!(marked, [31, 48]);
}

#[test]
fn a_cancelled_seek_stops() {
    let watch = Watch::unlimited();
    watch.cancel();
    assert_eq!(start(30).seek(Target::End, &watch), Err(Stopped));
}
