//! Draws one racer's *lane*: its name, a few words on how it searches, and its board.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::board::Square;
use crate::diagram::{Diagram, Mark};
use crate::search::{Solver, Strategy};
use crate::text::{Message, abbreviated, say};
use crate::viewer::widgets::board::{self, Fit};
use crate::viewer::widgets::{Canvas, Cut, width_of};

const METHOD_LINES: u16 = 2;
/// The width of the longest heading: `forward  ★ 9.9k`.
const NARROWEST_WITH_STARS: u16 = 15;

/// The side of a square, in half cells, on a board that is between two of the usual sizes.
const TILE: u16 = 3;

/// Draws the lane at the top of `lane`, and returns how many lines it has taken.
pub fn draw(canvas: &mut Canvas<'_>, mut lane: Rect, solver: &Solver) -> u16 {
    let (theme, top) = (canvas.theme, lane.y);
    let stars = match solver.counts().solutions {
        0 => String::new(),
        // Stars beside only the shorter names would suggest that the others have none.
        _ if lane.width < NARROWEST_WITH_STARS => String::new(),
        found => format!("★ {}", abbreviated(found)),
    };
    canvas.heading(&mut lane, &say!("verbatim", text = solver.strategy().name()), &stars);
    let method = canvas.span(&method(solver.strategy()), theme.muted);
    canvas.paragraph(lane.cut_top(if lane.height > 4 { METHOD_LINES } else { 0 }), &[method]);
    let place = draw_board(canvas, lane, solver);
    if solver.is_finished() {
        let done = format!(" {} ", canvas.say(&say!("race-finished")));
        let room = Rect { width: place.width.max(width_of(&done)).min(lane.width), ..place };
        canvas.write_centred(room, &done, theme.selected);
    }
    place.bottom() - top
}

/// Returns a few words that describe how `strategy` searches.
fn method(strategy: Strategy) -> Message {
    say!(match strategy {
        Strategy::Plain => "method-plain",
        Strategy::Brute => "method-brute",
        Strategy::Forward => "method-forward",
        Strategy::Mrv => "method-mrv",
    })
}

/// Draws the racer's queens on the largest board that fits in `room`, and returns where it is.
fn draw_board(canvas: &mut Canvas<'_>, mut room: Rect, solver: &Solver) -> Rect {
    let mut diagram = Diagram::new(solver.size(), solver.stack().iter().copied());
    diagram.solved = solver.solution().is_some();
    diagram.focus = solver.stack().last().copied();
    if let Some(newest) = diagram.focus.filter(|_| !diagram.solved) {
        diagram.put(newest, Mark::Placed);
    }
    let fit = Fit::unnumbered(canvas, &diagram, room);
    let side = TILE * solver.size().get() as u16;
    let has_colours = !canvas.look.ascii && !canvas.theme.board.is_mono;
    if has_colours && fit.width() < side && side <= room.width.min(2 * room.height) {
        let place = room.cut_top(side.div_ceil(2)).cut_left(side);
        draw_tiles(canvas, place, solver);
        return place;
    }
    let place = room.cut_top(fit.height()).cut_left(fit.width());
    board::draw(canvas, place, fit, &diagram);
    place
}

/// Draws a board whose squares are [`TILE`] half cells high, with a coloured square for each queen.
/// Four boards of this size fill a screen of 120 columns, where four with crowns would not fit.
fn draw_tiles(canvas: &mut Canvas<'_>, place: Rect, solver: &Solver) {
    let (theme, notation, size) = (&canvas.theme.board, canvas.look.notation, solver.size());
    let ground = if solver.solution().is_some() { theme.selected } else { theme.ground };
    let colour = |x: u16, y: u16| {
        let drawn = Square::new((y / TILE).into(), (x / TILE).into());
        let style = match size.contains(drawn).then(|| notation.square_at(size, drawn))? {
            square if solver.stack().contains(&square) => theme.queen_tile,
            _ => ground[usize::from(notation.is_dark(size, drawn))],
        };
        style.bg
    };
    for at in place.positions() {
        let (x, y) = (at.x - place.x, 2 * (at.y - place.y));
        // A `▀` has the foreground colour in its upper half, and the background in its lower.
        canvas.cell(
            at.x,
            at.y,
            '▀',
            Style { fg: colour(x, y), bg: colour(x, y + 1), ..Style::new() },
        );
    }
}
