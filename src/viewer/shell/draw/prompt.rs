//! A question, what has been typed, and under it advice or a complaint.

use ratatui::layout::Rect;

use crate::text::{Message, say};
use crate::viewer::input::Prompt;
use crate::viewer::widgets::{Canvas, Cut, width_of, wrap};

pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, prompt: &Prompt, advice: &Message) {
    let theme = canvas.theme;
    let remark = match &prompt.complaint {
        Some(complaint) => canvas.span(complaint, theme.refusal),
        None => canvas.span(advice, theme.muted),
    };
    // It borrows lines from the view above rather than cut a reason short.
    let height = 1 + wrap(std::slice::from_ref(&remark), area.width).len() as u16;
    let borrowed = height.saturating_sub(area.height).min(area.y - 1);
    area = Rect { y: area.y - borrowed, height: area.height + borrowed, ..area };
    canvas.clear(area);

    let mut line = area.cut_top(1);
    canvas.write(&mut line, &format!("{} ", canvas.say(&say!(prompt.question.0))), theme.accent);
    let mut typed = prompt.typed.chars();
    while width_of(typed.as_str()) >= line.width && typed.next().is_some() {}
    canvas.write(&mut line, typed.as_str(), theme.strong);
    canvas.write(&mut line, " ", theme.selected);
    canvas.paragraph(area, &[remark]);
}
