//! Marking what a student's own program printed: `read` finds the boards, `grade` judges them.

mod diagnose;
mod grade;
mod read;

pub use diagnose::Bug;
pub use grade::{Expect, Grade, Sample};
#[cfg(test)]
pub use read::Found;
pub use read::{Reading, read};
