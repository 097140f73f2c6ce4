//! Marking what a student's own program printed: `read` finds the boards, `mark` judges them.

mod diagnose;
mod mark;
mod read;

pub use diagnose::Bug;
pub use mark::{Expect, Marks};
#[cfg(test)]
pub use read::Found;
pub use read::{Reading, read};
