//! Draws the growth chart, which shows how the work grows with the size of the board.
//!
//! Each size has a group of bars: one for each strategy's steps, and two for comparison, n^n and
//! n!. The scale is logarithmic, so each *decade* (a factor of ten) takes the same height.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::board::Size;
use crate::search::Strategy;
use crate::text::{Narration, Tone, abbreviated, say};
use crate::viewer::compare::growth::Growth;
use crate::viewer::widgets::{Canvas, Cut, sentence};

const AXIS_WIDTH: u16 = 6;
const LEGEND_ENTRY_WIDTH: u16 = 16;
/// The notes that explain n^n and n! are shown only if this many lines are left under the legend.
/// With fewer, the bars would run into the notes.
const LEAST_HEIGHT_FOR_NOTES: u16 = 12;
/// The character for the top of a bar, indexed by how many eighths of the cell the bar fills.
const TOPS: [char; 8] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇'];

/// One quantity on the chart, which has a bar for every size of board.
struct Series {
    name: &'static str,
    /// The letter drawn on the series' bars, so that they can be told apart without colour.
    letter: char,
    /// The quantity's value for each size of board, from the smallest board to the largest.
    values: Vec<f64>,
    colour: Style,
}

/// Draws the chart, or a note that it is being counted while `growth` is `None`.
pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, growth: Option<&Growth>) {
    let theme = canvas.theme;
    let sentence_area = area.cut_bottom(sentence::height(area.width));
    canvas.heading(&mut area, &say!("growth-heading"), &canvas.say(&say!("growth-scale")));
    let Some(growth) = growth else {
        return canvas.write_centred(area, &canvas.say(&say!("stats-counting")), theme.muted);
    };
    sentence::draw(canvas, sentence_area, &narrate(growth));

    let series = series(canvas, growth);
    // The top of the chart is the highest value of all, which the first series has.
    let decades = series[0].last().log10();
    let mut sizes = area.cut_bottom(1);
    canvas.write_right(&mut sizes.cut_left(AXIS_WIDTH), "n = ", theme.text);
    draw_axis(canvas, area.cut_left(AXIS_WIDTH), decades);
    draw_legend(canvas, area.inset(1), &series, growth);

    let group_width = area.width / growth.steps.len() as u16;
    let bar_width = (group_width.saturating_sub(1) / series.len() as u16).max(1);
    for (index, (size, _)) in growth.steps.iter().enumerate() {
        let mut group =
            area.cut_left(group_width).middle(bar_width * series.len() as u16, u16::MAX);
        canvas.write_centred(
            Rect { x: group.x, width: group.width, ..sizes },
            &size.to_string(),
            theme.strong,
        );
        for one in &series {
            draw_bar(canvas, group.cut_left(bar_width), one, one.values[index].log10() / decades);
        }
    }
}

impl Series {
    /// Returns the value for the largest board.
    fn last(&self) -> f64 {
        self.values[self.values.len() - 1]
    }
}

/// Returns every series, sorted by its value for the largest board, highest first.
fn series(canvas: &Canvas<'_>, growth: &Growth) -> Vec<Series> {
    let bound = |name: &'static str, letter: char, boards: fn(Size) -> f64| Series {
        name,
        letter,
        values: growth.steps.iter().map(|&(size, _)| boards(size)).collect(),
        colour: canvas.theme.bound,
    };
    let mut series =
        vec![bound("n^n", '^', Size::arrangements), bound("n!", '!', Size::permutations)];
    for (index, strategy) in Strategy::ALL.into_iter().enumerate() {
        let name = strategy.name();
        series.push(Series {
            name,
            letter: name.chars().next().unwrap_or_default(),
            values: growth.steps.iter().map(|(_, steps)| steps[index] as f64).collect(),
            colour: canvas.theme.series[index],
        });
    }
    series.sort_by(|a, b| b.last().total_cmp(&a.last()));
    series
}

/// Draws the vertical axis, which spans `decades` powers of ten. Every power is labelled if that
/// leaves a blank line between labels, and otherwise every third power is.
fn draw_axis(canvas: &mut Canvas<'_>, axis: Rect, decades: f64) {
    canvas.fill(Rect { x: axis.right() - 1, width: 1, ..axis }, '│', canvas.theme.rule);
    let lines_per_decade = f64::from(axis.height) / decades;
    let stride = if lines_per_decade >= 2.0 { 1 } else { 3 };
    for decade in (0..=decades as u32).step_by(stride) {
        let y = axis.bottom().saturating_sub(1 + (f64::from(decade) * lines_per_decade) as u16);
        let label = format!("{} ┤", abbreviated(10_u64.pow(decade)));
        let mut line = Rect { y, height: 1, ..axis }.intersection(axis);
        canvas.write_right(&mut line, &label, canvas.theme.muted);
    }
}

/// Draws the legend in two columns, in the top left corner, which the short bars of the small
/// boards leave free.
fn draw_legend(canvas: &mut Canvas<'_>, mut area: Rect, series: &[Series], growth: &Growth) {
    let largest = growth.steps.last().map_or(0, |(size, _)| size.get());
    let title = canvas.say(&say!("growth-legend", n = largest));
    canvas.write(&mut area.cut_top(1), &title, canvas.theme.muted);
    let rows = series.len() / 2;
    let mut entries = area.cut_top(rows as u16);
    for column in series.chunks(rows) {
        for (mut line, one) in entries.cut_left(LEGEND_ENTRY_WIDTH).rows().zip(column) {
            canvas.fill(line.cut_left(1), one.letter, one.colour.reversed());
            canvas.write(&mut line, &format!(" {}", one.name), canvas.theme.text);
            canvas.write_right(&mut line, &abbreviated(one.last() as u64), canvas.theme.strong);
        }
        entries.cut_left(3);
    }
    if area.height >= LEAST_HEIGHT_FOR_NOTES {
        for (mut line, id) in area.rows().zip(["growth-arrangements", "growth-permutations"]) {
            canvas.write(&mut line, &canvas.say(&say!(id)), canvas.theme.muted);
        }
    }
}

/// Draws a bar that fills `share` (from 0 to 1) of the height of `area`.
fn draw_bar(canvas: &mut Canvas<'_>, mut area: Rect, series: &Series, share: f64) {
    let lines = share * f64::from(area.height);
    if canvas.theme.board.is_mono {
        // Without colour, solid bars would merge with their neighbours, so a bar is made of its
        // series' letter.
        return canvas.fill(area.cut_bottom(lines.round() as u16), series.letter, series.colour);
    }
    // The bar's height in eighths of a cell. ASCII has no partial blocks, so there the height is
    // rounded to whole cells.
    let eighths =
        if canvas.look.ascii { lines.round() * 8.0 } else { (lines * 8.0).round() } as u16;
    let mut body = area.cut_bottom((eighths / 8).max(1));
    canvas.fill(body, ' ', series.colour.reversed());
    canvas.fill(body.cut_bottom(1).middle(1, 1), series.letter, series.colour.reversed());
    canvas.fill(area.cut_bottom(1), TOPS[usize::from(eighths % 8)], series.colour);
}

/// Returns the sentence under the chart, which says by what factor the work of `plain` and `brute`
/// grows between the two largest boards.
fn narrate(growth: &Growth) -> Narration {
    let [.., (before, fewer), (size, more)] = &growth.steps[..] else {
        unreachable!("several sizes")
    };
    let times = |strategy: Strategy| {
        let index = Strategy::ALL.iter().position(|&other| other == strategy).unwrap_or(0);
        (more[index] as f64 / fewer[index] as f64).round() as u64
    };
    let (plain, brute) = (times(Strategy::Plain), times(Strategy::Brute));
    let sentence = say!(
        "growth-sentence",
        before = before.get(),
        n = size.get(),
        plain = plain,
        brute = brute
    );
    Narration::new(Tone::Neutral, say!("label-growth"), sentence)
}
