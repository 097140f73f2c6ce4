//! From `&App` to cells. Drawing reads the state and cannot change it.

mod area;
mod board;
mod canvas;
mod compare;
mod figures;
mod footer;
mod gallery;
mod header;
mod help;
mod player;
mod practice;
mod search;
mod sentence;
mod slide;
mod stack;
mod theme;
mod wrap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;

use self::area::Cut;
use self::canvas::Canvas;
use crate::app::{App, Overlay, Screen, View};
use crate::text::say;

/// The smallest terminal in which a view makes sense, as width and height.
const SMALLEST: (u16, u16) = (40, 12);

/// Draws a frame, and returns where it put what can be clicked.
pub fn draw(app: &App, buffer: &mut Buffer) -> Screen {
    let mut area = buffer.area;
    let mut canvas = Canvas::new(buffer, app.look);
    if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
        too_small(&mut canvas, area);
        return canvas.finish();
    }
    match &app.lesson {
        Some(lesson) => slide::draw_title(&mut canvas, area.cut_top(1), lesson),
        None => header::draw(&mut canvas, area.cut_top(1), app),
    }
    let footer = area.cut_bottom(1);
    let mut view = area.inset(1);
    slide::draw_above(&mut canvas, &mut view, app);
    match app.view {
        View::Search => search::draw(&mut canvas, view, app),
        View::Compare => compare::draw(&mut canvas, view, app),
        View::Practice => practice::draw(&mut canvas, view, app),
        View::Gallery => gallery::draw(&mut canvas, view, app),
    }
    if let Some(Overlay::Help { scroll }) = app.overlay {
        help::draw(&mut canvas, area, app, scroll);
    }
    footer::draw(&mut canvas, footer.inset(1), app);
    canvas.finish()
}

fn too_small(canvas: &mut Canvas<'_>, area: Rect) {
    let (width, height) = (usize::from(SMALLEST.0), usize::from(SMALLEST.1));
    let text = canvas.say(&say!("too-small", width = width, height = height));
    canvas.paragraph(area, &[Span::styled(text, canvas.theme.text)]);
}
