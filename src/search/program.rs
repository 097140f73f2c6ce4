//! Which program a search comes from.

use super::{Bug, Strategy};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Program {
    Right(Strategy),
    Broken(Bug),
    /// Someone's own, as its log tells it.
    Logged,
}

impl Program {
    pub fn bug(self) -> Option<Bug> {
        if let Self::Broken(bug) = self { Some(bug) } else { None }
    }
}
