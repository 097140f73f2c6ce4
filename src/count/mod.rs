//! Measuring long work.

mod watch;

pub use watch::{Stopped, Watch};
