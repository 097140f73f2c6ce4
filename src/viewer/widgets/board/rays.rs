//! The lines from an attacked square to its attackers.
//!
//! They are drawn over the whole board and not square by square, because a diagonal passes through
//! the corners of its neighbours. Between two squares that touch, that is all there is of it.

use ratatui::layout::{Margin, Position};
use ratatui::style::Style;

use super::Grid;
use super::sprite::{Heading, QUARTERS, Stencil, inked_quarters};
use crate::board::Square;
use crate::diagram::Ray;
use crate::viewer::widgets::Canvas;

/// What a line may cover.
const BACKGROUND: [char; 4] = [' ', '·', '•', '░'];

pub fn draw(canvas: &mut Canvas<'_>, grid: Grid, stencil: Stencil, ray: Ray) {
    let theme = &canvas.theme.board;
    let ink = if ray.is_attack { theme.attack_line } else { theme.scan_line };
    if stencil.has_pixels() {
        return draw_pixels(canvas, grid, stencil, ray, ink);
    }
    for square in ray.squares().filter(|&square| grid.shows(square)) {
        // On a rejected square, the line's own colour would not show.
        let ink = if square == ray.from { Style::new() } else { ink };
        for end in [ray.from, ray.to].into_iter().filter(|&end| end != square) {
            draw_strokes(canvas, grid, square, heading(square, end), ink);
        }
    }
}

fn heading(from: Square, to: Square) -> Heading {
    (to.row.cmp(&from.row) as i8, to.col.cmp(&from.col) as i8)
}

/// A board of such squares never scrolls, so both ends are in view.
fn draw_pixels(canvas: &mut Canvas<'_>, grid: Grid, stencil: Stencil, ray: Ray, ink: Style) {
    let (down, right) = heading(ray.from, ray.to);
    let (down, right) = (f32::from(down), f32::from(right));
    let squares = ray.squares().count() as f32 - 1.0;
    let (width, height) = (2.0 * stencil.width as f32, 2.0 * stencil.height as f32);
    let start = grid.cells(ray.from);
    // Half the thickness, in pixels across.
    let weight = (height / 8.0).max(1.0) * if down * right == 0.0 { 1.0 } else { 1.7 };
    // Joined to the middle of a crown, a long line would make a trident of her.
    let end = squares - if down * right == 0.0 && squares > 1.0 { 0.5 } else { 0.2 };
    let is_ink = |x: usize, y: usize| {
        // In squares from the middle of the first.
        let x = (x as f32 + 0.5 - 2.0 * f32::from(start.x)) / width - 0.5;
        let y = (y as f32 + 0.6 - 2.0 * f32::from(start.y)) / height - 0.5;
        let along = if down == 0.0 { x * right } else { y * down };
        let across = (x * down - y * right).abs();
        (0.36..end).contains(&along) && across * width <= weight
    };
    let near = |square: Square| grid.cells(square).outer(Margin::new(2, 0));
    for at in ray.squares().flat_map(|square| near(square).positions()) {
        let quarters = inked_quarters(at.x.into(), at.y.into(), is_ink);
        if quarters != 0 && grid.board().contains(at) {
            add_quarters(canvas, at, quarters, ink);
        }
    }
}

/// A cell has one colour of ink, so a line joins only what has its own.
fn add_quarters(canvas: &mut Canvas<'_>, at: Position, quarters: usize, ink: Style) {
    let (symbol, colour) = canvas.read(at);
    let before = match QUARTERS.iter().position(|&quarter| quarter == symbol) {
        _ if BACKGROUND.contains(&symbol) => 0,
        Some(before) if colour == ink.fg.unwrap_or_default() => before,
        _ => return,
    };
    canvas.cell(at.x, at.y, QUARTERS[before | quarters], ink);
}

/// From the middle of `square` to its edge, with `│`, `╲`, `╱` or `─`.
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
        // A queen or a cross has the first cell, and the second lies toward the next square.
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

    /// How many characters change when the line is added between the middle square and `attacker`.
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
