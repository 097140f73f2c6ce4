//! Drawing the status lines at the bottom of the Search view: the sentence that explains the
//! current step, the counters, and the timeline.

use ratatui::layout::Rect;

use super::{NARROWEST_SIDE, NARROWEST_WITH_SIDE, fit_board, timeline};
use crate::diagram::Diagram;
use crate::search::{Counts, Program, Snapshot};
use crate::text::listing::Listing;
use crate::text::{Narration, Tone, bugs, say};
use crate::viewer::search::Search;
use crate::viewer::widgets::figures::{self, Figure};
use crate::viewer::widgets::{Canvas, Cut, sentence};

/// The narrowest area in which the counters and the timeline may share a line.
const NARROWEST_SHARED_LINE: u16 = 70;

/// Draws the status lines and cuts them off the bottom of `area`. Returns the width of the timeline
/// in cells.
pub fn draw(
    canvas: &mut Canvas<'_>,
    area: &mut Rect,
    search: &Search,
    snapshot: &Snapshot,
    listing: &Listing,
    diagram: &Diagram,
) -> usize {
    let sentence_height = sentence::height(area.width);
    let board_height_above = |lines: u16| {
        let height = area.height.saturating_sub(sentence_height + lines);
        fit_board(
            canvas,
            Rect { height, ..*area },
            diagram,
            snapshot,
            if area.width >= NARROWEST_WITH_SIDE { NARROWEST_SIDE } else { 0 },
        )
        .height()
    };
    // The counters and the timeline share a line only if that lets the board be larger.
    let is_one_line = area.width >= NARROWEST_SHARED_LINE
        && board_height_above(1) > board_height_above(2)
        && !search.shows_map();
    let mut counters_line = area.cut_bottom(1);
    // With two lines, the timeline takes the lower, and the counters move to the one above.
    let timeline = match is_one_line {
        true => counters_line.cut_right(area.width / 3),
        false => std::mem::replace(&mut counters_line, area.cut_bottom(1)),
    };
    counters_line.cut_right(if is_one_line { 2 } else { 0 });
    figures::draw(canvas, counters_line, counters(snapshot, search.totals()));
    sentence::draw(canvas, area.cut_bottom(sentence_height), &narration(search, snapshot, listing));
    timeline::draw(canvas, timeline, search, snapshot)
}

/// Returns the sentence about the current step. An explanation of a bug, or what a log has to say,
/// takes the place of the usual sentence.
fn narration(search: &Search, snapshot: &Snapshot, listing: &Listing) -> Narration {
    if let (Some(difference), Some(bug)) = (search.shown_difference(), snapshot.program.bug()) {
        let sentence = bugs::difference(bug, difference);
        return Narration::new(Tone::Refusal, say!("label-difference"), sentence);
    }
    let of_log = search.log.as_ref().and_then(|log| log.narrate(snapshot));
    of_log.unwrap_or_else(|| listing.narrate(snapshot))
}

/// Returns the counters to show. `all` holds their values at the end of the search, if known.
fn counters(snapshot: &Snapshot, all: Option<Counts>) -> Vec<Figure> {
    let now = snapshot.counts;
    let boards =
        if snapshot.program.bug().is_some() { "count-reported" } else { "count-solutions" };
    // A recording may report the wrong number of solutions, so its total is not shown.
    let solutions = all.filter(|_| !snapshot.is_recorded()).map(|all| all.solutions);
    let mut counters = vec![
        Figure::out_of(say!("count-step"), now.steps(), all.map(|all| all.steps())),
        Figure::new(say!("count-placed"), now.placed),
        Figure::new(say!("count-backtracks"), now.backtracks),
        Figure::out_of(say!(boards), now.solutions, solutions),
    ];
    if !snapshot.strategy.rejects() {
        counters.insert(1, Figure::new(say!("count-dead-ends"), now.dead_ends));
    } else if snapshot.program != Program::Logged {
        counters.insert(1, Figure::new(say!("count-tried"), now.tried()));
    }
    counters
}
