//! The top line: the views, and what they are views of.

use ratatui::layout::Rect;

use super::canvas::{Canvas, width_of};
use crate::app::{Action, App, Hotspot, View};
use crate::text::say;

pub fn draw(canvas: &mut Canvas<'_>, mut line: Rect, app: &App) {
    let mut subject = canvas.say(&say!("queens", n = app.size().get()));
    if app.view == View::Search {
        subject = format!("{subject} · {}", app.search.solver.strategy().name());
    }
    canvas.write_right(&mut line, &format!("{subject} "), canvas.theme.text);

    let tab = |view: View| format!(" {} {} ", view as usize + 1, canvas.say(&view.title()));
    let tabs = View::ALL.map(tab);
    let all_fit = tabs.iter().map(|tab| width_of(tab)).sum::<u16>() < line.width;
    for (view, tab) in View::ALL.into_iter().zip(&tabs) {
        let area = match (view == app.view, all_fit) {
            (true, _) => canvas.write(&mut line, tab, canvas.theme.selected),
            (false, true) => canvas.write(&mut line, tab, canvas.theme.muted),
            (false, false) => canvas.write(&mut line, &tab[..3], canvas.theme.muted),
        };
        canvas.hotspot(area, Hotspot::Button(Action::Open(view)));
    }
}
