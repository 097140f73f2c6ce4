//! The Search view: where its panes go.

mod code;
mod notes;
mod side;
mod tidy;
mod timeline;
mod tree;

use ratatui::layout::Rect;

use super::area::Cut;
use super::board::{self, Fit, Grid};
use super::canvas::Canvas;
use super::figures::{self, Figure};
use super::{sentence, slide};
use crate::app::{App, Overlay, Question, Search};
use crate::board::{Diagram, Mark};
use crate::search::{Breakpoint, Event, Solver, Strategy};
use crate::text::{CodeStyle, narrate, say};

/// The board leaves this much for the panes beside it.
const NARROWEST_SIDE: u16 = 33;
const WIDEST_SIDE: u16 = 110;

pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, app: &App) {
    let (search, solver) = (&app.search, &app.search.solver);
    timeline::draw(canvas, area.cut_bottom(1), search);
    figures::draw(canvas, area.cut_bottom(1), counters(search));
    let speech = area.cut_bottom(sentence::height(area.width));
    sentence::draw(canvas, speech, app, &narrate(solver));

    let is_editing =
        matches!(&app.overlay, Some(Overlay::Prompt(prompt)) if prompt.question == Question::Break);
    let has_notes =
        is_editing || search.panes.shows_doom || search.breakpoints != Default::default();
    let mut room = area;
    let notes = room.cut_bottom(1);
    notes::draw(canvas, notes, search, is_editing);
    // The panes may have the line of notes while it is empty; the board never changes size for it.
    let stage = if has_notes || area.height >= 30 { room } else { area };

    let has_side = area.width >= 60;
    let counts_width =
        if solver.strategy().looks_ahead() { 1 + u16::from(solver.size().get() > 9) } else { 0 };
    let gutter = counts_width + if area.width >= 100 { 4 } else { 2 };
    room.cut_right(gutter + if has_side { NARROWEST_SIDE } else { 0 });
    let diagram = diagram(search);
    let fit = Fit::new(canvas, &diagram, room);
    let mut stage =
        stage.middle(fit.width() + gutter + if has_side { WIDEST_SIDE } else { 0 }, stage.height);
    let place = Rect { height: room.height, ..stage.cut_left(fit.width()) }
        .middle(fit.width(), fit.height());
    let grid = board::draw(canvas, place, fit, &diagram);
    if is_editing {
        grid.make_clickable(canvas);
    }
    if diagram.solved {
        let title = canvas.say(&say!("label-solution", number = solver.counts().solutions));
        grid.banner(canvas, &format!("★ {title} ★"));
    } else if solver.strategy().looks_ahead() {
        draw_squares_left(canvas, grid, solver);
    }
    if has_side {
        stage.cut_left(gutter);
        slide::draw_beside(canvas, &mut stage, app);
        side::draw(canvas, stage, search);
    }
}

fn diagram(search: &Search) -> Diagram {
    let (solver, panes) = (&search.solver, &search.panes);
    let mut diagram = solver.diagram();
    if panes.shade_attacked {
        diagram.shade_attacked(solver.stack());
    }
    if panes.followed_style(solver.strategy()) == Some(CodeStyle::Grid) {
        diagram.rays.extend(solver.scans().into_iter().filter(|scan| !scan.is_attack));
    }
    if let Some((queen, _)) =
        search.hindsight.doom(solver).and_then(|doom| doom.doomed).filter(|_| panes.shows_doom)
    {
        diagram.put(queen, Mark::Doomed);
    }
    for breakpoint in &search.breakpoints.set {
        if let Breakpoint::Square(square) = *breakpoint
            && diagram.mark(square).is_none()
        {
            diagram.put(square, Mark::Flag);
        }
    }
    diagram
}

/// Beside each unfilled row, how many safe squares it has. The row that comes next is lit.
fn draw_squares_left(canvas: &mut Canvas<'_>, grid: Grid, solver: &Solver) {
    let next = match solver.next_event() {
        Some(Event::Place(queen)) => Some(queen.row),
        _ => None,
    };
    for row in solver.queens().unfilled_rows().iter() {
        let left = solver.queens().safe_columns(row).len();
        let style = match left {
            0 => canvas.theme.refusal.reversed(),
            _ if Some(row) == next => canvas.theme.selected,
            _ => canvas.theme.muted,
        };
        grid.annotate_row(canvas, row, &left.to_string(), style);
    }
}

fn counters(search: &Search) -> Vec<Figure> {
    let (now, all) = (search.solver.counts(), search.end.as_ref().map(Solver::counts));
    let mut counters = vec![
        Figure::out_of(say!("count-step"), now.steps(), all.map(|all| all.steps())),
        Figure::new(say!("count-placed"), now.placed),
        Figure::new(say!("count-backtracks"), now.backtracks),
        Figure::out_of(say!("count-solutions"), now.solutions, all.map(|all| all.solutions)),
    ];
    match search.solver.strategy() {
        Strategy::Plain => counters.insert(1, Figure::new(say!("count-tried"), now.tried())),
        _ => counters.insert(2, Figure::new(say!("count-dead-ends"), now.dead_ends)),
    }
    counters
}
