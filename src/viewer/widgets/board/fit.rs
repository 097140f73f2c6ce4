//! How large to draw a board in the room there is.

use ratatui::layout::Rect;

use crate::board::Size;
use crate::diagram::Diagram;
use crate::viewer::widgets::canvas::Canvas;

/// Beyond this, a larger square would only be emptier.
const TALLEST_SQUARE: u16 = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// A square is half a cell, and has only a colour.
    Pixels,
    /// A square is this many cells.
    Cells { width: u16, height: u16 },
}

#[derive(Clone, Copy, Debug)]
pub struct Fit {
    pub scale: Scale,
    /// How many rows and columns are shown. If that is not all, the board scrolls.
    pub rows: u16,
    pub cols: u16,
    /// The width of the row numbers.
    pub margin: u16,
}

impl Fit {
    /// The largest board that fits `room`, numbers included.
    pub fn new(canvas: &Canvas<'_>, diagram: &Diagram, room: Rect) -> Self {
        let notation = canvas.look.notation;
        let labels = (0..diagram.size.get()).map(|y| notation.side_label(diagram.size, y).len());
        let margin = labels.max().unwrap_or(0) as u16 + 1;
        let inner =
            Rect::new(0, 0, room.width.saturating_sub(margin), room.height.saturating_sub(1));
        Self { margin, ..Self::unnumbered(canvas, diagram, inner) }
    }

    pub fn unnumbered(canvas: &Canvas<'_>, diagram: &Diagram, room: Rect) -> Self {
        let (n, across, down) = (diagram.size.get() as u16, room.width, room.height);
        // A cell is about twice as tall as it is wide. At two rows, a fifth column buys a crown
        // with room between its points, and the square still passes for square.
        let mut shapes = (3..=TALLEST_SQUARE).rev().map(|height| (2 * height, height)).chain([
            (5, 2),
            (4, 2),
            (2, 1),
        ]);
        let whole = |scale: Scale| Self::bare(diagram.size, scale);
        // Pixels need colour, and are too small to point at.
        let has_pixels =
            !canvas.look.ascii && !canvas.theme.board.is_mono && diagram.cursor.is_none();
        match shapes.find(|(width, height)| n * width <= across && n * height <= down) {
            Some((width, height)) => whole(Scale::Cells { width, height }),
            None if has_pixels && n <= across && n.div_ceil(2) <= down => whole(Scale::Pixels),
            None => {
                let width = if 2 * n <= across { 2 } else { 1 };
                let scale = Scale::Cells { width, height: 1 };
                Self { scale, rows: n.min(down), cols: n.min(across), margin: 0 }
            }
        }
    }

    /// The whole board, with no numbers around it.
    fn bare(size: Size, scale: Scale) -> Self {
        Self { scale, rows: size.get() as u16, cols: size.get() as u16, margin: 0 }
    }

    pub fn is_whole(self, size: Size) -> bool {
        usize::from(self.rows.min(self.cols)) == size.get()
    }

    pub fn has_numbers(self) -> bool {
        self.margin > 0
    }

    pub fn square_width(self) -> u16 {
        match self.scale {
            Scale::Pixels => 1,
            Scale::Cells { width, .. } => width,
        }
    }

    pub fn width(self) -> u16 {
        self.margin + self.cols * self.square_width()
    }

    pub fn height(self) -> u16 {
        u16::from(self.has_numbers())
            + match self.scale {
                Scale::Pixels => self.rows.div_ceil(2),
                Scale::Cells { height, .. } => self.rows * height,
            }
    }
}
