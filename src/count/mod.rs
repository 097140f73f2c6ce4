//! How big a search is, found without taking its steps.
//!
//! `plan.rs` says which rows to fill and in what order, `batch.rs` fills them for thousands of
//! boards at a time, and `lanes/` does its arithmetic on this processor. On top of those stand
//! the two questions that get asked: the size of a branch, and the total for a board.

mod batch;
mod branch;
mod families;
mod lanes;
mod lines;
mod plan;
mod total;
mod watch;

pub use branch::{completions, placements_below};
pub use families::{count_families, families_among};
pub use lanes::{Engine, Kernel};
pub use lines::Lines;
pub use total::{count_solutions, total};
pub use watch::{Stopped, Watch};
