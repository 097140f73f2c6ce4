//! Marking what a student's own program printed: `read` finds the boards, `grade` judges them, and
//! `doubt` says whether that verdict can be stood behind.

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
