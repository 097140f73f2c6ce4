//! The log pane: the lines around the one that made the current step, and what is made of them all.

use ratatui::layout::Rect;

use crate::homework::debug::Log;
use crate::search::Snapshot;
use crate::text::{Message, bugs, sanitize, say};
use crate::viewer::widgets::{Canvas, Cut, wrap};

/// A heading, some lines, and the remarks under them.
pub const HEIGHT: u16 = 24;
const FEWEST_LINES: u16 = 3;

pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, log: &Log, snapshot: &Snapshot) {
    let theme = canvas.theme;
    canvas.heading(&mut area, &say!("pane-log"), &log.name);
    // The least needed is the last to get room.
    for (remark, style) in [
        (likely(log), theme.strong),
        (log.advice(), theme.text),
        (Some(log.how_it_was_read()), theme.muted),
    ] {
        let Some(remark) = remark else { continue };
        let spans = [canvas.span(&remark, style)];
        let height = wrap(&spans, area.width).len() as u16;
        if area.height >= height + FEWEST_LINES {
            canvas.paragraph(area.cut_bottom(height), &spans);
            area.cut_bottom((area.height > FEWEST_LINES + 4).into());
        }
    }
    let (current, lines) = log.lines_around(snapshot.step(), area.height.into());
    let digits = lines.last().map_or(0, |line| line.0.to_string().len());
    let is_wrong = log.finding_at(snapshot.step()).is_some();
    for (mut row, (number, text)) in area.rows().zip(lines) {
        let band = if is_wrong { theme.bands.refusal } else { theme.band(snapshot.event) };
        let (mark, faint, ink) = if Some(number) == current {
            ('▶', band, band)
        } else {
            (' ', theme.muted, theme.text)
        };
        canvas.fill(row, ' ', ink);
        canvas.write(&mut row, &format!("{mark} {number:>digits$}  "), faint);
        let text: String = text.replace('\t', " ").chars().take(row.width.into()).collect();
        canvas.write(&mut row, &sanitize(&text), ink);
    }
}

fn likely(log: &Log) -> Option<Message> {
    let or = |first: Message, second: Message| say!("either", first = first, second = second);
    Some(say!("log-likely", mistake = log.bugs.iter().map(|&bug| bugs::mistake(bug)).reduce(or)?))
}
