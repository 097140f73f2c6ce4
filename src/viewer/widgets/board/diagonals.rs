//! Labels the diagonals of a drawn board with their numbers, for programs that keep an array of
//! marks to record which diagonals are taken.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Grid;
use crate::board::{Line, Marks, Square};
use crate::viewer::widgets::{Canvas, width_of};

impl Grid {
    /// Writes each diagonal's number in the corner where the diagonal enters the board, going from
    /// left to right, and highlights the two diagonals through `current`.
    ///
    /// Does nothing if the squares are one line high, since they have no corner to spare.
    pub fn number_diagonals(self, canvas: &mut Canvas<'_>, marks: &Marks, current: Option<Square>) {
        if self.square_height() < 2 {
            return;
        }
        let last = self.size.get() - 1;
        let square = |place: Square| self.notation.square_at(self.size, place);
        // The notation may flip the board, and then the search's rising diagonals are the ones that
        // are drawn running down to the right.
        let is_turned = square(Square::new(0, 0)).line_to(square(Square::new(last, last)))
            == Some(Line::Rising);
        let (down, up) =
            if is_turned { (Line::Rising, Line::Falling) } else { (Line::Falling, Line::Rising) };
        for place in self.places() {
            let cells = self.cells(place);
            // A `╲` diagonal enters at the left or the top, and a `╱` one at the left or the
            // bottom.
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
                // A label is left out if it would cover a crown or a mark.
                if corner.positions().all(|at| matches!(canvas.read(at).0, ' ' | '░')) {
                    canvas.write(&mut corner, &label, style);
                }
            }
        }
    }
}
