//! The search: a state machine that runs both ways, and what can be read from it.
//!
//! Start with `solver.rs`.

mod event;
mod frames;
mod picture;
mod seek;
mod shelf;
mod solver;
mod strategy;

pub use event::{Counts, Event};
pub use frames::{Frame, Slot};
pub use seek::{LARGEST_COUNTED_UNASKED, Target, solutions_along};
pub use shelf::{Entry, Goal, Page, Request, Shelf, Survey};
pub use solver::Solver;
pub use strategy::Strategy;
