//! Drawing the values of the listing's variables at the current step, under the code.
//!
//! A listing keeps its queens either in one array, or in three *masks*: rows of ones and zeros that
//! say which columns and diagonals are attacked.

use ratatui::layout::Rect;

use crate::board::Notation;
use crate::text::listing::{Mask, Values};
use crate::text::say;
use crate::viewer::widgets::{Canvas, Cut, width_of};

/// Returns the height of the full pane: a heading, the numbers and the array; or else a heading
/// that includes the numbers, and the masks.
pub fn height(values: &Values) -> u16 {
    if values.masks.is_empty() { 3 } else { 1 + values.masks.len() as u16 }
}

/// Returns the height that [`draw_compact`] needs, which is enough for the first three masks.
pub fn least_height(values: &Values) -> u16 {
    if values.masks.is_empty() { 1 } else { 3 }
}

/// Draws the values as a pane with a heading, which names the `call` that they belong to.
pub fn draw_pane(canvas: &mut Canvas<'_>, mut area: Rect, values: &Values, call: Option<&str>) {
    // A real program fills rows and counts from 0. If the screen's notation differs, the heading
    // warns of that.
    let is_default = values.follows_notation || canvas.look.notation == Notation::default();
    let title = match call {
        Some(call) if is_default => say!("pane-values-of", call = call),
        _ => say!("pane-values"),
    };
    let remark = if is_default { String::new() } else { canvas.say(&say!("code-own-terms")) };
    if !values.masks.is_empty() {
        let numbers = values.numbers.iter().map(|(name, number)| format!("{name} = {number}"));
        let remark = if is_default { numbers.collect::<Vec<_>>().join("  ") } else { remark };
        canvas.heading(&mut area, &title, &remark);
        return draw_compact(canvas, area, values, call.is_some());
    }
    canvas.heading(&mut area, &title, &remark);
    area.cut_left(2);
    let mut line = area.cut_top(1);
    for (name, number) in values.numbers.iter().chain(&values.helper_numbers) {
        draw_variable(canvas, &mut line, name, " = ", number);
        line.cut_left(2);
    }
    let mut line = area.cut_top(1);
    let room = line.width.saturating_sub(width_of(&values.array_name) + 3);
    draw_variable(canvas, &mut line, &values.array_name, " = ", &array_text(values, room));
    // The heading names one call, so the array would seem to be that call's own.
    let remark = format!("  {}", canvas.say(&say!("code-shared")));
    if call.is_some() && values.is_shared && width_of(&remark) <= line.width {
        canvas.write_right(&mut line, &remark, canvas.theme.muted);
    }
    if let Some(test) = &values.test {
        canvas.write(&mut area.cut_top(1), test, canvas.theme.refusal);
    }
}

/// Draws the values without a heading: on a single line, or on a line for each mask. With
/// `is_of_call`, the variables of the call matter more than the array.
pub fn draw_compact(canvas: &mut Canvas<'_>, mut area: Rect, values: &Values, is_of_call: bool) {
    if values.masks.is_empty() {
        return draw_line(canvas, area.cut_top(1), values, is_of_call);
    }
    let longest = values.masks.iter().map(|mask| mask.cells.len()).max().unwrap_or(0);
    // Put a space between the digits if the mask's name and the longest mask still fit.
    let cell_width = if usize::from(area.width) >= 7 + 2 * longest { 2 } else { 1 };
    for (row, mask) in area.rows().zip(&values.masks) {
        let mut rest = draw_mask(canvas, row, mask, cell_width);
        let remark = match mask.current {
            _ if values.are_bits && row.y == area.y => canvas.say(&say!("code-bit-order")),
            Some(index) if !values.are_bits => format!("[{index}]"),
            _ => continue,
        };
        canvas.write_right(&mut rest, &format!(" {remark}"), canvas.theme.muted);
    }
}

/// Draws a mask, such as `rise 1 0 0 1 0`, with the digit for the square being tried highlighted.
/// Returns the unused part of `row`.
fn draw_mask(canvas: &mut Canvas<'_>, mut row: Rect, mask: &Mask, cell_width: u16) -> Rect {
    let theme = canvas.theme;
    canvas.fill(row, ' ', theme.card);
    canvas.write(&mut row, &format!("{:>7} ", mask.name), theme.muted);
    // A mask that is too long scrolls, to keep the current digit and the next one in view.
    let first =
        (mask.current.unwrap_or(0) + 2).min(mask.cells.len()).saturating_sub(row.width.into());
    for (index, &is_set) in mask.cells.iter().enumerate().skip(first) {
        let style = match is_set {
            _ if Some(index) == mask.current => theme.selected,
            true => theme.accent,
            false => theme.muted,
        };
        canvas.fill(row.cut_left(cell_width).cut_left(1), if is_set { '1' } else { '0' }, style);
    }
    row
}

/// Draws the values on a single line: the array, and then as many pairs of numbers as fit. Unless
/// `numbers_come_first`, the array has all the room that it needs, since the stack pane shows most
/// of the numbers anyway.
fn draw_line(canvas: &mut Canvas<'_>, mut line: Rect, values: &Values, numbers_come_first: bool) {
    let width = |pair: &[(String, String)]| -> u16 {
        pair.iter().map(|(name, number)| width_of(&format!(" {name}={number}"))).sum()
    };
    canvas.write(&mut line, "─", canvas.theme.rule);
    let kept = if numbers_come_first { width(&values.numbers) } else { 0 };
    let room = line.width.saturating_sub(width_of(&values.array_name) + 2 + kept);
    let array = array_text(values, room).replace(", ", ",");
    draw_variable(canvas, &mut line, &format!(" {}", values.array_name), "=", &array);
    // The helper's pair belongs to the innermost loop and says the most, so it gets room first.
    for pair in [&values.helper_numbers, &values.numbers] {
        if width(pair) > line.width {
            break;
        }
        for (name, number) in pair {
            draw_variable(canvas, &mut line, &format!(" {name}"), "=", number);
        }
    }
    line.cut_left(1);
    canvas.fill(line, '─', canvas.theme.rule);
}

fn draw_variable(canvas: &mut Canvas<'_>, line: &mut Rect, name: &str, equals: &str, value: &str) {
    canvas.write(line, &format!("{name}{equals}"), canvas.theme.muted);
    canvas.write(line, value, canvas.theme.strong);
}

/// Formats the array to fit in `room` cells, dropping first the spaces and then the earliest
/// elements: `[0, 4, 7, 5]`, `[0,4,7,5]`, `[…,7,5]`.
fn array_text(values: &Values, room: u16) -> String {
    let (open, close) = if values.is_map { ('{', '}') } else { ('[', ']') };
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
