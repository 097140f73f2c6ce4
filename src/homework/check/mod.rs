//! Marking what a student's own program printed. `read` finds the boards in the text, `grade`
//! compares them with the true solutions, `diagnose` names the likely bug, and `doubt` withholds
//! the verdict if the text may have been misread.

mod diagnose;
mod doubt;
mod grade;
mod read;
mod sample;

pub use diagnose::Diagnosis;
pub use doubt::doubt;
pub use grade::{Expect, Grade};
pub use read::{FormName, Hints, Reading, read};
pub use sample::Sample;
