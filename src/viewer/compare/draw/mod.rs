//! Draws the Compare view. Each strategy has a *lane*, which is a column of the screen:
//!
//! ```text
//! plain ────── ★ 2    brute ──────────    the lane: a name, a method and a board
//! To the first solution ──────────────
//!    113 nodes        …                   the results, each shown once the racer gets there
//!  2,438 checks
//! To the end ─────────────────────────
//! ```

mod growth;
mod lane;
mod narrate;
mod results;

use ratatui::layout::{Constraint, Layout, Rect};

use super::Compare;
use super::actions::Action;
use crate::search::Strategy;
use crate::text::say;
use crate::viewer::input::Playback;
use crate::viewer::widgets::figures::{self, Figure};
use crate::viewer::widgets::{Canvas, Cut, player, sentence};

/// The lanes keep at least this many lines. With any fewer, the results are left out.
const SHORTEST_LANE: u16 = 7;

pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, compare: &Compare) {
    if compare.shows_growth {
        return growth::draw(canvas, area, compare.growth.as_ref());
    }
    canvas.on_wheel(canvas.area(), Action::Step);
    let mut status = area.cut_bottom(1);
    player::draw(canvas, &mut status, &compare.player, Action::Play(Playback::Run));
    // The total is the result of the slowest racer, so it is not given away here.
    figures::draw(canvas, status, vec![Figure::new(say!("count-node"), compare.node())]);
    let sentence_area = area.cut_bottom(sentence::height(area.width));
    sentence::draw(canvas, sentence_area, &narrate::narrate(compare));

    let results_height =
        if area.height >= SHORTEST_LANE + results::HEIGHT { results::HEIGHT } else { 0 };
    let room = Rect { height: area.height - results_height, ..area };
    let mut used = 0;
    for (place, racer) in lanes(room).into_iter().zip(&compare.racers) {
        used = used.max(lane::draw(canvas, place, &racer.solver));
    }
    if results_height > 0 {
        area.cut_top((used + 1).min(room.height));
        results::draw(canvas, area, compare);
    }
}

/// Splits `area` into equal columns, one for each racer.
fn lanes(area: Rect) -> [Rect; Strategy::ALL.len()] {
    Layout::horizontal([Constraint::Fill(1); Strategy::ALL.len()]).spacing(2).areas(area)
}
