//! The two ways through a search, or through any list.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Backward,
    Forward,
}

impl Direction {
    /// `number` moved this way, stopping at 0.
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
