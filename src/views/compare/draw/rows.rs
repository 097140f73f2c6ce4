//! A chart for each strategy of the queens that its whole search places in each row.

use ratatui::layout::Rect;

use super::{lanes, log_fraction};
use crate::text::{abbreviated, grouped, say};
use crate::ui::Cut;
use crate::ui::{Canvas, width_of};
use crate::views::compare::Compare;

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, compare: &Compare) {
    canvas.heading(&mut area, &say!("chart-title"), &canvas.say(&say!("log-scale")));
    let tallies = compare.racers.iter().filter_map(|racer| racer.whole.flatten());
    let most = tallies.flat_map(|tally| tally.per_row).max().unwrap_or(0);
    for (lane, racer) in lanes(area).into_iter().zip(&compare.racers) {
        let n = racer.solver.size().get();
        match racer.whole {
            Some(Some(tally)) if usize::from(lane.height) >= n => {
                lying(canvas, lane, &tally.per_row[..n], most)
            }
            Some(Some(tally)) => standing(canvas, lane, &tally.per_row[..n], most),
            Some(None) => {
                canvas.write_centred(lane, &canvas.say(&say!("stats-too-long")), canvas.theme.muted)
            }
            None => {
                canvas.write_centred(lane, &canvas.say(&say!("stats-counting")), canvas.theme.muted)
            }
        }
    }
}

/// A line for each row, with its number.
fn lying(canvas: &mut Canvas<'_>, lane: Rect, per_row: &[u64], most: u64) {
    let figure = if width_of(&grouped(most)) * 3 <= lane.width { grouped } else { abbreviated };
    for (mut line, (row, &placed)) in lane.rows().zip(per_row.iter().enumerate()) {
        canvas.write(
            &mut line,
            &format!("{:>2} ", canvas.look.notation.row_name(row)),
            canvas.theme.muted,
        );
        let room = line.width.saturating_sub(width_of(&figure(most)).max(4) + 1);
        let cells = (log_fraction(placed, most) * f64::from(room)).ceil() as u16;
        canvas.fill(line.cut_left(cells), '■', canvas.theme.forward);
        canvas.write(&mut line, &format!(" {}", figure(placed)), canvas.theme.text);
    }
}

/// A column for each row, the top row at the left.
fn standing(canvas: &mut Canvas<'_>, lane: Rect, per_row: &[u64], most: u64) {
    let width = (lane.width / per_row.len() as u16).clamp(1, 4);
    let mut chart = lane.middle(width * per_row.len() as u16, lane.height);
    for &placed in per_row {
        let mut eighths = (log_fraction(placed, most) * f64::from(8 * lane.height)).ceil() as usize;
        for cells in chart.cut_left(width).rows().rev() {
            canvas.fill(cells, EIGHTHS[eighths.min(8)], canvas.theme.forward.not_bold());
            eighths = eighths.saturating_sub(8);
        }
    }
}
