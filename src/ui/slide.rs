//! The text of a lesson's slide.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::area::Cut;
use super::canvas::{Canvas, width_of};
use super::wrap::wrap;
use crate::lesson::{Emphasis, Paragraph};

#[derive(Clone, Copy)]
pub struct SlideText<'a> {
    pub body: &'a [Paragraph],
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

/// Cuts the text's place off the top of `area`.
pub fn draw(canvas: &mut Canvas<'_>, area: &mut Rect, slide: SlideText<'_>, most_lines: u16) {
    let SlideText { body, scroll } = slide;
    let most_lines = usize::from(most_lines.min(area.height));
    // A slide of a megabyte is wrapped only as far as it has been read.
    let wanted = scroll + most_lines + 1;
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
    body: &[Paragraph],
    width: u16,
    has_gaps: bool,
    wanted: usize,
) -> Vec<Line<'static>> {
    let theme = canvas.theme;
    let mut lines = Vec::new();
    for (index, paragraph) in body.iter().enumerate() {
        if lines.len() > wanted {
            break;
        }
        let continues_list =
            index > 0 && !paragraph.marker.is_empty() && !body[index - 1].marker.is_empty();
        if has_gaps && index > 0 && !continues_list {
            lines.push(Line::default());
        }
        let spans: Vec<Span<'_>> = paragraph
            .runs
            .iter()
            .map(|(emphasis, text)| {
                Span::styled(
                    canvas.spelled(text.clone()),
                    match emphasis {
                        Emphasis::None => theme.text,
                        Emphasis::Strong => theme.refusal,
                        Emphasis::Code => theme.accent,
                    },
                )
            })
            .collect();
        let (indent, mut marker) = (width_of(&paragraph.marker), paragraph.marker.clone());
        for mut line in wrap(&spans, width.saturating_sub(indent)) {
            line.spans.insert(
                0,
                Span::styled(
                    format!("{:1$}", std::mem::take(&mut marker), indent.into()),
                    theme.accent,
                ),
            );
            lines.push(line);
        }
    }
    lines
}
