//! Where a broken search first parts from the right one.

use crate::search::{Direction, Event, Replay, Seekable, Snapshot, Solver};

#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    /// The broken search at that step, or at its last if it has ended too soon.
    pub broken: Replay,
    pub right: Snapshot,
}

impl Difference {
    /// `None` if all of the recording agrees with the solver.
    pub fn of(replay: &Replay) -> Option<Self> {
        let (mut broken, mut solver) = (replay.at(0), Solver::new(replay.size()));
        loop {
            let is_same = match (broken.step_in(Direction::Forward), solver.forward()) {
                (None, None) => return None,
                (None, _) if broken.snapshot().is_cut() => return None,
                // A test that is left out makes no difference while another catches the square.
                (Some(Event::Reject { square, .. }), Some(Event::Reject { square: right, .. })) => {
                    square == right
                }
                (event, right) => event == right,
            };
            if !is_same {
                return Some(Self { broken, right: Snapshot::of(&solver) });
            }
        }
    }
}
