//! Measuring long work.

mod lines;
mod watch;

pub use lines::Lines;
pub use watch::{Stopped, Watch};
