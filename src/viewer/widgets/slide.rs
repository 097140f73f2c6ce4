//! The text of a lesson's slide.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::area::Cut;
use super::canvas::{Canvas, width_of};
use super::wrap::wrap;
use crate::text::say;
use crate::viewer::lesson::{Block, Content, Emphasis, Runs};

#[derive(Clone, Copy)]
pub struct SlideText<'a> {
    pub body: &'a [Block],
    pub scroll: usize,
}

/// Cuts the text's place off the top of the panes beside the board, if there is a slide.
pub fn draw_beside(canvas: &mut Canvas<'_>, side: &mut Rect, slide: Option<SlideText<'_>>) {
    if let Some(slide) = slide {
        side.cut_top((side.height >= 24).into());
        draw(canvas, side, slide, side.height / 2);
    }
}

/// The same in a column of its own, of which it leaves only `kept` lines.
pub fn draw_whole(
    canvas: &mut Canvas<'_>,
    column: &mut Rect,
    slide: Option<SlideText<'_>>,
    kept: u16,
) {
    if let Some(slide) = slide {
        column.cut_top(1);
        draw(canvas, column, slide, column.height.saturating_sub(kept).max(column.height / 2));
    }
}

/// A slide that has nothing but its text.
pub fn draw_alone(canvas: &mut Canvas<'_>, area: Rect, slide: Option<SlideText<'_>>) {
    const WIDEST: u16 = 76;
    let Some(slide) = slide else {
        return canvas.write_centred(area, &canvas.say(&say!("slide-absent")), canvas.theme.muted);
    };
    let mut column = area.middle(WIDEST, area.height);
    let lines = lines_of(canvas, slide.body, column.width, true, area.height.into()).len() as u16;
    column.cut_top(area.height.saturating_sub(lines) / 3);
    draw(canvas, &mut column, slide, area.height);
}

/// Cuts the text's place off the top of `area`.
pub fn draw(canvas: &mut Canvas<'_>, area: &mut Rect, slide: SlideText<'_>, most_lines: u16) {
    let SlideText { body, scroll } = slide;
    let most_lines = usize::from(most_lines.min(area.height));
    // A slide of a megabyte is wrapped only as far as the next page.
    let wanted = scroll + 2 * most_lines;
    let mut lines = lines_of(canvas, body, area.width, true, wanted);
    if lines.len() > most_lines {
        lines = lines_of(canvas, body, area.width, false, wanted);
    }
    let is_whole = lines.len() <= most_lines;
    let mut text = area.cut_top((lines.len() + 1).min(most_lines) as u16);
    canvas.screen.slide_text = text;
    if !is_whole {
        let mut last = text.cut_bottom(1);
        canvas.screen.hidden_slide_lines = lines.len() - usize::from(text.height);
        let has_more = scroll < canvas.screen.hidden_slide_lines;
        let signs = [(scroll > 0, " K ▲"), (has_more, " J ▼")]
            .map(|(is_shown, sign)| if is_shown { sign } else { "" });
        canvas.write_right(&mut last, &signs.concat(), canvas.theme.accent);
        canvas.fill(last, '─', canvas.theme.rule);
    }
    let shown = lines.iter().skip(scroll.min(canvas.screen.hidden_slide_lines));
    text.rows().zip(shown).for_each(|(row, line)| canvas.line(row, line));
}

fn lines_of(
    canvas: &Canvas<'_>,
    body: &[Block],
    width: u16,
    has_gaps: bool,
    wanted: usize,
) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for (index, block) in body.iter().enumerate() {
        if lines.len() > wanted {
            break;
        }
        let continues_list =
            index > 0 && !block.marker.is_empty() && !body[index - 1].marker.is_empty();
        if has_gaps && index > 0 && !continues_list {
            lines.push(Line::default());
        }
        let indent = width_of(&block.marker);
        let width = width.saturating_sub(indent);
        let own = match &block.content {
            Content::Text(runs) => wrap(&spans(canvas, runs), width),
            Content::Code(code) => code
                .lines()
                .take(wanted + 1)
                .flat_map(|line| code_lines(canvas, line, width))
                .collect(),
            Content::Table(rows) => table_lines(canvas, rows, width, wanted),
        };
        lines.extend(indented(own, Span::styled(block.marker.clone(), canvas.theme.accent)));
    }
    lines
}

/// With `marker` before the first line, and as much space before the others.
fn indented(mut lines: Vec<Line<'static>>, marker: Span<'static>) -> Vec<Line<'static>> {
    for (index, line) in lines.iter_mut().enumerate() {
        line.spans.insert(
            0,
            if index == 0 { marker.clone() } else { Span::raw(" ".repeat(marker.width())) },
        );
    }
    lines
}

fn spans(canvas: &Canvas<'_>, runs: &Runs) -> Vec<Span<'static>> {
    let theme = canvas.theme;
    let span = |(emphasis, text): &(Emphasis, String)| {
        let style = match emphasis {
            Emphasis::None => theme.text,
            Emphasis::Strong => theme.refusal,
            Emphasis::Code => theme.accent,
        };
        Span::styled(canvas.spelled(text.clone()), style)
    };
    runs.iter().map(span).collect()
}

/// A line that is too long goes on at its own indentation.
fn code_lines(canvas: &Canvas<'_>, line: &str, width: u16) -> Vec<Line<'static>> {
    let indent = (line.len() - line.trim_start_matches(' ').len()).min(usize::from(width) * 2 / 3);
    let mut lines =
        wrap(&[Span::styled(line.trim_start(), canvas.theme.accent)], width - indent as u16);
    lines.resize(lines.len().max(1), Line::default());
    indented(lines, Span::raw(" ".repeat(indent)))
}

/// Where it is too wide, the widest columns are wrapped.
fn table_lines(
    canvas: &Canvas<'_>,
    rows: &[Vec<Runs>],
    width: u16,
    wanted: usize,
) -> Vec<Line<'static>> {
    const GAP: usize = 2;
    let cell_width =
        |cell: &Runs| cell.iter().map(|(_, text)| usize::from(width_of(text))).sum::<usize>();
    let widest = |column: usize| rows.iter().map(|row| cell_width(&row[column])).max().unwrap_or(0);
    let mut widths: Vec<usize> =
        (0..rows[0].len()).map(|column| widest(column).clamp(1, width.max(1).into())).collect();
    let room = usize::from(width).saturating_sub(GAP * (widths.len() - 1));
    for _ in room..widths.iter().sum() {
        widths
            .iter_mut()
            .max()
            .filter(|widest| **widest > 1)
            .into_iter()
            .for_each(|widest| *widest -= 1);
    }
    let has_numbers = |column: usize| {
        let mut texts = rows.iter().take(wanted + 1).skip(1).flat_map(|row| &row[column]);
        texts.all(|(_, text)| text.chars().all(|c| c.is_ascii_digit() || ",.".contains(c)))
    };
    let mut lines = Vec::new();
    for (index, row) in rows.iter().enumerate().take(wanted + 1) {
        let cells =
            row.iter().zip(&widths).map(|(cell, &width)| wrap(&spans(canvas, cell), width as u16));
        let cells: Vec<Vec<Line<'static>>> = cells.collect();
        for part in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
            let mut line = Line::default();
            for ((cell, width), column) in cells.iter().zip(&widths).zip(0..) {
                let text = cell.get(part).cloned().unwrap_or_default();
                let spare = width.saturating_sub(text.width());
                let before = if has_numbers(column) { spare } else { 0 };
                line.push_span(" ".repeat(before));
                line.spans.extend(text.spans);
                line.push_span(" ".repeat(spare - before + GAP));
            }
            lines.push(line);
        }
        if index == 0 {
            let rule = "─".repeat(widths.iter().sum::<usize>() + GAP * (widths.len() - 1));
            lines.push(Span::styled(rule, canvas.theme.rule).into());
        }
    }
    lines
}
