//! The kinds of program whose search can be shown: correct, deliberately buggy, or a student's own.

use super::{Bug, Strategy};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Program {
    /// The correct search, following this strategy.
    Correct(Strategy),
    /// The plain search with one classic bug.
    Broken(Bug),
    /// A student's own program, known only from the log that it printed.
    Logged,
}

impl Program {
    pub fn bug(self) -> Option<Bug> {
        if let Self::Broken(bug) = self { Some(bug) } else { None }
    }
}
