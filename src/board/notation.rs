//! How a textbook draws and names the squares.
//!
//! There is one search. It fills rows from 0 and tries their columns from 0, and every [`Square`]
//! in the program is in those terms. A notation turns them into what a person reads, and back.
//!
//! | The search's row 2, col 3 | by row | by column |
//! | --- | --- | --- |
//! | `zero` | `2,3` | `3,2` |
//! | `one` | `3,4` | `4,3` |
//! | `chess` | `d3` | `c4` |

use clap::ValueEnum;
use strum::{Display, VariantArray};

use super::{Size, Square, Symmetry};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, ValueEnum, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Numbering {
    #[default]
    Zero,
    One,
    Chess,
}

/// The lines of the board that the search fills, one after another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, ValueEnum, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum By {
    #[default]
    Row,
    Column,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notation {
    pub numbering: Numbering,
    pub by: By,
}

/// What names the lines that run one way.
#[derive(Clone, Copy)]
enum Labels {
    CountingFrom(usize),
    Letters,
}

impl Labels {
    fn name(self, index: usize) -> String {
        match self {
            Self::CountingFrom(first) => (first + index).to_string(),
            Self::Letters => char::from(b'a' + index as u8).to_string(),
        }
    }

    fn parse(self, text: &str) -> Option<usize> {
        match (self, text.trim().as_bytes()) {
            (Self::CountingFrom(first), _) => text.trim().parse::<usize>().ok()?.checked_sub(first),
            (Self::Letters, &[letter]) if letter.is_ascii_alphabetic() => {
                Some(usize::from(letter.to_ascii_lowercase() - b'a'))
            }
            (Self::Letters, _) => None,
        }
    }
}

impl Notation {
    /// Chess has a letter for each file.
    pub const MOST_FILES: usize = 26;

    pub fn is_chess(self) -> bool {
        self.numbering == Numbering::Chess
    }

    pub fn fits(self, size: Size) -> bool {
        !self.is_chess() || size.get() <= Self::MOST_FILES
    }

    /// The nearest notation that can name every square of the board.
    pub fn fitted(self, size: Size) -> Self {
        if self.fits(size) { self } else { Self { numbering: Numbering::One, ..self } }
    }

    // Drawing.

    /// What takes the search's own picture, with row 0 at the top, to this one.
    fn orientation(self) -> Symmetry {
        match (self.is_chess(), self.by) {
            (false, By::Row) => Symmetry::Identity,
            (false, By::Column) => Symmetry::FlipFalling,
            (true, By::Row) => Symmetry::Flip,
            (true, By::Column) => Symmetry::ThreeQuarterTurn,
        }
    }

    /// Where `square` is drawn, in rows from the top and columns from the left.
    pub fn place(self, size: Size, square: Square) -> Square {
        self.orientation().apply(size, square)
    }

    /// The square that is drawn at `place`.
    pub fn square_at(self, size: Size, place: Square) -> Square {
        self.orientation().inverse().apply(size, place)
    }

    /// The symmetry that looks like `seen` in the picture.
    pub fn symmetry(self, seen: Symmetry) -> Symmetry {
        self.orientation().then(seen).then(self.orientation().inverse())
    }

    /// The way in the picture that the search goes along a row, as rows down and columns right.
    pub fn heading(self) -> (i8, i8) {
        match (self.is_chess(), self.by) {
            (_, By::Row) => (0, 1),
            (false, By::Column) => (1, 0),
            (true, By::Column) => (-1, 0),
        }
    }

    /// The first square is light, but for a1 of a chessboard.
    pub fn is_dark(self, size: Size, place: Square) -> bool {
        let square = self.square_at(size, place);
        (square.row + square.col + usize::from(self.is_chess())) % 2 == 1
    }

    /// The label beside the picture's row `y`.
    pub fn side_label(self, size: Size, y: usize) -> String {
        self.side_labels().name(if self.is_chess() { size.get() - 1 - y } else { y })
    }

    /// The label over the picture's column `x`.
    pub fn top_label(self, x: usize) -> String {
        self.top_labels().name(x)
    }

    // Naming.

    fn side_labels(self) -> Labels {
        Labels::CountingFrom(usize::from(self.numbering != Numbering::Zero))
    }

    fn top_labels(self) -> Labels {
        if self.is_chess() { Labels::Letters } else { self.side_labels() }
    }

    /// The labels of the search's rows, and of its columns.
    fn labels(self) -> (Labels, Labels) {
        match self.by {
            By::Row => (self.side_labels(), self.top_labels()),
            By::Column => (self.top_labels(), self.side_labels()),
        }
    }

    /// Between a square of the search and its row and column on the board, either way.
    fn transposed(self, square: Square) -> Square {
        match self.by {
            By::Row => square,
            By::Column => Square::new(square.col, square.row),
        }
    }

    /// The English word for the search's rows, as it is typed.
    pub fn row_word(self) -> &'static str {
        match (self.is_chess(), self.by) {
            (false, By::Row) => "row",
            (false, By::Column) => "col",
            (true, By::Row) => "rank",
            (true, By::Column) => "file",
        }
    }

    pub fn col_word(self) -> &'static str {
        let by = if self.by == By::Row { By::Column } else { By::Row };
        Self { by, ..self }.row_word()
    }

    pub fn row_name(self, row: usize) -> String {
        self.labels().0.name(row)
    }

    pub fn col_name(self, col: usize) -> String {
        self.labels().1.name(col)
    }

    /// The labels beside and over `square`.
    pub fn coordinates(self, square: Square) -> (String, String) {
        let Square { row, col } = self.transposed(square);
        (self.side_labels().name(row), self.top_labels().name(col))
    }

    /// `2,3` or `d3`.
    pub fn square_name(self, square: Square) -> String {
        let (row, col) = self.coordinates(square);
        if self.is_chess() { col + &row } else { format!("{row},{col}") }
    }

    /// `0 4 7` or `a1 e2 h3`, for queens in the first rows.
    pub fn queens_name(self, queens: impl IntoIterator<Item = Square>) -> String {
        let mut queens: Vec<Square> = queens.into_iter().collect();
        queens.sort_unstable();
        let name = |queen: Square| {
            if self.is_chess() { self.square_name(queen) } else { self.col_name(queen.col) }
        };
        queens.into_iter().map(name).collect::<Vec<_>>().join(" ")
    }

    // Reading. What is read may be off the board.

    pub fn parse_row(self, text: &str) -> Option<usize> {
        self.labels().0.parse(text)
    }

    pub fn parse_col(self, text: &str) -> Option<usize> {
        self.labels().1.parse(text)
    }

    pub fn parse_square(self, text: &str) -> Option<Square> {
        let (row, col) = if self.is_chess() {
            text.trim().split_at_checked(1).map(|(file, rank)| (rank, file))?
        } else {
            text.split_once(',')?
        };
        let on_board = Square::new(self.side_labels().parse(row)?, self.top_labels().parse(col)?);
        Some(self.transposed(on_board))
    }
}
