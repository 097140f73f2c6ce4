//! Draws the results of the race under the lanes: each racer's nodes and checks, up to its first
//! solution and in all. A result is shown only once the racer has got there.

use ratatui::layout::Rect;

use super::lanes;
use crate::search::Work;
use crate::text::{abbreviated, grouped, say};
use crate::viewer::compare::Compare;
use crate::viewer::compare::racer::Score;
use crate::viewer::widgets::{Canvas, Cut, width_of};

/// Each of the two results has a heading, a line of nodes and a line of checks.
pub const HEIGHT: u16 = 6;

pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, compare: &Compare) {
    canvas.heading(&mut area, &say!("stats-to-first"), "");
    for (cell, racer) in lanes(area.cut_top(2)).into_iter().zip(&compare.racers) {
        let score = match racer.first_solution {
            Score::PutOff if compare.is_count_requested => Score::BeingCounted,
            score => score,
        };
        let is_known = racer.solver.counts().solutions > 0 || racer.solver.is_finished();
        draw_score(canvas, cell, score, is_known);
    }
    canvas.heading(&mut area, &say!("stats-to-end"), "");
    for (cell, racer) in lanes(area.cut_top(2)).into_iter().zip(&compare.racers) {
        draw_score(canvas, cell, racer.whole, racer.solver.is_finished());
    }
}

/// Draws one result, or dots in its place until the racer `has_arrived`.
fn draw_score(canvas: &mut Canvas<'_>, cell: Rect, score: Score, has_arrived: bool) {
    let note = match score {
        Score::PutOff => say!("stats-put-off"),
        Score::TooLongToCount => say!("stats-too-long"),
        _ if !has_arrived => say!("verbatim", text = "…"),
        Score::Counted(work) => return draw_work(canvas, cell, work),
        Score::BeingCounted => say!("stats-counting"),
        Score::NoSolution => say!("stats-none"),
    };
    canvas.paragraph(cell, &[canvas.span(&note, canvas.theme.muted)]);
}

fn draw_work(canvas: &mut Canvas<'_>, cell: Rect, work: Work) {
    let theme = canvas.theme;
    let [nodes, checks] = ["stats-nodes", "stats-checks"].map(|id| canvas.say(&say!(id)));
    let name_width = width_of(&nodes).max(width_of(&checks)) + 1;
    let largest = work.nodes.max(work.checks.unwrap_or(0));
    let in_words =
        if name_width + width_of(&grouped(largest)) <= cell.width { grouped } else { abbreviated };
    let figures = [(nodes, Some(work.nodes), theme.accent), (checks, work.checks, theme.text)];
    for (mut line, (name, count, style)) in cell.rows().zip(figures) {
        let Some(count) = count else { continue };
        let mut line = line.cut_left(name_width + width_of(&in_words(largest)));
        canvas.write_right(&mut line, &in_words(count), style);
        canvas.write(&mut line, &name, theme.muted);
    }
}
