//! The Gallery view: where its panes go.

mod facts;
mod family;
mod wall;

use ratatui::layout::Rect;

pub use self::wall::Wall;
use super::Gallery;
use super::actions::Action;
use crate::controls::Arrow;
use crate::diagram::{Diagram, Mark};
use crate::ui::Canvas;
use crate::ui::Cut;
use crate::ui::board::{self, Fit};
use crate::ui::sentence;

/// What the family needs to stand under the large board, as width and height.
const FAMILY_BOX: (u16, u16) = (42, 14);

pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, gallery: &Gallery) -> Wall {
    canvas.on_wheel(canvas.area(), |direction| Action::Move(Arrow::Down(direction)));
    let gap = u16::from(area.height >= 40);
    facts::draw_status(canvas, area.cut_bottom(1), gallery);
    let speech = area.cut_bottom(sentence::height(area.width));
    sentence::draw(canvas, speech, &facts::narrate(gallery));
    area.cut_bottom(gap);
    area.cut_top(gap);

    let diagram = diagram(gallery);
    let n = gallery.filter.size().get() as u16;
    // The board takes about two fifths, and a large one what it needs for a cell a square.
    let width = (area.width * 2 / 5).max(35).max(n + 3).min(area.width * 3 / 5);
    let mut fit = Fit::new(canvas, &diagram, Rect { width, ..area });
    let has_family_box = fit.width() >= FAMILY_BOX.0 && area.height > fit.height() + FAMILY_BOX.1;
    if gallery.filter.is_folded && !has_family_box {
        let strip = area.cut_bottom(family::strip_height(canvas, n, area));
        family::draw(canvas, strip, gallery);
        fit = Fit::new(canvas, &diagram, Rect { width, ..area });
    }
    let mut column = area.cut_left(fit.width());
    board::draw(canvas, column.cut_top(fit.height()), fit, &diagram).make_clickable(
        canvas,
        Action::Pin,
        Action::Point,
    );
    if has_family_box {
        column.cut_top(1);
        family::draw(canvas, column, gallery);
    }
    area.cut_left(if area.width >= 80 { 4 } else { 2 });
    wall::draw(canvas, area, gallery)
}

fn diagram(gallery: &Gallery) -> Diagram {
    let board = gallery.shown().filter(|_| gallery.heat().is_none()).map(|entry| entry.board);
    let pins = &gallery.filter.pins;
    let mut diagram = Diagram::new(pins.size(), board.iter().flat_map(|board| board.squares()));
    pins.squares().iter().for_each(|&pin| diagram.put(pin, Mark::Placed));
    diagram.show_clashes(pins);
    diagram.heat = gallery.heat().unwrap_or_default().to_vec();
    diagram.point_at(gallery.cursor);
    diagram
}
