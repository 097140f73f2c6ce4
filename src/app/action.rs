//! Everything that a person can ask for, by key or by mouse.

use super::View;
use crate::board::{Size, Square, Symmetry};
use crate::search::{Breakpoint, Path, Solver};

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

    /// Takes a step this way, and tells whether there was one to take.
    #[inline]
    pub fn step(self, solver: &mut Solver) -> bool {
        match self {
            Self::Back => solver.back().is_some(),
            Self::On => solver.forward().is_some(),
        }
    }

    pub fn reversed(self) -> Self {
        match self {
            Self::Back => Self::On,
            Self::On => Self::Back,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub way: Way,
    pub is_vertical: bool,
}

impl Arrow {
    /// The next square this way, or the same one at the edge.
    pub fn move_on(self, size: Size, mut square: Square) -> Square {
        let line = if self.is_vertical { &mut square.row } else { &mut square.col };
        *line = self.way.shift(*line, 1).min(size.get() - 1);
        square
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    // Everywhere.
    Open(View),
    NextView(Way),
    Resize(Way),
    Help,
    Scroll(Way),
    Cancel,
    NextTheme,
    OtherLanguage,
    /// Shows the command line that opens this scene.
    Share,
    Quit,

    // In a lesson.
    Slide(Way),
    ScrollSlide(Way),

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
    Doom,
    Tree,
    /// To this node of the tree.
    Visit(Path),
    Code,
    CodeLang,
    NextStrategy,
    EditBreakpoints,
    Unbreak(Breakpoint),

    // Among the boards.
    Arrow(Arrow),
    Page(Way),
    /// The board at this place on the wall.
    Select(u64),
    Turn(Symmetry),
    Families,
    Heat,

    // On the board.
    /// Moves the cursor to a square.
    Point(Square),
    /// Puts a queen at the cursor, or takes her away.
    Put,
    PutAt(Square),
    Clear,
    Hint,
    ShowMe,
    Undo,
    OtherMode,
    /// Takes over the position of the Search view.
    Adopt,
}
