//! A lesson's slide: its title in the top line, and its text wherever the view has room.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::area::Cut;
use super::canvas::{Canvas, width_of};
use super::wrap::wrap;
use crate::app::{App, Hotspot, Lesson, View};
use crate::lesson::{Emphasis, Paragraph};

/// Whether the text goes above the panes beside the board, which keeps the board large.
fn goes_beside(canvas: &Canvas<'_>, app: &App) -> bool {
    matches!(app.view, View::Search | View::Practice) && canvas.width() >= 78
}

pub fn draw_title(canvas: &mut Canvas<'_>, mut line: Rect, lesson: &Lesson) {
    let (slides, style) = (lesson.slides(canvas.look.lang), canvas.theme.selected);
    canvas.fill(line, ' ', style);
    canvas.write_right(&mut line, &format!(" {} / {} ", lesson.index + 1, slides.len()), style);
    canvas.paragraph(line.inset(1), &[Span::styled(slides[lesson.index].title.as_str(), style)]);
}

/// Cuts the text's place off the top of the whole view, if that is where it goes.
pub fn draw_above(canvas: &mut Canvas<'_>, view: &mut Rect, app: &App) {
    if let Some(lesson) = app.lesson.as_ref().filter(|_| !goes_beside(canvas, app)) {
        draw_text(canvas, view, lesson, (view.height / 4).max(2));
    }
}

/// The same for the panes beside the board.
pub fn draw_beside(canvas: &mut Canvas<'_>, side: &mut Rect, app: &App) {
    if let Some(lesson) = app.lesson.as_ref().filter(|_| goes_beside(canvas, app)) {
        side.cut_top((side.height >= 24).into());
        draw_text(canvas, side, lesson, side.height / 2);
    }
}

fn draw_text(canvas: &mut Canvas<'_>, area: &mut Rect, lesson: &Lesson, most_lines: u16) {
    let body = &lesson.slides(canvas.look.lang)[lesson.index].body;
    let most_lines = usize::from(most_lines.min(area.height));
    // A slide of a megabyte is wrapped only as far as it has been read.
    let wanted = lesson.scroll + most_lines + 1;
    let mut lines = lines_of(canvas, body, area.width, true, wanted);
    if lines.len() > most_lines {
        lines = lines_of(canvas, body, area.width, false, wanted);
    }
    let is_whole = lines.len() <= most_lines;
    let mut text = area.cut_top((lines.len() + 1).min(most_lines) as u16);
    canvas.hotspot(text, Hotspot::SlideText);
    if !is_whole {
        let mut last = text.cut_bottom(1);
        canvas.screen.hidden_slide_lines = lines.len() - usize::from(text.height);
        let has_more = lesson.scroll < canvas.screen.hidden_slide_lines;
        let signs = [(lesson.scroll > 0, " K ▲"), (has_more, " J ▼")]
            .map(|(is_shown, sign)| if is_shown { sign } else { "" });
        canvas.write_right(&mut last, &signs.concat(), canvas.theme.accent);
        canvas.fill(last, '─', canvas.theme.rule);
    }
    let shown = lines.iter().skip(lesson.scroll.min(canvas.screen.hidden_slide_lines));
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
        lines.extend((has_gaps && index > 0 && !continues_list).then(Line::default));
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
