//! How big a search is, found without taking its steps.
//!
//! `plan.rs` says which rows to fill and in what order, `batch.rs` fills them for hundreds of
//! boards at a time, over the vectors of `lanes.rs`, and `kernels/` compiles that for this
//! processor. On top of those stand the two questions that get asked: the size of a branch, and the
//! total for a board. `families.rs` derives the families from that, and `tightest.rs` counts `mrv`.

mod batch;
mod branch;
mod budget;
mod families;
mod kernels;
mod lanes;
mod plan;
mod tightest;
mod total;

pub use batch::Placements;
pub use branch::{completions, placements_below};
pub use budget::{Budget, Stopped};
pub use families::{count_families, families_among};
pub use kernels::{Engine, Kernel};
pub use plan::Lookahead;
pub use tightest::{LARGEST as LARGEST_LOOKING_AHEAD, placements_by_tightest_row};
pub use total::{count_solutions, total};
