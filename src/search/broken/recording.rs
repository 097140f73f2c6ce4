//! A search that is stored, and played.
//!
//! What a broken program or a student's does next is no function of its stack, so the solver's way
//! of working out the previous step is closed. A recording keeps every step, and now and then the
//! whole state. Any position is the last such state before it, played on.

use std::ops::ControlFlow;

use super::Step;
use super::state::State;
use crate::board::{Size, Square, is_solution};
use crate::count::count_solutions;
use crate::search::{Bug, Ending, Program};

/// How many steps lie between two states that are kept.
pub(super) const STRIDE: usize = 1024;

/// Every broken search is recorded whole up to this size, and on larger boards for so many steps.
const LARGEST_WHOLE: usize = 8;
const MOST_STEPS: usize = 500_000;

/// Up to this size, the solutions are counted in no time.
const LARGEST_COUNTED: usize = 12;

#[derive(Debug)]
pub struct Recording {
    pub(super) size: Size,
    pub(super) program: Program,
    pub(super) steps: Vec<Step>,
    /// The state after each multiple of [`STRIDE`] steps.
    pub(super) states: Vec<State>,
    /// Whether the queen at each depth of the stack is always the one in that row.
    pub(super) fills_rows_in_order: bool,
    pub(super) ending: Ending,
}

impl Recording {
    pub fn of_bug(size: Size, bug: Bug) -> Self {
        let most = if size.get() <= LARGEST_WHOLE { usize::MAX } else { MOST_STEPS };
        let mut steps = Vec::new();
        let run = bug.run(size, |step, _| {
            if steps.len() == most {
                return ControlFlow::Break(());
            }
            steps.push(step);
            ControlFlow::Continue(())
        });
        Self::new(size, Program::Broken(bug), steps, run.is_break())
    }

    pub fn new(size: Size, program: Program, mut steps: Vec<Step>, is_cut: bool) -> Self {
        steps.shrink_to_fit();
        let mut state = State::new(size, program.bug());
        let (mut states, mut valid, mut fills_rows_in_order) = (vec![state.clone()], 0, true);
        for (&step, number) in steps.iter().zip(1..) {
            match step {
                Step::Place(queen) => {
                    fills_rows_in_order &= Square::from(queen).row == state.stack.len();
                }
                Step::Report => valid += u64::from(is_solution(size, state.stack.iter().copied())),
                Step::Reject(_) | Step::Backtrack => {}
            }
            state.apply(step);
            if usize::is_multiple_of(number, STRIDE) {
                states.push(state.clone());
            }
        }
        let expected = (size.get() <= LARGEST_COUNTED).then(|| count_solutions(size));
        let ending = Ending { is_cut, valid, expected };
        Self { size, program, steps, states, fills_rows_in_order, ending }
    }

    /// The state after `step` steps, or after all of them.
    pub(super) fn state_at(&self, step: u64) -> State {
        let step = step.min(self.steps.len() as u64) as usize;
        let mut state = self.states[step / STRIDE].clone();
        self.steps[step / STRIDE * STRIDE..step].iter().for_each(|&step| state.apply(step));
        state
    }
}
