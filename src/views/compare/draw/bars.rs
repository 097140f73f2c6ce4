//! Bars for the steps that each strategy needs. The solid part is what the race has covered.

use ratatui::layout::Rect;

use super::log_fraction;
use crate::search::FirstSolution;
use crate::text::{Message, abbreviated, grouped, say};
use crate::ui::Cut;
use crate::ui::{Canvas, width_of};
use crate::views::compare::Compare;
use crate::views::compare::Racer;

pub const HEIGHT: u16 = 5;
const NAME_WIDTH: u16 = 8;

/// A number of steps, or why there is none.
type Length = Result<u64, Message>;

pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, compare: &Compare) {
    let to_first = |racer: &Racer| match racer.first {
        Some(FirstSolution::At(counts)) => Ok(counts.steps()),
        Some(FirstSolution::Never) => Err(say!("stats-none")),
        Some(FirstSolution::OutOfReach) => Err(say!("stats-too-long")),
        None => Err(say!("stats-counting")),
    };
    let to_end = |racer: &Racer| {
        racer.last_step().ok_or(say!(if racer.whole.is_some() {
            "stats-too-long"
        } else {
            "stats-counting"
        }))
    };
    let left = area.cut_left((area.width + 2) / 2 - 2);
    area.cut_left(2);
    draw_group(canvas, left, &say!("bars-first"), compare, to_first);
    draw_group(canvas, area, &say!("bars-end"), compare, to_end);
}

fn draw_group(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    title: &Message,
    compare: &Compare,
    length: impl Fn(&Racer) -> Length,
) {
    let theme = canvas.theme;
    canvas.heading(&mut area, title, &canvas.say(&say!("log-scale")));
    let most = compare.racers.iter().flat_map(&length).max().unwrap_or(0);
    let figure = if width_of(&grouped(most)) * 5 <= area.width * 2 { grouped } else { abbreviated };
    let figure_width =
        compare.racers.iter().flat_map(&length).map(|steps| width_of(&figure(steps)) + 1).max();
    for (mut line, racer) in area.rows().zip(&compare.racers) {
        canvas.write(&mut line.cut_left(NAME_WIDTH), racer.solver.strategy().name(), theme.text);
        let steps = match length(racer) {
            Ok(steps) => steps,
            Err(reason) => {
                canvas.write(&mut line, &canvas.say(&reason), theme.muted);
                continue;
            }
        };
        let is_reached = compare.step() >= steps;
        let mut place = line.cut_right(figure_width.unwrap_or(0));
        canvas.write_right(
            &mut place,
            &figure(steps),
            if is_reached { theme.accent } else { theme.text },
        );
        let cells = |steps: u64| (log_fraction(steps, most) * f64::from(line.width)) as u16;
        let covered = if is_reached {
            cells(steps).max(1)
        } else {
            cells(compare.step()).min(cells(steps).saturating_sub(1))
        };
        canvas.fill(
            Rect { width: cells(steps).max(1).min(line.width), ..line },
            '─',
            theme.forward.not_bold(),
        );
        canvas.fill(
            line.cut_left(covered),
            '■',
            if is_reached { theme.accent } else { theme.forward },
        );
    }
}
