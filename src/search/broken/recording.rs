//! A search that is stored step by step, so that it can be played forwards and backwards.
//!
//! The solver works out its previous step from its stack. That is not possible for a buggy search
//! or a student's program, whose moves depend on more than the stack. A recording therefore keeps
//! every step, and a copy of the whole state at regular intervals. To reach any step, it takes the
//! last saved state before that step and plays on from there.

use std::ops::ControlFlow;

use super::RecordedStep;
use super::state::ReplayState;
use crate::board::{Size, Square, is_solution};
use crate::count::count_solutions;
use crate::search::{Bug, Ending, Program};

/// The number of steps from one saved state to the next.
pub(super) const STRIDE: usize = 1024;

/// The largest board on which a buggy search is always recorded to its end.
const LARGEST_WHOLE: usize = 8;
/// The limit on the steps of a buggy search that are recorded on any larger board.
const MOST_STEPS: usize = 500_000;

/// The largest board whose solutions can be counted with no noticeable delay.
const LARGEST_COUNTED: usize = 12;

#[derive(Debug)]
pub struct Recording {
    pub(super) size: Size,
    pub(super) program: Program,
    pub(super) steps: Vec<RecordedStep>,
    /// The saved states: `states[i]` is the state after `i * STRIDE` steps.
    pub(super) states: Vec<ReplayState>,
    /// Whether the program always fills row 0 first, then row 1, and so on.
    pub(super) fills_rows_in_order: bool,
    pub(super) ending: Ending,
}

impl Recording {
    /// Runs the search that has `bug`, and records its steps.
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

    /// Builds a recording from `steps`, playing them once to save the states. `is_cut` says that
    /// the program went on after the last of those steps.
    pub fn new(size: Size, program: Program, mut steps: Vec<RecordedStep>, is_cut: bool) -> Self {
        steps.shrink_to_fit();
        let mut state = ReplayState::new(size, program.bug());
        let (mut states, mut valid, mut fills_rows_in_order) = (vec![state.clone()], 0, true);
        for (&step, number) in steps.iter().zip(1..) {
            match step {
                RecordedStep::Place(queen) => {
                    fills_rows_in_order &= Square::from(queen).row == state.stack.len();
                }
                RecordedStep::Report => {
                    valid += u64::from(is_solution(size, state.stack.iter().copied()))
                }
                RecordedStep::Reject(_) | RecordedStep::Backtrack => {}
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

    /// Returns the state after `step` steps, or the final state if the recording is shorter.
    pub(super) fn state_at(&self, step: u64) -> ReplayState {
        let step = step.min(self.steps.len() as u64) as usize;
        let mut state = self.states[step / STRIDE].clone();
        self.steps[step / STRIDE * STRIDE..step].iter().for_each(|&step| state.apply(step));
        state
    }
}
