//! The search: a state machine that runs both ways, and what can be read from it.
//!
//! Start with `solver.rs`.

mod breakpoint;
mod broken;
mod bug;
mod direction;
mod event;
mod execution;
mod frames;
mod program;
mod seek;
mod snapshot;
mod solver;
mod strategy;
mod tree;

pub use breakpoint::Breakpoint;
pub use broken::{Difference, Recording, Replay, Step};
pub use bug::Bug;
pub use direction::Direction;
pub use event::{Counts, Event};
pub use execution::Execution;
pub use frames::{Frame, Slot};
pub use program::Program;
pub use seek::{
    Chart, Doom, FirstSolution, LARGEST_COUNTED_UNASKED, Seekable, Solutions, Tally, Target,
    Window, any_completion, solutions_along, viable_depth,
};
pub use snapshot::{Ending, Return, Snapshot};
pub use solver::Solver;
pub use strategy::{Strategy, Verdict};
pub use tree::{Node, Path, Standing};
