//! The lines that speak to the user: what just happened, or else a prompt, progress or a notice.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::area::Cut;
use super::canvas::Canvas;
use crate::app::{App, Overlay, Prompt, Question};
use crate::text::{Narration, Tone, say};

/// How many lines the longest sentences need.
pub fn height(width: u16) -> u16 {
    match width {
        76.. => 2,
        56.. => 3,
        _ => 4,
    }
}

/// Says `narration`, unless something more pressing has to be said.
pub fn draw(canvas: &mut Canvas<'_>, area: Rect, app: &App, narration: &Narration) {
    if let Some(Overlay::Prompt(prompt)) = &app.overlay {
        draw_prompt(canvas, area, app, prompt);
    } else if let Some(notice) = &app.notice {
        speak(canvas, area, &Narration::new(Tone::Neutral, say!("label-note"), notice.clone()));
    } else if let Some(steps) = app.progress {
        let sentence = say!("working", steps = steps);
        speak(canvas, area, &Narration::new(Tone::Neutral, say!("label-working"), sentence));
    } else {
        speak(canvas, area, narration);
    }
}

fn speak(canvas: &mut Canvas<'_>, mut area: Rect, narration: &Narration) {
    let label = canvas.span(&narration.label, canvas.theme.tone(narration.tone));
    let sentence = canvas.span(&narration.sentence, canvas.theme.text);
    if area.width < 70 {
        canvas.paragraph(area, &[label, Span::raw(" "), sentence]);
    } else {
        canvas.write(&mut area, &label.content, label.style);
        area.cut_left(1);
        canvas.paragraph(area, &[sentence]);
    }
}

fn draw_prompt(canvas: &mut Canvas<'_>, mut area: Rect, app: &App, prompt: &Prompt) {
    let theme = canvas.theme;
    let label =
        if prompt.question == Question::GoTo { say!("label-go") } else { say!("label-break-at") };
    let mut line = area.cut_top(1);
    canvas.write(&mut line, &format!("{} ", canvas.say(&label)), theme.accent);
    canvas.write(&mut line, &prompt.typed, theme.strong);
    canvas.write(&mut line, " ", theme.selected);
    let advice = match &prompt.complaint {
        Some(complaint) => canvas.span(complaint, theme.refusal),
        None => canvas.span(&app.advice(prompt.question), theme.muted),
    };
    canvas.paragraph(area, &[advice]);
}
