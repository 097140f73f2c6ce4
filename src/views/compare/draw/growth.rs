//! The work against the size of the board, on a scale on which each mark is a hundred times the last.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::board::Size;
use crate::search::Strategy;
use crate::text::{Narration, Tone, abbreviated, say};
use crate::ui::{Canvas, Cut, sentence};
use crate::views::compare::growth::Growth;

const AXIS_WIDTH: u16 = 6;
const NAMES_WIDTH: u16 = 14;

struct Curve {
    name: &'static str,
    values: Vec<f64>,
    style: Style,
}

pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, growth: Option<&Growth>) {
    let speech = area.cut_bottom(sentence::height(area.width));
    canvas.heading(&mut area, &say!("growth-heading"), &canvas.say(&say!("growth-scale")));
    let Some(growth) = growth else {
        return canvas.write_centred(
            area,
            &canvas.say(&say!("stats-counting")),
            canvas.theme.muted,
        );
    };
    sentence::draw(canvas, speech, &narrate(growth));
    let curves = curves(canvas, growth);
    let decades = curves
        .iter()
        .flat_map(|curve| &curve.values)
        .fold(1.0, |most: f64, value| most.max(value.log10()));

    let mut bottom = area.cut_bottom(2);
    let (names, axis) = (area.cut_right(NAMES_WIDTH), area.cut_left(AXIS_WIDTH));
    // In dots, of which a cell has two across and four down.
    let dots = (f64::from(2 * area.width.max(1) - 1), f64::from(4 * area.height.max(1) - 1));
    let x_of = |index: f64| index / (growth.steps.len() - 1) as f64 * dots.0;
    let y_of = |value: f64| (1.0 - value.log10() / decades) * dots.1;
    let line_of = |value: f64| area.y + y_of(value) as u16 / 4;

    canvas.fill(Rect { x: axis.right() - 1, width: 1, ..axis }, '│', canvas.theme.rule);
    for value in (0..=decades as u32).step_by(2).map(|decade| 10_u64.pow(decade)) {
        let mut line = Rect { y: line_of(value as f64), height: 1, ..axis };
        canvas.write_right(&mut line, &format!("{}┤", abbreviated(value)), canvas.theme.muted);
    }
    canvas.write(
        &mut Rect { height: 1, ..area }.inset(1),
        &canvas.say(&say!("growth-steps")),
        canvas.theme.muted,
    );
    let rule = bottom.cut_top(1);
    canvas.fill(Rect { x: area.x, width: area.width, ..rule }, '─', canvas.theme.rule);
    canvas.cell(area.x - 1, rule.y, '└', canvas.theme.rule);
    for (index, (size, _)) in growth.steps.iter().enumerate() {
        let x = area.x + x_of(index as f64) as u16 / 2;
        canvas.cell(x, rule.y, '┬', canvas.theme.rule);
        canvas.write(&mut Rect { x, width: 2, ..bottom }, &size.to_string(), canvas.theme.text);
    }
    canvas.write_right(&mut bottom, &canvas.say(&say!("growth-queens")), canvas.theme.muted);

    let mut free_line = names.y;
    for curve in &curves {
        for x in 0..=dots.0 as u16 {
            let at = f64::from(x) / x_of(1.0);
            let (from, to) = (
                curve.values[at as usize],
                curve.values[(at.ceil() as usize).min(curve.values.len() - 1)],
            );
            add_dot(canvas, area, (x, y_of(from * (to / from).powf(at.fract())) as u16), curve);
        }
        // Names that would fall on one line go one under another.
        let last = curve.values[curve.values.len() - 1];
        let y = line_of(last).max(free_line);
        let mut line = Rect { y, height: 1, ..names }.intersection(names);
        canvas.write(&mut line, &format!(" {:<7}", curve.name), curve.style);
        canvas.write_right(&mut line, &abbreviated(last as u64), curve.style);
        free_line = y + 1;
    }
}

/// The highest first.
fn curves(canvas: &Canvas<'_>, growth: &Growth) -> Vec<Curve> {
    let theme = canvas.theme;
    let bound = |name: &'static str, boards: fn(Size) -> f64| Curve {
        name,
        values: growth.steps.iter().map(|&(size, _)| boards(size)).collect(),
        style: theme.muted,
    };
    let mut curves = vec![bound("n^n", Size::arrangements), bound("n!", Size::permutations)];
    let styles = [theme.strong, theme.refusal, theme.forward, theme.retreat];
    for (index, (strategy, style)) in Strategy::ALL.into_iter().zip(styles).enumerate() {
        let values = growth.steps.iter().map(|(_, steps)| steps[index] as f64).collect();
        curves.push(Curve { name: strategy.name(), values, style });
    }
    curves.sort_by_key(|curve| std::cmp::Reverse(curve.values.last().map(|&last| last as u64)));
    curves
}

fn add_dot(canvas: &mut Canvas<'_>, area: Rect, (x, y): (u16, u16), curve: &Curve) {
    const BLANK: u32 = 0x2800;
    const DOTS: [[u32; 4]; 2] = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]];
    let cell = Rect::new(area.x + x / 2, area.y + y / 4, 1, 1).intersection(area);
    let before = u32::from(canvas.read(cell.as_position()).0);
    let before = if before & !0xff == BLANK { before } else { BLANK };
    let symbol = char::from_u32(before | DOTS[usize::from(x % 2)][usize::from(y % 4)]);
    // With a whole cell for a dot, a letter tells the curves apart.
    let letter = curve.name.chars().find(|&c| c != 'n');
    canvas.fill(cell, if canvas.look.ascii { letter } else { symbol }.unwrap_or('·'), curve.style);
}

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
