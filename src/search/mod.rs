//! The search: a state machine that runs both ways, and what can be read from it.
//!
//! Start with `solver.rs`.

mod breakpoint;
mod doom;
mod event;
mod frames;
mod outlook;
mod picture;
mod referee;
mod seek;
mod shelf;
mod solver;
mod stats;
mod strategy;
mod tally;
mod target;
mod tree;

pub use breakpoint::Breakpoint;
pub use doom::Doom;
pub use event::{Counts, Event};
pub use frames::{Frame, Slot};
pub use outlook::{Advice, Outlook};
pub use referee::Mistake;
pub use seek::{LARGEST_COUNTED_UNASKED, solutions_along};
pub use shelf::{Entry, Goal, Page, Request, Shelf, Survey};
pub use solver::Solver;
pub use stats::FirstSolution;
pub use strategy::Strategy;
pub use tally::Tally;
pub use target::Target;
pub use tree::{Node, Path, Standing};
