//! The Search view: where its panes go.

mod code;
mod notes;
mod side;
mod tidy;
mod timeline;
mod tree;

use ratatui::layout::Rect;

use super::actions::Action;
use super::{BREAK_AT, Search};
use crate::board::By;
use crate::diagram::{Diagram, Mark};
use crate::listing::CodeStyle;
use crate::listing::scans;
use crate::search::{Breakpoint, Counts, Event, Snapshot};
use crate::text::{narrate, say};
use crate::ui::Canvas;
use crate::ui::Cut;
use crate::ui::board::{self, Fit, Grid};
use crate::ui::figures::{self, Figure};
use crate::ui::{sentence, slide};
use crate::views::Context;

/// The board leaves this much for the panes beside it.
const NARROWEST_SIDE: u16 = 33;
const WIDEST_SIDE: u16 = 110;

/// What there was room for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    pub timeline_cells: usize,
    pub shows_code: bool,
}

pub fn draw(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    search: &Search,
    context: Context<'_>,
) -> Layout {
    canvas.on_wheel(canvas.area(), Action::Step);
    let snapshot = &Snapshot::of(&search.solver);
    let timeline_cells = timeline::draw(canvas, area.cut_bottom(1), search, snapshot);
    figures::draw(canvas, area.cut_bottom(1), counters(snapshot, search.totals()));
    let speech = area.cut_bottom(sentence::height(area.width));
    sentence::draw(canvas, speech, &narrate(snapshot));

    let is_editing = context.question == Some(BREAK_AT);
    let has_notes =
        is_editing || search.panes.shows_doom || search.breakpoints != Default::default();
    let mut room = area;
    let notes = room.cut_bottom(1);
    notes::draw(canvas, notes, search, snapshot, is_editing);
    // The panes may have the line of notes while it is empty; the board never changes size for it.
    let stage = if has_notes || area.height >= 30 { room } else { area };

    let has_side = area.width >= 60;
    // A strategy that looks ahead writes a count at the end of each row, wherever that is drawn.
    let mut counts_width = 0;
    match (snapshot.strategy.looks_ahead(), canvas.look.notation.by) {
        (true, By::Row) => counts_width = 1 + u16::from(snapshot.size.get() > 9),
        (true, By::Column) => _ = room.cut_bottom(1),
        (false, _) => {}
    }
    let gutter = counts_width + if area.width >= 100 { 4 } else { 2 };
    room.cut_right(gutter + if has_side { NARROWEST_SIDE } else { 0 });
    let diagram = diagram(search, snapshot);
    let fit = Fit::new(canvas, &diagram, room);
    let mut stage =
        stage.middle(fit.width() + gutter + if has_side { WIDEST_SIDE } else { 0 }, stage.height);
    let place = Rect { height: room.height, ..stage.cut_left(fit.width()) }
        .middle(fit.width(), fit.height());
    let grid = board::draw(canvas, place, fit, &diagram);
    if is_editing {
        grid.make_clickable(canvas, Action::BreakAt, |_| Action::Ask(BREAK_AT));
    }
    if diagram.solved {
        let title = canvas.say(&say!("label-solution", number = snapshot.counts.solutions));
        grid.banner(canvas, &format!("★ {title} ★"));
    } else if snapshot.strategy.looks_ahead() {
        draw_squares_left(canvas, grid, snapshot);
    }
    let mut shows_code = false;
    if has_side {
        stage.cut_left(gutter);
        slide::draw_beside(canvas, &mut stage, context.slide);
        shows_code = side::draw(canvas, stage, search, snapshot);
    }
    Layout { timeline_cells, shows_code }
}

fn diagram(search: &Search, snapshot: &Snapshot) -> Diagram {
    let panes = &search.panes;
    let mut diagram = Diagram::of(snapshot);
    if panes.shade_attacked {
        diagram.shade_attacked(&snapshot.stack);
    }
    if panes.followed_style(snapshot.strategy) == Some(CodeStyle::Grid) {
        diagram.rays.extend(scans(snapshot).into_iter().filter(|scan| !scan.is_attack));
    }
    if let Some((queen, _)) = search
        .hindsight
        .doom(&snapshot.stack)
        .and_then(|doom| doom.doomed)
        .filter(|_| panes.shows_doom)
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
fn draw_squares_left(canvas: &mut Canvas<'_>, grid: Grid, snapshot: &Snapshot) {
    let next = match snapshot.next_event {
        Some(Event::Place(queen)) => Some(queen.row),
        _ => None,
    };
    for (row, safe) in snapshot.safe_squares() {
        let left = safe.len();
        let style = match left {
            0 => canvas.theme.refusal.reversed(),
            _ if Some(row) == next => canvas.theme.selected,
            _ => canvas.theme.muted,
        };
        grid.annotate_row(canvas, row, &left.to_string(), style);
    }
}

fn counters(snapshot: &Snapshot, all: Option<Counts>) -> Vec<Figure> {
    let now = snapshot.counts;
    let mut counters = vec![
        Figure::out_of(say!("count-step"), now.steps(), all.map(|all| all.steps())),
        Figure::new(say!("count-placed"), now.placed),
        Figure::new(say!("count-backtracks"), now.backtracks),
        Figure::out_of(say!("count-solutions"), now.solutions, all.map(|all| all.solutions)),
    ];
    if snapshot.strategy.rejects() {
        counters.insert(1, Figure::new(say!("count-tried"), now.tried()));
    } else {
        counters.insert(2, Figure::new(say!("count-dead-ends"), now.dead_ends));
    }
    counters
}
