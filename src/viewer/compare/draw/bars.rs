//! Bars for the steps that each strategy needs, with the part that goes on attacked squares.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::search::{Counts, FirstSolution, Strategy};
use crate::text::{Message, abbreviated, grouped, say};
use crate::viewer::compare::{Compare, Racer, WholeSearch};
use crate::viewer::widgets::{Canvas, Cut, width_of};

/// With a heading and a legend.
pub const HEIGHT: u16 = Strategy::ALL.len() as u16 + 2;
/// With one group under the other.
pub const TALL_HEIGHT: u16 = 2 * HEIGHT;
const NAME_WIDTH: u16 = 8;

/// A bar this many times the next longest is cut off, or the others would be too short to compare.
const OUTLIER: u64 = 4;

const MOVES: char = '■';
const REJECTIONS: char = '×';

/// The counters at a finishing line, or why there are none.
type Length = Result<Counts, Message>;

pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, compare: &Compare) {
    let to_first = |racer: &Racer| match racer.first {
        Some(FirstSolution::At(counts)) => Ok(counts),
        Some(FirstSolution::Never) => Err(say!("stats-none")),
        Some(FirstSolution::OutOfReach) => Err(say!("stats-too-long")),
        None if racer.is_put_off && !compare.is_counting => Err(say!("stats-put-off")),
        None => Err(say!("stats-counting")),
    };
    let to_end = |racer: &Racer| match racer.whole {
        WholeSearch::Counted(counts) => Ok(counts),
        WholeSearch::TooLongToCount => Err(say!("stats-too-long")),
        WholeSearch::BeingCounted => Err(say!("stats-counting")),
    };
    let halves = [Constraint::Fill(1); 2];
    let layout = match area.height >= TALL_HEIGHT {
        true => Layout::vertical(halves).spacing(1),
        false => Layout::horizontal(halves).spacing(2),
    };
    draw_legend(canvas, area.cut_bottom(1));
    let [first, second] = layout.areas(area);
    draw_group(canvas, first, &say!("bars-first"), compare, to_first);
    draw_group(canvas, second, &say!("bars-end"), compare, to_end);
}

fn draw_legend(canvas: &mut Canvas<'_>, mut line: Rect) {
    let theme = canvas.theme;
    for (symbol, style, id) in [
        (REJECTIONS, theme.refusal, "bars-rejections"),
        (MOVES, theme.forward, "bars-moves"),
        ('›', theme.text, "bars-cut"),
        ('●', theme.strong, "bars-now"),
    ] {
        let words = format!(" {}", canvas.say(&say!(id)));
        if width_of(&words) < line.width {
            canvas.fill(line.cut_left(1), symbol, style.not_bold());
            canvas.write(&mut line, &words, theme.muted);
            line.cut_left(2);
        }
    }
}

fn draw_group(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    title: &Message,
    compare: &Compare,
    length: impl Fn(&Racer) -> Length,
) {
    let theme = canvas.theme;
    canvas.heading(&mut area, title, "");
    let mut lengths: Vec<u64> =
        compare.racers.iter().flat_map(&length).map(|counts| counts.steps()).collect();
    lengths.sort_unstable();
    let (most, scale) = match lengths[..] {
        [.., next, most] if most / OUTLIER > next => (most, next + next / 4),
        [.., most] => (most, most),
        [] => (0, 0),
    };
    let figure = if width_of(&grouped(most)) * 4 <= area.width { grouped } else { abbreviated };
    let figure_width = lengths.iter().map(|&steps| width_of(&figure(steps))).max().unwrap_or(0);
    for (mut line, racer) in area.rows().zip(&compare.racers) {
        canvas.write(&mut line.cut_left(NAME_WIDTH), racer.solver.strategy().name(), theme.text);
        match length(racer) {
            Ok(counts) => {
                let style =
                    if compare.step() >= counts.steps() { theme.accent } else { theme.text };
                canvas.write_right(
                    &mut line.cut_left(figure_width),
                    &figure(counts.steps()),
                    style,
                );
                line.cut_left(1);
                draw_bar(canvas, line, counts, scale, compare.step());
            }
            Err(reason) => _ = canvas.write(&mut line, &canvas.say(&reason), theme.muted),
        }
    }
}

/// A whole `line` stands for `scale` steps.
fn draw_bar(canvas: &mut Canvas<'_>, line: Rect, counts: Counts, scale: u64, now: u64) {
    let theme = canvas.theme;
    let cells = |steps: u64| (steps as f64 / scale as f64 * f64::from(line.width)).round() as u16;
    let whole = Rect { width: cells(counts.steps()).max(1).min(line.width), ..line };
    let rejected = counts.rejected as f64 / counts.steps() as f64 * f64::from(whole.width);
    let mut bar = whole;
    if counts.steps() > scale {
        canvas.fill(bar.cut_right(2), '›', theme.text);
    }
    canvas.fill(bar.cut_right(rejected.round() as u16), REJECTIONS, theme.refusal.not_bold());
    canvas.fill(bar, MOVES, theme.forward.not_bold());
    if (1..counts.steps()).contains(&now) && !whole.is_empty() {
        let dot = Rect { x: whole.x + cells(now).min(whole.width - 1), width: 1, ..whole };
        // It is in the colour of text, which a theme may leave to the terminal.
        canvas.clear(dot);
        canvas.fill(dot, '●', theme.strong);
    }
}
