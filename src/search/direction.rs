//! The two directions in which to move through a search, or through any list.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Backward,
    Forward,
}

impl Direction {
    /// Returns `number` plus `by` going forwards, or minus `by` going backwards, but never below 0.
    pub fn shift(self, number: usize, by: usize) -> usize {
        match self {
            Self::Backward => number.saturating_sub(by),
            Self::Forward => number.saturating_add(by),
        }
    }

    pub fn reversed(self) -> Self {
        match self {
            Self::Backward => Self::Forward,
            Self::Forward => Self::Backward,
        }
    }
}
