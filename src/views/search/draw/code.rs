//! The code pane: the program that is running, with the line of the current event lit.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::board::Notation;
use crate::listing::{CodeLine, Listing};
use crate::text::say;
use crate::ui::Cut;
use crate::ui::{Canvas, width_of};
use crate::views::search::actions::Action;
use crate::views::search::panes::Toggle;

pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, listing: &Listing) {
    let theme = canvas.theme;
    canvas.on_click(Rect { height: 1, ..area }, Action::Pane(Toggle::Code));
    let remark = if canvas.look.notation == Notation::default() {
        format!("{} · {}", listing.name, listing.language.title)
    } else {
        canvas.say(&say!("code-counts-from-0"))
    };
    canvas.heading(&mut area, &say!("pane-code"), &remark);

    let width = |line: &CodeLine, indent: usize| 2 + (line.depth * indent + line.code.len()) as u16;
    let widest =
        |indent: usize| listing.lines.iter().map(|line| width(line, indent)).max().unwrap_or(0);
    // Squeezing a line that is a little too long is better than a faint indentation.
    let fits_squeezed = |line: &CodeLine| {
        width(line, 2) - (line.code.len() - squeezed(line.code).len()) as u16
            <= area.width + u16::from(line.depth == 0)
    };
    let indent = if widest(4) <= area.width {
        4
    } else {
        1 + usize::from(listing.lines.iter().all(fits_squeezed))
    };
    let values = canvas.say(&listing.values);
    // Chosen by width alone, so that the values keep to one place from step to step.
    let has_values_beside = widest(indent) + 26 <= area.width;
    let lit = listing.lit.unwrap_or(0);
    let room = usize::from(area.height).saturating_sub(usize::from(!has_values_beside));

    for (index, line) in
        listing.lines.iter().enumerate().skip(first_shown(&listing.lines, lit, room)).take(room)
    {
        let mut row = area.cut_top(1);
        let style = if index == lit { theme.selected } else { theme.text };
        let margin = if line.depth > 0 || widest(indent) <= row.width { 2 } else { 1 };
        let mark = if index == lit { '▶' } else { ' ' };
        let text = format!("{mark:margin$}{}{}", " ".repeat(line.depth * indent), line.code);
        if has_values_beside {
            canvas.write(&mut row, &text, style);
            row.cut_left(2);
            if index == lit {
                canvas.write(&mut row, &values, theme.forward);
            }
        } else if width_of(&text) <= row.width {
            canvas.write(&mut row, &text, style);
        } else {
            canvas.write(&mut row, &squeezed(&text), style);
        }
    }
    if !has_values_beside {
        canvas.paragraph(area.cut_top(1), &[Span::styled(format!("  {values}"), theme.forward)]);
    }
}

/// A line without the spaces around its operators, for a pane that is too narrow for them.
fn squeezed(line: &str) -> String {
    let operators = [" == ", " = ", " < ", " + ", " - ", " -> ", ", ", "; ", ": "];
    operators.into_iter().fold(line.to_owned(), |line, spaced| line.replace(spaced, spaced.trim()))
}

/// Shows the lit line's function from its top, or else up to its end, so that it seldom scrolls.
fn first_shown(lines: &[CodeLine], lit: usize, room: usize) -> usize {
    let is_blank = |line: &CodeLine| line.code.is_empty();
    let start = lines[..lit].iter().rposition(is_blank).map_or(0, |blank| blank + 1);
    let end = lines[lit..].iter().position(is_blank).map_or(lines.len(), |blank| lit + blank);
    match room {
        _ if lines.len() <= room => 0,
        _ if lit < start + room => start,
        _ => (end - room).min(lit),
    }
}
