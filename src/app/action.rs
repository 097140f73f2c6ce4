//! Everything that a person can ask for, by key or by mouse.

/// One of two directions: on or back, more or less.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Back,
    On,
}

impl Way {
    /// `number` moved this way, stopping at 0.
    pub fn shift(self, number: usize, by: usize) -> usize {
        match self {
            Self::Back => number.saturating_sub(by),
            Self::On => number.saturating_add(by),
        }
    }

    pub fn reversed(self) -> Self {
        match self {
            Self::Back => Self::On,
            Self::On => Self::Back,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    // Everywhere.
    Resize(Way),
    Help,
    Scroll(Way),
    Cancel,
    NextTheme,
    OtherLanguage,
    Quit,

    // At a prompt.
    Type(char),
    Erase,
    Confirm,

    // Through the search.
    Step(Way),
    /// To the nearest event that is not a rejection.
    Move(Way),
    Solution(Way),
    SkipBranch(Way),
    /// To the start or the end.
    Limit(Way),
    GoTo,
    /// To this fraction of the whole search.
    Scrub(f64),
    Run,
    Reverse,
    Speed(Way),
    PauseAtSolutions,
    ShadeAttacked,
}
