//! *Seeking* is moving to a distant step of a search without taking every step on the way. This
//! module does that, and answers other questions about parts of a search that have not been run.
//!
//! Start with `skip.rs`, which jumps over whole branches by adding up their sizes.

mod branch;
mod chart;
mod doom;
mod skip;
mod solutions;
mod stats;
mod tally;
mod target;

pub use branch::any_completion;
pub use chart::{Chart, ChartRange};
pub use doom::{Doom, viable_depth};
pub use skip::{LARGEST_COUNTED_UNASKED, solutions_along};
pub use solutions::Solutions;
pub use stats::FirstSolution;
pub use tally::Tally;
pub use target::{Seekable, Target};
