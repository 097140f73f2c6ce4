//! Counts the solutions of a board, and the queens that a search places, far faster than the solver
//! could step through them.
//!
//! `plan.rs` chooses which rows to fill and in what order. `batch.rs` fills them for hundreds of
//! boards at a time, using the vector operations of `lanes.rs`, and `kernels/` compiles that code
//! for each kind of processor.
//!
//! Two files put that machinery to use: `branch.rs` counts what follows from some queens that are
//! already placed, and `total.rs` counts all the solutions of a board. `families.rs` works out from
//! the total how many solutions differ by more than a turn or a flip. `tightest.rs` counts the
//! `mrv` strategy, which cannot be batched, and `budget.rs` lets a long count be stopped.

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
