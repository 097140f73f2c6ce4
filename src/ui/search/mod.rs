//! The Search view: where its panes go.

mod stack;
mod timeline;

use ratatui::layout::Rect;

use super::area::Cut;
use super::board::{self, Fit};
use super::canvas::Canvas;
use super::figures::{self, Figure};
use super::sentence;
use crate::app::{App, Search};
use crate::board::Diagram;
use crate::search::Solver;
use crate::text::{narrate, say};

/// The board leaves this much for the panes beside it.
const NARROWEST_SIDE: u16 = 33;
const WIDEST_SIDE: u16 = 110;

pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, app: &App) {
    let search = &app.search;
    let gap = u16::from(area.height >= 40);
    timeline::draw(canvas, area.cut_bottom(1), search);
    figures::draw(canvas, area.cut_bottom(1), counters(search));
    let speech = area.cut_bottom(sentence::height(area.width));
    sentence::draw(canvas, speech, app, &narrate(&search.solver));
    area.cut_bottom(gap);

    let mut room = area;
    let has_side = area.width >= 60;
    let gutter = if area.width >= 100 { 4 } else { 2 };
    room.cut_right(if has_side { NARROWEST_SIDE + gutter } else { 0 });
    let diagram = diagram(search);
    let fit = Fit::new(canvas, &diagram, room);
    let side_width = if has_side { gutter + WIDEST_SIDE } else { 0 };
    // A board that leaves a line spare leaves it above the sentence.
    let height = fit.height().max(area.height.saturating_sub(1 + gap)).max(1);
    let mut stage = area.middle(fit.width() + side_width, height);
    let place = stage.cut_left(fit.width()).middle(fit.width(), fit.height());
    let grid = board::draw(canvas, place, fit, &diagram);
    if diagram.solved {
        let title = canvas.say(&say!("label-solution", number = search.solver.counts().solutions));
        grid.banner(canvas, &format!("★ {title} ★"));
    }
    if has_side {
        stage.cut_left(gutter);
        stack::draw(canvas, stage, &search.solver);
    }
}

fn diagram(search: &Search) -> Diagram {
    let mut diagram = search.solver.diagram();
    if search.shade_attacked {
        diagram.shade_attacked(search.solver.stack());
    }
    diagram
}

fn counters(search: &Search) -> Vec<Figure> {
    let (now, all) = (search.solver.counts(), search.end.as_ref().map(Solver::counts));
    vec![
        Figure::out_of(say!("count-step"), now.steps(), all.map(|all| all.steps())),
        Figure::new(say!("count-tried"), now.tried()),
        Figure::new(say!("count-placed"), now.placed),
        Figure::new(say!("count-backtracks"), now.backtracks),
        Figure::out_of(say!("count-solutions"), now.solutions, all.map(|all| all.solutions)),
    ]
}
