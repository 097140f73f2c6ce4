//! The top line: which view this is, and of what.

use ratatui::layout::Rect;

use super::canvas::Canvas;
use crate::app::App;
use crate::text::say;

pub fn draw(canvas: &mut Canvas<'_>, mut line: Rect, app: &App) {
    let tab = format!(" {} ", canvas.say(&say!("view-search")));
    canvas.write(&mut line, &tab, canvas.theme.selected);
    let subject = canvas.say(&say!("queens", n = app.size().get()));
    canvas.write_right(&mut line, &format!("{subject} "), canvas.theme.text);
}
