//! Everything that a person can ask for, by key or by mouse.

use super::View;
use crate::board::{Size, Square, Symmetry};
use crate::search::{Breakpoint, Direction, Path};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub direction: Direction,
    pub is_vertical: bool,
}

impl Arrow {
    /// The next square this way, or the same one at the edge.
    pub fn move_on(self, size: Size, mut square: Square) -> Square {
        let line = if self.is_vertical { &mut square.row } else { &mut square.col };
        *line = self.direction.shift(*line, 1).min(size.get() - 1);
        square
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    // Everywhere.
    Open(View),
    NextView(Direction),
    Resize(Direction),
    Help,
    Scroll(Direction),
    Cancel,
    NextTheme,
    OtherLanguage,
    /// Shows the command line that opens this scene.
    Share,
    Quit,

    // In a lesson.
    Slide(Direction),
    ScrollSlide(Direction),

    // At a prompt.
    Type(char),
    Erase,
    Confirm,

    // Through the search.
    Step(Direction),
    /// To the nearest event that is not a rejection.
    Move(Direction),
    Solution(Direction),
    SkipBranch(Direction),
    /// To the start or the end.
    Limit(Direction),
    GoTo,
    /// To this fraction of the whole search.
    Scrub(f64),
    Run,
    Reverse,
    Speed(Direction),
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
    Page(Direction),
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
