//! Draws the Compare view's two bar charts: the steps that each strategy (a *racer*) needs to reach
//! its first solution, and to finish. Each bar shows how much of it goes on rejecting attacked
//! squares.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::search::{Counts, FirstSolution, Strategy};
use crate::text::{Message, abbreviated, grouped, say};
use crate::viewer::compare::Compare;
use crate::viewer::compare::racer::{Racer, WholeSearch};
use crate::viewer::widgets::{Canvas, Cut, width_of};

/// The height of the two charts side by side: a line for each strategy, a heading and the legend.
pub const HEIGHT: u16 = Strategy::ALL.len() as u16 + 2;
/// The height of the two charts when one is under the other.
pub const TALL_HEIGHT: u16 = 2 * HEIGHT;
const NAME_WIDTH: u16 = 8;

/// The longest bar is cut off if it is more than this many times the next longest. Otherwise the
/// other bars would be too short to compare.
const OUTLIER_RATIO: u64 = 4;

/// The symbol for the part of a bar that stands for every step but the rejections.
const MOVES: char = '■';
const REJECTIONS: char = '×';

/// What a chart shows for one racer.
enum ChartEntry {
    /// A bar, drawn from the search's counters at its first solution or at its end.
    Bar(Counts),
    /// Words that say why there is no bar, such as "no solution".
    Note(Message),
}

impl ChartEntry {
    /// Returns the racer's entry in the chart of steps to the first solution.
    fn for_first_solution(racer: &Racer, is_count_requested: bool) -> Self {
        match racer.first_solution {
            Some(FirstSolution::At(counts)) => Self::Bar(counts),
            Some(FirstSolution::Never) => Self::Note(say!("stats-none")),
            Some(FirstSolution::OutOfReach) => Self::Note(say!("stats-too-long")),
            None if racer.is_put_off && !is_count_requested => Self::Note(say!("stats-put-off")),
            None => Self::Note(say!("stats-counting")),
        }
    }

    /// Returns the racer's entry in the chart of steps to the end of the search.
    fn for_whole_search(racer: &Racer) -> Self {
        match racer.whole {
            WholeSearch::Counted(counts) => Self::Bar(counts),
            WholeSearch::TooLongToCount => Self::Note(say!("stats-too-long")),
            WholeSearch::BeingCounted => Self::Note(say!("stats-counting")),
        }
    }

    /// Returns the number of steps that the bar stands for, or `None` for a note.
    fn steps(&self) -> Option<u64> {
        match self {
            Self::Bar(counts) => Some(counts.steps()),
            Self::Note(_) => None,
        }
    }
}

/// Draws both charts and their legend. The charts are stacked if `area` is tall enough, and
/// otherwise stand side by side.
pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, compare: &Compare) {
    let to_first =
        |racer: &Racer| ChartEntry::for_first_solution(racer, compare.is_count_requested);
    let halves = [Constraint::Fill(1); 2];
    let layout = match area.height >= TALL_HEIGHT {
        true => Layout::vertical(halves).spacing(1),
        false => Layout::horizontal(halves).spacing(2),
    };
    draw_legend(canvas, area.cut_bottom(1));
    let [first, second] = layout.areas(area);
    draw_chart(canvas, first, &say!("bars-first"), compare, to_first);
    draw_chart(canvas, second, &say!("bars-end"), compare, ChartEntry::for_whole_search);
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

/// Draws one chart: its title, and then a line for each racer.
fn draw_chart(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    title: &Message,
    compare: &Compare,
    entry_for: impl Fn(&Racer) -> ChartEntry,
) {
    let theme = canvas.theme;
    canvas.heading(&mut area, title, "");
    let mut lengths: Vec<u64> =
        compare.racers.iter().filter_map(|racer| entry_for(racer).steps()).collect();
    lengths.sort_unstable();
    // `scale` is the number of steps that a full-width bar stands for. When the longest bar is cut
    // off, the scale is a quarter more than the next longest.
    let (most, scale) = match lengths[..] {
        [.., next, most] if most / OUTLIER_RATIO > next => (most, next + next / 4),
        [.., most] => (most, most),
        [] => (0, 0),
    };
    // Numbers are written in full only if they take at most a quarter of the width.
    let format_steps =
        if width_of(&grouped(most)) * 4 <= area.width { grouped } else { abbreviated };
    let figure_width =
        lengths.iter().map(|&steps| width_of(&format_steps(steps))).max().unwrap_or(0);
    for (mut line, racer) in area.rows().zip(&compare.racers) {
        canvas.write(&mut line.cut_left(NAME_WIDTH), racer.solver.strategy().name(), theme.text);
        match entry_for(racer) {
            ChartEntry::Bar(counts) => {
                let style =
                    if compare.step() >= counts.steps() { theme.accent } else { theme.text };
                canvas.write_right(
                    &mut line.cut_left(figure_width),
                    &format_steps(counts.steps()),
                    style,
                );
                line.cut_left(1);
                draw_bar(canvas, line, counts, scale, compare.step());
            }
            ChartEntry::Note(note) => _ = canvas.write(&mut line, &canvas.say(&note), theme.muted),
        }
    }
}

/// Draws one bar, where the whole width of `line` stands for `scale` steps. A dot marks `now`, the
/// race's current step, if it falls inside the bar.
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
        // The dot has the colour of text, which a theme may leave unset. Without clearing the cell
        // first, the dot would keep the colour of the bar.
        canvas.clear(dot);
        canvas.fill(dot, '●', theme.strong);
    }
}
