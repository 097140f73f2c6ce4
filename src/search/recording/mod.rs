//! A search that is stored, and played.
//!
//! What a broken program or a student's does next is no function of its stack, so the solver's way
//! of working out the previous step is closed. A recording keeps every step, and now and then the
//! whole state. Any position is the last such state before it, played on.

mod replay;
mod state;

use std::ops::ControlFlow;

pub use self::replay::Replay;
use self::state::State;
use super::{Bug, Program};
use crate::board::{Size, Square};
use crate::count::count_solutions;

/// How many steps lie between two states that are kept.
const STRIDE: usize = 1024;

/// Every broken search is recorded whole up to this size, and on larger boards for so many steps.
const LARGEST_WHOLE: usize = 8;
const MOST_STEPS: usize = 500_000;

/// Up to this size, the solutions are counted in no time.
const LARGEST_COUNTED: usize = 12;

/// A square in two bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packed(u8, u8);

impl From<Square> for Packed {
    fn from(square: Square) -> Self {
        Self(square.row as u8, square.col as u8)
    }
}

impl From<Packed> for Square {
    fn from(Packed(row, col): Packed) -> Self {
        Self::new(row.into(), col.into())
    }
}

/// An event, without all that the steps before it already tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// In a row that has no queen.
    Place(Packed),
    Reject(Packed),
    /// The program takes the board for a solution.
    Report,
    Backtrack,
}

/// How a recorded program's output compares with the right one's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// Whether the program went on after the last step that was recorded.
    pub is_cut: bool,
    /// How many of the boards that it reported are solutions.
    pub valid: u64,
    /// How many there are, unless that would take long to count.
    pub expected: Option<u64>,
}

#[derive(Debug)]
pub struct Recording {
    size: Size,
    program: Program,
    steps: Vec<Step>,
    /// The state after each multiple of [`STRIDE`] steps.
    states: Vec<State>,
    /// Whether the queen at each depth of the stack is always the one in that row.
    fills_rows_in_order: bool,
    ending: Ending,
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
                Step::Report => valid += u64::from(state.is_solved()),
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
    fn state_at(&self, step: u64) -> State {
        let step = step.min(self.steps.len() as u64) as usize;
        let mut state = self.states[step / STRIDE].clone();
        self.steps[step / STRIDE * STRIDE..step].iter().for_each(|&step| state.apply(step));
        state
    }
}
