//! Drawing a prompt: the question and what has been typed, and under them either advice on what to
//! type or the reason why the last answer was refused.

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
    // The prompt borrows lines from the view above it rather than cut the remark short.
    let height = 1 + wrap(std::slice::from_ref(&remark), area.width).len() as u16;
    let borrowed = height.saturating_sub(area.height).min(area.y - 1);
    area = Rect { y: area.y - borrowed, height: area.height + borrowed, ..area };
    canvas.clear(area);

    let mut line = area.cut_top(1);
    canvas.write(&mut line, &format!("{} ", canvas.say(&say!(prompt.question.0))), theme.accent);
    // If the typed text is too long, drop its first characters, so that the cursor stays in view.
    let mut typed = prompt.typed.chars();
    while width_of(typed.as_str()) >= line.width && typed.next().is_some() {}
    canvas.write(&mut line, typed.as_str(), theme.strong);
    canvas.write(&mut line, " ", theme.selected);
    canvas.paragraph(area, &[remark]);
}
