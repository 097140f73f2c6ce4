//! The search: a state machine that runs both ways, and what can be read from it.
//!
//! Start with `solver.rs`.

mod branch;
mod breakpoint;
mod bug;
mod chart;
mod difference;
mod direction;
mod doom;
mod event;
mod execution;
mod frames;
mod recording;
mod seek;
mod snapshot;
mod solutions;
mod solver;
mod stats;
mod strategy;
mod tally;
mod target;
mod tree;

pub use branch::any_completion;
pub use breakpoint::Breakpoint;
pub use bug::Bug;
pub use chart::{Chart, Window};
pub use difference::Difference;
pub use direction::Direction;
pub use doom::{Doom, viable_depth};
pub use event::{Counts, Event};
pub use execution::{Execution, Program, Seekable};
pub use frames::{Frame, Slot};
pub use recording::{Ending, Recording, Replay, Step};
pub use seek::{LARGEST_COUNTED_UNASKED, solutions_along};
pub use snapshot::{Return, Snapshot};
pub use solutions::Solutions;
pub use solver::Solver;
pub use stats::FirstSolution;
pub use strategy::{Strategy, Verdict};
pub use tally::Tally;
pub use target::Target;
pub use tree::{Node, Path, Standing};
