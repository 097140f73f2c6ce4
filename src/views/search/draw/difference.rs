//! A broken search's first wrong step, beside the step that the right search takes.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::diagram::Diagram;
use crate::search::Difference;
use crate::text::{narrate, say};
use crate::ui::board::{self, Fit};
use crate::ui::{Canvas, Cut};

const SENTENCE_LINES: u16 = 3;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, broken: &Diagram, difference: &Difference) {
    let halves: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).spacing(2).areas(area);
    let sides = [
        (say!("pane-broken"), broken, narrate(&difference.broken.snapshot())),
        (say!("pane-right"), &Diagram::of(&difference.right), narrate(&difference.right)),
    ];
    for (mut half, (title, diagram, narration)) in halves.into_iter().zip(sides) {
        let remark = canvas.say(&narration.label);
        canvas.heading(&mut half, &title, &remark);
        let fit = Fit::new(canvas, diagram, half);
        let place = half.cut_top(fit.height()).middle(fit.width(), u16::MAX);
        board::draw(canvas, place, fit, diagram);
        if half.height > SENTENCE_LINES + 1 {
            half.cut_top(1);
            let sentence = canvas.span(&narration.sentence, canvas.theme.muted);
            canvas.paragraph(half.cut_top(SENTENCE_LINES).inset(1), &[sentence]);
        }
    }
}
