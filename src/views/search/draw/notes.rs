//! The line for what a debugger adds: the doomed queen, and the breakpoints.

use ratatui::layout::Rect;

use crate::search::Snapshot;
use crate::text::{say, typed_breakpoint};
use crate::ui::Cut;
use crate::ui::{Canvas, width_of};
use crate::views::search::Search;
use crate::views::search::actions::Action;
use crate::views::search::breakpoints::Breakpoints;

pub fn draw(
    canvas: &mut Canvas<'_>,
    mut line: Rect,
    search: &Search,
    snapshot: &Snapshot,
    is_editing: bool,
) {
    if search.panes.shows_doom && !is_editing {
        draw_doom(canvas, &mut line, search, snapshot);
    }
    let breakpoints = &search.breakpoints;
    if is_editing || breakpoints.fired.is_some() || breakpoints.set != Breakpoints::default().set {
        draw_breakpoints(canvas, line, breakpoints);
    }
}

fn draw_doom(canvas: &mut Canvas<'_>, line: &mut Rect, search: &Search, snapshot: &Snapshot) {
    let finding = match search.hindsight.doom(&snapshot.stack).map(|doom| doom.doomed) {
        None => say!("doom-unknown"),
        Some(None) => say!("doom-none"),
        Some(Some((queen, step))) => {
            say!("doom-found", square = queen, step = step, since = snapshot.step() - step)
        }
    };
    canvas.write(line, &format!("{} ", canvas.say(&say!("label-doomed"))), canvas.theme.strong);
    canvas.write(line, &canvas.say(&finding), canvas.theme.text);
    line.cut_left(2);
}

fn draw_breakpoints(canvas: &mut Canvas<'_>, mut line: Rect, breakpoints: &Breakpoints) {
    let theme = canvas.theme;
    let label = if breakpoints.fired.is_some() { say!("break-fired") } else { say!("label-break") };
    canvas.write(&mut line, &format!("{} ", canvas.say(&label)), theme.strong);
    if breakpoints.set.is_empty() {
        canvas.write(&mut line, &canvas.say(&say!("break-none")), theme.muted);
    }
    let others = breakpoints.set.iter().copied().filter(|&set| Some(set) != breakpoints.fired);
    for breakpoint in breakpoints.fired.into_iter().chain(others) {
        let text = format!("◆{}", typed_breakpoint(breakpoint, canvas.look.notation));
        if width_of(&text) >= line.width {
            canvas.write(&mut line, "…", theme.muted);
            break;
        }
        let style =
            if Some(breakpoint) == breakpoints.fired { theme.selected } else { theme.muted };
        let area = canvas.write(&mut line, &text, style);
        canvas.on_click(area, Action::Unbreak(breakpoint));
        line.cut_left(1);
    }
}
