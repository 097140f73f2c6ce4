//! The variables of the listing.

use ratatui::layout::Rect;

use crate::board::Notation;
use crate::listing::Values;
use crate::text::say;
use crate::ui::{Canvas, Cut, width_of};

/// A heading, the numbers, and the array.
pub const HEIGHT: u16 = 3;

pub fn draw_pane(canvas: &mut Canvas<'_>, mut area: Rect, values: &Values) {
    let is_default = canvas.look.notation == Notation::default();
    let remark = if is_default { String::new() } else { canvas.say(&say!("code-own-terms")) };
    canvas.heading(&mut area, &say!("pane-values"), &remark);
    area.cut_left(2);
    let mut line = area.cut_top(1);
    for (name, number) in &values.numbers {
        draw_variable(canvas, &mut line, name, " = ", &number.to_string());
        line.cut_left(2);
    }
    let mut line = area.cut_top(1);
    let room = line.width.saturating_sub(width_of(&values.array_name) + 3);
    draw_variable(canvas, &mut line, &values.array_name, " = ", &array(values, room));
    if let Some(test) = &values.test {
        canvas.write(&mut area.cut_top(1), test, canvas.theme.refusal);
    }
}

/// All on one line. The array comes first, since the stack has most of the rest.
pub fn draw_line(canvas: &mut Canvas<'_>, mut line: Rect, values: &Values) {
    canvas.write(&mut line, "─", canvas.theme.rule);
    let room = line.width.saturating_sub(width_of(&values.array_name) + 2);
    let array = array(values, room).replace(", ", ",");
    draw_variable(canvas, &mut line, &format!(" {}", values.array_name), "=", &array);
    // Pairs go together, and the innermost pair says the most.
    for pair in values.numbers.chunks(2).rev() {
        let width: usize =
            pair.iter().map(|(name, number)| format!(" {name}={number}").len()).sum();
        if width > line.width.into() {
            break;
        }
        for (name, number) in pair {
            draw_variable(canvas, &mut line, &format!(" {name}"), "=", &number.to_string());
        }
    }
    line.cut_left(1);
    canvas.fill(line, '─', canvas.theme.rule);
}

fn draw_variable(canvas: &mut Canvas<'_>, line: &mut Rect, name: &str, equals: &str, value: &str) {
    canvas.write(line, &format!("{name}{equals}"), canvas.theme.muted);
    canvas.write(line, value, canvas.theme.strong);
}

/// As much of its end as fits `room`.
fn array(values: &Values, room: u16) -> String {
    let (open, close) = values.brackets;
    let spaced = format!("{open}{}{close}", values.array.join(", "));
    let from = |first: usize| {
        format!(
            "{open}{}{}{close}",
            if first > 0 { "…," } else { "" },
            values.array[first..].join(",")
        )
    };
    let mut forms = [spaced].into_iter().chain((0..values.array.len()).map(from));
    forms.find(|form| width_of(form) <= room).unwrap_or_else(|| format!("{open}…{close}"))
}
