//! The number of each diagonal, in the corner at which it enters the board from the left.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Grid;
use crate::board::{Line, Marks, Square};
use crate::viewer::widgets::{Canvas, width_of};

impl Grid {
    /// The diagonals through `current` are lit. Squares of one line have no corners.
    pub fn number_diagonals(self, canvas: &mut Canvas<'_>, marks: &Marks, current: Option<Square>) {
        if self.square_height() < 2 {
            return;
        }
        let last = self.size.get() - 1;
        let square = |place: Square| self.notation.square_at(self.size, place);
        // Which of the search's diagonals runs down to the right, as the board is drawn.
        let is_turned = square(Square::new(0, 0)).line_to(square(Square::new(last, last)))
            == Some(Line::Rising);
        let (down, up) =
            if is_turned { (Line::Rising, Line::Falling) } else { (Line::Falling, Line::Rising) };
        for place in self.places() {
            let cells = self.cells(place);
            let corners = [(down, 0, cells.y, '╲'), (up, last, cells.bottom() - 1, '╱')];
            for (line, edge, y, slant) in corners {
                if place.col != 0 && place.row != edge {
                    continue;
                }
                let index = marks.index(line, square(place));
                let is_lit = current.is_some_and(|current| marks.index(line, current) == index);
                let style = if is_lit { canvas.theme.selected } else { Style::new() };
                let label = format!("{index}{slant}");
                let mut corner = Rect::new(cells.x, y, width_of(&label), 1);
                if corner.positions().all(|at| matches!(canvas.read(at).0, ' ' | '░')) {
                    canvas.write(&mut corner, &label, style);
                }
            }
        }
    }
}
