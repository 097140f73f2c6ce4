//! Draws *rays*: the straight lines from a square to a queen that attacks it, or along which the
//! search has looked for one.
//!
//! Rays are drawn over the finished board, and not as part of each square's picture, because a
//! thick diagonal also clips the corners of the squares on either side. When the two ends of a
//! diagonal touch, those corners are all that can be seen of it.

use ratatui::layout::{Margin, Position};
use ratatui::style::Style;

use super::Grid;
use super::sprite::{Heading, QUARTERS, Stencil, inked_quarters};
use crate::board::Square;
use crate::diagram::Ray;
use crate::viewer::widgets::Canvas;

/// The characters of empty squares, which a ray or a label may draw over.
pub const BACKGROUND: [char; 4] = [' ', '·', '•', '░'];

/// Draws `ray` in pixels, which are quarters of a cell, if the squares allow it, and otherwise with
/// line characters.
pub fn draw(canvas: &mut Canvas<'_>, grid: Grid, stencil: Stencil, ray: Ray) {
    let theme = &canvas.theme.board;
    let ink = if ray.is_attack { theme.attack_line } else { theme.scan_line };
    if stencil.has_pixels() {
        return draw_pixels(canvas, grid, stencil, ray, ink);
    }
    for square in ray.squares().filter(|&square| grid.shows(square)) {
        // The ray starts on the rejected square, whose background would hide the ray's colour. Keep
        // that square's own text colour there.
        let ink = if square == ray.from { Style::new() } else { ink };
        for end in [ray.from, ray.to].into_iter().filter(|&end| end != square) {
            draw_strokes(canvas, grid, square, heading(square, end), ink);
        }
    }
}

fn heading(from: Square, to: Square) -> Heading {
    (to.row.cmp(&from.row) as i8, to.col.cmp(&from.col) as i8)
}

/// Draws `ray` in pixels. A board whose squares are large enough for that never scrolls, so both
/// ends of the ray are in view.
fn draw_pixels(canvas: &mut Canvas<'_>, grid: Grid, stencil: Stencil, ray: Ray, ink: Style) {
    let (down, right) = heading(ray.from, ray.to);
    let (down, right) = (f32::from(down), f32::from(right));
    let squares = ray.squares().count() as f32 - 1.0;
    let (width, height) = (2.0 * stencil.width as f32, 2.0 * stencil.height as f32);
    let start = grid.cells(ray.from);
    // Half the thickness of the line, in pixel widths. A diagonal is measured horizontally, so it
    // needs more to look as thick.
    let half_thickness = (height / 8.0).max(1.0) * if down * right == 0.0 { 1.0 } else { 1.7 };
    // Where the line stops, in squares from its start. A long line along a row or a column stops at
    // the edge of the queen's square, since a crown joined to it would look like a trident.
    let end = squares - if down * right == 0.0 && squares > 1.0 { 0.5 } else { 0.2 };
    let is_ink = |x: usize, y: usize| {
        // Convert the pixel's position to a distance in squares from the middle of the first
        // square.
        let x = (x as f32 + 0.5 - 2.0 * f32::from(start.x)) / width - 0.5;
        let y = (y as f32 + 0.6 - 2.0 * f32::from(start.y)) / height - 0.5;
        let along = if down == 0.0 { x * right } else { y * down };
        let across = (x * down - y * right).abs();
        // The line starts a little way out, to keep clear of the cross on the first square.
        (0.36..end).contains(&along) && across * width <= half_thickness
    };
    let near = |square: Square| grid.cells(square).outer(Margin::new(2, 0));
    for at in ray.squares().flat_map(|square| near(square).positions()) {
        let quarters = inked_quarters(at.x.into(), at.y.into(), is_ink);
        if quarters != 0 && grid.board().contains(at) {
            add_quarters(canvas, at, quarters, ink);
        }
    }
}

/// Adds pixels to the cell at `at`. `quarters` has a bit for each, as in [`QUARTERS`].
///
/// A cell has only one foreground colour, so it is left alone unless it is empty or holds pixels of
/// the same colour.
fn add_quarters(canvas: &mut Canvas<'_>, at: Position, quarters: usize, ink: Style) {
    let (symbol, colour) = canvas.read(at);
    let before = match QUARTERS.iter().position(|&quarter| quarter == symbol) {
        _ if BACKGROUND.contains(&symbol) => 0,
        Some(before) if colour == ink.fg.unwrap_or_default() => before,
        _ => return,
    };
    canvas.cell(at.x, at.y, QUARTERS[before | quarters], ink);
}

/// Draws half of a ray's way through `square`, from the middle to the edge in the given direction,
/// with `│`, `╲`, `╱` or `─`.
fn draw_strokes(
    canvas: &mut Canvas<'_>,
    grid: Grid,
    square: Square,
    (down, right): Heading,
    ink: Style,
) {
    let cells = grid.cells(square);
    let (width, height) = (cells.width, cells.height);
    let middle = (width - 1) / 2;
    // Draws one character if its cell is free, and returns whether the cell was free.
    let mut stroke = |x: u16, y: u16, symbol: char| {
        let at = Position::new(cells.x + x, cells.y + y);
        let is_free = BACKGROUND.contains(&canvas.read(at).0);
        if is_free {
            canvas.cell(at.x, at.y, symbol, ink);
        }
        is_free
    };
    let slant = if down * right > 0 { '╲' } else { '╱' };
    if down == 0 {
        for x in if right < 0 { 0..middle + 1 } else { middle..width } {
            stroke(x, (height - 1) / 2, '─');
        }
    } else if right == 0 || height > 1 {
        for y in if down < 0 { 0..height.div_ceil(2) } else { height / 2..height } {
            let along = if y == 0 {
                0
            } else if y + 1 == height {
                width - 1
            } else {
                (2 * y + 1) * width / (2 * height)
            };
            match down * right {
                0 => stroke(middle, y, '│'),
                1 => stroke(along, y, slant),
                _ => stroke(width - 1 - along, y, slant),
            };
        }
    } else if !stroke(0, 0, slant)
        && right > 0
        && width > 1
        && canvas.read(cells.as_position()).0 != slant
    {
        // The square is one line high, and a queen or a cross has its first cell. The ray leaves to
        // the right, so the second cell can show it.
        canvas.cell(cells.x + 1, cells.y, slant, ink);
    }
}

#[cfg(test)]
mod tests {
    use ratatui::buffer::Buffer;
    use ratatui::layout::Rect;

    use super::*;
    use crate::board::Size;
    use crate::diagram::{Diagram, Mark};
    use crate::viewer::widgets::Look;
    use crate::viewer::widgets::board::{self, Fit};

    /// Returns how many characters change when a ray is drawn from the middle square of a 3 × 3
    /// board to `attacker`.
    fn line_length(attacker: Square, square_height: u16, ascii: bool) -> usize {
        let square = Square::new(1, 1);
        let mut diagram = Diagram::new(Size::new(3).unwrap(), []);
        diagram.put(square, Mark::Rejected);
        diagram.attack(attacker, square);
        let [with, without] = [diagram.rays.clone(), Vec::new()].map(|rays| {
            let area = Rect::new(0, 0, 6 * square_height + 3, 3 * square_height);
            let mut buffer = Buffer::empty(area);
            let mut canvas = Canvas::new(&mut buffer, Look { ascii, ..Look::default() });
            diagram.rays = rays;
            let fit = Fit::unnumbered(&canvas, &diagram, area);
            board::draw(&mut canvas, area, fit, &diagram);
            buffer
        });
        with.content.iter().zip(&without.content).filter(|(a, b)| a.symbol() != b.symbol()).count()
    }

    #[test]
    fn a_diagonal_between_neighbours_is_drawn_as_plainly_as_a_column_at_every_size() {
        for (height, ascii) in (1..=13).flat_map(|height| [(height, false), (height, true)]) {
            let column = line_length(Square::new(0, 1), height, ascii);
            for (row, col) in [(0, 0), (0, 2), (2, 0), (2, 2)] {
                let diagonal = line_length(Square::new(row, col), height, ascii);
                assert!(diagonal >= column.max(1), "{diagonal} < {column} at {height}, {ascii}");
            }
        }
    }
}
