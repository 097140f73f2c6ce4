//! Searches that may be wrong: the classic bugs, and the log of a student's program.
//!
//! Such a search is run once, stored in a [`Recording`], and played by a [`Replay`].

mod difference;
mod recording;
mod replay;
mod solve;
mod state;
mod step;

pub use difference::Difference;
pub use recording::Recording;
pub use replay::Replay;
pub use step::RecordedStep;
