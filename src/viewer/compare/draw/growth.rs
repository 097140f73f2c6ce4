//! Draws the growth chart, which shows how the work grows with the size of the board.
//!
//! Each strategy is a line, with its name at its end. The scale is logarithmic, so each *decade* (a
//! factor of ten) takes the same height.

use ratatui::layout::Rect;
use ratatui::symbols::Marker;
use ratatui::widgets::canvas::{self as plot, Line};

use crate::text::{Narration, Tone, abbreviated, grouped, say};
use crate::viewer::compare::growth::{SIZES, Series};
use crate::viewer::widgets::{Canvas, Cut, sentence};

const AXIS_WIDTH: u16 = 6;
/// The room at the right for a line's name and its last figure: ` brute 1,302,061,344`.
const NAME_WIDTH: u16 = 20;

/// Draws the chart, or a note that it is being counted while `growth` is `None`.
pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, growth: Option<&[Series; 3]>) {
    let theme = canvas.theme;
    let sentence_area = area.cut_bottom(sentence::height(area.width));
    canvas.heading(&mut area, &say!("growth-heading"), &canvas.say(&say!("growth-scale")));
    let Some(growth @ [brute, plain, _]) = growth else {
        return canvas.write_centred(area, &canvas.say(&say!("stats-counting")), theme.muted);
    };
    sentence::draw(canvas, sentence_area, &narrate(brute, plain));

    let mut sizes = area.cut_bottom(1);
    let names = area.cut_right(NAME_WIDTH);
    let axis = area.cut_left(AXIS_WIDTH);
    let chart = Chart { area, decades: decades_of(last(brute)) };
    chart.draw_axis(canvas, axis);
    canvas.write_right(&mut sizes.cut_left(AXIS_WIDTH), "n = ", theme.text);
    chart.draw_sizes(canvas, sizes.y);
    chart.draw_lines(canvas, growth);
    chart.draw_names(canvas, names, growth);
}

/// Returns the nodes on the largest board.
fn last(series: &Series) -> u64 {
    series.nodes[series.nodes.len() - 1]
}

fn decades_of(nodes: u64) -> f64 {
    (nodes as f64).log10()
}

/// The part of the screen that the lines are drawn in.
struct Chart {
    area: Rect,
    /// How many decades lie between the bottom of the chart, which is 1 node, and its top.
    decades: f64,
}

impl Chart {
    /// Returns the line of the screen at which a value of so many `decades` is drawn.
    fn y(&self, decades: f64) -> u16 {
        // The lines of the chart are drawn in half cells.
        let halves = f64::from((2 * self.area.height).saturating_sub(1));
        self.area.y + ((1.0 - decades / self.decades) * halves).round() as u16 / 2
    }

    /// Draws the vertical axis, with a label at each power of a thousand.
    fn draw_axis(&self, canvas: &mut Canvas<'_>, axis: Rect) {
        canvas.fill({ axis }.cut_right(1), '│', canvas.theme.rule);
        for decade in (0..=self.decades as u32).step_by(3) {
            let mut line = Rect { y: self.y(decade.into()), height: 1, ..axis }.intersection(axis);
            let label = format!("{} ┤", abbreviated(10_u64.pow(decade)));
            canvas.write_right(&mut line, &label, canvas.theme.text);
        }
    }

    /// Writes each size of board on line `y`, under its points.
    fn draw_sizes(&self, canvas: &mut Canvas<'_>, y: u16) {
        let gaps = SIZES.count() as u16 - 1;
        // In a narrow chart every other size is left out, so that the numbers stay apart.
        let stride = if self.area.width >= 3 * gaps { 1 } else { 2 };
        for (index, n) in (0..).zip(SIZES).step_by(stride) {
            let x = self.area.x + self.area.width.saturating_sub(1) * index / gaps;
            canvas.write(&mut Rect::new(x, y, 2, 1), &n.to_string(), canvas.theme.strong);
        }
    }

    fn draw_lines(&self, canvas: &mut Canvas<'_>, growth: &[Series]) {
        let theme = canvas.theme;
        let paint = |context: &mut plot::Context<'_>| {
            // Where two lines meet, the strategy with more work is drawn on top.
            for (series, style) in growth.iter().zip(theme.series).rev() {
                for (x, pair) in (0_u8..).map(f64::from).zip(series.nodes.windows(2)) {
                    let (from, to) = (decades_of(pair[0]), decades_of(pair[1]));
                    context.draw(&Line::new(x, from, x + 1.0, to, style.fg.unwrap_or_default()));
                }
            }
        };
        let lines = plot::Canvas::default()
            .marker(Marker::HalfBlock)
            .background_color(theme.page.bg.unwrap_or_default())
            .x_bounds([0.0, (SIZES.count() - 1) as f64])
            .y_bounds([0.0, self.decades]);
        canvas.render(lines.paint(paint), self.area);
    }

    /// Writes each line's name and last figure beside its end, or lower if that place is taken.
    fn draw_names(&self, canvas: &mut Canvas<'_>, names: Rect, growth: &[Series]) {
        let mut first_free = names.y;
        for (series, style) in growth.iter().zip(canvas.theme.series) {
            let y = self.y(decades_of(last(series))).max(first_free);
            first_free = y + 1;
            let mut line = Rect { y, height: 1, ..names }.intersection(names);
            canvas.write(&mut line, &format!(" {}", series.strategy.name()), style.bold());
            canvas.write_right(&mut line, &grouped(last(series)), canvas.theme.text);
        }
    }
}

/// Returns the sentence under the chart, which says by what factor the work of `plain` and `brute`
/// grows between the two largest boards.
fn narrate(brute: &Series, plain: &Series) -> Narration {
    let times = |series: &Series| {
        let before = series.nodes[series.nodes.len() - 2];
        (last(series) as f64 / before as f64).round() as u64
    };
    let n = *SIZES.end();
    let sentence =
        say!("growth-sentence", before = n - 1, n = n, plain = times(plain), brute = times(brute));
    Narration::new(Tone::Neutral, say!("label-growth"), sentence)
}
